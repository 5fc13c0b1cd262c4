#include "import/unity/scripts/lm-cs-machine.h"

#include <glib/gi18n-lib.h>

enum {
    MAX_ROUNDS = 256, /* of one loop; the rest is uncertain */
    /* Of a loop whose end is not known. The second sees what the first has made unknown. */
    UNCERTAIN_ROUNDS = 2,
};

void lm_cs_declare(LmCsMachine *vm, const char *name, const LmCsNode *type, LmCsValue value)
{
    vm->frame->variables = LM_CS_NEW_RECORD(vm, LmCsVariable, .cell = lm_cs_cell(vm, name, value),
                                            .type = type, .next = vm->frame->variables);
}

LmCsVariable *lm_cs_find_variable(LmCsMachine *vm, const char *name)
{
    enum {
        VARIABLES_PER_STEP = 32
    };
    LmCsVariable *variable = vm->frame->variables;
    guint count = 0;
    for (; variable && !g_str_equal(variable->cell.name, name); count++)
        variable = variable->next;
    vm->run_steps_left -= count / VARIABLES_PER_STEP;
    return variable;
}

const char *lm_cs_type_name(LmCsMachine *vm, const LmCsNode *type)
{
    if (!type || g_str_equal(type->text, "var"))
        return NULL;
    const LmCsVariable *parameter = lm_cs_find_variable(vm, type->text);
    return parameter && parameter->cell.value.kind == LM_CS_V_TYPE ? parameter->cell.value.text : type->text;
}

/* Follows code that may not run. If it jumps, what comes after it is uncertain too. */
static LmCsFlow execute_perhaps(LmCsMachine *vm, const LmCsNode *node)
{
    guint outer = lm_cs_doubt(vm);
    LmCsFlow flow = lm_cs_execute(vm, node);
    vm->frame->may_have_left = MAX(vm->frame->may_have_left, flow);
    vm->region = outer;
    return flow;
}

static void doubt_if_left(LmCsMachine *vm)
{
    if (vm->frame->may_have_left != LM_CS_FLOW_NEXT)
        lm_cs_doubt(vm);
}

static LmCsFlow execute_if(LmCsMachine *vm, const LmCsNode *node)
{
    LmCsTruth truth = lm_cs_truth(lm_cs_evaluate(vm, node->a));
    if (truth != LM_CS_MAYBE)
        return lm_cs_execute(vm, truth == LM_CS_YES ? node->b : node->c);
    LmCsFlow before = vm->frame->may_have_left;
    vm->frame->may_have_left = LM_CS_FLOW_NEXT;
    LmCsFlow one = execute_perhaps(vm, node->b);
    LmCsFlow other = execute_perhaps(vm, node->c);
    doubt_if_left(vm);
    vm->frame->may_have_left = MAX(vm->frame->may_have_left, before);
    return MIN(one, other);
}

/* Where a loop or switch began. */
typedef struct {
    guint region;
    LmCsFlow may_have_left;
} Mark;

static Mark begin_jumps(LmCsMachine *vm)
{
    Mark mark = {vm->region, vm->frame->may_have_left};
    vm->frame->may_have_left = LM_CS_FLOW_NEXT;
    return mark;
}

/* Jumps up to `caught` end here, so the code after is as certain as the code before. */
static LmCsFlow end_jumps(LmCsMachine *vm, Mark mark, LmCsFlow flow, LmCsFlow caught)
{
    if (vm->frame->may_have_left <= caught) {
        vm->frame->may_have_left = LM_CS_FLOW_NEXT;
        vm->region = mark.region;
    } else if (vm->region == mark.region) {
        lm_cs_doubt(vm);
    }
    vm->frame->may_have_left = MAX(vm->frame->may_have_left, mark.may_have_left);
    return flow <= caught ? LM_CS_FLOW_NEXT : flow;
}

