#include "ui/inspector/lm-element-rows.h"

#include <glib/gi18n-lib.h>

#include "document/lm-describe.h"
#include "router/lm-router-rules.h"
#include "state/lm-tree.h"
#include "trace/lm-sentence.h"

static void add_verdict(GArray *rows, const char *title, const LmWorld *world, LmVerdict verdict,
                        LmIndex element)
{
    LmRowData *row = lm_rows_add(rows, title, verdict.reason == LM_REASON_NONE ? _("yes") : NULL);

    if (verdict.reason != LM_REASON_NONE)
        row->detail = lm_verdict_brief(world, verdict, element, LM_MARKUP);
}

static void add_rect(GArray *rows, const LmRect *rect)
{
    char numbers[4][G_ASCII_DTOSTR_BUF_SIZE];

    if (!rect) {
        lm_rows_add(rows, _("Rect"), _("none"));
        return;
    }

    const float values[] = {rect->x, rect->y, rect->width, rect->height};
    for (gsize i = 0; i < G_N_ELEMENTS(values); i++)
        g_ascii_formatd(numbers[i], sizeof numbers[i], "%.5g", values[i]);

    g_autofree char *text =
        g_strdup_printf("%s, %s · %s × %s", numbers[0], numbers[1], numbers[2], numbers[3]);
    lm_rows_add(rows, _("Rect"), text);
}

static void add_state(GArray *rows, LmSim *sim, LmIndex index)
{
    const LmWorld *world = lm_sim_world(sim);
    const LmElement *element = lm_element(world, index);
    LmRowData *row =
        lm_rows_add(rows, NULL, element->decl->type ? element->decl->type : lm_tag_name(element->tag));

    row->title = g_markup_printf_escaped("<b>%s</b>", element->id);
    row->place = element->decl->place;
    lm_row_data_ask(row, LM_ABOUT_ELEMENT, index, LM_NONE);
    add_rect(rows, lm_world_rect(world, index));
    add_verdict(rows, _("Drawn"), world, lm_tree_drawn_verdict(world, index), index);
    add_verdict(rows, _("Can take focus"), world, lm_tree_focus_verdict(world, index), index);
    lm_rows_add_fact(rows, sim, "visibility", LM_FACT_VISIBILITY, index);
    lm_rows_add_fact(rows, sim, "enabled", LM_FACT_ENABLED, index);
    if (element->tag == LM_TAG_TOGGLE)
        lm_rows_add_fact(rows, sim, "value", LM_FACT_VALUE, index);
    if (element->tag == LM_TAG_ACTIVATABLE) {
        lm_rows_add_fact(rows, sim, "active", LM_FACT_ACTIVE, index);
        lm_rows_add_fact(rows, sim, "receiving", LM_FACT_RECEIVING, index);
        lm_rows_add_fact(rows, sim, "layer", LM_FACT_LAYER, index);
    }
}

static void add_handlers(GArray *rows, const LmWorld *world, LmIndex element)
{
    LmIndex first = lm_element_state(world, element)->first_handler;

    if (first != LM_NONE)
        lm_rows_add_heading(rows, _("Handlers"));
    for (LmIndex handler = first; handler != LM_NONE; handler = lm_handler_state(world, handler)->next) {
        const LmHandlerDecl *decl = lm_handler(world, handler)->decl;
        LmRowData *row = lm_rows_add(rows, lm_handler(world, handler)->id, lm_event_table[decl->event].name);

        row->badges[0] =
            (LmBadge){decl->phase == LM_PHASE_TRICKLE ? _("↓ trickle") : _("↑ bubble"),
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
        row->detail = row->dot == LM_DOT_LIVE ? lm_escape(_("live"))
                                              : lm_verdict_brief(world, verdict, element, LM_MARKUP);
        row->place = lm_binding(world, binding)->decl->place;
        lm_row_data_ask(row, LM_ABOUT_BINDING, binding, LM_NONE);
    }
}

static void add_attribute(const LmAttribute *attribute, const char *value, bool is_default, gpointer rows)
{
    LmRowData *row = lm_rows_add(rows, attribute->name, value);

    row->is_dim = is_default;
    row->tooltip = g_strjoin("\n\n", value, _(attribute->help), NULL);
}

GArray *lm_element_rows_make(LmSession *session)
{
    LmWorld *world = lm_session_get_world(session);
    const LmDocument *document = world->document;
    LmIndex element = lm_session_get_selected(session);
    GArray *rows = lm_rows_new();

    if (element == LM_NONE) {
        lm_rows_add(rows, _("Select an element to see its details"), NULL)->is_dim = true;
        return rows;
    }
    add_state(rows, lm_session_get_sim(session), element);
    add_handlers(rows, world, element);
    /* A bar's button has no declaration of its own. */
    if (lm_element(world, element)->tag == LM_TAG_BAR_BUTTON)
        return rows;

    const LmElementDecl *decl = lm_element(world, element)->decl;
    add_unregistered_handlers(rows, world, element);
    add_bindings(rows, world, element);
    lm_rows_add_heading(rows, _("Attributes as written"));
    lm_describe_element(document, decl - document->elements, add_attribute, rows);
    return rows;
}
