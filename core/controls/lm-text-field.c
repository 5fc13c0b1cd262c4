/* A text field is editing while its input has focus, and then takes nearly every key (N11). */
#include "controls/lm-control-helpers.h"
#include "controls/lm-text-edit.h"
#include "dispatch/lm-navigator.h"

#include <string.h>

enum {
    BEGIN,
    END,
    RESUME,
    MOVE_ON,
    TYPE,
    EDIT,
    TAKE_KEY,
    TAB,
    COMMIT,
    FINISH,
    REVERT,
    TAKE_NAVIGATION,
    PRESS,
};

static const LmResponse responses[] = {
    [BEGIN] = {LM_N(11), LM_REASON_NONE, 0, N_("{element}: editing"),
               N_("{element} starts editing, with all its text selected.")},
    [END] = {LM_N(11), LM_REASON_NONE, 0, N_("{element}: committed"),
             N_("{element} loses focus, so it makes its text its value.")},
    [RESUME] = {LM_N(11), LM_REASON_NONE, 0, N_("{element}: editing again"),
                N_("{event} gives focus back to the input of {element}.")},
    [MOVE_ON] = {LM_N(11), LM_REASON_NONE, LM_KEEPS_FOCUS, N_("{element}: moves focus"),
                 N_("{element} moves focus itself for {event}, starting from its input.")},
    [TYPE] = {LM_N(11), LM_REASON_NONE, LM_STOPS, N_("{element}: typed"),
              N_("{element} is being edited, so it takes {event} as text."),
              N_("{element} is being edited, and took {event} as text")},
    [EDIT] = {LM_N(11), LM_REASON_NONE, LM_STOPS, N_("{element}: edited"),
              N_("{element} takes {event} to move its caret, select or delete."),
              N_("{element} is being edited, and took {event} to move its caret, select or delete")},
    [TAKE_KEY] = {LM_N(11), LM_REASON_NONE, LM_STOPS, N_("{element}: key taken"),
                  N_("{element} is being edited, so it stops {event}."),
                  N_("{element} is being edited, and stopped {event}")},
    [TAB] = {LM_N(11), LM_REASON_NONE, LM_STOPS, N_("{element}: Tab"),
             N_("{element} takes {event}, and moves focus itself."),
             N_("{element} took {event} to move focus itself")},
    [COMMIT] = {LM_N(11), LM_REASON_NONE, LM_STOPS, N_("{element}: committed"),
                N_("{element} takes {event} to make its text its value."),
                N_("{element} took {event} to commit its text")},
    [FINISH] = {LM_N(11), LM_REASON_NONE, LM_STOPS, N_("{element}: editing ended"),
                N_("{element} takes {event}, and stops editing."),
                N_("{element} took {event} to stop editing")},
    [REVERT] = {LM_N(11), LM_REASON_NONE, LM_STOPS, N_("{element}: reverted"),
                N_("{element} takes {event}, restores the value that it had, and stops editing."),
                N_("{element} took {event} to restore its value and stop editing")},
    [TAKE_NAVIGATION] = {LM_N(11), LM_REASON_ALREADY, LM_STOPS | LM_KEEPS_FOCUS,
                         N_("{element}: navigation taken"),
                         N_("{element} stops the keyboard's {event}, so that it does not move focus or reach "
                            "other handlers."),
                         N_("{element} was being edited, and stopped the keyboard's {event}")},
    [PRESS] = {LM_N(11), LM_REASON_PRESS, LM_STOPS, N_("{element}: pressed"),
               N_("{element} takes {event} to start editing."),
               N_("{element} took {event} to start editing")},
};

static bool is_from_keyboard(const LmEvent *event)
{
    return lm_key_info(event->key)->method == LM_METHOD_MOUSE_KEYBOARD;
}

static bool is_function_key(LmKey key)
{
    const char *name = lm_key_info(key)->name;

    return name[0] == 'F' && g_ascii_isdigit(name[1]);
}

