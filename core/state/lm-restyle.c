/* Keeps each element's style cell up to date. A change goes down the tree only as far as the cascade says
 * that it can matter, so its cost does not depend on the size of the layout. */
#include "document/lm-defaults.h"
#include "state/lm-element-style.h"
#include "state/lm-journal.h"
#include "state/lm-tree.h"

static LmIndex style_cell(const LmWorld *world, LmIndex element)
{
    return lm_element_state(world, element)->style;
}

static LmIndex compute(LmWorld *world, LmIndex element)
{
    const LmElement *info = lm_element(world, element);
    const LmElementState *state = lm_element_state(world, element);

    /* The engine makes a bar's buttons, and no selector reaches them. */
    if (info->tag == LM_TAG_BAR_BUTTON || !lm_cascade_has_work(world->cascade))
        return state->inline_style;

    LmIndex parent = state->parent != LM_NONE ? state->parent : LM_ROOT;
    LmIndex logical = info->decl->styling->logical_parent;
    LmCascadeInput input = {lm_document_style_subject(info->decl), state->inline_style, LM_NONE, LM_NONE};

    input.subject.classes = lm_element_classes(world, element);
    input.subject.states = lm_element_states(world, element);
    if (state->disabled && (element == LM_ROOT || !lm_element_state(world, parent)->disabled))
        input.subject.states |= LM_STATE_OUTERMOST_DISABLED;
    if (element != LM_ROOT) {
        input.parent = input.logical_parent = style_cell(world, parent);
        if (logical != LM_NONE)
            input.logical_parent =
                style_cell(world, logical + lm_instance(world, info->instance)->element_shift);
    }
    return lm_cascade_compute(world->cascade, &input);
}

static bool same_visibility(const LmStyle *a, const LmStyle *b)
{
    return a->display_none == b->display_none && a->shown == b->shown;
}

static bool only_looks_differ(const LmWorld *world, LmIndex first, LmIndex second)
{
    const LmStyle *a = lm_cascade_style(world->cascade, first);
    const LmStyle *b = lm_cascade_style(world->cascade, second);

    return a == b || (same_visibility(a, b) && lm_style_same_geometry(a, b));
}

void lm_restyle_note(LmWorld *world, LmIndex element)
{
    LmIndex before = style_cell(world, element);
    LmIndex after = compute(world, element);

    if (after == before)
        return;
    if (only_looks_differ(world, before, after) &&
        (lm_element_state(world, element)->first_child == LM_NONE ||
         lm_cascade_same_below(world->cascade, before, after))) {
        LM_PUT_ELEMENT(world, element, style, after);
        return;
    }
    lm_list_append(world, &lm_global(world)->unstyled, element);
    lm_mark_dirty(world, LM_DIRTY_STYLE);
}

static bool is_tested(const LmWorld *world, guint states)
{
    return lm_cascade_sheets(world->cascade)->used_states & states;
}

void lm_restyle_note_states(LmWorld *world, LmIndex element, guint states)
{
    if (element != LM_NONE && is_tested(world, states))
        lm_restyle_note(world, element);
}

/* Outermost first, so that no subtree is restyled twice. */
static void note_chain(LmWorld *world, LmIndex element, LmIndex stop)
{
    if (element == stop)
        return;
    note_chain(world, lm_element_state(world, element)->parent, stop);
    lm_restyle_note(world, element);
}

void lm_restyle_note_hover(LmWorld *world, LmIndex former)
{
    if (!is_tested(world, LM_STATE_HOVER))
        return;

    LmIndex hovered = lm_global(world)->hovered;
    LmIndex shared = lm_tree_common_ancestor(world, former, hovered);
    note_chain(world, former, shared);
    note_chain(world, hovered, shared);
}

void lm_restyle_note_focus(LmWorld *world, LmIndex former)
{
    const LmIndex changed[] = {former, lm_global(world)->focused};

    for (gsize i = 0; i < G_N_ELEMENTS(changed) && is_tested(world, LM_STATE_FOCUS); i++)
        for (LmIndex holder = changed[i]; holder != LM_NONE; holder = lm_part_owner(world, holder))
            lm_restyle_note(world, holder);
}

typedef struct {
    LmWorld *world;
    LmIndex top;
    bool is_thorough; /* it visits the whole subtree */
    bool has_step;
} Restyler;

/* A style that changes `display` or `visibility` has its say again, even over an earlier `set` (P12). */
static void put_style(Restyler *restyler, LmIndex element, LmIndex style)
{
    LmWorld *world = restyler->world;
    const LmStyle *before = lm_element_style(world, element);

    if (!only_looks_differ(world, style_cell(world, element), style)) {
        if (!restyler->has_step)
            lm_record(world, LM_STEP(RESTYLE, LM_P(26), LM_REASON_NONE, restyler->top, LM_NONE, 0));
        restyler->has_step = true;
        lm_mark_dirty(world, LM_DIRTY_LAYOUT);
    }
    LM_PUT_ELEMENT(world, element, style, style);
    if (!same_visibility(before, lm_element_style(world, element)))
        LM_PUT_ELEMENT(world, element, visibility,
                       lm_styled_visibility(lm_element_state(world, element)->given_visibility,
                                            lm_element_style(world, element)));
}

static void restyle(Restyler *restyler, LmIndex element)
{
    LmWorld *world = restyler->world;
    LmIndex before = style_cell(world, element);
    LmIndex after = compute(world, element);
    /* Elements inside a skipped one take their selectors from further up. */
    bool passes_on = element != restyler->top && lm_element(world, element)->decl->styling->is_skipped;

    put_style(restyler, element, after);
    if (restyler->is_thorough || passes_on || !lm_cascade_same_below(world->cascade, before, after))
        LM_FOR_CHILDREN (world, child, element)
            restyle(restyler, child);
}

void lm_restyle(LmWorld *world)
{
    const LmList *unstyled = &lm_global(world)->unstyled;

    if (!lm_take_dirty(world, LM_DIRTY_STYLE))
        return;
    for (gint32 i = 0; i < unstyled->length; i++) {
        LmIndex top = lm_list_get(world, unstyled, i);

        restyle(&(Restyler){world, top}, top);
    }
    lm_list_truncate(world, unstyled, 0);
}

void lm_restyle_subtree(LmWorld *world, LmIndex top)
{
    if (lm_cascade_has_work(world->cascade))
        restyle(&(Restyler){world, top, .is_thorough = true}, top);
}