static LmCsFlow execute_round(LmCsMachine *vm, const LmCsNode *body, bool is_certain)
{
    Mark mark = begin_jumps(vm);
    LmCsFlow flow = lm_cs_execute(vm, body);
    if (!is_certain) {
        vm->frame->may_have_left = MAX(vm->frame->may_have_left, flow);
        flow = LM_CS_FLOW_NEXT;
    }
    return end_jumps(vm, mark, flow, LM_CS_FLOW_CONTINUE);
}

static LmCsFlow execute_loop(LmCsMachine *vm, const LmCsNode *node)
{
    Mark mark = begin_jumps(vm);
    LmCsFlow flow = LM_CS_FLOW_NEXT;
    gint64 reserve = vm->run_steps_left / 4;
    guint n_uncertain = 0;
    for (guint round = 0; !flow && n_uncertain < UNCERTAIN_ROUNDS && !lm_cs_has_stopped(vm); round++) {
        bool is_free = !node->a || (round == 0 && node->flag);
        LmCsTruth truth = is_free ? LM_CS_YES : lm_cs_truth(lm_cs_evaluate(vm, node->a));
        if (truth == LM_CS_NO)
            break;
        if (truth == LM_CS_MAYBE || round >= MAX_ROUNDS || vm->run_steps_left < reserve ||
            vm->frame->may_have_left) {
            n_uncertain++;
            lm_cs_doubt(vm);
        }
        flow = execute_round(vm, node->b, n_uncertain == 0);
        for (const LmCsNode *step = flow ? NULL : node->list; step; step = step->next)
            lm_cs_evaluate(vm, step);
    }
    return end_jumps(vm, mark, flow, LM_CS_FLOW_BREAK);
}

static LmCsFlow execute_foreach(LmCsMachine *vm, const LmCsNode *node)
{
    LmCsValue items = lm_cs_evaluate(vm, node->a);
    if (items.kind == LM_CS_V_NULL)
        lm_cs_meet_null(vm, items);
    bool is_known = lm_cs_list_is_known(vm, items);
    guint length = items.kind == LM_CS_V_LIST ? items.list->length : 0;
    LmCsVariable *variables = vm->frame->variables;
    Mark mark = begin_jumps(vm);
    LmCsFlow flow = LM_CS_FLOW_NEXT;
    /* Where no item is known, one round stands for them all. */
    for (guint i = 0; i < MAX(length, !is_known) && !flow && !lm_cs_has_stopped(vm); i++) {
        if (!is_known)
            lm_cs_doubt(vm);
        LmCsValue item = i < length ? lm_cs_list_item(vm, items, i)
                                    : LM_CS_VALUE(UNKNOWN, .text = lm_cs_type_name(vm, node->c));
        if (node->text)
            lm_cs_declare(vm, node->text, NULL, item);
        flow = execute_round(vm, node->b, is_known);
        vm->frame->variables = variables;
    }
    return end_jumps(vm, mark, flow, LM_CS_FLOW_BREAK);
}

static LmCsFlow execute_switch(LmCsMachine *vm, const LmCsNode *node)
{
    LmCsValue subject = lm_cs_evaluate(vm, node->a);
    Mark mark = begin_jumps(vm);
    const LmCsNode *chosen = NULL;
    bool is_certain = true;
    for (const LmCsNode *section = node->list; section && !lm_cs_has_stopped(vm); section = section->next) {
        LmCsTruth matches = LM_CS_NO;
        for (const LmCsNode *label = section->list; label && matches != LM_CS_YES; label = label->next) {
            LmCsTruth truth = lm_cs_equal(subject, lm_cs_evaluate(vm, label));
            matches = truth == LM_CS_NO ? matches : truth;
        }
        if (matches == LM_CS_YES || section->flag)
            chosen = section;
        if (matches == LM_CS_YES)
            break;
        if (matches == LM_CS_MAYBE) {
            is_certain = false;
            execute_perhaps(vm, section->b);
        }
    }
    LmCsFlow flow = chosen && is_certain ? lm_cs_execute(vm, chosen->b) : LM_CS_FLOW_NEXT;
    if (chosen && !is_certain)
        execute_perhaps(vm, chosen->b);
    return flow == LM_CS_FLOW_CONTINUE ? MAX(flow, end_jumps(vm, mark, flow, LM_CS_FLOW_BREAK))
                                       : end_jumps(vm, mark, flow, LM_CS_FLOW_BREAK);
}

