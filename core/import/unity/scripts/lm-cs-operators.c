#include "import/unity/scripts/lm-cs-machine.h"

#include <math.h>
#include <string.h>

enum {
    MAX_SUBSCRIBERS = 64
};

LmCsValue lm_cs_parse_number(const char *text)
{
    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    bool is_whole = end != text && strspn(end, "fFdDmMuUlL") == strlen(end) && isfinite(number);
    return is_whole ? LM_CS_VALUE(NUMBER, .number = number) : LM_CS_UNKNOWN_VALUE;
}

static LmCsTruth negate(LmCsTruth truth)
{
    return truth == LM_CS_MAYBE ? truth : truth == LM_CS_NO ? LM_CS_YES : LM_CS_NO;
}

bool lm_cs_is_same_callback(const LmCsDelegate *a, const LmCsDelegate *b)
{
    return a->lambda == b->lambda && g_str_equal(a->name, b->name) && a->self.kind == b->self.kind &&
           (!lm_cs_is_reference(a->self) || a->self.pointer == b->self.pointer);
}

static const LmCsDelegate *chain(LmCsMachine *vm, const LmCsDelegate *earlier, LmCsDelegate link)
{
    link.earlier = earlier;
    return lm_arena_copy(vm->arena, &link, sizeof link);
}

/* "+" or "-" on an event. */
static LmCsValue combine(LmCsMachine *vm, char sign, LmCsValue a, LmCsValue b)
{
    if (a.kind != LM_CS_V_DELEGATE && a.kind != LM_CS_V_NULL) {
        if (sign == '+')
            lm_cs_escape(vm, b);
        return LM_CS_UNKNOWN_VALUE;
    }
    const LmCsDelegate *links[MAX_SUBSCRIBERS];
    guint count = 0;
    for (const LmCsDelegate *link = a.delegate; link && count < MAX_SUBSCRIBERS; link = link->earlier) {
        if (sign == '+' || !lm_cs_is_same_callback(link, b.delegate))
            links[count++] = link;
    }
    vm->run_steps_left -= count;
    if (count == MAX_SUBSCRIBERS || b.delegate->earlier) {
        lm_cs_escape(vm, b);
        return lm_cs_weaken(a);
    }
    const LmCsDelegate *result = NULL;
    while (count > 0)
        result = chain(vm, result, *links[--count]);
    if (sign == '+')
        result = chain(vm, result, *b.delegate);
    return result ? LM_CS_VALUE(DELEGATE, .delegate = result, .is_guess = a.is_guess || b.is_guess)
                  : LM_CS_NULL;
}

/* Whole and fractional numbers are not told apart, so only an exact division is known. */
static LmCsValue calculate(const char *sign, double a, double b)
{
    double result = NAN;
    if (lm_cs_is_one_of(sign, "< > <= >="))
        return LM_CS_BOOL(a == b ? sign[1] == '=' : (a < b) == (*sign == '<'));
    if (lm_cs_is_one_of(sign, "+ -"))
        result = *sign == '+' ? a + b : a - b;
    else if (*sign == '*')
        result = a * b;
    else if (*sign == '%' && b != 0)
        result = fmod(a, b);
    else if (*sign == '/' && b != 0 && fmod(a, b) == 0)
        result = a / b;
    return isfinite(result) ? LM_CS_VALUE(NUMBER, .number = result) : LM_CS_UNKNOWN_VALUE;
}

LmCsValue lm_cs_operate(LmCsMachine *vm, const char *sign, LmCsValue a, LmCsValue b)
{
    if (lm_cs_is_one_of(sign, "== !=")) {
        LmCsTruth truth = lm_cs_equal(a, b);
        return lm_cs_from_truth(*sign == '=' ? truth : negate(truth));
    }
    if (b.kind == LM_CS_V_DELEGATE && lm_cs_is_one_of(sign, "+ -"))
        return combine(vm, *sign, a, b);
    if (*sign == '+' && (a.kind == LM_CS_V_STRING || b.kind == LM_CS_V_STRING)) {
        g_autofree char *left = lm_cs_to_string(a);
        g_autofree char *right = lm_cs_to_string(b);
        LmCsValue sum = lm_cs_take_string(vm, left && right ? g_strconcat(left, right, NULL) : NULL);
        return lm_cs_is_known(sum) ? sum : LM_CS_VALUE(UNKNOWN, .text = "string");
    }
    if (a.kind == LM_CS_V_NUMBER && b.kind == LM_CS_V_NUMBER)
        return calculate(sign, a.number, b.number);
    if (a.kind == LM_CS_V_BOOL && b.kind == LM_CS_V_BOOL && lm_cs_is_one_of(sign, "& | ^"))
        return LM_CS_BOOL(*sign == '|' ? a.number + b.number > 0
                                       : a.number + b.number == (*sign == '&' ? 2 : 1));
    return LM_CS_UNKNOWN_VALUE;
}

