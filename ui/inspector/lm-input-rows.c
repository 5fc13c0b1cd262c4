#include "ui/inspector/lm-input-rows.h"
#include "document/lm-calls.h"

#include <glib/gi18n-lib.h>

#include "router/lm-router-rules.h"
#include "trace/lm-sentence.h"

static void add_state(GArray *rows, LmSim *sim, LmIndex element)
{
    const LmWorld *world = lm_sim_world(sim);

    if (lm_has_value(world, element))
        lm_rows_add_fact(rows, sim, _("Value"), LM_FACT_VALUE, element);
    if (lm_is_activatable(world, element)) {
        lm_rows_add_fact(rows, sim, _("Active"), LM_FACT_ACTIVE, element);
        lm_rows_add_fact(rows, sim, _("Receiving input"), LM_FACT_RECEIVING, element);
        lm_rows_add_fact(rows, sim, _("Paint layer"), LM_FACT_LAYER, element);
    }
}

/* A button's `clicked` handlers are parts of its one script. */
static void add_calls(GArray *rows, const LmWorld *world, LmIndex element)
{
    g_autoptr(GArray) calls = lm_script_list_calls(world->document, lm_element(world, element)->decl->script);

    if (calls->len > 0)
        lm_rows_add_heading(rows, _("When clicked"));
    for (guint i = 0; i < calls->len; i++) {
        const LmCall *call = &g_array_index(calls, LmCall, i);
        g_autofree char *file = g_filename_display_basename(call->place.file);
        g_autofree char *where = g_strdup_printf("%s:%u", file, call->place.line);
        LmRowData *row = lm_rows_add(rows, call->name, where);

        row->tooltip = g_strdup(lm_element(world, element)->decl->script->text);
        row->place = call->place;
    }
}

static void add_handlers(GArray *rows, const LmWorld *world, LmIndex element)
{
    const char *trickle = world->document->engine == LM_ENGINE_UNREAL ? _("↓ preview") : _("↓ trickle");
    LmIndex first = lm_element_state(world, element)->first_handler;

    if (first != LM_NONE)
        lm_rows_add_heading(rows, _("Handlers"));
    for (LmIndex handler = first; handler != LM_NONE; handler = lm_handler_state(world, handler)->next) {
        const LmHandlerDecl *decl = lm_handler(world, handler)->decl;
        LmRowData *row = lm_rows_add(rows, lm_handler(world, handler)->id, lm_event_table[decl->event].name);

        row->badges[0] =
            (LmBadge){decl->phase == LM_PHASE_TRICKLE ? trickle : _("↑ bubble"),
                      decl->phase == LM_PHASE_TRICKLE ? LM_COLOUR_TRICKLE : LM_COLOUR_BUBBLE, true};
        if (decl->kind == LM_HANDLER_DEFAULT)
            row->badges[1] = (LmBadge){_("default action")};
        row->tooltip = decl->script ? g_strdup(decl->script->text) : NULL;
        row->place = decl->place;
        lm_row_data_ask(row, LM_ABOUT_HANDLER, handler, LM_NONE);
    }
}

static void add_unregistered_handlers(GArray *rows, LmWorld *world, LmIndex element)
{
    const LmElementDecl *decl = lm_element(world, element)->decl;
    bool has_heading = lm_element_state(world, element)->first_handler != LM_NONE;

    for (LmIndex i = 0; i < decl->n_handlers; i++) {
        const LmHandlerDecl *handler_decl = &world->document->handlers[decl->first_handler + i];
        LmIndex handler = lm_world_handler_on(world, handler_decl, element);

        if (lm_handler_state(world, handler)->registered)
            continue;
        if (!has_heading)
            lm_rows_add_heading(rows, _("Handlers"));
        has_heading = true;

        LmRowData *row = lm_rows_add(rows, lm_handler(world, handler)->id, _("not registered"));
        row->is_dim = true;
        row->place = handler_decl->place;
        lm_row_data_ask(row, LM_ABOUT_HANDLER, handler, LM_NONE);
    }
}

static void add_bindings(GArray *rows, const LmWorld *world, LmIndex element)
{
    const LmElementDecl *decl = lm_element(world, element)->decl;

    if (decl->n_bindings > 0)
        lm_rows_add_heading(rows, _("Bindings"));
    for (LmIndex i = 0; i < decl->n_bindings; i++) {
        LmIndex binding = lm_world_binding_on(world, decl->first_binding + i, element);
        LmVerdict verdict = lm_binding_verdict(world, binding);
        const LmActionDecl *action = lm_binding_action(world, binding);
        LmRowData *row = lm_rows_add(rows, action->name, NULL);

        row->dot = verdict.reason == LM_REASON_NONE ? LM_DOT_LIVE : LM_DOT_OFF;
        row->key = lm_action_key_for(action, lm_global(world)->input_method);
        row->detail = row->dot == LM_DOT_LIVE ? lm_escape(_("can fire"))
                                              : lm_verdict_brief(world, verdict, element, LM_MARKUP);
        row->place = lm_binding(world, binding)->decl->place;
        lm_row_data_ask(row, LM_ABOUT_BINDING, binding, LM_NONE);
    }
}

GArray *lm_input_rows_make(LmSession *session)
{
    LmWorld *world = lm_session_get_world(session);
    LmIndex element = lm_session_get_selected(session);
    GArray *rows = lm_rows_new();

    add_state(rows, lm_session_get_sim(session), element);
    add_calls(rows, world, element);
    add_handlers(rows, world, element);
    /* A button of an action bar has no declaration of its own. */
    if (lm_element(world, element)->tag != LM_TAG_BAR_BUTTON) {
        add_unregistered_handlers(rows, world, element);
        add_bindings(rows, world, element);
    }
    return rows;
}