static bool is_clipboard_key(const LmEvent *event)
{
    return lm_event_has_key(event, "C") || lm_event_has_key(event, "V") || lm_event_has_key(event, "X");
}

static bool accepts(const LmControlSettings *settings, gunichar character)
{
    if (settings->accepts == LM_ACCEPTS_TEXT)
        return character >= ' ' || (character == '\n' && settings->is_multiline);
    return character > 0 && character < 0x80 &&
           strchr(settings->accepts == LM_ACCEPTS_INTEGER ? "0123456789-" : "0123456789-.e", (int)character);
}

static LmIndex choose_for_key(const LmControlSettings *settings, const LmEvent *event)
{
    bool shift = event->flags & LM_EVENT_SHIFT;

    if (lm_text_edit_takes_key(event))
        return EDIT;
    if (event->flags & LM_EVENT_CTRL)
        return is_clipboard_key(event) ? TAKE_KEY : LM_NONE;
    if ((event->flags & LM_EVENT_ALT) || is_function_key(event->key) || (event->character == '\t' && !shift))
        return LM_NONE;
    if (event->key == LM_KEY_TAB)
        return settings->is_multiline && !shift ? TYPE : TAB;
    if (event->key == LM_KEY_ESCAPE)
        return REVERT;
    if (event->key == LM_KEY_ENTER && !settings->is_multiline)
        return COMMIT;
    if (event->character == '\n' && (!settings->is_multiline || shift))
        return FINISH;
    return accepts(settings, event->character) ? TYPE : TAKE_KEY;
}

static bool has_uncommitted_text(const LmWorld *world, LmIndex field)
{
    LmIndex text = lm_control_state(world, field)->text;

    return text != LM_NONE && text != lm_control_value(world, field);
}

static LmIndex choose(const LmWorld *world, const LmControlCall *call, LmPhase phase)
{
    const LmEvent *event = &call->current->event;
    const LmControlSettings *settings = lm_control_settings(world, call->control);

    if (settings->is_readonly)
        return LM_NONE;
    if (call->element == call->control) {
        if (event->target != call->control)
            return LM_NONE;
        if (event->type == LM_EVENT_NAVIGATION_SUBMIT)
            return RESUME;
        return event->direction != LM_DIRECTION_NONE && !call->current->ignored ? MOVE_ON : LM_NONE;
    }
    switch (event->type) {
    case LM_EVENT_FOCUS:
        return BEGIN;
    case LM_EVENT_BLUR:
        return has_uncommitted_text(world, call->control) ? END : LM_NONE;
    case LM_EVENT_POINTER_DOWN:
        return lm_pointer_is_primary(event) ? PRESS : LM_NONE;
    case LM_EVENT_KEY_DOWN:
        return lm_global(world)->focused == call->element && is_from_keyboard(event)
                   ? choose_for_key(settings, event)
                   : LM_NONE;
    default:
        return lm_event_table[event->type].category == LM_CATEGORY_NAVIGATION && is_from_keyboard(event)
                   ? TAKE_NAVIGATION
                   : LM_NONE;
    }
}

static void show_text(LmWorld *world, LmIndex field, LmIndex index)
{
    const LmControlSettings *settings = lm_control_settings(world, field);
    const char *text = lm_world_text(world, index);
    g_autofree char *masked = settings->is_password ? g_strnfill(g_utf8_strlen(text, -1), '*') : NULL;

    LM_PUT_CONTROL(world, field, text, index);
    lm_element_put_text(world, lm_control_part(world, field, "input"),
                        !*text   ? settings->placeholder
                        : masked ? masked
                                 : text);
    lm_element_put_class(world, lm_control_part(world, field, "input"),
                         "unity-base-text-field__input--placeholder", !*text && settings->placeholder);
}

