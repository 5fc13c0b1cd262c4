#include "import/csharp/lm-cs-parser.h"

static LmCsNode *parse_unary(LmCsParser *parser);
static LmCsNode *parse_binary(LmCsParser *parser, guint level);

/* From the loosest binding to the tightest. */
static const char *const operators[] = {"??",    "||",  "&&",   "|", "^", "&", "== !=", "< > <= >= is as",
                                        "<< ..", "+ -", "* / %"};
enum {
    LEVEL_OF_SHIFT = 8
};

static LmCsNode *unknown(LmCsParser *parser)
{
    return lm_cs_node_new(parser, LM_CS_UNKNOWN, NULL, NULL, NULL);
}

static LmCsNode *parse_argument(LmCsParser *parser)
{
    const char *label = NULL;
    if (lm_cs_sees_name(parser) && lm_cs_sees(parser, 1, ":")) {
        label = lm_cs_skip(parser);
        parser->at++;
    }
    lm_cs_accept(parser, "in");
    bool is_out = lm_cs_accept(parser, "out ref");
    guint32 start = parser->at;
    /* A tuple that is taken apart declares variables too. */
    bool declares = !lm_cs_sees(parser, 0, "from await") &&
                    (is_out || lm_cs_peek(parser, 1)->kind == LM_CS_TOKEN_WORD) && lm_cs_try_type(parser) &&
                    lm_cs_sees_name(parser);
    if (!declares)
        parser->at = start;
    LmCsNode *argument = lm_cs_parse_expression(parser);
    if (is_out || declares) {
        argument = lm_cs_node_new(parser, LM_CS_OUT, NULL, argument, NULL);
        argument->flag = declares && argument->a->kind == LM_CS_NAME;
    }
    argument->label = label;
    return argument;
}

/* After the opening bracket. */
static LmCsNode *parse_list(LmCsParser *parser, const char *closer, LmCsNode *(*parse_item)(LmCsParser *))
{
    LmCsNodes items = {0};
    while (!parser->has_failed && !lm_cs_accept(parser, closer)) {
        lm_cs_nodes_add(&items, parse_item(parser));
        if (!lm_cs_sees(parser, 0, closer))
            lm_cs_expect(parser, ",");
    }
    return items.first;
}

LmCsNode *lm_cs_parse_arguments(LmCsParser *parser)
{
    lm_cs_expect(parser, "(");
    return parse_list(parser, ")", parse_argument);
}

LmCsNode *lm_cs_parse_initializer(LmCsParser *parser)
{
    if (!lm_cs_accept(parser, "{"))
        return lm_cs_parse_expression(parser);
    if (!lm_cs_enter(parser))
        return lm_cs_fail(parser);
    LmCsNode *array = lm_cs_node_new(parser, LM_CS_NEW, NULL, NULL, NULL);
    array->a = lm_cs_node_new(parser, LM_CS_TYPE, "[]", NULL, NULL);
    array->b = parse_list(parser, "}", lm_cs_parse_initializer);
    parser->depth--;
    return array;
}

static LmCsNode *parse_new(LmCsParser *parser)
{
    LmCsNode *node = lm_cs_node_new(parser, LM_CS_NEW, NULL, NULL, NULL);
    if (!lm_cs_sees(parser, 0, "( { ["))
        node->a = lm_cs_try_type(parser);
    if (lm_cs_accept(parser, "[")) {
        LmCsNode *item = node->a;
        node->a = lm_cs_node_new(parser, LM_CS_TYPE, "[]", NULL, NULL);
        node->a->list = item;
        node->list = parse_list(parser, "]", lm_cs_parse_expression);
        while (lm_cs_sees(parser, 0, "["))
            lm_cs_skip(parser);
    } else if (lm_cs_sees(parser, 0, "(")) {
        node->list = lm_cs_parse_arguments(parser);
    }
    if (lm_cs_sees(parser, 0, "{"))
        node->b = lm_cs_parse_initializer(parser)->b;
    return node;
}

static bool sees_lambda(const LmCsParser *parser)
{
    const LmCsToken *token = lm_cs_peek(parser, 0);
    return (lm_cs_sees(parser, 0, "(") || token->kind == LM_CS_TOKEN_WORD) &&
           lm_cs_sees(parser, token->partner - parser->at + 1, "=>");
}

