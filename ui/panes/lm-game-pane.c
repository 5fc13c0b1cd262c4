#include "ui/panes/lm-game-pane.h"

#include <glib/gi18n-lib.h>

#include "router/lm-contexts.h"
#include "state/lm-element-names.h"
#include "ui/widgets/lm-row-list.h"
#include "ui/widgets/lm-rows.h"

enum {
    /* Of contexts and of variables. The console can show any other. */
    MAX_LISTED = 40
};

struct _LmGamePane {
    LmSessionPane parent_instance;
    LmRowList *list;
};

G_DEFINE_FINAL_TYPE(LmGamePane, lm_game_pane, LM_TYPE_SESSION_PANE)

static bool has_viewport_state(const LmWorld *world)
{
    return lm_global(world)->overrides_config || lm_global(world)->ignores_input ||
           lm_global(world)->has_left;
}

static void add_note(GArray *rows, const char *note)
{
    lm_rows_add(rows, note, NULL)->css_class = "continues";
}

static void add_viewport(GArray *rows, const LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);
    LmRowData *row = lm_rows_add(rows, _("Viewport"), NULL);

    lm_row_data_ask(row, LM_ABOUT_FACT, global->has_left ? LM_FACT_HAS_LEFT : LM_FACT_IGNORE_INPUT, LM_NONE);
    if (global->has_left) {
        row->badges[1] = (LmBadge){_("Left"), LM_COLOUR_STOPPED};
        add_note(rows, _("The player has left the level."));
    } else if (global->ignores_input) {
        row->badges[1] = (LmBadge){"UIOnly", LM_COLOUR_STOPPED};
        add_note(rows, _("The game gets no input."));
    } else if (global->capture_mode == LM_CAPTURE_PERMANENT) {
        row->badges[1] = (LmBadge){"GameOnly", LM_COLOUR_ACTIVE_ROOT};
        add_note(rows, _("The viewport has the mouse."));
    } else {
        row->badges[1] = (LmBadge){"GameAndUI", LM_COLOUR_ACTIVE_ROOT};
        add_note(rows, _("Widgets first, then the game."));
    }
}

static void add_context(GArray *rows, const LmWorld *world, LmIndex context)
{
    const LmContextDecl *decl = &world->document->contexts[context];
    const LmContextState *state = lm_context_state(world, context);
    bool is_added = state->registrations > 0;
    g_autofree char *priority = g_strdup_printf(_("Priority %d"), state->priority);
    LmRowData *row = lm_rows_add(rows, decl->id, is_added ? priority : _("Not added"));

    lm_row_data_ask(row, LM_ABOUT_CONTEXT, context, LM_NONE);
    row->is_dim = !is_added;
    row->dot = is_added ? LM_DOT_LIVE : LM_DOT_OFF;
    row->place = decl->place;
    if (is_added && state->owner != LM_NONE)
        row->tooltip = g_strdup_printf(_("Added by %s"), lm_element_name(world, state->owner));
}

/* Those that are added come first, in the order in which they take keys. */
static void add_contexts(GArray *rows, const LmWorld *world)
{
    g_autoptr(GArray) contexts = lm_contexts_list(world);

    for (LmIndex context = 0; context < world->document->n_contexts; context++)
        if (lm_context_state(world, context)->registrations == 0)
            g_array_append_val(contexts, context);
    lm_rows_add_heading(rows, _("Mapping Contexts"));
    for (guint i = 0; i < MIN(contexts->len, MAX_LISTED); i++)
        add_context(rows, world, g_array_index(contexts, LmIndex, i));
}

static void add_variables(GArray *rows, const LmWorld *world)
{
    lm_rows_add_heading(rows, _("Variables"));
    for (LmIndex i = 0; i < MIN(world->document->n_variables, MAX_LISTED); i++) {
        LmRowData *row = lm_rows_add(rows, world->document->variables[i].name, lm_variable_value(world, i));

        lm_row_data_ask(row, LM_ABOUT_VARIABLE, i, LM_NONE);
        row->place = world->document->variables[i].place;
    }
}

static void add_rest(GArray *rows, LmIndex count)
{
    g_autofree char *note = g_strdup_printf(_("And %d more"), count - MAX_LISTED);

    if (count > MAX_LISTED)
        add_note(rows, note);
}

static GArray *make_rows(LmSession *session)
{
    const LmWorld *world = lm_session_get_world(session);
    GArray *rows = lm_rows_new();

    if (has_viewport_state(world))
        add_viewport(rows, world);
    if (world->document->n_contexts > 0)
        add_contexts(rows, world);
    add_rest(rows, world->document->n_contexts);
    if (world->document->n_variables > 0)
        add_variables(rows, world);
    add_rest(rows, world->document->n_variables);
    return rows;
}

static void lm_game_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    if (changes & LM_CHANGED_CURSOR)
        lm_row_list_set_rows(LM_GAME_PANE(pane)->list, lm_rows_make_marked(lm_pane_session(pane), make_rows));
}

static bool lm_game_pane_is_empty(LmSessionPane *pane)
{
    const LmWorld *world = lm_session_get_world(lm_pane_session(pane));

    return world->document->n_contexts == 0 && world->document->n_variables == 0 &&
           !has_viewport_state(world);
}

static void lm_game_pane_constructed(GObject *object)
{
    LmGamePane *self = LM_GAME_PANE(object);

    G_OBJECT_CLASS(lm_game_pane_parent_class)->constructed(object);
    self->list = lm_row_list_new(lm_pane_session(self), _("Game State"), NULL, NULL);
    lm_row_list_fit_rows(self->list);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
}

static void lm_game_pane_class_init(LmGamePaneClass *klass)
{
    LM_SESSION_PANE_CLASS(klass)->update = lm_game_pane_update;
    LM_SESSION_PANE_CLASS(klass)->is_empty = lm_game_pane_is_empty;
    G_OBJECT_CLASS(klass)->constructed = lm_game_pane_constructed;
}

static void lm_game_pane_init(LmGamePane *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "values");
}
