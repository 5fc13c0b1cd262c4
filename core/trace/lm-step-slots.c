/* Reads the operands of a step, as state/lm-step.h lists them. */
#include "trace/lm-wording.h"

#include "controls/lm-control.h"

#include <glib/gi18n-lib.h>

static const char *const direction_words[] = {
    [LM_DIRECTION_UP] = NC_("direction", "up"),     [LM_DIRECTION_DOWN] = NC_("direction", "down"),
    [LM_DIRECTION_LEFT] = NC_("direction", "left"), [LM_DIRECTION_RIGHT] = NC_("direction", "right"),
    [LM_DIRECTION_NEXT] = NC_("direction", "next"), [LM_DIRECTION_PREVIOUS] = NC_("direction", "previous"),
};

/* In quotes, or as a code point if it has no glyph. */
static const char *name_character(gunichar character)
{
    char text[8] = {0};

    g_unichar_to_utf8(character, text);

    g_autofree char *name =
        g_unichar_isprint(character) ? g_strdup_printf("“%s”", text) : g_strdup_printf("U+%04X", character);
    return g_intern_string(name);
}

static const char *event_detail(const LmEvent *event)
{
    if (event->type == LM_EVENT_NAVIGATION_MOVE && event->direction != LM_DIRECTION_NONE)
        return g_dpgettext2(GETTEXT_PACKAGE, "direction", direction_words[event->direction]);
    if (lm_event_table[event->type].category == LM_CATEGORY_KEYBOARD && event->key > LM_KEY_NONE)
        return lm_key_info(event->key)->name;
    return event->character ? name_character(event->character) : NULL;
}

static void fill_event(LmSlots *slots, const LmWorld *world, LmIndex index)
{
    const LmEvent *event = lm_event(world, index);

    slots->event = lm_event_table[event->type].name;
    slots->event_detail = event_detail(event);
    slots->target = lm_element_name(world, event->target);
}

static void fill_operand(LmSlots *slots, const LmWorld *world, LmOperandKind kind, LmIndex index)
{
    switch (kind) {
    case LM_IS_NOTHING:
        break;
    case LM_IS_ELEMENT:
        slots->element = lm_element_name(world, index);
        break;
    case LM_IS_OTHER:
        slots->other = lm_element_name(world, index);
        break;
    case LM_IS_CONTAINER:
        slots->container = lm_element_name(world, index);
        break;
    case LM_IS_HANDLER:
        slots->handler = lm_handler(world, index)->id;
        slots->handler_event = lm_unnamed_handler_event(world, index);
        slots->element = lm_element_name(world, lm_handler(world, index)->element);
        break;
    case LM_IS_BINDING:
        if (index == LM_NONE)
            break;
        slots->binding = lm_binding_name(world, lm_binding(world, index));
        slots->element = lm_element_name(world, lm_binding(world, index)->element);
        slots->action = lm_binding_action(world, index)->name;
        break;
    case LM_IS_EVENT:
        fill_event(slots, world, index);
        break;
    case LM_IS_KEY:
        slots->key = index > LM_KEY_NONE ? lm_key_info(index)->name : "none";
        break;
    case LM_IS_COMMAND:
        slots->command = lm_world_command(world, index)->text;
        break;
    case LM_IS_DOMAIN:
        slots->domain = world->document->domains[index].name;
        break;
    case LM_IS_VARIABLE:
        slots->fact = world->document->variables[index].name;
        break;
    case LM_IS_CONTEXT:
        slots->context = world->document->contexts[index].id;
        break;
    case LM_IS_MAPPING:
        slots->context = world->document->contexts[world->document->key_mappings[index].context].id;
        slots->action = world->document->actions[world->document->key_mappings[index].action].name;
        slots->key = lm_key_info(world->document->key_mappings[index].key)->name;
        break;
    case LM_IS_MODE:
        slots->mode = lm_mode_title(index);
        break;
    case LM_IS_COUNT:
        slots->count = index;
        break;
    case LM_IS_TEXT:
        slots->value = lm_world_text(world, index);
        break;
    case LM_IS_NUMBER:
        slots->number = index;
        break;
    }
}

/* The event that the CALL or BUILTIN step at `index` was handling. */
static const char *handled_event_name(const LmWorld *world, LmIndex index)
{
    if (!lm_history_has(world, index))
        return _("the event");

    const LmStep *call = lm_step(world, index);
    return lm_event_table[call->kind == LM_STEP_CALL ? call->detail : lm_event(world, call->object)->type]
        .name;
}

static void fill_answer(LmSlots *slots, const LmWorld *world, const LmStep *step)
{
    const LmQuery *query = lm_world_command(world, step->subject)->query;

    if (step->object == LM_NONE)
        return;
    slots->fact = lm_query_name(world->document, query);
    slots->value = lm_world_text(world, step->object);
}