static LmCsNode *parse_lambda(LmCsParser *parser)
{
    LmCsNode *lambda = lm_cs_node_new(parser, LM_CS_FUNCTION, NULL, NULL, NULL);
    if (lm_cs_sees(parser, 0, "("))
        lambda->list = lm_cs_parse_parameters(parser);
    else if (!lm_cs_sees(parser, 0, "{"))
        lambda->list = lm_cs_node_new(parser, LM_CS_DECLARE, lm_cs_skip(parser), NULL, NULL);
    lm_cs_accept(parser, "=>");
    lambda->a = lm_cs_sees(parser, 0, "{")
                    ? lm_cs_parse_block(parser)
                    : lm_cs_node_new(parser, LM_CS_RETURN, NULL, lm_cs_parse_expression(parser), NULL);
    return lambda;
}

/* A cast, a tuple, or an expression in parentheses. */
static LmCsNode *parse_parentheses(LmCsParser *parser)
{
    guint32 start = parser->at++;
    LmCsNode *type = lm_cs_try_type(parser);
    if (type && lm_cs_accept(parser, ")")) {
        guint8 next = lm_cs_peek(parser, 0)->kind;
        if (lm_cs_sees(parser, 0, "( ~") || (lm_cs_sees(parser, 0, "!") && !lm_cs_sees(parser, 1, ". ; )")) ||
            (next != LM_CS_TOKEN_SIGN && !lm_cs_sees(parser, 0, "is as switch with")))
            return lm_cs_node_new(parser, LM_CS_CAST, NULL, parse_unary(parser), type);
    }
    parser->at = start;
    LmCsNode *items = lm_cs_parse_arguments(parser);
    if (!items || !items->next)
        return items ? items : lm_cs_fail(parser);
    LmCsNode *tuple = lm_cs_node_new(parser, LM_CS_NEW, NULL, NULL, NULL);
    tuple->a = lm_cs_node_new(parser, LM_CS_TYPE, "ValueTuple", NULL, NULL);
    tuple->list = items;
    return tuple;
}

static LmCsNode *parse_word(LmCsParser *parser)
{
    if (lm_cs_accept(parser, "new"))
        return parse_new(parser);
    if (lm_cs_accept(parser, "delegate"))
        return parse_lambda(parser);
    if (lm_cs_sees(parser, 0, "nameof typeof sizeof default")) {
        const char *word = lm_cs_skip(parser);
        if (lm_cs_sees(parser, 0, "("))
            lm_cs_skip(parser);
        const LmCsToken *last = &parser->tokens[MAX(parser->at, 2) - 2];
        if (last->kind != LM_CS_TOKEN_WORD || !lm_cs_is_one_of(word, "nameof typeof"))
            return unknown(parser);
        return lm_cs_node_new(parser, *word == 'n' ? LM_CS_STRING : LM_CS_TYPE, last->text, NULL, NULL);
    }
    /* A query in LINQ's own syntax. */
    if (lm_cs_sees(parser, 0, "from") && (lm_cs_sees(parser, 2, "in") || lm_cs_sees(parser, 3, "in"))) {
        lm_cs_skip_to(parser, ";");
        return unknown(parser);
    }
    LmCsNode *name = lm_cs_node_new(parser, LM_CS_NAME, lm_cs_peek(parser, 0)->text, NULL, NULL);
    parser->at++;
    name->list = lm_cs_try_type_arguments(parser);
    return name;
}

static LmCsNode *parse_primary(LmCsParser *parser)
{
    switch (lm_cs_peek(parser, 0)->kind) {
    case LM_CS_TOKEN_STRING:
        return lm_cs_node_new(parser, LM_CS_STRING, lm_cs_skip(parser), NULL, NULL);
    case LM_CS_TOKEN_NUMBER:
        return lm_cs_node_new(parser, LM_CS_NUMBER, lm_cs_skip(parser), NULL, NULL);
    case LM_CS_TOKEN_UNKNOWN:
        lm_cs_skip(parser);
        return unknown(parser);
    case LM_CS_TOKEN_WORD:
        return parse_word(parser);
    default:
        break;
    }
    if (lm_cs_sees(parser, 0, "("))
        return parse_parentheses(parser);
    if (!lm_cs_accept(parser, "["))
        return lm_cs_fail(parser);
    LmCsNode *type = lm_cs_node_new(parser, LM_CS_TYPE, "[]", NULL, NULL);
    return lm_cs_node_new(parser, LM_CS_NEW, NULL, type, parse_list(parser, "]", lm_cs_parse_expression));
}

