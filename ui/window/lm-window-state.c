/* The window's size and panes, from one start to the next. A key file needs no installed schema. */
#include "base/lm-save.h"
#include "ui/window/lm-window-private.h"

static const struct {
    const char *key;
    glong offset;
} splits[] = {
    {"rows", G_STRUCT_OFFSET(LmWindow, rows_split)},     {"left", G_STRUCT_OFFSET(LmWindow, left_split)},
    {"right", G_STRUCT_OFFSET(LmWindow, right_split)},   {"config", G_STRUCT_OFFSET(LmWindow, config_split)},
    {"queue", G_STRUCT_OFFSET(LmWindow, queue_split)},   {"path", G_STRUCT_OFFSET(LmWindow, path_split)},
    {"source", G_STRUCT_OFFSET(LmWindow, source_split)},
};

static GtkPaned *split_at(LmWindow *self, gsize index)
{
    return G_STRUCT_MEMBER(GtkPaned *, self, splits[index].offset);
}

static char *state_file(void)
{
    return g_build_filename(g_get_user_state_dir(), "leafmost", "window.ini", NULL);
}

/* The sizes that the lesson panel chose are not the user's, so the former ones stay. A failure is ignored. */
static gboolean remember(LmWindow *self)
{
    GtkWindow *window = GTK_WINDOW(self);
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *file = state_file();
    g_autofree char *folder = g_path_get_dirname(file);
    int width = 0, height = 0;

    if (gtk_window_is_fullscreen(window))
        return FALSE;
    g_key_file_load_from_file(keys, file, G_KEY_FILE_NONE, NULL);
    gtk_window_get_default_size(window, &width, &height);
    g_key_file_set_integer(keys, "window", "width", width);
    g_key_file_set_integer(keys, "window", "height", height);
    g_key_file_set_boolean(keys, "window", "maximized", gtk_window_is_maximized(window));
    g_key_file_set_boolean(keys, "window", "source-beside", !gtk_stack_page_get_visible(self->source_tab));
    for (gsize i = 0; i < G_N_ELEMENTS(splits) && !self->is_arranged; i++)
        g_key_file_set_integer(keys, "panes", splits[i].key, gtk_paned_get_position(split_at(self, i)));

    g_autofree char *text = g_key_file_to_data(keys, NULL, NULL);
    g_mkdir_with_parents(folder, 0700);
    lm_file_save(file, text, strlen(text), NULL);
    return FALSE;
}

void lm_window_recall(LmWindow *self)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *file = state_file();

    g_signal_connect(self, "close-request", G_CALLBACK(remember), NULL);
    g_key_file_load_from_file(keys, file, G_KEY_FILE_NONE, NULL);

    int width = g_key_file_get_integer(keys, "window", "width", NULL);
    int height = g_key_file_get_integer(keys, "window", "height", NULL);
    if (width <= 0 || height <= 0)
        return;

    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
    bool fits = lm_window_divide_space(self);
    if (g_key_file_get_boolean(keys, "window", "maximized", NULL))
        gtk_window_maximize(GTK_WINDOW(self));
    if (g_key_file_get_boolean(keys, "window", "source-beside", NULL))
        g_action_group_activate_action(G_ACTION_GROUP(self), "source-beside", NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(splits) && fits; i++) {
        int position = g_key_file_get_integer(keys, "panes", splits[i].key, NULL);
        if (position > 0)
            gtk_paned_set_position(split_at(self, i), position);
    }
}