static void fill_set(LmSlots *slots, const LmWorld *world, const LmStep *step)
{
    slots->word = lm_settable_names[step->detail];
    if (step->detail == LM_SET_LAYER || step->detail == LM_SET_ITEMS)
        slots->number = step->object;
    else if (step->detail == LM_SET_VALUE)
        slots->value = *lm_value_text(world, step->subject, step->object)
                           ? lm_value_text(world, step->subject, step->object)
                           : "“”";
    else if (step->detail == LM_SET_VISIBILITY)
        slots->value = lm_visibility_names[step->object];
    else
        slots->value = step->object ? "true" : "false";
}

static void fill_hider(LmSlots *slots, const LmWorld *world, LmIndex mapping)
{
    LmSlots hider = {0};

    fill_operand(&hider, world, LM_IS_MAPPING, mapping);
    slots->other = hider.context;
    slots->rival = hider.action;
}

static void fill_result(LmSlots *slots, const LmWorld *world, const LmStep *step)
{
    if (step->reason == LM_REASON_RELEASE)
        slots->word = C_("of a key", "release");
    else
        slots->word = step->reason == LM_REASON_REPEAT ? C_("of a key", "repeat") : C_("of a key", "press");

    if (step->detail == LM_RESULT_NAVIGATION)
        slots->element = lm_element_name(world, step->object);
    else if (step->detail == LM_RESULT_HANDLED)
        slots->rival =
            step->object == LM_NONE ? "none" : lm_binding_name(world, lm_binding(world, step->object));
}

static void fill_config(LmSlots *slots, const LmWorld *world, const LmStep *step)
{
    switch (step->kind) {
    case LM_STEP_RESOLVE:
        slots->mode = lm_mode_title(step->detail);
        fill_operand(slots, world, step->reason == LM_REASON_DOMAIN_CONFIG ? LM_IS_DOMAIN : LM_IS_ELEMENT,
                     step->subject);
        break;
    case LM_STEP_APPLY:
        slots->former = lm_mode_title(step->object);
        slots->count = step->subject != step->object;
        break;
    case LM_STEP_IGNORE_FLAGS:
        slots->value = step->subject ? "true" : "false";
        slots->former = step->object ? "true" : "false";
        slots->x = step->subject;
        slots->y = step->object;
        break;
    case LM_STEP_CURSOR:
        slots->value = lm_mouse_capture_names[step->subject];
        slots->former = lm_mouse_lock_names[step->object];
        break;
    default:
        break;
    }
}

LmSlots lm_step_slots(const LmWorld *world, const LmStep *step)
{
    const LmStepKindInfo *info = lm_step_kind_info(step->kind);
    LmSlots slots = {0};

    fill_operand(&slots, world, info->subject, step->subject);
    fill_operand(&slots, world, info->object, step->object);

    switch (step->kind) {
    case LM_STEP_ANSWER:
        fill_answer(&slots, world, step);
        break;
    case LM_STEP_HIDDEN_KEY:
        fill_hider(&slots, world, step->object);
        break;
    case LM_STEP_POINTER:
        slots.x = step->subject;
        slots.y = step->object;
        break;
    case LM_STEP_STICK:
        slots.word = g_dpgettext2(GETTEXT_PACKAGE, "direction", direction_words[step->subject]);
        break;
    case LM_STEP_METHOD:
        slots.value = lm_input_method_names[step->subject];
        slots.former = lm_input_method_names[step->object];
        break;
    case LM_STEP_CALL:
        slots.event = lm_event_table[step->detail].name;
        slots.word = lm_phase_title(world, lm_handler(world, step->subject)->decl->phase);
        break;
    case LM_STEP_BUILTIN:
        slots.element = lm_element_name(world, lm_control_at(world, step->subject));
        break;
    case LM_STEP_SKIP_HANDLER:
    case LM_STEP_SKIP_BUILTIN:
        slots.event = lm_event_table[step->detail].name;
        break;
    case LM_STEP_STOP:
    case LM_STEP_IGNORE:
        slots.event = handled_event_name(world, step->object);
        break;
    case LM_STEP_SET:
        fill_set(&slots, world, step);
        break;
    case LM_STEP_SCOPE_DIFFERS:
        slots.value = lm_binding_scope_names[step->detail];
        slots.former = lm_binding_scope_names[!step->detail];
        break;
    case LM_STEP_RESULT:
        fill_result(&slots, world, step);
        break;
    default:
        fill_config(&slots, world, step);
    }
    return slots;
}

static bool is_about_game(const LmWorld *world, const LmStep *step)
{
    return lm_step_kind_info(step->kind)->subject == LM_IS_BINDING &&
           lm_binding(world, step->subject)->element == LM_NONE;
}

