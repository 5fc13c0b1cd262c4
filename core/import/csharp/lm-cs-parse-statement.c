#include "import/csharp/lm-cs-parser.h"

static LmCsNode *parse_statement(LmCsParser *parser);

static LmCsNode *new_block(LmCsParser *parser, LmCsNode *first)
{
    LmCsNode *block = lm_cs_node_new(parser, LM_CS_BLOCK, NULL, NULL, NULL);
    block->list = first;
    return block;
}

/* A statement that may or may not run. */
static LmCsNode *perhaps(LmCsParser *parser, LmCsNode *statement)
{
    return lm_cs_node_new(parser, LM_CS_IF, NULL, lm_cs_node_new(parser, LM_CS_UNKNOWN, NULL, NULL, NULL),
                          statement);
}

static bool sees_case(const LmCsParser *parser)
{
    return lm_cs_sees(parser, 0, "case") || (lm_cs_sees(parser, 0, "default") && lm_cs_sees(parser, 1, ":"));
}

/* Up to a closing brace or the next case of a switch. */
static LmCsNode *parse_statements(LmCsParser *parser)
{
    guint8 conditions = parser->tokens[parser->at - 1].conditions;
    LmCsNodes statements = {0};
    while (parser->at < parser->end && !lm_cs_sees(parser, 0, "}") && !sees_case(parser)) {
        guint32 start = parser->at;
        LmCsNode *statement = parse_statement(parser);
        if (parser->has_failed) {
            lm_cs_recover(parser, start);
            statement = lm_cs_node_new(parser, LM_CS_UNREAD, NULL, NULL, NULL);
            statement->line = parser->tokens[start].line;
        }
        bool is_conditional = parser->tokens[start].conditions > conditions;
        lm_cs_nodes_add(&statements, is_conditional ? perhaps(parser, statement) : statement);
    }
    return new_block(parser, statements.first);
}

LmCsNode *lm_cs_parse_block(LmCsParser *parser)
{
    if (!lm_cs_accept(parser, "{"))
        return lm_cs_fail(parser);
    LmCsNode *block = parse_statements(parser);
    lm_cs_expect(parser, "}");
    return block;
}

LmCsNode *lm_cs_parse_body(LmCsParser *parser)
{
    if (lm_cs_sees(parser, 0, "where"))
        lm_cs_skip_to(parser, "{ => ;");
    if (lm_cs_accept(parser, ";"))
        return NULL;
    if (!lm_cs_accept(parser, "=>"))
        return lm_cs_parse_block(parser);
    LmCsNode *body = lm_cs_node_new(parser, LM_CS_RETURN, NULL, lm_cs_parse_expression(parser), NULL);
    lm_cs_expect(parser, ";");
    return body;
}

/* Variables, a local function or an expression, without the semicolon. */
static LmCsNode *parse_simple(LmCsParser *parser)
{
    guint32 start = parser->at;
    while (lm_cs_accept(parser, "const static async ref readonly"))
        continue;
    LmCsNode *type = lm_cs_try_type(parser);
    if (!type || !lm_cs_sees_name(parser) || !lm_cs_sees(parser, 1, "= ; , ( <")) {
        parser->at = start;
        return lm_cs_parse_expression(parser);
    }
    if (lm_cs_sees(parser, 1, "( <")) {
        LmCsNode *function = lm_cs_node_new(parser, LM_CS_FUNCTION, lm_cs_skip(parser), NULL, NULL);
        function->b = lm_cs_try_type_arguments(parser);
        function->list = lm_cs_parse_parameters(parser);
        function->a = lm_cs_parse_body(parser);
        return function;
    }
    LmCsNodes variables = {0};
    do {
        LmCsNode *variable = lm_cs_node_new(parser, LM_CS_DECLARE, lm_cs_skip(parser), NULL, type);
        variable->a = lm_cs_accept(parser, "=") ? lm_cs_parse_initializer(parser) : NULL;
        lm_cs_nodes_add(&variables, variable);
    } while (lm_cs_accept(parser, ","));
    LmCsNode *block = new_block(parser, variables.first);
    block->flag = true;
    return block;
}

