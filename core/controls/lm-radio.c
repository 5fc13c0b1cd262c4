/* Radio buttons, and the group that numbers them (N9). */
#include "controls/lm-clickable.h"
#include "controls/lm-control-helpers.h"

/* The element within which only one radio button is set. */
static LmIndex find_scope(const LmWorld *world, LmIndex radio)
{
    LmIndex box = LM_NONE;
    LmIndex top = radio;

    LM_FOR_ANCESTRY (world, each, radio) {
        if (lm_element(world, each)->tag == LM_TAG_RADIO_GROUP)
            return each;
        if (box == LM_NONE && g_strcmp0(lm_element(world, each)->decl->type, "GroupBox") == 0)
            box = each;
        top = each;
    }
    return box != LM_NONE ? box : top;
}

/* An array of LmIndex, in tree order. */
static GArray *list_radios(const LmWorld *world, LmIndex scope)
{
    GArray *radios = g_array_new(FALSE, FALSE, sizeof(LmIndex));

    LM_FOR_SUBTREE (world, each, scope)
        if (lm_element(world, each)->tag == LM_TAG_RADIO && find_scope(world, each) == scope)
            g_array_append_val(radios, each);
    return radios;
}

static void respond_to_click(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    if (lm_clickable_respond(world, call, response))
        lm_control_set_value(world, call->control, true, LM_N(9));
}

/* A radio group clears its other buttons when it hears the Change. */
static void clear_others(LmWorld *world, LmIndex radio)
{
    LmIndex scope = find_scope(world, radio);

    if (!lm_control_value(world, radio) || lm_element(world, scope)->tag == LM_TAG_RADIO_GROUP)
        return;

    g_autoptr(GArray) radios = list_radios(world, scope);
    for (guint i = 0; i < radios->len; i++) {
        LmIndex other = g_array_index(radios, LmIndex, i);

        if (other != radio && lm_control_value(world, other))
            lm_panel_set(world, other, LM_SET_VALUE, false, LM_N(9));
    }
}

/* A button that is already set sends no Change, which matters only if some handler listens for one. */
static gint32 hash_radio(const LmWorld *world, LmIndex radio)
{
    gint32 change = LM_HEARS(CHANGE_VALUE) | LM_INTEREST(LM_CATEGORY_CHANGE_VALUE, LM_PHASE_TRICKLE);

    return world->all_interests & change ? lm_control_hash_value(world, radio) : 0;
}

const LmControlClass lm_radio_class = {
    .interests = LM_CLICKABLE_INTERESTS,
    LM_RESPONSES(lm_clickable_responses),
    .choose = lm_clickable_choose,
    .respond = respond_to_click,
    .changed = clear_others,
    .hash_state = hash_radio,
};

/* The group */

enum {
    TAKE_CHOICE,
};

static const LmResponse responses[] = {
    [TAKE_CHOICE] = {LM_N(9), LM_REASON_NONE, LM_STOPS, N_("{element}: choice changed"),
                     N_("{element} takes the {event} of {target}, and makes that button its value."),
                     N_("{element} took the {event} of its radio button, to send one of its own")},
};

static LmIndex choose(const LmWorld *world, const LmControlCall *call, LmPhase phase)
{
    const LmEvent *event = &call->current->event;

    return event->number && lm_element(world, event->target)->tag == LM_TAG_RADIO &&
                   find_scope(world, event->target) == call->control
               ? TAKE_CHOICE
               : LM_NONE;
}

static void respond(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    g_autoptr(GArray) radios = list_radios(world, call->control);

    for (guint i = 0; i < radios->len; i++)
        if (g_array_index(radios, LmIndex, i) == call->current->event.target)
            lm_control_set_value(world, call->control, (gint32)i, LM_N(9));
}

static gint32 clamp(const LmWorld *world, LmIndex group, gint32 value)
{
    g_autoptr(GArray) radios = list_radios(world, group);

    return (guint)value < radios->len ? value : LM_NONE;
}

static void update(LmWorld *world, LmIndex group)
{
    g_autoptr(GArray) radios = list_radios(world, group);

    for (guint i = 0; i < radios->len; i++)
        lm_panel_set_value_quietly(world, g_array_index(radios, LmIndex, i),
                                   (gint32)i == lm_control_value(world, group), LM_N(9));
}

const LmControlClass lm_radio_group_class = {
    .interests = LM_HEARS(CHANGE_VALUE),
    LM_RESPONSES(responses),
    .choose = choose,
    .respond = respond,
    .clamp = clamp,
    .update = update,
};