static void select_to_end(LmWorld *world, LmIndex field, bool from_start)
{
    gint32 end = (gint32)g_utf8_strlen(lm_world_text(world, lm_control_state(world, field)->text), -1);

    LM_PUT_CONTROL(world, field, caret, end);
    LM_PUT_CONTROL(world, field, anchor, from_start ? 0 : end);
}

static void update(LmWorld *world, LmIndex field)
{
    if (lm_control_state(world, field)->text == lm_control_value(world, field))
        return;
    show_text(world, field, lm_control_value(world, field));
    select_to_end(world, field, false);
}

static void commit(LmWorld *world, LmIndex field)
{
    if (has_uncommitted_text(world, field))
        lm_control_set_value(world, field, lm_control_state(world, field)->text, LM_N(11));
}

static void edit(LmWorld *world, LmIndex field, const LmEvent *event, bool types)
{
    const LmControlSettings *settings = lm_control_settings(world, field);
    const LmControlState *state = lm_control_state(world, field);
    g_autoptr(GString) text = g_string_new(lm_world_text(world, state->text));
    LmTextEdit editing = {text, state->caret, state->anchor};

    if (types)
        lm_text_edit_insert(&editing, event->character ? event->character : '\t', settings->max_length);
    else
        lm_text_edit_apply_key(&editing, event);
    LM_PUT_CONTROL(world, field, caret, editing.caret);
    LM_PUT_CONTROL(world, field, anchor, editing.anchor);
    show_text(world, field, lm_world_add_text(world, text->str));
    if (!settings->is_delayed)
        commit(world, field);
}

static void revert(LmWorld *world, LmIndex field)
{
    LmIndex saved = lm_control_state(world, field)->saved_text;

    show_text(world, field, saved != LM_NONE ? saved : lm_control_value(world, field));
    select_to_end(world, field, false);
    commit(world, field);
}

static void navigate_from_input(LmWorld *world, LmIndex field, LmDirection direction)
{
    LmNavigation found =
        lm_navigator(world, direction)->find(world, lm_control_part(world, field, "input"), direction, NULL);

    if (found.destination != LM_NONE || found.clears_focus)
        lm_focus_switch(world, found.destination, LM_REASON_NAVIGATION, LM_N(11), LM_SEND_QUEUED);
}

static void respond(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    LmIndex field = call->control;

    switch (response) {
    case BEGIN:
        LM_PUT_CONTROL(world, field, saved_text, lm_control_value(world, field));
        select_to_end(world, field, true);
        break;
    case RESUME:
        lm_focus_switch(world, lm_control_part(world, field, "input"), LM_REASON_CONTROL, LM_N(11),
                        LM_SEND_QUEUED);
        break;
    case TYPE:
    case EDIT:
        edit(world, field, &call->current->event, response == TYPE);
        break;
    case TAB:
        navigate_from_input(world, field,
                            call->current->event.flags & LM_EVENT_SHIFT ? LM_DIRECTION_PREVIOUS
                                                                        : LM_DIRECTION_NEXT);
        break;
    case MOVE_ON:
        navigate_from_input(world, field, call->current->event.direction);
        break;
    case END:
    case COMMIT:
    case FINISH:
        commit(world, field);
        break;
    case REVERT:
        revert(world, field);
        break;
    default:
        break;
    }
    if (response == FINISH || response == REVERT)
        lm_focus_switch(world, field, LM_REASON_CONTROL, LM_N(11), LM_SEND_QUEUED);
}

static gint32 hash_state(const LmWorld *world, LmIndex field)
{
    return has_uncommitted_text(world, field);
}

const LmControlClass lm_text_field_class = {
    .interests = LM_HEARS(KEYBOARD) | LM_HEARS(NAVIGATION) | LM_HEARS(FOCUS) | LM_HEARS(POINTER_DOWN),
    LM_RESPONSES(responses),
    .choose = choose,
    .respond = respond,
    .update = update,
    .hash_state = hash_state,
};
