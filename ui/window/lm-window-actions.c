#include <glib/gi18n-lib.h>

#include "language/lm-help.h"
#include "ui/window/lm-window-private.h"

/* Indexed by LmStride. */
static const char *const stride_names[] = {"into", "over", "out", "event", "input", "frame", NULL};

static LmSession *session_of(gpointer window)
{
    return LM_WINDOW(window)->session;
}

static LmStride stride_of(GVariant *name)
{
    return MAX(lm_value_find(stride_names, g_variant_get_string(name, NULL)), LM_STRIDE_INTO);
}

/* While running there is nothing ahead, so stepping starts again at the last input. */
static void go_forward(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    LmSession *session = session_of(window);
    LmStride stride = stride_of(parameter);

    if (lm_session_get_pace(session) == LM_PACE_RUNNING) {
        guint shown = lm_session_get_shown_input(session);
        lm_session_seek(session, lm_sim_input(lm_session_get_sim(session), shown)->first_step);
        if (stride == LM_STRIDE_INTO)
            return;
    }
    lm_session_stride(session, stride, true);
}

static void go_back(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    lm_session_stride(session_of(window), stride_of(parameter), false);
}

static void set_playing(GSimpleAction *action, GVariant *state, gpointer window)
{
    lm_session_set_pace(session_of(window), g_variant_get_boolean(state) ? LM_PACE_PLAYING : LM_PACE_PAUSED);
}

static void set_paused(GSimpleAction *action, GVariant *state, gpointer window)
{
    lm_session_set_pace(session_of(window), g_variant_get_boolean(state) ? LM_PACE_PAUSED : LM_PACE_RUNNING);
}

static void restart(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    lm_session_restart(session_of(window));
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    lm_session_undo(session_of(window));
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    lm_session_redo(session_of(window));
}

static void cancel(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    lm_session_cancel(session_of(window));
}

static void tick(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    lm_session_inject(session_of(window), "tick");
}

/* The command will run after the cursor's input, so the gate is read at the end of that input. */
static void toggle_gate(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    LmSession *session = session_of(window);
    LmSim *sim = lm_session_get_sim(session);
    LmWorld *world = lm_sim_world(sim);
    LmIndex cursor = lm_session_get_cursor(session);

    lm_history_seek(world, lm_sim_input(sim, lm_sim_input_at(sim, cursor))->end_step - 1);
    bool is_held = lm_global(world)->held_gates > 0;
    lm_history_seek(world, cursor);

    /* Opening the gate runs the waiting events, which are worth stepping through. Closing it runs nothing. */
    lm_session_inject(session, is_held ? "open-gate" : "close-gate");
    if (!is_held && lm_session_get_pace(session) == LM_PACE_PAUSED)
        lm_session_stride(session, LM_STRIDE_INPUT, true);
}

static void focus_console(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    lm_inject_bar_focus_console(LM_WINDOW(window)->inject_bar);
}

static void show_help(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autofree char *text = lm_help_text(NULL);
    lm_answer_card_show_text(LM_WINDOW(window)->card, _("Console Commands"), text, true);
}

static void show_me(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    lm_session_inject(session_of(window), "down W\npress Escape\nup W");
    lm_window_focus_canvas(window);
}

static void close_answer(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    /* Escape is also the usual way out of a full screen. */
    if (!lm_answer_card_is_asked(LM_WINDOW(window)->card))
        lm_window_set_on(window, "present", false);
    lm_answer_card_close(LM_WINDOW(window)->card);
}

static void show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/io/github/leafmost/Leafmost/ui/window/shortcuts.ui");
    GtkWindow *shortcuts = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));

    /* Only now, as GTK 4.8 shuffles the pages each time that it adds a group to them. */
    g_object_set(gtk_builder_get_object(builder, "section"), "max-height", 15, NULL);
    gtk_window_set_transient_for(shortcuts, window);
    gtk_window_set_destroy_with_parent(shortcuts, TRUE);
    gtk_window_present(shortcuts);
}

void lm_window_add_actions(LmWindow *self)
{
    static const GActionEntry actions[] = {
        {"forward", go_forward, "s"},
        {"back", go_back, "s"},
        {"play", NULL, NULL, "false", set_playing},
        {"pause", NULL, NULL, "false", set_paused},
        {"restart", restart},
        {"undo", undo},
        {"redo", redo},
        {"cancel", cancel},
        {"tick", tick},
        {"hold-gate", toggle_gate, NULL, "false"},
        {"console", focus_console},
        {"help", show_help},
        {"show-me", show_me},
        {"close-answer", close_answer},
        {"shortcuts", show_shortcuts},
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

static void set_state(LmWindow *self, const char *name, bool state)
{
    g_simple_action_set_state(lm_window_get_action(self, name), g_variant_new_boolean(state));
}

void lm_window_update_actions(LmWindow *self)
{
    LmSession *session = self->session;
    const LmWorld *world = lm_session_get_world(session);
    LmPace pace = lm_session_get_pace(session);

    g_simple_action_set_enabled(lm_window_get_action(self, "undo"), lm_session_can_undo(session));
    g_simple_action_set_enabled(lm_window_get_action(self, "redo"), lm_session_can_redo(session));
    set_state(self, "play", pace == LM_PACE_PLAYING);
    set_state(self, "pause", pace == LM_PACE_PAUSED);
    set_state(self, "hold-gate", lm_global(world)->held_gates > 0);
}
