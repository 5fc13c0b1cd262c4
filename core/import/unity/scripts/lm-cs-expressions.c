#include "import/unity/scripts/lm-cs-machine.h"

void lm_cs_meet_null(LmCsMachine *vm, LmCsValue null)
{
    /* After a query that matched nothing, Unity throws and abandons the run. Any other null is more likely a
     * gap in what the evaluator knows. */
    if (vm->may_retry && vm->region == 0)
        vm->needs_retry = true;
    else if (null.number != 0 && vm->region == 0)
        vm->may_have_thrown = true;
}

/* The left side of a member access. Gives false where "?." skips the rest. */
static bool evaluate_owner(LmCsMachine *vm, const LmCsNode *member, LmCsValue *owner)
{
    *owner = lm_cs_evaluate(vm, member->a);
    if (owner->kind != LM_CS_V_NULL)
        return true;
    if (lm_cs_is_guarded(member))
        return false;
    lm_cs_meet_null(vm, *owner);
    *owner = LM_CS_UNKNOWN_VALUE;
    return true;
}

bool lm_cs_is_guarded(const LmCsNode *node)
{
    for (; node->kind == LM_CS_MEMBER || node->kind == LM_CS_CALL; node = node->a) {
        if (node->kind == LM_CS_MEMBER && node->flag)
            return true;
    }
    return false;
}

/* Something that can be assigned, with its parts evaluated once. */
typedef struct {
    const LmCsNode *node;
    LmCsValue owner, key;
} Target;

static Target find_target(LmCsMachine *vm, const LmCsNode *node)
{
    Target target = {node, vm->frame->self};
    if (node->kind == LM_CS_MEMBER || node->kind == LM_CS_INDEX)
        evaluate_owner(vm, node, &target.owner);
    if (node->kind == LM_CS_INDEX)
        target.key = lm_cs_evaluate(vm, node->b);
    return target;
}

static LmCsValue get_item(LmCsMachine *vm, LmCsValue owner, LmCsValue key)
{
    LmCsValue child = LM_CS_UNKNOWN_VALUE;
    if (owner.kind == LM_CS_V_ELEMENT)
        lm_cs_tree_call(vm, &(LmCsCall){"ElementAt", owner, .count = 1, .arguments = {key}}, &child);
    return owner.kind == LM_CS_V_LIST ? lm_cs_list_get(vm, owner, key) : child;
}

static LmCsValue read_target(LmCsMachine *vm, const Target *target)
{
    const LmCsNode *node = target->node;
    if (node->kind == LM_CS_NAME)
        return lm_cs_get_name(vm, node->text);
    if (node->kind == LM_CS_MEMBER)
        return lm_cs_get_member(vm, target->owner, node->text);
    return node->kind == LM_CS_INDEX ? get_item(vm, target->owner, target->key) : LM_CS_UNKNOWN_VALUE;
}

static void write_target(LmCsMachine *vm, const Target *target, LmCsValue value)
{
    const LmCsNode *node = target->node;
    vm->place.line = node->line;
    if (node->kind == LM_CS_NAME) {
        lm_cs_set_name(vm, node->text, value);
    } else if (node->kind == LM_CS_MEMBER) {
        lm_cs_set_member(vm, target->owner, node->text, value);
    } else if (node->kind == LM_CS_INDEX && target->owner.kind == LM_CS_V_LIST) {
        lm_cs_list_set(vm, target->owner, target->key, value);
    } else if (node->kind == LM_CS_OUT && node->flag) {
        lm_cs_declare(vm, node->a->text, NULL, value);
    } else if (node->kind == LM_CS_OUT) {
        lm_cs_assign(vm, node->a, value);
    } else if (node->kind == LM_CS_NEW) {
        for (const LmCsNode *part = node->list; part; part = part->next)
            lm_cs_assign(vm, part, LM_CS_UNKNOWN_VALUE);
    } else {
        lm_cs_escape(vm, value);
    }
}

void lm_cs_assign(LmCsMachine *vm, const LmCsNode *target, LmCsValue value)
{
    Target found = find_target(vm, target);
    write_target(vm, &found, value);
}

/* The project's member that is assigned, or NULL. */
static const LmCsMember *member_of_target(LmCsMachine *vm, const Target *target)
{
    LmCsValue self = target->owner;
    if (target->node->kind == LM_CS_NAME)
        return lm_cs_resolve_name(vm, target->node->text, &self);
    const LmCsClass *class = target->node->kind == LM_CS_MEMBER ? lm_cs_class_of(vm, self) : NULL;
    return lm_cs_find_member(vm, class, target->node->text);
}

static const LmCsNode *type_of_target(LmCsMachine *vm, const Target *target)
{
    const LmCsVariable *variable =
        target->node->kind == LM_CS_NAME ? lm_cs_find_variable(vm, target->node->text) : NULL;
    if (variable)
        return variable->type;
    const LmCsMember *member = member_of_target(vm, target);
    return member ? member->type : NULL;
}

static bool subscribe_to_button(LmCsMachine *vm, const LmCsNode *node, const Target *target)
{
    if (!lm_cs_is_one_of(node->a->text, "clicked onClick clickedWithEventInfo") ||
        !lm_cs_is_one_of(node->text, "+= -=") || type_of_target(vm, target))
        return false;
    LmCsValue callback = lm_cs_evaluate(vm, node->b);
    vm->place.line = node->line;
    if (*node->text == '+')
        lm_cs_register(vm, target->owner, (LmCsRegistration){.event = "clicked", .callback = callback});
    else
        lm_cs_unregister(vm, target->owner, "clicked", callback);
    return true;
}

