#include "ui/window/lm-application.h"

#include "config.h"

#include <glib/gi18n-lib.h>

#include "ui/widgets/lm-palette.h"
#include "ui/window/lm-ui.h"
#include "ui/window/lm-window.h"

enum {
    EXIT_BAD_USAGE = 2
};

struct _LmApplication {
    AdwApplication parent_instance;
    LmLoadOptions options;
    char **files;
};

G_DEFINE_FINAL_TYPE(LmApplication, lm_application, ADW_TYPE_APPLICATION)

/* Ctrl+V, Ctrl+Z and Escape are the window's own bindings, so that a text field gets them first. */
static const struct {
    const char *action, *accelerator;
} shortcuts[] = {
    {"app.quit", "<Ctrl>q"},
    {"win.open", "<Ctrl>o"},
    {"win.open-folder", "<Ctrl><Alt>o"},
    {"win.choose-screen", "<Ctrl>p"},
    {"win.open-scenario", "<Ctrl><Shift>o"},
    {"win.save", "<Ctrl>s"},
    {"win.export::scenario", "<Ctrl><Alt>s"},
    {"win.source", "<Ctrl>e"},
    {"win.source-beside", "<Ctrl><Alt>e"},
    {"win.new-breakpoint", "<Ctrl>b"},
    {"win.continue", "F7"},
    {"win.continue-back", "<Shift>F7"},
    {"win.save-as", "<Ctrl><Shift>s"},
    {"win.forward::into", "<Alt>Right"},
    {"win.back::into", "<Alt>Left"},
    {"win.forward::over", "<Alt><Shift>Right"},
    {"win.back::over", "<Alt><Shift>Left"},
    {"win.forward::out", "<Alt><Shift>Down"},
    {"win.back::out", "<Alt><Shift>Up"},
    {"win.forward::event", "<Alt>Down"},
    {"win.back::event", "<Alt>Up"},
    {"win.forward::input", "<Alt>Page_Down"},
    {"win.back::input", "<Alt>Page_Up"},
    {"win.forward::frame", "<Alt>period"},
    {"win.back::frame", "<Alt>comma"},
    {"win.workspace", "F4"},
    {"win.play", "F5"},
    {"win.pause", "F6"},
    {"win.restart", "<Ctrl>r"},
    {"win.capture-keys", "F8"},
    {"win.console", "<Ctrl>l"},
    {"win.tick", "<Ctrl>t"},
    {"win.hold-gate", "<Ctrl>g"},
    {"win.help", "F1"},
    {"win.lessons", "F2"},
    {"win.lesson::go-on", "<Ctrl>Return"},
    {"win.lesson::next", "<Ctrl>Page_Down"},
    {"win.lesson::previous", "<Ctrl>Page_Up"},
    {"win.problems", "<Ctrl><Shift>m"},
    {"win.present", "F11"},
    {"win.shortcuts", "<Ctrl>question"},
};

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    adw_show_about_window(gtk_application_get_active_window(application), "application-name", "Leafmost",
                          "application-icon", LM_APP_ID, "version", LM_VERSION, "license-type",
                          GTK_LICENSE_MIT_X11, "comments", _("Inspect and debug input routing in game UI"),
                          NULL);
}

/* Quits by closing the window, which may first ask about unsaved work. */
static void quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    GtkWindow *window = gtk_application_get_active_window(application);

    if (window)
        gtk_window_close(window);
}

static void lm_application_startup(GApplication *application)
{
    static const GActionEntry actions[] = {{"about", show_about}, {"quit", quit}};

    G_APPLICATION_CLASS(lm_application_parent_class)->startup(application);
    lm_palette_install();
    gtk_window_set_default_icon_name(LM_APP_ID);
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions), application);
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        gtk_application_set_accels_for_action(GTK_APPLICATION(application), shortcuts[i].action,
                                              (const char *[]){shortcuts[i].accelerator, NULL});
}

static void lm_application_activate(GApplication *application)
{
    LmApplication *self = LM_APPLICATION(application);
    LmWindow *window = lm_window_new(GTK_APPLICATION(self));

    lm_window_recall(window);
    lm_window_set_options(window, self->options);
    if (self->files)
        lm_window_open(window, self->files[0], self->files[1]);
    else
        lm_window_open_example(window, "shooter");
    gtk_window_present(GTK_WINDOW(window));
}

static void lm_application_finalize(GObject *object)
{
    LmApplication *self = LM_APPLICATION(object);

    lm_load_options_clear(&self->options);
    g_strfreev(self->files);
    G_OBJECT_CLASS(lm_application_parent_class)->finalize(object);
}

static void lm_application_class_init(LmApplicationClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lm_application_finalize;
    G_APPLICATION_CLASS(klass)->startup = lm_application_startup;
    G_APPLICATION_CLASS(klass)->activate = lm_application_activate;
}

static void lm_application_init(LmApplication *self)
{
}

LmApplication *lm_application_new(void)
{
    return g_object_new(LM_TYPE_APPLICATION, "application-id", LM_APP_ID, "flags", G_APPLICATION_NON_UNIQUE,
                        NULL);
}

static int refuse(const char *message)
{
    g_autofree char *line = lm_diagnostic_format(&(LmDiagnostic){LM_SEVERITY_ERROR, {"leafmost"}, message});

    fprintf(stderr, "%s\n", line);
    return EXIT_BAD_USAGE;
}

int lm_ui_main(int argc, char **argv)
{
    g_autoptr(LmApplication) self = lm_application_new();
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;
    const GOptionEntry options[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->files},
        {NULL},
    };

    lm_load_options_add_flags(&self->options, context);
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error))
        return refuse(error->message);
    if (self->files && g_strv_length(self->files) > 2)
        return refuse(_("the window takes one file and one scenario; see leafmost --help"));
    g_set_application_name("Leafmost");
    gtk_disable_setlocale();
    if (!gtk_init_check())
        return refuse(
            _("there is no display to open the window on; the subcommands in leafmost --help need none"));
    return g_application_run(G_APPLICATION(self), 0, NULL);
}
