#include "state/lm-element-style.h"

#include "state/lm-buttons.h"
#include "state/lm-journal.h"
#include "state/lm-tree.h"
#include "style/lm-inline-style.h"
#include "style/lm-name-list.h"

enum {
    FORCED_SHIFT = 8
};
G_STATIC_ASSERT(LM_ALL_PSEUDO_STATES < 1 << FORCED_SHIFT);

/* A bar's button shares the bar's declaration, but none of its style or text. */
static const LmElementDecl *own_declaration(const LmWorld *world, LmIndex element)
{
    const LmElement *info = lm_element(world, element);
    return info->tag == LM_TAG_BAR_BUTTON ? NULL : info->decl;
}

const char *lm_element_text(const LmWorld *world, LmIndex element)
{
    LmIndex text = lm_element_state(world, element)->text;
    const LmElementDecl *decl = own_declaration(world, element);

    if (text != LM_NONE)
        return lm_world_text(world, text);
    return decl ? decl->text : NULL;
}

const char *lm_element_classes(const LmWorld *world, LmIndex element)
{
    LmIndex classes = lm_element_state(world, element)->classes;
    const LmElementDecl *decl = own_declaration(world, element);

    if (classes != LM_NONE)
        return lm_world_text(world, classes);
    return decl ? decl->styling->all_classes : NULL;
}

bool lm_element_has_class(const LmWorld *world, LmIndex element, const char *name)
{
    return lm_name_list_contains(lm_element_classes(world, element), name);
}

const char *lm_element_inline_style(const LmWorld *world, LmIndex element)
{
    return lm_cascade_inline_text(world->cascade, lm_element_state(world, element)->inline_style);
}

/* A control has :focus while one of its parts has the focus. */
static bool holds_focus(const LmWorld *world, LmIndex element)
{
    LmIndex holder = lm_global(world)->focused;

    while (holder != LM_NONE && holder != element)
        holder = lm_part_owner(world, holder);
    return holder == element;
}

guint lm_element_states(const LmWorld *world, LmIndex element)
{
    const LmElementState *state = lm_element_state(world, element);
    guint states = (state->put_states | state->put_states >> FORCED_SHIFT) & LM_ALL_PSEUDO_STATES;

    if (lm_tree_contains(world, element, lm_global(world)->hovered))
        states |= LM_STATE_HOVER;
    if (state->pressed)
        states |= LM_STATE_ACTIVE;
    if (holds_focus(world, element))
        states |= LM_STATE_FOCUS;
    if ((lm_element_tag(world, element)->value == LM_HOLDS_BOOLEAN && state->value) ||
        lm_button_flag(world, element, LM_SET_SELECTED))
        states |= LM_STATE_CHECKED;
    return state->disabled ? states | LM_STATE_DISABLED : states;
}

guint lm_element_forced_states(const LmWorld *world, LmIndex element)
{
    return lm_element_state(world, element)->put_states >> FORCED_SHIFT;
}

LmScroll lm_element_scroll(const LmWorld *world, LmIndex element)
{
    const LmElementState *state = lm_element_state(world, element);
    return (LmScroll){lm_cell_to_float(state->scroll_x), lm_cell_to_float(state->scroll_y)};
}

static LmIndex declared_inline_style(const LmWorld *world, LmIndex element)
{
    const LmElementDecl *decl = own_declaration(world, element);
    return decl ? decl->inline_style : LM_PLAIN_STYLE;
}

GArray *lm_element_matched_rules(const LmWorld *world, LmIndex element)
{
    return lm_cascade_list_rules(
        world->cascade, lm_element_state(world, element)->style,
        lm_cascade_inline_text(world->cascade, declared_inline_style(world, element)),
        lm_element(world, element)->decl->place);
}

/* What is as the file has it is stored as none, so that equal states have equal cells. */
static LmIndex text_cell(LmWorld *world, const char *text, const char *declared)
{
    return g_str_equal(text, declared ? declared : "") ? LM_NONE : lm_world_add_text(world, text);
}

void lm_element_put_class(LmWorld *world, LmIndex element, const char *name, bool present)
{
    if (lm_element_has_class(world, element, name) == present)
        return;

    const LmElementDecl *decl = own_declaration(world, element);
    g_autofree char *classes = lm_name_list_change(lm_element_classes(world, element), name, present);
    LM_PUT_ELEMENT(world, element, classes,
                   text_cell(world, classes, decl ? decl->styling->all_classes : NULL));
    lm_restyle_note(world, element);
}

void lm_element_put_text(LmWorld *world, LmIndex element, const char *text)
{
    const LmElementDecl *decl = own_declaration(world, element);
    LmIndex cell = text_cell(world, text ? text : "", decl ? decl->text : NULL);

    if (cell == lm_element_state(world, element)->text)
        return;
    LM_PUT_ELEMENT(world, element, text, cell);
    lm_mark_dirty(world, LM_DIRTY_LAYOUT);
}

void lm_element_put_style(LmWorld *world, LmIndex element, const char *declarations)
{
    LmIndex style = declared_inline_style(world, element);

    if (*declarations) {
        g_autofree char *merged =
            lm_inline_style_merge(lm_element_inline_style(world, element), declarations);
        style = lm_cascade_add_inline(world->cascade, merged, (LmPlace){0}, LM_SEVERITY_ERROR, NULL);
    }
    LM_PUT_ELEMENT(world, element, inline_style, style);
    lm_restyle_note(world, element);
}

void lm_element_put_state(LmWorld *world, LmIndex element, guint states, bool present)
{
    guint before = lm_element_state(world, element)->put_states;

    LM_PUT_ELEMENT(world, element, put_states, (gint32)(present ? before | states : before & ~states));
    lm_restyle_note_states(world, element, states);
}

void lm_element_force_states(LmWorld *world, LmIndex element, guint states)
{
    guint by_control = lm_element_state(world, element)->put_states & LM_ALL_PSEUDO_STATES;

    LM_PUT_ELEMENT(world, element, put_states, (gint32)(by_control | states << FORCED_SHIFT));
    lm_restyle_note(world, element);
}

void lm_element_put_scroll(LmWorld *world, LmIndex element, float x, float y)
{
    LmScroll before = lm_element_scroll(world, element);

    if (before.x == x && before.y == y)
        return;
    /* Adding zero turns -0 into 0, whose cell is 0. */
    LM_PUT_ELEMENT(world, element, scroll_x, lm_float_to_cell(x + 0.0F));
    LM_PUT_ELEMENT(world, element, scroll_y, lm_float_to_cell(y + 0.0F));
    lm_mark_dirty(world, LM_DIRTY_LAYOUT);
}
