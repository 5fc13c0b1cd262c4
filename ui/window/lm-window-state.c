/* Keeps the window's size, panes and style from one start to the next, in a key file. GSettings would need an
 * installed schema. */
#include "base/lm-save.h"
#include "ui/window/lm-window-private.h"

static const struct {
    const char *name;
    AdwColorScheme scheme;
} styles[] = {
    {"system", ADW_COLOR_SCHEME_DEFAULT},
    {"light", ADW_COLOR_SCHEME_FORCE_LIGHT},
    {"dark", ADW_COLOR_SCHEME_FORCE_DARK},
};

static void set_style(GSimpleAction *action, GVariant *name, gpointer window)
{
    for (gsize i = 0; i < G_N_ELEMENTS(styles); i++) {
        if (g_str_equal(styles[i].name, g_variant_get_string(name, NULL))) {
            g_simple_action_set_state(action, name);
            adw_style_manager_set_color_scheme(adw_style_manager_get_default(), styles[i].scheme);
        }
    }
}

void lm_window_add_style(LmWindow *self)
{
    static const GActionEntry actions[] = {{"style", NULL, "s", "'system'", set_style}};

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

static char *state_file(void)
{
    return g_build_filename(g_get_user_state_dir(), "leafmost", "window.ini", NULL);
}

static void write_state(LmWindow *self, GKeyFile *keys)
{
    GtkWindow *window = GTK_WINDOW(self);
    g_autoptr(GVariant) style = g_action_group_get_action_state(G_ACTION_GROUP(self), "style");
    int width = 0, height = 0;

    gtk_window_get_default_size(window, &width, &height);
    g_key_file_set_integer(keys, "window", "width", width);
    g_key_file_set_integer(keys, "window", "height", height);
    g_key_file_set_boolean(keys, "window", "maximized", gtk_window_is_maximized(window));
    g_key_file_set_boolean(keys, "window", "source-beside",
                           gtk_paned_get_end_child(self->source_split) != NULL);
    g_key_file_set_string(keys, "window", "style", g_variant_get_string(style, NULL));
    g_key_file_set_integer(keys, "columns", "left", self->own_sizes.left);
    g_key_file_set_integer(keys, "columns", "right", self->own_sizes.right);
    g_key_file_set_integer(keys, "columns", "bottom", self->own_sizes.bottom);
    for (guint i = 0; i < self->n_panes; i++) {
        if (self->panes[i].fold == LM_USER_FOLDED || self->panes[i].fold == LM_USER_UNFOLDED)
            g_key_file_set_boolean(keys, "folded", self->panes[i].info->name,
                                   self->panes[i].fold == LM_USER_FOLDED);
    }
}

/* A failure to save is ignored, as the window is closing and nothing of the user's work is in the file. */
static gboolean remember(LmWindow *self)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *file = state_file();
    g_autofree char *folder = g_path_get_dirname(file);

    write_state(self, keys);

    g_autofree char *text = g_key_file_to_data(keys, NULL, NULL);
    g_mkdir_with_parents(folder, 0700);
    lm_file_save(file, text, strlen(text), NULL);
    return FALSE;
}

static int read_size(GKeyFile *keys, const char *group, const char *key)
{
    int size = g_key_file_get_integer(keys, group, key, NULL);

    return CLAMP(size, 0, G_MAXSHORT - 1);
}

void lm_window_recall(LmWindow *self)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *file = state_file();

    g_signal_connect(self, "close-request", G_CALLBACK(remember), NULL);
    g_key_file_load_from_file(keys, file, G_KEY_FILE_NONE, NULL);

    g_autofree char *style = g_key_file_get_string(keys, "window", "style", NULL);
    int width = read_size(keys, "window", "width"), height = read_size(keys, "window", "height");
    if (width == 0 || height == 0)
        return;
    if (style)
        g_action_group_change_action_state(G_ACTION_GROUP(self), "style", g_variant_new_string(style));
    if (g_key_file_get_boolean(keys, "window", "maximized", NULL))
        gtk_window_maximize(GTK_WINDOW(self));
    if (g_key_file_get_boolean(keys, "window", "source-beside", NULL))
        lm_window_set_on(self, "source-beside", true);
    self->own_sizes = (LmPaneSizes){read_size(keys, "columns", "left"), read_size(keys, "columns", "right"),
                                    read_size(keys, "columns", "bottom")};
    for (guint i = 0; i < self->n_panes; i++) {
        const char *name = self->panes[i].info->name;
        if (g_key_file_has_key(keys, "folded", name, NULL))
            self->panes[i].fold =
                g_key_file_get_boolean(keys, "folded", name, NULL) ? LM_USER_FOLDED : LM_USER_UNFOLDED;
    }
    lm_window_set_start_size(self, width, height);
}
