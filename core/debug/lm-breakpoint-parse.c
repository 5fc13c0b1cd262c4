/* Parses breakpoints. Each name is looked up by parsing a command that uses it, so it gets the same spelling
 * rules and suggestions as in the console. */
#include "debug/lm-breakpoint-private.h"

#include "language/lm-words.h"
#include "trace/lm-sentence.h"

#include <glib/gi18n-lib.h>

typedef struct {
    LmSim *sim;
    LmDiagnostics *diagnostics;
    LmBreakpoint *breakpoint;
} Parser;

static const LmPlace nowhere;

/* `operands` are already quoted. */
static const LmCommand *parse_command(Parser *parser, const char *name, const char *operands)
{
    g_autofree char *line = g_strconcat(name, " ", operands, NULL);
    const LmScript *script = lm_script_context_parse(lm_sim_script_context(parser->sim), NULL, line,
                                                     strlen(line), parser->diagnostics);

    return script ? script->commands : NULL;
}

static char *with_name(const char *keyword, const char *name)
{
    g_autofree char *quoted = lm_command_quote(name);
    return g_strconcat(keyword, " ", quoted, NULL);
}

static bool parse_element(Parser *parser, const char *name)
{
    g_autofree char *operands = with_name("visibility", name);
    const LmCommand *command = parse_command(parser, "show", operands);

    if (command)
        parser->breakpoint->element = command->query->element;
    return command;
}

static bool parse_event(Parser *parser, const char *name)
{
    g_autofree char *quoted = lm_command_quote(name);
    const LmCommand *command = parse_command(parser, "send", quoted);

    if (command)
        parser->breakpoint->index = command->event;
    return command;
}

static bool parse_handler(Parser *parser, const char *name)
{
    g_autofree char *quoted = lm_command_quote(name);
    const LmCommand *command = parse_command(parser, "register", quoted);

    if (!command)
        return false;
    parser->breakpoint->handler = command->handler;
    parser->breakpoint->element = command->element;
    if (!command->handler)
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, nowhere,
                           _("\"%s\" is a binding, not a handler"), name);
    return command->handler;
}

static const LmQuery *parse_subject(Parser *parser, const char *name)
{
    g_autofree char *quoted = lm_command_quote(name);
    const LmCommand *command = parse_command(parser, "why", quoted);

    return command ? command->query : NULL;
}

static bool parse_binding(Parser *parser, const char *name)
{
    const LmQuery *query = parse_subject(parser, name);

    if (!query)
        return false;
    if (query->about != LM_ABOUT_BINDING) {
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, nowhere,
                           _("\"%s\" is not a binding; write OWNER.ACTION"), name);
        return false;
    }
    parser->breakpoint->index = lm_sim_world(parser->sim)->document->bindings[query->index].action;
    parser->breakpoint->element = query->element;
    return true;
}

static bool parse_rule(Parser *parser, const char *name)
{
    parser->breakpoint->index = lm_rule_find(name);
    if (parser->breakpoint->index == LM_NO_RULE)
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, nowhere,
                           _("there is no rule \"%s\"; a rule has a code such as D5 or R59"), name);
    return parser->breakpoint->index != LM_NO_RULE;
}

static const struct {
    const char *keyword;
    const char *usage;
    guint min_names, max_names;
    bool (*parse)(Parser *parser, const char *name);
} forms[LM_BREAK_FACT] = {
    [LM_BREAK_EVENT] = {"event", "event TYPE [TARGET]", 1, 2, parse_event},
    [LM_BREAK_ELEMENT] = {"element", "element ID", 1, 1, parse_element},
    [LM_BREAK_HANDLER] = {"handler", "handler ID", 1, 1, parse_handler},
    [LM_BREAK_BINDING] = {"binding", "binding OWNER.ACTION", 1, 1, parse_binding},
    [LM_BREAK_RULE] = {"rule", "rule CODE", 1, 1, parse_rule},
    [LM_BREAK_FAILURE] = {"failure", "failure"},
};

static bool reject_form(Parser *parser, const char *usage)
{
    lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, nowhere, _("write this breakpoint as: %s"),
                       usage);
    return false;
}

