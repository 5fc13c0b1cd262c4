/* Calls of methods, lambdas and code that is not known. */
#include "import/unity/scripts/lm-cs-machine.h"

#include <glib/gi18n-lib.h>
#include <string.h>

LmCsValue lm_cs_argument(const LmCsCall *call, guint index, const char *label)
{
    for (guint i = 0; label && i < call->count; i++) {
        if (g_strcmp0(call->labels[i], label) == 0)
            return call->arguments[i];
    }
    return index < call->count && !call->labels[index] ? call->arguments[index] : LM_CS_NULL;
}

void lm_cs_evaluate_arguments(LmCsMachine *vm, const LmCsNode *first, LmCsCall *call)
{
    for (const LmCsNode *node = first; node; node = node->next) {
        LmCsValue value = lm_cs_evaluate(vm, node);
        if (call->count == LM_CS_MAX_ARGUMENTS) {
            lm_cs_escape(vm, value);
            continue;
        }
        call->labels[call->count] = node->label;
        call->arguments[call->count++] = value;
    }
}

/* Choosing an overload */

static bool may_take(const LmCsNode *parameter, LmCsValue value)
{
    static const struct {
        const char *types;
        LmCsValueKind kind;
    } plain[] = {{"string", LM_CS_V_STRING},
                 {"bool", LM_CS_V_BOOL},
                 {"int float double long", LM_CS_V_NUMBER},
                 {"VisualElement", LM_CS_V_ELEMENT},
                 {"Action", LM_CS_V_DELEGATE}};
    for (gsize i = 0; i < G_N_ELEMENTS(plain); i++) {
        if (parameter->b && lm_cs_is_one_of(parameter->b->text, plain[i].types))
            return value.kind == plain[i].kind || value.kind == LM_CS_V_NULL ||
                   value.kind == LM_CS_V_UNKNOWN || value.kind == LM_CS_V_TYPE;
    }
    return true;
}

static bool fits(const LmCsNode *function, const LmCsCall *call)
{
    guint i = 0;
    for (const LmCsNode *parameter = function->list; parameter; parameter = parameter->next, i++) {
        if (parameter->flag)
            return true;
        if (i >= call->count ? !parameter->a : !call->labels[i] && !may_take(parameter, call->arguments[i]))
            return false;
    }
    return i >= call->count;
}

const LmCsMember *lm_cs_find_method(LmCsMachine *vm, const LmCsClass *class, const LmCsCall *call)
{
    for (; class; class = lm_cs_program_base(vm->program, class)) {
        const GPtrArray *members = lm_cs_program_members(vm->program, class, call->name);
        for (guint i = 0; members && i < members->len; i++) {
            const LmCsMember *member = members->pdata[i];
            bool is_static_constructor =
                member->kind == LM_CS_CONSTRUCTOR && member->modifiers & LM_CS_STATIC;
            if (member->kind >= LM_CS_METHOD && !is_static_constructor && fits(member->function, call))
                return member;
        }
    }
    return NULL;
}

/* Entering a function */

static LmCsValue argument_for(LmCsMachine *vm, const LmCsNode *parameter, guint index, const LmCsCall *call)
{
    if (parameter->flag && lm_cs_argument(call, index, NULL).kind != LM_CS_V_LIST) {
        LmCsValue rest = lm_cs_list_new(vm);
        for (guint i = index; i < call->count; i++)
            lm_cs_list_add(vm, rest, LM_CS_NULL, call->arguments[i]);
        rest.list->is_open = call->count == LM_CS_MAX_ARGUMENTS || call->has_unknown_arguments;
        return rest;
    }
    for (guint i = 0; i < call->count; i++) {
        if (call->labels[i] ? g_str_equal(call->labels[i], parameter->text) : i == index)
            return call->arguments[i];
    }
    return parameter->a && !call->has_unknown_arguments ? lm_cs_evaluate(vm, parameter->a)
                                                        : LM_CS_UNKNOWN_VALUE;
}

static LmCsValue enter(LmCsMachine *vm, LmCsFrame *frame, const LmCsNode *function,
                       const LmCsMember *constructor, LmCsCall *call)
{
    if (vm->call_depth >= LM_CS_MAX_CALL_DEPTH || !lm_cs_take_step(vm))
        return lm_cs_call_unknown(vm, call);
    LmCsFrame *outer = vm->frame;
    LmPlace place = vm->place;
    /* A method of an instance that is only a guess may not be what runs. */
    guint region = frame->self.is_guess ? lm_cs_doubt(vm) : vm->region;
    frame->self.is_guess = false;
    frame->type = function->c;
    vm->frame = frame;
    vm->place.file = frame->class->file->path;
    vm->call_depth++;
    if (vm->mode != LM_CS_MODE_BACKGROUND)
        g_hash_table_add(vm->called, (gpointer)function);

    for (const LmCsNode *type = function->b; type; type = type->next)
        lm_cs_declare(vm, type->text, NULL,
                      LM_CS_VALUE(TYPE, .text = type == function->b ? call->type : NULL));
    guint index = 0;
    for (const LmCsNode *parameter = function->list; parameter; parameter = parameter->next)
        lm_cs_declare(vm, parameter->text, parameter->b, argument_for(vm, parameter, index++, call));
    if (constructor)
        lm_cs_construct_base(vm, constructor);
    lm_cs_execute(vm, function->a);

    vm->call_depth--;
    vm->depth--;
    vm->region = region;
    vm->place = place;
    vm->frame = outer;
    return lm_cs_has_stopped(vm) ? LM_CS_UNKNOWN_VALUE : frame->result;
}