static LmCsNode *parse_in_parentheses(LmCsParser *parser, LmCsNode *(*parse)(LmCsParser *))
{
    lm_cs_expect(parser, "(");
    LmCsNode *node = parse(parser);
    lm_cs_expect(parser, ")");
    return node;
}

static LmCsNode *parse_if(LmCsParser *parser)
{
    LmCsNode *node = lm_cs_node_new(parser, LM_CS_IF, NULL, NULL, NULL);
    node->a = parse_in_parentheses(parser, lm_cs_parse_expression);
    node->b = parse_statement(parser);
    node->c = lm_cs_accept(parser, "else") ? parse_statement(parser) : NULL;
    return node;
}

static LmCsNode *parse_while(LmCsParser *parser)
{
    LmCsNode *condition = parse_in_parentheses(parser, lm_cs_parse_expression);
    return lm_cs_node_new(parser, LM_CS_LOOP, NULL, condition, parse_statement(parser));
}

static LmCsNode *parse_do(LmCsParser *parser)
{
    LmCsNode *loop = lm_cs_node_new(parser, LM_CS_LOOP, NULL, NULL, parse_statement(parser));
    loop->flag = true;
    lm_cs_expect(parser, "while");
    loop->a = parse_in_parentheses(parser, lm_cs_parse_expression);
    lm_cs_expect(parser, ";");
    return loop;
}

static LmCsNodes parse_clause(LmCsParser *parser, const char *end)
{
    LmCsNodes parts = {0};
    while (!parser->has_failed && !lm_cs_accept(parser, end)) {
        lm_cs_nodes_add(&parts, parse_simple(parser));
        lm_cs_accept(parser, ",");
    }
    return parts;
}

static LmCsNode *parse_for(LmCsParser *parser)
{
    LmCsNode *loop = lm_cs_node_new(parser, LM_CS_LOOP, NULL, NULL, NULL);
    lm_cs_expect(parser, "(");
    LmCsNodes statements = parse_clause(parser, ";");
    loop->a = lm_cs_sees(parser, 0, ";") ? NULL : lm_cs_parse_expression(parser);
    lm_cs_expect(parser, ";");
    loop->list = parse_clause(parser, ")").first;
    loop->b = parse_statement(parser);
    lm_cs_nodes_add(&statements, loop);
    return new_block(parser, statements.first);
}

static LmCsNode *parse_foreach(LmCsParser *parser)
{
    LmCsNode *loop = lm_cs_node_new(parser, LM_CS_FOREACH, NULL, NULL, NULL);
    lm_cs_expect(parser, "(");
    loop->c = lm_cs_try_type(parser);
    loop->text = lm_cs_sees_name(parser) ? lm_cs_peek(parser, 0)->text : NULL;
    lm_cs_skip_to(parser, "in");
    lm_cs_expect(parser, "in");
    loop->a = lm_cs_parse_expression(parser);
    lm_cs_expect(parser, ")");
    loop->b = parse_statement(parser);
    return loop;
}

static LmCsNode *parse_switch(LmCsParser *parser)
{
    LmCsNode *node = lm_cs_node_new(parser, LM_CS_SWITCH, NULL, NULL, NULL);
    node->a = lm_cs_parse_arguments(parser);
    parser->has_failed |= !node->a;
    if (node->a && node->a->next)
        node->a = lm_cs_node_new(parser, LM_CS_UNKNOWN, NULL, NULL, NULL);
    lm_cs_expect(parser, "{");
    LmCsNodes cases = {0};
    while (!parser->has_failed && sees_case(parser)) {
        LmCsNode *section = lm_cs_node_new(parser, LM_CS_CASE, NULL, NULL, NULL);
        LmCsNodes labels = {0};
        while (!parser->has_failed && sees_case(parser)) {
            if (g_str_equal(lm_cs_skip(parser), "case"))
                lm_cs_nodes_add(&labels, lm_cs_parse_case_label(parser, ":"));
            else
                section->flag = true;
            lm_cs_expect(parser, ":");
        }
        section->list = labels.first;
        section->b = parser->has_failed ? NULL : parse_statements(parser);
        lm_cs_nodes_add(&cases, section);
    }
    lm_cs_expect(parser, "}");
    node->list = cases.first;
    return node;
}

