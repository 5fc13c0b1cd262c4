/* Tokens, types and parameter lists. */
#include "import/csharp/lm-cs-parser.h"

#include <string.h>

bool lm_cs_is_one_of(const char *word, const char *words)
{
    if (!word || !*word)
        return false;
    for (const char *at = words; *at; at += *at == ' ') {
        const char *letter = word;
        while (*at == *letter && *at && *at != ' ') {
            at++;
            letter++;
        }
        if (!*letter && (!*at || *at == ' '))
            return true;
        while (*at && *at != ' ')
            at++;
    }
    return false;
}

void lm_cs_nodes_add(LmCsNodes *nodes, LmCsNode *node)
{
    *(nodes->last ? &nodes->last->next : &nodes->first) = node;
    nodes->last = node;
}

LmCsNode *lm_cs_node_new(LmCsParser *parser, LmCsNodeKind kind, const char *text, LmCsNode *a, LmCsNode *b)
{
    LmCsNode node = {.kind = kind, .line = lm_cs_peek(parser, 0)->line, .text = text, .a = a, .b = b};
    return lm_arena_copy(parser->file->arena, &node, sizeof node);
}

LmCsNode *lm_cs_fail(LmCsParser *parser)
{
    parser->has_failed = true;
    return lm_cs_node_new(parser, LM_CS_UNKNOWN, NULL, NULL, NULL);
}

bool lm_cs_enter(LmCsParser *parser)
{
    parser->has_failed |= parser->depth >= LM_CS_MAX_NESTING || --parser->fuel < 0;
    parser->depth += !parser->has_failed;
    return !parser->has_failed;
}

const LmCsToken *lm_cs_peek(const LmCsParser *parser, guint ahead)
{
    return &parser->tokens[MIN(parser->at + ahead, parser->end)];
}

bool lm_cs_sees(const LmCsParser *parser, guint ahead, const char *words)
{
    const LmCsToken *token = lm_cs_peek(parser, ahead);
    return token->kind != LM_CS_TOKEN_STRING && lm_cs_is_one_of(token->text, words);
}

bool lm_cs_accept(LmCsParser *parser, const char *words)
{
    bool is_there = !parser->has_failed && lm_cs_sees(parser, 0, words);
    parser->at += is_there;
    return is_there;
}

void lm_cs_expect(LmCsParser *parser, const char *word)
{
    if (!lm_cs_accept(parser, word))
        parser->has_failed = true;
}

const char *lm_cs_skip(LmCsParser *parser)
{
    const LmCsToken *token = lm_cs_peek(parser, 0);
    parser->at = MIN(token->partner + 1, parser->end);
    parser->fuel--;
    return token->text;
}

void lm_cs_skip_to(LmCsParser *parser, const char *stops)
{
    while (parser->at < parser->end && !lm_cs_sees(parser, 0, stops) && !lm_cs_sees(parser, 0, ") ] }"))
        lm_cs_skip(parser);
}

void lm_cs_recover(LmCsParser *parser, guint32 start)
{
    parser->has_failed = false;
    parser->at = start;
    for (bool is_last = false; !is_last;) {
        is_last = lm_cs_sees(parser, 0, "; {");
        lm_cs_skip(parser);
        is_last |= parser->at == parser->end || lm_cs_sees(parser, 0, "}");
    }
    if (parser->fuel < 0)
        parser->at = parser->end;
}

bool lm_cs_sees_name(const LmCsParser *parser)
{
    return lm_cs_peek(parser, 0)->kind == LM_CS_TOKEN_WORD &&
           !lm_cs_sees(parser, 0,
                       "is as in out new return throw await else case switch when and or not with "
                       "this base null true false operator typeof default delegate");
}

static LmCsNode *parse_type(LmCsParser *parser);

/* After the opening bracket. The items of a tuple may have names. */
static LmCsNode *parse_types(LmCsParser *parser, const char *closer)
{
    LmCsNodes types = {0};
    do {
        lm_cs_nodes_add(&types, parse_type(parser));
        if (*closer == ')' && lm_cs_sees_name(parser))
            parser->at++;
    } while (lm_cs_accept(parser, ","));
    lm_cs_expect(parser, closer);
    return types.first;
}

static LmCsNode *parse_type(LmCsParser *parser)
{
    if (!lm_cs_enter(parser))
        return lm_cs_fail(parser);
    LmCsNode *type = lm_cs_node_new(parser, LM_CS_TYPE, "ValueTuple", NULL, NULL);
    if (lm_cs_accept(parser, "(")) {
        parser->has_failed |= !parse_types(parser, ")")->next;
    } else {
        do {
            parser->has_failed |= !lm_cs_sees_name(parser);
            type->text = lm_cs_skip(parser);
            type->list = lm_cs_accept(parser, "<") ? parse_types(parser, ">") : NULL;
        } while (lm_cs_accept(parser, ". ::"));
    }
    while (!parser->has_failed) {
        if (lm_cs_sees(parser, 0, "[") && lm_cs_sees(parser, 1, "] ,")) {
            LmCsNode *item = type;
            type = lm_cs_node_new(parser, LM_CS_TYPE, "[]", NULL, NULL);
            type->list = item;
        } else if (lm_cs_sees(parser, 0, "?") &&
                   (lm_cs_sees(parser, 1, "> , ) [") || lm_cs_sees(parser, 2, "= ; , { => in"))) {
            type->flag = true;
        } else {
            break;
        }
        lm_cs_skip(parser);
    }
    parser->depth--;
    return type;
}

static LmCsNode *end_attempt(LmCsParser *parser, guint32 start, LmCsNode *result)
{
    if (!parser->has_failed)
        return result;
    parser->has_failed = false;
    parser->at = start;
    return NULL;
}

LmCsNode *lm_cs_try_type(LmCsParser *parser)
{
    guint32 start = parser->at;
    return parser->has_failed ? NULL : end_attempt(parser, start, parse_type(parser));
}

LmCsNode *lm_cs_try_type_arguments(LmCsParser *parser)
{
    guint32 start = parser->at;
    if (!lm_cs_accept(parser, "<"))
        return NULL;
    LmCsNode *types = parse_types(parser, ">");
    /* What follows tells `F<T>(x)` from `a < b, c > d`. */
    parser->has_failed |= !lm_cs_sees(parser, 0, "( ) ] } ; , . ?. == != : { where");
    return end_attempt(parser, start, types);
}

LmCsNode *lm_cs_parse_parameters(LmCsParser *parser)
{
    LmCsNodes parameters = {0};
    lm_cs_expect(parser, "(");
    while (!parser->has_failed && !lm_cs_accept(parser, ")")) {
        LmCsNode *parameter = lm_cs_node_new(parser, LM_CS_DECLARE, NULL, NULL, NULL);
        while (lm_cs_sees(parser, 0, "[ this ref out in params"))
            parameter->flag |= g_str_equal(lm_cs_skip(parser), "params");
        if (!lm_cs_sees(parser, 1, ", )"))
            parameter->b = lm_cs_try_type(parser);
        lm_cs_accept(parser, "?");
        parser->has_failed |= lm_cs_peek(parser, 0)->kind != LM_CS_TOKEN_WORD;
        parameter->text = lm_cs_skip(parser);
        if (lm_cs_accept(parser, "="))
            parameter->a = lm_cs_parse_expression(parser);
        lm_cs_nodes_add(&parameters, parameter);
        if (!lm_cs_sees(parser, 0, ")"))
            lm_cs_expect(parser, ",");
    }
    return parameters.first;
}