static LmStage own_stage(const LmWorld *world, const LmStep *step)
{
    switch (step->kind) {
    case LM_STEP_COMMAND:
        return lm_command_group(lm_world_command(world, step->subject)->kind) == LM_GROUP_INPUT
                   ? LM_STAGE_INPUT
                   : LM_STAGE_NONE;
    case LM_STEP_CALL:
    case LM_STEP_SKIP_HANDLER:
        return lm_handler(world, step->subject)->decl->phase == LM_PHASE_TRICKLE ? LM_STAGE_TRICKLE
                                                                                 : LM_STAGE_BUBBLE;
    case LM_STEP_RESULT:
        if (step->detail == LM_RESULT_STOPPED && lm_history_has(world, step->object))
            return lm_step_stage(world, step->object);
        if (step->detail == LM_RESULT_NAVIGATION)
            return LM_STAGE_BUBBLE;
        if (step->detail == LM_RESULT_DROPPED)
            return LM_STAGE_INPUT;
        return step->detail == LM_RESULT_GAME ? LM_STAGE_GAME : LM_STAGE_ROUTER;
    default:
        return is_about_game(world, step) ? LM_STAGE_GAME : lm_step_kind_info(step->kind)->stage;
    }
}

LmStage lm_step_stage(const LmWorld *world, LmIndex step)
{
    for (; lm_history_has(world, step); step = lm_step(world, step)->parent) {
        LmStage stage = own_stage(world, lm_step(world, step));
        if (stage != LM_STAGE_INHERITED)
            return stage;
    }
    return LM_STAGE_NONE;
}

static LmIndex operand_element(const LmWorld *world, LmOperandKind kind, LmIndex index)
{
    if (index == LM_NONE)
        return LM_NONE;
    switch (kind) {
    case LM_IS_ELEMENT:
    case LM_IS_OTHER:
    case LM_IS_CONTAINER:
        return index;
    case LM_IS_HANDLER:
        return lm_handler(world, index)->element;
    case LM_IS_BINDING:
        return lm_binding(world, index)->element;
    case LM_IS_EVENT:
        return lm_event(world, index)->target;
    default:
        return LM_NONE;
    }
}

LmIndex lm_step_element(const LmWorld *world, LmIndex step)
{
    const LmStep *record = lm_step(world, step);
    const LmStepKindInfo *info = lm_step_kind_info(record->kind);

    if (record->kind == LM_STEP_RESOLVE && record->reason != LM_REASON_DOMAIN_CONFIG &&
        record->subject != LM_NONE)
        return record->subject;
    if (record->kind == LM_STEP_RESULT && record->detail == LM_RESULT_HANDLED)
        return operand_element(world, LM_IS_BINDING, record->object);
    if (record->kind == LM_STEP_RESULT && record->detail == LM_RESULT_NAVIGATION)
        return record->object;
    if (record->kind == LM_STEP_RESULT && record->detail == LM_RESULT_STOPPED)
        return lm_history_has(world, record->object) ? lm_step_element(world, record->object) : LM_NONE;

    LmIndex element = operand_element(world, info->subject, record->subject);
    return element != LM_NONE ? element : operand_element(world, info->object, record->object);
}

LmPlace lm_step_place(const LmWorld *world, LmIndex step)
{
    const LmStep *record = lm_step(world, step);

    switch (lm_step_kind_info(record->kind)->subject) {
    case LM_IS_COMMAND:
        return lm_world_command(world, record->subject)->place;
    case LM_IS_HANDLER:
        return lm_handler(world, record->subject)->decl->place;
    case LM_IS_BINDING:
        return lm_binding(world, record->subject)->decl->place;
    case LM_IS_DOMAIN:
        return world->document->domains[record->subject].place;
    case LM_IS_VARIABLE:
        return world->document->variables[record->subject].place;
    case LM_IS_CONTEXT:
        return world->document->contexts[record->subject].place;
    case LM_IS_MAPPING:
        return world->document->key_mappings[record->object].place;
    default:
        break;
    }

    bool by_handler =
        record->kind == LM_STEP_STOP || record->kind == LM_STEP_IGNORE || record->kind == LM_STEP_EXIT_GUI;
    if (by_handler && lm_history_has(world, record->object))
        return lm_step_place(world, record->object);
    if (record->kind == LM_STEP_HALT && record->object != LM_NONE)
        return lm_world_command(world, record->object)->place;
    if (record->kind == LM_STEP_RESOLVE && record->reason == LM_REASON_DOMAIN_CONFIG)
        return world->document->domains[record->subject].place;

    LmIndex element = lm_step_element(world, step);
    return element == LM_NONE ? (LmPlace){0} : lm_element(world, element)->decl->place;
}
