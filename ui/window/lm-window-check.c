/* The check's place in the window: its two pages, its actions and the header's count. */
#include <glib/gi18n-lib.h>

#include "ui/check/lm-problems-pane.h"
#include "ui/check/lm-states-pane.h"
#include "ui/window/lm-window-private.h"

static guint count_load_warnings(LmSession *session)
{
    const LmDiagnostics *diagnostics = lm_session_get_warnings(session);
    guint count = 0;

    for (guint i = 0; i < lm_diagnostics_count(diagnostics); i++)
        count += lm_diagnostics_get(diagnostics, i)->severity != LM_SEVERITY_NOTE;
    return count;
}

static void on_checked(LmWindow *self)
{
    const LmCheck *check = lm_checker_get_check(self->checker);
    guint count = count_load_warnings(self->session) +
                  (check ? check->findings->len - lm_check_count(check, LM_SEVERITY_NOTE) : 0);
    g_autofree char *label = g_strdup_printf("⚠ %u", count);

    gtk_button_set_label(self->warnings_button, label);
    gtk_widget_set_visible(GTK_WIDGET(self->warnings_button), count > 0);
    g_simple_action_set_enabled(lm_window_get_action(self, "export-map"), check != NULL);
}

static void show_problems(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    lm_window_show_tab(window, "problems");
}

static void start_check(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    lm_checker_start(LM_WINDOW(window)->checker);
}

static void cancel_check(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    lm_checker_cancel(LM_WINDOW(window)->checker);
}

static void export_to(GtkWindow *window, const char *path)
{
    LmWindow *self = LM_WINDOW(window);
    const LmCheck *check = lm_checker_get_check(self->checker);

    /* The file may have been reloaded while the dialog was open. */
    if (!check) {
        lm_session_notify(self->session, _("The map was not saved, because the search has begun again"));
        return;
    }

    g_autofree char *dot = lm_map_to_dot(check->map);
    g_autoptr(GBytes) bytes = g_bytes_new_static(dot, strlen(dot));
    lm_window_save_bytes(self, path, bytes);
}

static void choose_target(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    lm_compat_save_file(window, _("Export the Map as DOT"), "screens.dot", export_to);
}

static void export_to_path(GSimpleAction *action, GVariant *path, gpointer window)
{
    export_to(window, g_variant_get_bytestring(path));
}

void lm_window_add_check(LmWindow *self)
{
    static const GActionEntry actions[] = {
        {"problems", show_problems},
        {"check", start_check},
        {"cancel-check", cancel_check},
        {"export-map", choose_target},
        {"export-map-path", export_to_path, "ay"},
    };

    self->checker = lm_checker_new(self->session);

    GtkWidget *states = lm_states_pane_new(self->checker);
    lm_tabs_add(self->centre_tabs, "states", _("States"), states,
                lm_states_pane_get_tools(LM_STATES_PANE(states)));
    lm_tabs_add(self->bottom_tabs, "problems", _("Problems"), lm_problems_pane_new(self->checker), NULL);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_object(self->checker, "checked", G_CALLBACK(on_checked), self, G_CONNECT_SWAPPED);
    on_checked(self);
}