static LmCsValue evaluate_assignment(LmCsMachine *vm, const LmCsNode *node)
{
    Target target = find_target(vm, node->a);
    if (subscribe_to_button(vm, node, &target))
        return LM_CS_UNKNOWN_VALUE;
    bool is_plain = g_str_equal(node->text, "=");
    LmCsValue old = is_plain ? LM_CS_NULL : read_target(vm, &target);
    if (*node->text == '?' && old.kind != LM_CS_V_NULL && lm_cs_is_known(old))
        return old;
    LmCsValue value = lm_cs_evaluate_as(vm, node->b, type_of_target(vm, &target));
    if (*node->text == '?')
        value = old.kind == LM_CS_V_NULL ? value : lm_cs_merge(old, value);
    else if (!is_plain)
        value = lm_cs_operate(vm, (char[]){*node->text, '\0'}, old, value);
    write_target(vm, &target, value);
    return node->flag ? old : value;
}

static LmCsValue make_closure(LmCsMachine *vm, const LmCsNode *lambda)
{
    const LmCsFrame *frame = vm->frame;
    return LM_CS_VALUE(DELEGATE, .delegate = LM_CS_NEW_RECORD(vm, LmCsDelegate, lambda, frame->name,
                                                              frame->class, frame->self, frame->variables));
}

static LmCsValue evaluate_name(LmCsMachine *vm, const char *name)
{
    if (lm_cs_is_one_of(name, "true false"))
        return LM_CS_BOOL(*name == 't');
    if (g_str_equal(name, "null"))
        return LM_CS_NULL;
    if (lm_cs_is_one_of(name, "this base"))
        return vm->frame->self;
    LmCsVariable *variable = lm_cs_find_variable(vm, name);
    if (variable && variable->type && variable->type->kind == LM_CS_FUNCTION)
        return make_closure(vm, variable->type);
    return lm_cs_get_name(vm, name);
}

static LmCsValue evaluate_member(LmCsMachine *vm, const LmCsNode *node)
{
    LmCsValue owner;
    if (!evaluate_owner(vm, node, &owner))
        return LM_CS_NULL;
    if (node->a->kind != LM_CS_NAME || !g_str_equal(node->a->text, "base"))
        return lm_cs_get_member(vm, owner, node->text);
    LmCsValue result = LM_CS_UNKNOWN_VALUE;
    const LmCsMember *member =
        lm_cs_find_member(vm, lm_cs_program_base(vm->program, vm->frame->class), node->text);
    if (member)
        return lm_cs_get(vm, owner, member);
    lm_cs_element_get(vm, owner, node->text, &result);
    return result;
}

static LmCsValue evaluate_by_kind(LmCsMachine *vm, const LmCsNode *node, const LmCsNode *type)
{
    switch (node->kind) {
    case LM_CS_STRING:
        return lm_cs_string(node->text);
    case LM_CS_NUMBER:
        return lm_cs_parse_number(node->text);
    case LM_CS_NAME:
        return evaluate_name(vm, node->text);
    case LM_CS_TYPE:
        return LM_CS_VALUE(TYPE, .text = lm_cs_type_name(vm, node));
    case LM_CS_MEMBER:
        return evaluate_member(vm, node);
    case LM_CS_INDEX: {
        Target target = find_target(vm, node);
        return read_target(vm, &target);
    }
    case LM_CS_CALL:
        return lm_cs_evaluate_call(vm, node);
    case LM_CS_NEW:
        return lm_cs_evaluate_new(vm, node, node->a ? node->a : type);
    case LM_CS_ASSIGN:
        return evaluate_assignment(vm, node);
    case LM_CS_FUNCTION:
        return make_closure(vm, node);
    case LM_CS_OUT:
        return node->flag ? LM_CS_UNKNOWN_VALUE : lm_cs_evaluate(vm, node->a);
    default:
        return lm_cs_evaluate_operator(vm, node);
    }
}

LmCsValue lm_cs_evaluate_as(LmCsMachine *vm, const LmCsNode *node, const LmCsNode *type)
{
    if (!lm_cs_take_step(vm))
        return LM_CS_UNKNOWN_VALUE;
    if (type && type->kind != LM_CS_TYPE)
        type = NULL;
    vm->place.line = node->line;
    LmCsValue value = evaluate_by_kind(vm, node, type);
    vm->depth--;
    return lm_cs_typed(vm, value, type);
}

LmCsValue lm_cs_evaluate(LmCsMachine *vm, const LmCsNode *node)
{
    return lm_cs_evaluate_as(vm, node, NULL);
}

LmCsValue lm_cs_typed(LmCsMachine *vm, LmCsValue value, const LmCsNode *type)
{
    if (value.kind == LM_CS_V_LIST && value.list->is_query && type && !type->list &&
        lm_cs_type_name(vm, type))
        value = lm_cs_list_first(vm, value);
    const char *name =
        value.kind <= LM_CS_V_TYPE && !lm_cs_is_known(value) ? lm_cs_type_name(vm, type) : NULL;
    return name ? LM_CS_VALUE(UNKNOWN, .text = name) : value;
}
