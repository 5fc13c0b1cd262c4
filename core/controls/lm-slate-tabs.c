/* CommonUI's tab list: a group of buttons, one of which is selected and names a switcher's page (W40 to W42).
 */
#include "controls/lm-slate-widgets.h"

/* The tab button after `button`, or for the tabs themselves the first. */
static LmIndex next_button(const LmWorld *world, LmIndex tabs, LmIndex button)
{
    do
        button = lm_tree_next(world, button, tabs);
    while (button != LM_NONE && lm_button_tabs(world, button) != tabs);
    return button;
}

static LmIndex nth_button(const LmWorld *world, LmIndex tabs, gint32 index)
{
    LmIndex button = next_button(world, tabs, tabs);
    for (; index > 0 && button != LM_NONE; index--)
        button = next_button(world, tabs, button);
    return button;
}

/* Tabs that hold no button have one tab for each page of their switcher. */
static gint32 count_tabs(const LmWorld *world, LmIndex tabs)
{
    const LmElementDecl *elements = world->document->elements;
    LmIndex switcher = lm_control_settings(world, tabs)->switcher.decl;
    gint32 count = 0;
    for (LmIndex button = next_button(world, tabs, tabs); button != LM_NONE;
         button = next_button(world, tabs, button))
        count++;
    if (count > 0 || switcher == LM_NONE)
        return count;
    for (LmIndex page = switcher + 1; page < elements[switcher].end; page = elements[page].end)
        count++;
    return count;
}

static gint32 clamp(const LmWorld *world, LmIndex tabs, gint32 value)
{
    return MIN(MAX(value, 0), count_tabs(world, tabs) - 1);
}

static void update(LmWorld *world, LmIndex tabs)
{
    LmIndex selected = nth_button(world, tabs, lm_control_value(world, tabs));
    for (LmIndex button = next_button(world, tabs, tabs); button != LM_NONE;
         button = next_button(world, tabs, button))
        if (lm_button_flag(world, button, LM_SET_SELECTED) != (button == selected))
            lm_slate_button_flip(world, button, LM_SET_SELECTED, LM_W(41));
}

static void changed(LmWorld *world, LmIndex tabs)
{
    LmIndex switcher = lm_world_resolve(world, lm_control_settings(world, tabs)->switcher, tabs);
    if (switcher != LM_NONE)
        lm_control_set_value(world, switcher, lm_control_value(world, tabs), LM_W(41));
}

void lm_slate_tabs_select(LmWorld *world, LmIndex tabs, LmIndex button)
{
    gint32 index = 0;
    for (LmIndex each = next_button(world, tabs, tabs); each != button; each = next_button(world, tabs, each))
        index++;
    lm_control_set_value(world, tabs, index, LM_W(41));
}

void lm_slate_tabs_step(LmWorld *world, LmIndex tabs, gint32 step)
{
    gint32 count = count_tabs(world, tabs);
    for (gint32 distance = 1; distance < count; distance++) {
        gint32 index = lm_control_value(world, tabs) + step * distance;
        if (!lm_control_settings(world, tabs)->wraps && (index < 0 || index >= count))
            break;
        index = (index + count) % count;
        LmIndex button = nth_button(world, tabs, index);
        if (button == LM_NONE || lm_button_is_interactive(world, button)) {
            lm_control_set_value(world, tabs, index, LM_W(40));
            return;
        }
    }
    lm_record_no_effect(world, LM_W(40), LM_REASON_NO_CANDIDATE, tabs);
}

const LmControlClass lm_slate_tabs_class = {
    .clamp = clamp,
    .update = update,
    .changed = changed,
    .hash_state = lm_control_hash_value,
};