/* Nothing is taken to throw, so a `catch` is only code that may run. */
static LmCsNode *parse_try(LmCsParser *parser)
{
    LmCsNodes parts = {0};
    lm_cs_nodes_add(&parts, lm_cs_parse_block(parser));
    while (lm_cs_accept(parser, "catch")) {
        lm_cs_skip_to(parser, "{");
        lm_cs_nodes_add(&parts, perhaps(parser, lm_cs_parse_block(parser)));
    }
    if (lm_cs_accept(parser, "finally"))
        lm_cs_nodes_add(&parts, lm_cs_parse_block(parser));
    return new_block(parser, parts.first);
}

static LmCsNode *parse_using(LmCsParser *parser)
{
    if (!lm_cs_sees(parser, 0, "("))
        return parse_statement(parser);
    LmCsNode *resource = parse_in_parentheses(parser, parse_simple);
    resource->next = parse_statement(parser);
    return new_block(parser, resource);
}

static LmCsNode *parse_return(LmCsParser *parser)
{
    LmCsNode *node = lm_cs_node_new(parser, LM_CS_RETURN, NULL, NULL, NULL);
    node->a = lm_cs_sees(parser, 0, ";") ? NULL : lm_cs_parse_expression(parser);
    lm_cs_expect(parser, ";");
    return node;
}

/* `yield return` waits, as `await` does. */
static LmCsNode *parse_yield(LmCsParser *parser)
{
    bool waits = g_str_equal(lm_cs_skip(parser), "return");
    LmCsNode *node = parse_return(parser);
    return waits && node->a ? lm_cs_node_new(parser, LM_CS_UNARY, "await", node->a, NULL) : node;
}

static LmCsNode *parse_by_keyword(LmCsParser *parser)
{
    static const struct {
        const char *words;
        LmCsNode *(*parse)(LmCsParser *parser);
    } keywords[] = {
        {"if", parse_if},         {"return throw", parse_return},
        {"for", parse_for},       {"foreach", parse_foreach},
        {"while", parse_while},   {"do", parse_do},
        {"switch", parse_switch}, {"try", parse_try},
        {"yield", parse_yield},   {"using lock fixed unsafe checked unchecked", parse_using},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(keywords); i++) {
        if (lm_cs_accept(parser, keywords[i].words))
            return keywords[i].parse(parser);
    }
    if (lm_cs_sees(parser, 0, "{"))
        return lm_cs_parse_block(parser);
    if (lm_cs_sees(parser, 0, "goto"))
        return lm_cs_fail(parser);
    LmCsNode *node = NULL;
    if (lm_cs_sees(parser, 0, "break continue"))
        node = lm_cs_node_new(parser, *lm_cs_skip(parser) == 'b' ? LM_CS_BREAK : LM_CS_CONTINUE, NULL, NULL,
                              NULL);
    else
        node = lm_cs_sees(parser, 0, ";") ? new_block(parser, NULL) : parse_simple(parser);
    if (node->kind != LM_CS_FUNCTION)
        lm_cs_expect(parser, ";");
    return node;
}

static LmCsNode *parse_statement(LmCsParser *parser)
{
    if (!lm_cs_enter(parser))
        return lm_cs_fail(parser);
    LmCsNode *node = parse_by_keyword(parser);
    parser->depth--;
    return node;
}
