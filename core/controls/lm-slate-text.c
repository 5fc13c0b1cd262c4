/* Unreal's editable text and text box. Its `mode` says whether Escape has moved focus to the box's frame
 * (W51, W52). */
#include "controls/lm-slate-widgets.h"
#include "controls/lm-text-edit.h"

#include <string.h>

enum {
    TYPE,
    EDIT,
    TAKE_KEY,
    COMMIT,
    DROP_SELECTION,
    TO_FRAME,
    PRESS,
    LEAVE_FRAME,
    LOSE_SELECTION,
};

static const LmResponse responses[] = {
    [TYPE] = {LM_W(51), LM_REASON_NONE, LM_STOPS, N_("{element}: typed"),
              N_("{element} is being edited, so it handles {event} as text."),
              N_("{element} is being edited, and took {event} as text")},
    [EDIT] = {LM_W(51), LM_REASON_NONE, LM_STOPS, N_("{element}: edited"),
              N_("{element} handles {event} to move its caret, select or delete."),
              N_("{element} is being edited, and took {event} to move its caret, select or delete")},
    [TAKE_KEY] = {LM_W(51), LM_REASON_NONE, LM_STOPS, N_("{element}: key taken"),
                  N_("{element} is being edited, so it handles {event}."),
                  N_("{element} is being edited, and took {event}")},
    [COMMIT] = {LM_W(52), LM_REASON_NONE, LM_STOPS, N_("{element}: committed"),
                N_("{element} handles {event} to commit its text."),
                N_("{element} took {event} to commit its text")},
    [DROP_SELECTION] = {LM_W(52), LM_REASON_NONE, LM_STOPS, N_("{element}: selection dropped"),
                        N_("{element} handles {event} to drop its selection."),
                        N_("{element} took {event} to drop its selection")},
    [TO_FRAME] = {LM_W(52), LM_REASON_NONE, LM_STOPS, N_("{element}: focus to the frame"),
                  N_("{element} handles {event} by moving focus from its text to its frame, so only a second "
                     "Escape goes on."),
                  N_("{element} took {event} to move focus from its text to its frame")},
    [PRESS] = {LM_W(51), LM_REASON_PRESS, LM_STOPS, N_("{element}: pressed"),
               N_("{element} handles {event} to start editing."),
               N_("{element} took {event} to start editing")},
    [LEAVE_FRAME] = {LM_W(52), LM_REASON_FOCUSED, 0, N_("{element}: frame left"),
                     N_("The frame of {element} loses focus, so its text will be edited when focus returns."),
                     N_("the frame of {element} lost focus")},
    [LOSE_SELECTION] = {LM_W(52), LM_REASON_FOCUSED, 0, N_("{element}: selection dropped"),
                        N_("{element} loses focus, which drops its selection."),
                        N_("{element} lost focus and its selection")},
};

static bool is_shortcut(const LmEvent *event)
{
    const char *name = lm_key_info(event->key)->name;
    return (event->flags & LM_EVENT_CTRL) && name[1] == '\0' && strchr("CVXYZ", name[0]);
}

static LmIndex choose_for_key(const LmWorld *world, LmIndex field, const LmEvent *event)
{
    const LmControlSettings *settings = lm_control_settings(world, field);
    const LmControlState *state = lm_control_state(world, field);
    if (event->character)
        return TYPE;
    if (event->key == LM_KEY_ESCAPE && state->caret != state->anchor)
        return DROP_SELECTION;
    if (event->key == LM_KEY_ESCAPE)
        return settings->has_frame ? TO_FRAME : LM_NONE;
    if (event->key == LM_KEY_ENTER && settings->is_readonly)
        return TAKE_KEY;
    if (event->key == LM_KEY_ENTER)
        return settings->is_multiline ? TYPE : COMMIT;
    if (event->key == LM_KEY_TAB ||
        ((event->key == LM_KEY_UP || event->key == LM_KEY_DOWN) && !settings->is_multiline))
        return LM_NONE;
    if (lm_text_edit_takes_key(event))
        return EDIT;
    bool types = !(event->flags & (LM_EVENT_CTRL | LM_EVENT_ALT)) && lm_key_character(event->key, 0);
    return types || is_shortcut(event) || lm_event_has_key(event, "PageUp") ||
                   lm_event_has_key(event, "PageDown") || lm_event_has_key(event, "F3")
               ? TAKE_KEY
               : LM_NONE;
}

static LmIndex choose(const LmWorld *world, const LmControlCall *call, LmPhase phase)
{
    const LmEvent *event = &call->current->event;
    const LmControlState *state = lm_control_state(world, call->control);
    bool is_on_frame = state->mode;
    switch (event->type) {
    case LM_EVENT_KEY_DOWN:
        return is_on_frame || event->target != call->control ? LM_NONE
                                                             : choose_for_key(world, call->control, event);
    case LM_EVENT_POINTER_DOWN:
        return lm_pointer_is_primary(event) || event->key == LM_KEY_RIGHT_MOUSE ? PRESS : LM_NONE;
    case LM_EVENT_BLUR:
        if (state->caret != state->anchor)
            return LOSE_SELECTION;
        return is_on_frame ? LEAVE_FRAME : LM_NONE;
    default:
        return LM_NONE;
    }
}

static void edit(LmWorld *world, LmIndex field, const LmEvent *event, bool types)
{
    const LmControlSettings *settings = lm_control_settings(world, field);
    const LmControlState *state = lm_control_state(world, field);
    g_autoptr(GString) text = g_string_new(lm_world_text(world, lm_control_value(world, field)));
    LmTextEdit editing = {text, state->caret, state->anchor};
    if (types)
        lm_text_edit_insert(&editing, event->character ? event->character : '\n', settings->max_length);
    else
        lm_text_edit_apply_key(&editing, event);
    LmIndex value = lm_world_add_text(world, text->str);
    if (value != lm_control_value(world, field) && settings->is_readonly)
        return;
    if (value != lm_control_value(world, field))
        lm_control_set_value(world, field, value, LM_W(51));
    LM_PUT_CONTROL(world, field, caret, editing.caret);
    LM_PUT_CONTROL(world, field, anchor, editing.anchor);
}

static void respond(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    LmIndex field = call->control;
    LM_PUT_CONTROL(world, field, mode, response == TO_FRAME);
    if (response == TYPE || response == EDIT)
        edit(world, field, &call->current->event, response == TYPE);
    else if (response == DROP_SELECTION || response == LOSE_SELECTION || response == PRESS)
        LM_PUT_CONTROL(world, field, anchor, lm_control_state(world, field)->caret);
    else if (response == COMMIT && lm_control_settings(world, field)->clears_focus)
        lm_slate_clear_focus(world, LM_REASON_CONTROL, LM_W(52));
}

static void update(LmWorld *world, LmIndex field)
{
    lm_text_field_class.update(world, field);
}

static gint32 hash_state(const LmWorld *world, LmIndex field)
{
    const LmControlState *state = lm_control_state(world, field);
    return state->mode * 2 + (state->caret != state->anchor);
}

const LmControlClass lm_slate_text_class = {
    .interests = LM_HEARS(KEYBOARD) | LM_HEARS(FOCUS) | LM_HEARS(POINTER_DOWN),
    LM_RESPONSES(responses),
    .choose = choose,
    .respond = respond,
    .update = update,
    .hash_state = hash_state,
};