LmCsNode *lm_cs_parse_case_label(LmCsParser *parser, const char *stops)
{
    guint32 start = parser->at;
    lm_cs_skip_to(parser, stops);
    guint32 stop = parser->at;
    if (parser->has_failed)
        return lm_cs_fail(parser);
    parser->at = start;
    LmCsNode *label = lm_cs_sees(parser, 0, "( [") ? lm_cs_fail(parser) : parse_unary(parser);
    bool is_constant = !parser->has_failed && parser->at == stop;
    parser->has_failed = false;
    parser->at = stop;
    return is_constant ? label : unknown(parser);
}

/* A switch expression becomes a chain of choices. */
static LmCsNode *parse_arms(LmCsParser *parser, LmCsNode *subject)
{
    LmCsNode *first = NULL;
    LmCsNode **rest = &first;
    lm_cs_expect(parser, "{");
    while (!parser->has_failed && !lm_cs_accept(parser, "}")) {
        bool is_default = lm_cs_sees(parser, 0, "_") && lm_cs_sees(parser, 1, "=>");
        LmCsNode *label = lm_cs_parse_case_label(parser, "=>");
        LmCsNode *test = is_default ? lm_cs_node_new(parser, LM_CS_NAME, "true", NULL, NULL)
                                    : lm_cs_node_new(parser, LM_CS_BINARY, "==", subject, label);
        lm_cs_expect(parser, "=>");
        *rest = lm_cs_node_new(parser, LM_CS_CHOICE, NULL, test, lm_cs_parse_expression(parser));
        rest = &(*rest)->c;
        lm_cs_accept(parser, ",");
    }
    *rest = unknown(parser);
    return first;
}

static LmCsNode *count_by_one(LmCsParser *parser, const char *sign, LmCsNode *target)
{
    return lm_cs_node_new(parser, LM_CS_ASSIGN, *sign == '+' ? "+=" : "-=", target,
                          lm_cs_node_new(parser, LM_CS_NUMBER, "1", NULL, NULL));
}

static LmCsNode *parse_call(LmCsParser *parser, LmCsNode *callee)
{
    LmCsNode *call = lm_cs_node_new(parser, LM_CS_CALL, NULL, callee, NULL);
    call->list = lm_cs_parse_arguments(parser);
    if (g_strcmp0(callee->text, "Q") == 0 && call->list && call->list->kind == LM_CS_STRING)
        g_ptr_array_add(parser->file->query_names, (gpointer)call->list->text);
    return call;
}

static LmCsNode *parse_postfix(LmCsParser *parser)
{
    LmCsNode *node = parse_primary(parser);
    while (!parser->has_failed) {
        if (lm_cs_sees(parser, 0, ". ?. ::")) {
            node = lm_cs_node_new(parser, LM_CS_MEMBER, lm_cs_peek(parser, 1)->text, node, NULL);
            node->flag = *lm_cs_skip(parser) == '?';
            parser->has_failed |= lm_cs_peek(parser, 0)->kind != LM_CS_TOKEN_WORD;
            lm_cs_skip(parser);
            node->list = lm_cs_try_type_arguments(parser);
        } else if (lm_cs_sees(parser, 0, "(")) {
            node = parse_call(parser, node);
        } else if (lm_cs_sees(parser, lm_cs_sees(parser, 0, "?"), "[")) {
            lm_cs_accept(parser, "?");
            parser->at++;
            LmCsNode *index = parse_list(parser, "]", lm_cs_parse_expression);
            node = lm_cs_node_new(parser, LM_CS_INDEX, NULL, node,
                                  index && !index->next ? index : unknown(parser));
        } else if (lm_cs_sees(parser, 0, "++ --")) {
            node = count_by_one(parser, lm_cs_skip(parser), node);
            node->flag = true;
        } else if (lm_cs_accept(parser, "switch")) {
            node = parse_arms(parser, node);
        } else if (!lm_cs_accept(parser, "!")) {
            break;
        }
    }
    return node;
}