LmCsValue lm_cs_call_member(LmCsMachine *vm, const LmCsMember *member, const LmCsNode *function,
                            LmCsCall *call)
{
    if (!function || !function->a)
        return lm_cs_typed(vm, lm_cs_call_unknown(vm, call), member->type);
    LmCsFrame frame = {call->self, member->owner, member->name};
    /* An instance that is not known may be of a class that overrides the method. */
    if (!(member->modifiers & LM_CS_STATIC) && !lm_cs_object_of(call->self)) {
        frame.self =
            LM_CS_VALUE(UNKNOWN, .text = member->owner->name, .is_guess = member->modifiers & LM_CS_VIRTUAL);
        if (member->modifiers & LM_CS_VIRTUAL)
            lm_cs_call_unknown(vm, call);
    }
    LmCsValue self = frame.self;
    return lm_cs_through(
        self, enter(vm, &frame, function, member->kind == LM_CS_CONSTRUCTOR ? member : NULL, call));
}

static LmCsValue invoke_chain(LmCsMachine *vm, const LmCsDelegate *link, const LmCsCall *given)
{
    if (link->earlier && lm_cs_take_step(vm)) {
        invoke_chain(vm, link->earlier, given);
        vm->depth--;
    }
    LmCsCall call = *given;
    call.name = link->name;
    call.self = link->self;
    if (link->lambda) {
        LmCsFrame frame = {link->self, link->class, link->name, link->variables};
        return enter(vm, &frame, link->lambda, NULL, &call);
    }
    const LmCsMember *method = lm_cs_find_method(vm, link->class, &call);
    if (!method)
        method = lm_cs_find_member(vm, link->class, link->name);
    return method ? lm_cs_call_member(vm, method, method->function, &call) : lm_cs_call_unknown(vm, &call);
}

LmCsValue lm_cs_invoke(LmCsMachine *vm, LmCsValue delegate, LmCsCall *call)
{
    if (delegate.kind != LM_CS_V_DELEGATE)
        return lm_cs_call_unknown(vm, call);
    if (delegate.is_guess)
        lm_cs_note(vm, "%s", _("It calls a delegate whose subscribers are not known."));
    guint region = delegate.is_guess ? lm_cs_doubt(vm) : vm->region;
    LmCsValue result = invoke_chain(vm, delegate.delegate, call);
    vm->region = region;
    return lm_cs_through(delegate, result);
}

LmCsValue lm_cs_invoke_with(LmCsMachine *vm, LmCsValue delegate, LmCsValue argument)
{
    return lm_cs_invoke(vm, delegate, &(LmCsCall){"Invoke", .count = 1, .arguments = {argument}});
}

/* Code that is not known */

void lm_cs_escape(LmCsMachine *vm, LmCsValue value)
{
    if (!lm_cs_is_reference(value) || !lm_cs_take_step(vm))
        return;
    if (value.kind == LM_CS_V_ELEMENT || value.kind == LM_CS_V_STYLE) {
        value.element->is_open = true;
        value.element->escaped = vm->place;
        lm_cs_note(vm, "%s", _("It gives an element to code that is not in the project."));
    } else if (value.kind == LM_CS_V_LIST) {
        for (guint i = 0; i < value.list->length && !lm_cs_has_stopped(vm); i++)
            lm_cs_escape(vm, value.list->items[i].value);
    } else if (value.kind == LM_CS_V_DELEGATE && lm_cs_is_undone(vm)) {
        guint outer = lm_cs_doubt(vm);
        lm_cs_invoke(vm, value, &(LmCsCall){"Invoke", .has_unknown_arguments = true});
        vm->region = outer;
    } else if (value.kind == LM_CS_V_DELEGATE) {
        g_array_append_val(vm->deferred, value);
    }
    vm->depth--;
}

