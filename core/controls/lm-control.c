#include "controls/lm-control.h"

#include "controls/lm-slate-widgets.h"

static const LmControlClass *const classes[LM_N_TAGS] = {
    [LM_TAG_BUTTON] = &lm_button_class,
    [LM_TAG_TOGGLE] = &lm_toggle_class,
    [LM_TAG_RADIO] = &lm_radio_class,
    [LM_TAG_RADIO_GROUP] = &lm_radio_group_class,
    [LM_TAG_TEXT_FIELD] = &lm_text_field_class,
    [LM_TAG_SLIDER] = &lm_slider_class,
    [LM_TAG_DROPDOWN] = &lm_dropdown_class,
    [LM_TAG_LIST] = &lm_list_class,
    [LM_TAG_SCROLL_VIEW] = &lm_scroll_view_class,
    [LM_TAG_FOLDOUT] = &lm_foldout_class,
    [LM_TAG_TABS] = &lm_tabs_class,
    [LM_TAG_SWITCHER] = &lm_switcher_class,
    [LM_TAG_BAR_BUTTON] = &lm_button_class,
};

/* A tag that is not here has the same class under Unreal. */
static const LmControlClass *const slate_classes[LM_N_TAGS] = {
    [LM_TAG_BUTTON] = &lm_slate_button_class,          [LM_TAG_TOGGLE] = &lm_slate_button_class,
    [LM_TAG_TEXT_FIELD] = &lm_slate_text_class,        [LM_TAG_SLIDER] = &lm_slate_slider_class,
    [LM_TAG_DROPDOWN] = &lm_slate_rotator_class,       [LM_TAG_LIST] = &lm_slate_list_class,
    [LM_TAG_SCROLL_VIEW] = &lm_slate_scroll_box_class, [LM_TAG_TABS] = &lm_slate_tabs_class,
    [LM_TAG_SWITCHER] = &lm_slate_switcher_class,      [LM_TAG_BAR_BUTTON] = &lm_slate_button_class,
};

const LmControlClass *lm_control_class(const LmDocument *document, LmTag tag)
{
    return document->engine == LM_ENGINE_UNREAL && slate_classes[tag] ? slate_classes[tag] : classes[tag];
}

LmIndex lm_control_at(const LmWorld *world, LmIndex element)
{
    return classes[lm_element(world, element)->tag] ? element : lm_part_owner(world, element);
}

static const LmControlClass *class_of(const LmWorld *world, LmIndex control)
{
    return lm_control_class(world->document, lm_element(world, control)->tag);
}

const LmResponse *lm_control_response(const LmWorld *world, const LmStep *builtin)
{
    const LmControlClass *class = class_of(world, lm_control_at(world, builtin->subject));

    LM_ASSERT_INDEX(builtin->detail, class->n_responses);
    return &class->responses[builtin->detail];
}

gint32 lm_control_interests(const LmDocument *document, LmTag tag)
{
    /* Every element that hears of attaching adds events to the trace, so a control asks for those only when
     * it needs them. */
    return lm_control_class(document, tag)->interests & ~LM_HEARS(CHANGE_PANEL);
}

LmIndex lm_control_choose(const LmWorld *world, LmIndex element, const LmCurrentEvent *current, LmPhase phase)
{
    LmControlCall call = {lm_control_at(world, element), element, current};
    const LmControlClass *class = class_of(world, call.control);

    if (!(class->interests & LM_INTEREST(lm_event_table[current->event.type].category, phase)))
        return LM_NONE;
    return class->choose(world, &call, phase);
}

void lm_control_respond(LmWorld *world, LmIndex element, LmCurrentEvent *current, LmIndex response)
{
    LmControlCall call = {lm_control_at(world, element), element, current};
    const LmControlClass *class = class_of(world, call.control);
    const LmResponse *row = &class->responses[response];
    LmIndex step = lm_enter(world, LM_STEP(BUILTIN, row->rule, row->reason, element, current->id, response));

    if (class->respond)
        class->respond(world, &call, response);
    if (!lm_is_unwinding(world)) {
        current->element = element;
        current->call_step = step;
        if (row->effects & (LM_STOPS | LM_STOPS_IMMEDIATELY))
            lm_current_stop(world, current, row->effects & LM_STOPS_IMMEDIATELY);
        if (row->effects & LM_KEEPS_FOCUS)
            lm_current_ignore(world, current);
    }
    lm_leave(world, step);
}

void lm_control_update(LmWorld *world, LmIndex element)
{
    const LmControlClass *class = class_of(world, element);

    if (!class)
        return;
    /* The file's value may be out of range. */
    if (class->clamp)
        LM_PUT_ELEMENT(world, element, value, class->clamp(world, element, lm_control_value(world, element)));
    if (class->update)
        class->update(world, element);
}

void lm_control_set_value(LmWorld *world, LmIndex control, gint32 value, LmRule rule)
{
    const LmControlClass *class = class_of(world, control);
    gint32 before = lm_control_value(world, control);

    if (class->request) {
        class->request(world, control, value, rule);
        return;
    }
    if (class->clamp)
        value = class->clamp(world, control, value);
    if (!class->changed || value == before) {
        lm_panel_set(world, control, LM_SET_VALUE, value, rule);
        return;
    }
    /* No handler hears Change until the other controls agree with it. */
    lm_gate_close(world);
    lm_panel_set(world, control, LM_SET_VALUE, value, rule);
    class->changed(world, control);
    lm_gate_open(world);
}

gint32 lm_control_hash_value(const LmWorld *world, LmIndex control)
{
    return lm_control_value(world, control) ^ lm_element(world, control)->decl->value;
}

void lm_control_defer(LmWorld *world, LmIndex control)
{
    if (lm_list_find(world, &lm_global(world)->deferred_controls, control) == LM_NONE)
        lm_list_append(world, &lm_global(world)->deferred_controls, control);
}

void lm_controls_run_deferred(LmWorld *world)
{
    g_autoptr(GArray) due = lm_list_copy(world, &lm_global(world)->deferred_controls);

    lm_list_truncate(world, &lm_global(world)->deferred_controls, 0);
    for (guint i = 0; i < due->len && !lm_is_unwinding(world); i++) {
        LmIndex control = g_array_index(due, LmIndex, i);

        if (lm_tree_is_attached(world, control))
            class_of(world, control)->run_deferred(world, control);
    }
}