static LmCsFlow execute_block(LmCsMachine *vm, const LmCsNode *node)
{
    LmCsVariable *variables = vm->frame->variables;
    for (const LmCsNode *each = node->list; each; each = each->next) {
        if (each->kind == LM_CS_FUNCTION && each->text)
            lm_cs_declare(vm, each->text, each, LM_CS_UNKNOWN_VALUE);
    }
    LmCsFlow flow = LM_CS_FLOW_NEXT;
    for (const LmCsNode *each = node->list; each && !flow; each = each->next)
        flow = lm_cs_execute(vm, each);
    if (!node->flag)
        vm->frame->variables = variables;
    return flow;
}

static LmCsFlow execute_return(LmCsMachine *vm, const LmCsNode *node)
{
    LmCsFrame *frame = vm->frame;
    LmCsValue result = node->a ? lm_cs_evaluate_as(vm, node->a, frame->type) : LM_CS_UNKNOWN_VALUE;
    frame->result = frame->has_result ? lm_cs_merge(frame->result, result) : result;
    frame->has_result = true;
    return LM_CS_FLOW_RETURN;
}

static void meet_unread(LmCsMachine *vm, const LmCsNode *node)
{
    lm_cs_note(vm, "%s", _("Leafmost cannot read some of its C#."));
    vm->frame->may_have_left = LM_CS_FLOW_RETURN;
    lm_cs_doubt(vm);
    if (vm->mode == LM_CS_MODE_PATTERN || !lm_cs_program_is_for_ui(vm->program, vm->frame->class->file))
        return;
    vm->may_add_anywhere = true;
    vm->unsure_anywhere = vm->untied_anywhere = vm->place;
    if (g_hash_table_add(vm->called, (gpointer)node))
        lm_diagnostics_add_caveat(vm->host.diagnostics, LM_CAVEAT_NOT_KNOWN, vm->place,
                                  _("Leafmost cannot read this C#, so what it does is not known"));
}

static LmCsFlow execute_by_kind(LmCsMachine *vm, const LmCsNode *node)
{
    switch (node->kind) {
    case LM_CS_BLOCK:
        return execute_block(vm, node);
    case LM_CS_IF:
        return execute_if(vm, node);
    case LM_CS_LOOP:
        return execute_loop(vm, node);
    case LM_CS_FOREACH:
        return execute_foreach(vm, node);
    case LM_CS_SWITCH:
        return execute_switch(vm, node);
    case LM_CS_RETURN:
        return execute_return(vm, node);
    case LM_CS_BREAK:
        return LM_CS_FLOW_BREAK;
    case LM_CS_CONTINUE:
        return LM_CS_FLOW_CONTINUE;
    case LM_CS_DECLARE:
        lm_cs_declare(vm, node->text, node->b,
                      node->a ? lm_cs_evaluate_as(vm, node->a, node->b) : LM_CS_UNKNOWN_VALUE);
        break;
    case LM_CS_UNREAD:
        vm->place.line = node->line;
        meet_unread(vm, node);
        break;
    default:
        lm_cs_evaluate(vm, node);
        break;
    }
    return LM_CS_FLOW_NEXT;
}

LmCsFlow lm_cs_execute(LmCsMachine *vm, const LmCsNode *node)
{
    if (!node)
        return LM_CS_FLOW_NEXT;
    if (!lm_cs_take_step(vm))
        return LM_CS_FLOW_RETURN;
    LmCsFlow flow = execute_by_kind(vm, node);
    vm->depth--;
    return flow;
}