static bool parse_form(Parser *parser, LmBreakKind kind, char **names)
{
    LmBreakpoint *breakpoint = parser->breakpoint;
    guint n_names = g_strv_length(names);

    breakpoint->kind = kind;
    if (n_names < forms[kind].min_names || n_names > forms[kind].max_names)
        return reject_form(parser, forms[kind].usage);
    if ((n_names > 0 && !forms[kind].parse(parser, names[0])) ||
        (n_names > 1 && !parse_element(parser, names[1])))
        return false;

    if (kind == LM_BREAK_EVENT) {
        g_autofree char *event = with_name("event", lm_event_table[breakpoint->index].name);
        breakpoint->text = names[1] ? with_name(event, names[1]) : g_steal_pointer(&event);
    } else if (kind == LM_BREAK_FAILURE) {
        breakpoint->text = g_strdup(forms[kind].keyword);
    } else {
        breakpoint->text = with_name(forms[kind].keyword,
                                     kind == LM_BREAK_RULE ? lm_rule_code(breakpoint->index) : names[0]);
    }
    return true;
}

static bool is_verb(const char *word)
{
    return lm_value_find((const char *const[]){"changes", "becomes", "=", "!=", NULL}, word) != LM_NONE;
}

static bool parse_value(Parser *parser, const char *fact, char **words)
{
    LmBreakpoint *breakpoint = parser->breakpoint;
    bool has_not = lm_same_word(words[0], "becomes") && words[2] && lm_same_word(words[1], "not");
    g_autofree char *value = g_strjoinv(" ", words + 1 + has_not);

    breakpoint->negated = has_not || g_str_equal(words[0], "!=");

    g_autofree char *comparison = with_name(breakpoint->negated ? "!=" : "=", value);
    g_autofree char *operands = g_strconcat(fact, " ", comparison, NULL);
    const LmCommand *command = parse_command(parser, "expect", operands);
    if (!command)
        return false;

    g_autofree char *spelled = lm_command_quote_value(command->query->value);
    breakpoint->value = command->query->value;
    breakpoint->text = g_strconcat(fact, breakpoint->negated ? " becomes not " : " becomes ", spelled, NULL);
    return true;
}

/* `words` follow the fact or variable, which is spelled `subject` and in general `form`. */
static bool parse_change(Parser *parser, const LmQuery *query, const char *subject, const char *form,
                         char **words)
{
    LmBreakpoint *breakpoint = parser->breakpoint;

    *breakpoint = (LmBreakpoint){LM_BREAK_FACT, .element = query->element, .query = query};
    if (!words[0] || (lm_same_word(words[0], "changes") && !words[1])) {
        breakpoint->text = g_strconcat(subject, " changes", NULL);
        return true;
    }
    if (is_verb(words[0]) && !lm_same_word(words[0], "changes") && words[1])
        return parse_value(parser, subject, words);

    g_autofree char *usage = g_strconcat(form, " changes | becomes VALUE", NULL);
    return reject_form(parser, usage);
}

static bool parse_fact(Parser *parser, LmFact fact, char **words)
{
    const LmFactInfo *info = lm_fact_info(fact);
    const char *argument = info->argument != LM_NEED_NOTHING && *words && !is_verb(*words) ? *words++ : NULL;
    g_autofree char *subject = argument ? with_name(info->name, argument) : g_strdup(info->name);

    if (fact == LM_FACT_FIRED || fact == LM_FACT_CALLS) {
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, nowhere,
                           _("\"%s\" lists what has run; stop at a handler or a binding instead"),
                           info->name);
        return false;
    }

    const LmCommand *command = parse_command(parser, "show", subject);
    if (!command)
        return false;
    return parse_change(parser, command->query, subject, info->usage, words);
}

static bool parse_variable(Parser *parser, char **words)
{
    g_autofree char *name = lm_command_quote(words[0]);
    const LmCommand *command = parse_command(parser, "show", name);

    return command && parse_change(parser, command->query, name, name, words + 1);
}

/* The kind of breakpoint that a bare name means, tried in the same order as by `why`. LM_NONE if it is
 * unknown. */
static LmIndex guess_kind(const Parser *parser, const char *name)
{
    g_autoptr(LmDiagnostics) ignored = lm_diagnostics_new();
    const LmQuery *query = parse_subject(&(Parser){parser->sim, ignored}, name);

    if (query && query->about == LM_ABOUT_HANDLER)
        return LM_BREAK_HANDLER;
    if (query && query->about == LM_ABOUT_BINDING)
        return LM_BREAK_BINDING;
    if (query && query->about == LM_ABOUT_ELEMENT)
        return LM_BREAK_ELEMENT;
    /* "focus" is the fact, and "Focus" the event. */
    if (lm_event_find(name) != LM_EVENT_NONE && (lm_fact_find(name) == LM_NONE || g_ascii_isupper(*name)))
        return LM_BREAK_EVENT;
    return lm_rule_find(name) != LM_NO_RULE ? LM_BREAK_RULE : LM_NONE;
}