static LmCsValue evaluate_perhaps(LmCsMachine *vm, const LmCsNode *node)
{
    guint outer = lm_cs_doubt(vm);
    LmCsValue value = lm_cs_evaluate(vm, node);
    vm->region = outer;
    return value;
}

static LmCsValue evaluate_binary(LmCsMachine *vm, const LmCsNode *node)
{
    bool is_fallback = *node->text == '?';
    vm->falling_back += is_fallback;
    LmCsValue left = lm_cs_evaluate(vm, node->a);
    vm->falling_back -= is_fallback;
    if (is_fallback && left.kind == LM_CS_V_NULL)
        return lm_cs_evaluate(vm, node->b);
    if (is_fallback)
        return lm_cs_is_known(left) ? left : lm_cs_merge(evaluate_perhaps(vm, node->b), left);
    if (!lm_cs_is_one_of(node->text, "&& ||"))
        return lm_cs_operate(vm, node->text, left, lm_cs_evaluate(vm, node->b));

    LmCsTruth deciding = *node->text == '|' ? LM_CS_YES : LM_CS_NO;
    LmCsTruth truth = lm_cs_truth(left);
    if (truth == LM_CS_MAYBE)
        truth = lm_cs_truth(evaluate_perhaps(vm, node->b)) == deciding ? deciding : LM_CS_MAYBE;
    else if (truth != deciding)
        truth = lm_cs_truth(lm_cs_evaluate(vm, node->b));
    return lm_cs_from_truth(truth);
}

static LmCsValue evaluate_unary(LmCsMachine *vm, const LmCsNode *node)
{
    LmCsValue value = lm_cs_evaluate(vm, node->a);
    if (*node->text == '!')
        return lm_cs_from_truth(negate(lm_cs_truth(value)));
    if (*node->text == '-' && value.kind == LM_CS_V_NUMBER)
        return LM_CS_VALUE(NUMBER, .number = -value.number);
    if (!g_str_equal(node->text, "await"))
        return LM_CS_UNKNOWN_VALUE;
    /* The rest runs at a later time, or never. */
    vm->frame->may_have_left = LM_CS_FLOW_RETURN;
    vm->frame->has_result = true;
    vm->frame->result = LM_CS_UNKNOWN_VALUE;
    lm_cs_doubt(vm);
    return lm_cs_weaken(value);
}

static LmCsValue evaluate_choice(LmCsMachine *vm, const LmCsNode *node)
{
    LmCsTruth truth = lm_cs_truth(lm_cs_evaluate(vm, node->a));
    if (truth != LM_CS_MAYBE)
        return lm_cs_evaluate(vm, truth == LM_CS_YES ? node->b : node->c);
    LmCsValue one = evaluate_perhaps(vm, node->b);
    return lm_cs_merge(evaluate_perhaps(vm, node->c), one);
}

static LmCsValue evaluate_cast(LmCsMachine *vm, const LmCsNode *node)
{
    LmCsValue value = lm_cs_evaluate_as(vm, node->a, node->b);
    const char *type = lm_cs_type_name(vm, node->b);
    if (node->flag)
        return lm_cs_is_of_type(vm, value, type) == LM_CS_NO ? LM_CS_NULL : value;
    if (value.kind != LM_CS_V_NUMBER && value.kind != LM_CS_V_SYMBOL)
        return value;
    if (lm_cs_is_one_of(type, "int long uint short byte"))
        return isnan(value.number) ? LM_CS_UNKNOWN_VALUE : LM_CS_VALUE(NUMBER, .number = trunc(value.number));
    const LmCsClass *class = lm_cs_find_class(vm, type);
    return class && class->is_enum ? lm_cs_enum_constant(vm, class, NULL, value.number) : value;
}

LmCsValue lm_cs_evaluate_operator(LmCsMachine *vm, const LmCsNode *node)
{
    switch (node->kind) {
    case LM_CS_BINARY:
        return evaluate_binary(vm, node);
    case LM_CS_UNARY:
        return evaluate_unary(vm, node);
    case LM_CS_CHOICE:
        return evaluate_choice(vm, node);
    case LM_CS_CAST:
        return evaluate_cast(vm, node);
    case LM_CS_IS: {
        LmCsValue value = lm_cs_evaluate_as(vm, node->a, node->b);
        if (node->text)
            lm_cs_declare(vm, node->text, node->b, value);
        return lm_cs_from_truth(lm_cs_is_of_type(vm, value, lm_cs_type_name(vm, node->b)));
    }
    default:
        return LM_CS_UNKNOWN_VALUE;
    }
}