LmCsValue lm_cs_call_unknown(LmCsMachine *vm, LmCsCall *call)
{
    const char *type =
        call->self.kind == LM_CS_V_TYPE || call->self.kind == LM_CS_V_UNKNOWN ? call->self.text : NULL;
    bool is_harmless = lm_cs_is_harmless(type) ||
                       (call->self.kind > LM_CS_V_NULL && call->self.kind < LM_CS_V_TYPE) ||
                       lm_cs_is_one_of(call->name, "ToString Equals GetType GetHashCode print");
    if (!is_harmless)
        /* Translators: %s is the name of a method. */
        lm_cs_note(vm, _("It calls %s, which Leafmost cannot follow."), call->name);
    if (!is_harmless && call->self.kind == LM_CS_V_ELEMENT)
        lm_cs_escape(vm, call->self);
    for (guint i = 0; i < call->count; i++) {
        if (!is_harmless || call->arguments[i].kind == LM_CS_V_DELEGATE)
            lm_cs_escape(vm, call->arguments[i]);
    }
    return LM_CS_VALUE(UNKNOWN, .text = call->type ? call->type : is_harmless ? type : NULL);
}

/* Finding what a call means */

static bool call_extension(LmCsMachine *vm, const LmCsCall *call, LmCsValue *result)
{
    if (call->self.kind == LM_CS_V_TYPE || call->count == LM_CS_MAX_ARGUMENTS)
        return false;
    LmCsCall shifted = {call->name, .type = call->type, .count = call->count + 1, .arguments = {call->self}};
    memcpy(shifted.arguments + 1, call->arguments, call->count * sizeof *call->arguments);
    memcpy(shifted.labels + 1, call->labels, call->count * sizeof *call->labels);
    g_autoptr(GPtrArray) classes = lm_cs_program_extenders(vm->program, call->name);
    for (guint i = 0; i < classes->len; i++) {
        const LmCsMember *method = lm_cs_find_method(vm, classes->pdata[i], &shifted);
        if (method && method->modifiers & LM_CS_EXTENSION) {
            shifted.self = LM_CS_VALUE(TYPE, .text = method->owner->name);
            *result = lm_cs_call_member(vm, method, method->function, &shifted);
            return true;
        }
    }
    return false;
}

/* `class` is where the search for the method starts, or NULL. */
static LmCsValue dispatch(LmCsMachine *vm, const LmCsClass *class, LmCsCall *call)
{
    const LmCsMember *method = lm_cs_find_method(vm, class, call);
    if (method)
        return lm_cs_call_member(vm, method, method->function, call);
    const LmCsMember *field = lm_cs_find_member(vm, class, call->name);
    if (field && field->kind < LM_CS_METHOD)
        return lm_cs_invoke(vm, lm_cs_get(vm, call->self, field), call);
    if (call->self.kind == LM_CS_V_DELEGATE && g_str_equal(call->name, "Invoke"))
        return lm_cs_invoke(vm, call->self, call);
    LmCsValue result = LM_CS_UNKNOWN_VALUE;
    if (lm_cs_string_call(vm, call, &result) || lm_cs_list_call(vm, call, &result) ||
        lm_cs_engine_call(vm, call, &result) || lm_cs_element_call(vm, call, &result) ||
        call_extension(vm, call, &result))
        return result;
    return lm_cs_call_unknown(vm, call);
}

/* Sets the call's `self`, and returns the class to search. */
static const LmCsClass *find_receiver(LmCsMachine *vm, const LmCsNode *callee, LmCsCall *call)
{
    if (callee->kind == LM_CS_NAME) {
        const LmCsMember *member = lm_cs_resolve_name(vm, callee->text, &call->self);
        return member ? member->owner : NULL;
    }
    call->self = lm_cs_guess_instance(vm, lm_cs_evaluate(vm, callee->a));
    if (callee->a->kind == LM_CS_NAME && g_str_equal(callee->a->text, "base"))
        return lm_cs_program_base(vm->program, vm->frame->class);
    return lm_cs_class_of(vm, call->self);
}

LmCsValue lm_cs_evaluate_call(LmCsMachine *vm, const LmCsNode *node)
{
    const LmCsNode *callee = node->a;
    bool is_named = callee->kind == LM_CS_MEMBER ||
                    (callee->kind == LM_CS_NAME && !lm_cs_find_variable(vm, callee->text));
    LmCsCall call = {is_named ? callee->text : "Invoke",
                     .type = is_named ? lm_cs_type_name(vm, callee->list) : NULL};
    const LmCsClass *class = is_named ? find_receiver(vm, callee, &call) : NULL;
    if (!is_named)
        call.self = lm_cs_evaluate(vm, callee);
    if (call.self.kind == LM_CS_V_NULL && lm_cs_is_guarded(callee))
        return LM_CS_NULL;
    if (call.self.kind == LM_CS_V_NULL) {
        lm_cs_meet_null(vm, call.self);
        call.self = LM_CS_UNKNOWN_VALUE;
    }
    lm_cs_evaluate_arguments(vm, node->list, &call);
    vm->place.line = callee->line;
    LmCsValue result = lm_cs_has_stopped(vm) ? LM_CS_UNKNOWN_VALUE : dispatch(vm, class, &call);
    for (const LmCsNode *argument = node->list; argument; argument = argument->next) {
        if (argument->kind == LM_CS_OUT)
            lm_cs_assign(vm, argument, call.out);
    }
    return result;
}