static bool reject_word(Parser *parser, const char *word)
{
    const LmDocument *document = lm_sim_world(parser->sim)->document;
    LmSpeller speller = lm_speller_start(word);

    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
        lm_speller_offer(&speller, forms[i].keyword);
    for (LmFact fact = 0; fact < LM_N_FACTS; fact++)
        lm_speller_offer(&speller, lm_fact_name(fact));
    for (LmEventType event = LM_EVENT_NONE + 1; event < LM_N_EVENT_TYPES; event++)
        lm_speller_offer(&speller, lm_event_table[event].name);
    for (LmIndex i = 0; i < document->n_elements; i++)
        lm_speller_offer(&speller, document->elements[i].id);
    lm_diagnostics_add_unknown(parser->diagnostics, nowhere, speller.nearest,
                               _("\"%s\" is no event, element, handler, binding, rule or fact"), word);
    return false;
}

static bool parse_words(Parser *parser, char **words)
{
    if (!words[0])
        return reject_form(parser, "event | element | handler | binding | rule NAME, FACT becomes VALUE");

    LmIndex kind = guess_kind(parser, words[0]);
    LmIndex fact = lm_fact_find(words[0]);

    if (lm_document_find_variable(lm_sim_world(parser->sim)->document, words[0]) != LM_NONE &&
        (words[1] ? is_verb(words[1]) : kind == LM_NONE))
        return parse_variable(parser, words);
    if (kind != LM_NONE && !words[1])
        return parse_form(parser, kind, words);
    for (LmBreakKind each = 0; each < G_N_ELEMENTS(forms); each++) {
        if (lm_same_word(words[0], forms[each].keyword))
            return parse_form(parser, each, words + 1);
    }
    if (fact != LM_NONE)
        return parse_fact(parser, fact, words + 1);
    return kind != LM_NONE ? parse_form(parser, kind, words) : reject_word(parser, words[0]);
}

static GStrv split_words(const char *text)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(LmWords) words = {0};

    lm_words_init(&words, text, strlen(text), false);
    while (lm_words_more(&words)) {
        if (lm_words_take(&words, "!="))
            g_strv_builder_add(builder, "!=");
        else if (lm_words_take(&words, "==") || lm_words_take(&words, "="))
            g_strv_builder_add(builder, "=");
        else
            g_strv_builder_add(builder, lm_words_next_name(&words));
    }
    return g_strv_builder_end(builder);
}

LmBreakpoint *lm_breakpoint_parse(LmSim *sim, const char *text, LmDiagnostics *diagnostics)
{
    g_autoptr(LmBreakpoint) breakpoint = g_new0(LmBreakpoint, 1);
    g_auto(GStrv) words = split_words(text);

    breakpoint->element = LM_NO_REF;
    return parse_words(&(Parser){sim, diagnostics, breakpoint}, words) ? g_steal_pointer(&breakpoint) : NULL;
}

void lm_breakpoint_free(LmBreakpoint *breakpoint)
{
    g_free(breakpoint->text);
    g_free(breakpoint);
}

const char *lm_breakpoint_text(const LmBreakpoint *breakpoint)
{
    return breakpoint->text;
}

static void suggest(GStrvBuilder *builder, LmBreakKind kind, const char *name)
{
    g_autofree char *text = with_name(forms[kind].keyword, name);
    g_strv_builder_add(builder, text);
}

GStrv lm_breakpoints_suggest(const LmWorld *world, LmIndex step, LmIndex element)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    const LmStep *record = lm_history_has(world, step) ? lm_step(world, step) : NULL;

    if (element != LM_NONE)
        suggest(builder, LM_BREAK_ELEMENT, lm_element_id(world, element));
    if (!record)
        return g_strv_builder_end(builder);

    LmIndex event = lm_step_enclosing(world, step, LM_STEP_EVENT);
    LmIndex subject = lm_step_element(world, step);

    if (record->kind == LM_STEP_CALL || record->kind == LM_STEP_SKIP_HANDLER)
        suggest(builder, LM_BREAK_HANDLER, lm_handler(world, record->subject)->id);
    if (record->kind == LM_STEP_FIRE || record->kind == LM_STEP_SKIP_BINDING)
        suggest(builder, LM_BREAK_BINDING, lm_binding(world, record->subject)->name);
    if (subject != LM_NONE && subject != element)
        suggest(builder, LM_BREAK_ELEMENT, lm_element_id(world, subject));
    if (event != LM_NONE)
        suggest(builder, LM_BREAK_EVENT,
                lm_event_table[lm_event(world, lm_step(world, event)->subject)->type].name);
    if (record->rule != LM_NO_RULE)
        suggest(builder, LM_BREAK_RULE, lm_rule_code(record->rule));
    return g_strv_builder_end(builder);
}