static LmCsNode *parse_unary(LmCsParser *parser)
{
    if (!lm_cs_enter(parser))
        return lm_cs_fail(parser);
    LmCsNode *node = NULL;
    if (lm_cs_sees(parser, 0, "! - + ~ ^ .. await throw ref ++ --")) {
        const char *sign = lm_cs_skip(parser);
        node = parse_unary(parser);
        node = lm_cs_is_one_of(sign, "++ --") ? count_by_one(parser, sign, node)
                                              : lm_cs_node_new(parser, LM_CS_UNARY, sign, node, NULL);
    } else {
        node = parse_postfix(parser);
    }
    parser->depth--;
    return node;
}

/* After `is`. */
static LmCsNode *parse_pattern(LmCsParser *parser, LmCsNode *subject)
{
    static const char ends[] = "; , ? : && || =>";
    bool is_negated = lm_cs_accept(parser, "not");
    LmCsNode *test = NULL;
    if (lm_cs_sees(parser, 0, "null true false") || lm_cs_sees(parser, 1, ".")) {
        test = lm_cs_node_new(parser, LM_CS_BINARY, "==", subject, parse_unary(parser));
    } else {
        test = lm_cs_node_new(parser, LM_CS_IS, NULL, subject, lm_cs_try_type(parser));
        test->text = lm_cs_sees_name(parser) ? lm_cs_skip(parser) : NULL;
    }
    guint32 stop = parser->at;
    lm_cs_skip_to(parser, ends);
    if (parser->at != stop || !test->b)
        return lm_cs_node_new(parser, LM_CS_BINARY, "==", subject, unknown(parser));
    return is_negated ? lm_cs_node_new(parser, LM_CS_UNARY, "!", test, NULL) : test;
}

/* The level of the next operator, or G_MAXUINT if there is none. */
static guint operator_level(const LmCsParser *parser)
{
    if (lm_cs_sees(parser, 0, "; , ) ="))
        return G_MAXUINT;
    for (guint level = 0; level < G_N_ELEMENTS(operators); level++) {
        if (lm_cs_sees(parser, 0, operators[level]))
            return lm_cs_sees(parser, 0, ">") && lm_cs_sees(parser, 1, "> >=") ? LEVEL_OF_SHIFT : level;
    }
    return G_MAXUINT;
}

static LmCsNode *parse_binary(LmCsParser *parser, guint level)
{
    LmCsNode *node = parse_unary(parser);
    for (guint next; !parser->has_failed && (next = operator_level(parser)) != G_MAXUINT && next >= level;) {
        const char *sign = lm_cs_skip(parser);
        if (g_str_equal(sign, "is")) {
            node = parse_pattern(parser, node);
        } else if (g_str_equal(sign, "as")) {
            node = lm_cs_node_new(parser, LM_CS_CAST, NULL, node, lm_cs_try_type(parser));
            node->flag = true;
            parser->has_failed |= !node->b;
        } else if (g_str_equal(sign, "..") && lm_cs_sees(parser, 0, "]")) {
            node = unknown(parser);
        } else {
            if (next == LEVEL_OF_SHIFT && lm_cs_accept(parser, "> >= ="))
                sign = ">>";
            node = lm_cs_node_new(parser, LM_CS_BINARY, sign, node, parse_binary(parser, next + 1));
        }
    }
    return node;
}

LmCsNode *lm_cs_parse_expression(LmCsParser *parser)
{
    if (!lm_cs_enter(parser))
        return lm_cs_fail(parser);
    if (!lm_cs_sees(parser, 1, "=>"))
        lm_cs_accept(parser, "async static");
    LmCsNode *node = sees_lambda(parser) ? parse_lambda(parser) : parse_binary(parser, 0);
    if (lm_cs_accept(parser, "?")) {
        node = lm_cs_node_new(parser, LM_CS_CHOICE, NULL, node, lm_cs_parse_expression(parser));
        lm_cs_expect(parser, ":");
        node->c = lm_cs_parse_expression(parser);
    } else if (lm_cs_sees(parser, 0, "= += -= *= /= %= &= |= ^= ?\?=")) {
        node = lm_cs_node_new(parser, LM_CS_ASSIGN, NULL, node, NULL);
        node->text = lm_cs_skip(parser);
        node->b = lm_cs_parse_initializer(parser);
    }
    parser->depth--;
    return node;
}
