#include "ui/widgets/lm-compat.h"

#include <glib/gi18n-lib.h>

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void on_response(GtkNativeDialog *dialog, int response, gpointer data)
{
    GtkWindow *parent = gtk_native_dialog_get_transient_for(dialog);

    if (response == GTK_RESPONSE_ACCEPT && parent) {
        g_autoptr(GFile) file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog));
        if (file && g_file_peek_path(file))
            ((LmFileChosen)data)(parent, g_file_peek_path(file));
    }
    g_object_unref(dialog);
}

static void show_chooser(GtkFileChooserNative *chooser, LmFileChosen chosen)
{
    g_signal_connect(chooser, "response", G_CALLBACK(on_response), (gpointer)chosen);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

/* A suffix matches in any letter case. With none, every file does. */
static void add_filter(GtkFileChooserNative *chooser, const char *name, const char *const *suffixes)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, name);
    if (!suffixes)
        gtk_file_filter_add_pattern(filter, "*");
    for (; suffixes && *suffixes; suffixes++)
        gtk_file_filter_add_suffix(filter, *suffixes);
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
}

void lm_compat_open_file(GtkWindow *parent, const char *title, const char *kind, const char *const *suffixes,
                         LmFileChosen chosen)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

    add_filter(chooser, kind, suffixes);
    add_filter(chooser, _("All Files"), NULL);
    show_chooser(chooser, chosen);
}

void lm_compat_open_folder(GtkWindow *parent, const char *title, LmFileChosen chosen)
{
    show_chooser(
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL),
        chosen);
}

void lm_compat_save_file(GtkWindow *parent, const char *title, const char *name, LmFileChosen chosen)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
    g_autofree char *base = g_filename_display_basename(name);

    if (g_path_is_absolute(name)) {
        g_autofree char *path = g_path_get_dirname(name);
        g_autoptr(GFile) folder = g_file_new_for_path(path);

        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder, NULL);
    }
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), base);
    show_chooser(chooser, chosen);
}

void lm_compat_load_css(GtkCssProvider *provider, const char *css)
{
    gtk_css_provider_load_from_data(provider, css, -1);
}

G_GNUC_END_IGNORE_DEPRECATIONS
