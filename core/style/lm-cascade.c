#include "style/lm-cascade.h"

#include "base/lm-arena.h"
#include "style/lm-inline-style.h"
#include "style/lm-uss-variables.h"

#include <string.h>

/* What the sheets make of an element. */
typedef struct {
    const LmTuple *rules;
    const LmStyle *style;
    /* What its descendants start from. */
    const LmTuple *prefixes;
    const LmTuple *sheets; /* from lm_sheets_attach() */
    const LmUssVariables *variables;
} Match;

typedef struct {
    const LmStyle *style;
    const Match *match;
    const char *inline_text;
} Result;

struct LmCascade {
    const LmCascade *base; /* or NULL */
    LmSheets *sheets;
    LmIndex first; /* the results before it are the base's */
    GArray *results;
    GHashTable *inline_results; /* text -> result, plus one */
    bool has_inline_variables;
    LmTuples *tuples;
    LmArena *arena;
    LmDiagnostics *diagnostics;
    GHashTable *warned;
    /* Scratch. */
    GPtrArray *items;
    GString *word;
};

/* The first item of a tuple that remembers a result. */
enum {
    MEMO_ELEMENT = 1,
    MEMO_MATCH,
    MEMO_VARIABLES,
    MEMO_STYLE,
    MEMO_RESULT,
};

#define MEMO(cascade, kind, ...)                                                                             \
    lm_tuples_intern((cascade)->tuples, (gconstpointer[]){GINT_TO_POINTER(kind), __VA_ARGS__},               \
                     1 + sizeof((gconstpointer[]){__VA_ARGS__}) / sizeof(gconstpointer))

static const Match no_match = {NULL};

static LmCascade *new_cascade(const LmCascade *base)
{
    LmCascade *cascade = g_new(LmCascade, 1);
    *cascade = (LmCascade){
        .base = base,
        .sheets = base ? base->sheets : lm_sheets_new(),
        .first = base ? (LmIndex)base->results->len : 0,
        .results = g_array_new(FALSE, FALSE, sizeof(Result)),
        .inline_results = g_hash_table_new(g_str_hash, g_str_equal),
        .has_inline_variables = base && base->has_inline_variables,
        .tuples = lm_tuples_new(base ? base->tuples : NULL),
        .arena = lm_arena_new(),
        .warned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .items = g_ptr_array_new(),
        .word = g_string_new(NULL),
    };
    return cascade;
}

LmCascade *lm_cascade_new(void)
{
    LmCascade *cascade = new_cascade(NULL);
    lm_cascade_add_inline(cascade, "", (LmPlace){0}, LM_SEVERITY_ERROR, NULL);
    return cascade;
}

LmCascade *lm_cascade_extend(const LmCascade *base)
{
    g_assert(!base->base);
    return new_cascade(base);
}

void lm_cascade_free(LmCascade *cascade)
{
    if (!cascade->base)
        lm_sheets_free(cascade->sheets);
    g_array_unref(cascade->results);
    g_hash_table_unref(cascade->inline_results);
    lm_tuples_free(cascade->tuples);
    lm_arena_free(cascade->arena);
    g_hash_table_unref(cascade->warned);
    g_ptr_array_unref(cascade->items);
    g_string_free(cascade->word, TRUE);
    g_free(cascade);
}

LmSheets *lm_cascade_sheets(const LmCascade *cascade)
{
    return cascade->sheets;
}

bool lm_cascade_has_work(const LmCascade *cascade)
{
    return cascade->sheets->all->len > 0 || cascade->has_inline_variables;
}

void lm_cascade_set_diagnostics(LmCascade *cascade, LmDiagnostics *diagnostics)
{
    cascade->diagnostics = diagnostics;
}

/* Results */

static const Result *result_at(const LmCascade *cascade, LmIndex index)
{
    const LmCascade *owner = index < cascade->first ? cascade->base : cascade;
    LM_ASSERT_INDEX(index - owner->first, owner->results->len);
    return &g_array_index(owner->results, Result, index - owner->first);
}

static LmIndex add_result(LmCascade *cascade, Result result)
{
    g_array_append_val(cascade->results, result);
    return cascade->first + (LmIndex)cascade->results->len - 1;
}

const LmStyle *lm_cascade_style(const LmCascade *cascade, LmIndex result)
{
    return result_at(cascade, result)->style;
}

const char *lm_cascade_inline_text(const LmCascade *cascade, LmIndex result)
{
    return result_at(cascade, result)->inline_text;
}

const LmTuple *lm_cascade_rules(const LmCascade *cascade, LmIndex result)
{
    return result_at(cascade, result)->match->rules;
}

static const Match *match_of(const LmCascade *cascade, LmIndex result)
{
    return result == LM_NONE ? &no_match : result_at(cascade, result)->match;
}

bool lm_cascade_same_below(const LmCascade *cascade, LmIndex a, LmIndex b)
{
    const Match *first = match_of(cascade, a);
    const Match *second = match_of(cascade, b);
    return first->prefixes == second->prefixes && first->sheets == second->sheets &&
           first->variables == second->variables;
}

LmIndex lm_cascade_add_inline(LmCascade *cascade, const char *text, LmPlace place, LmSeverity severity,
                              LmDiagnostics *diagnostics)
{
    for (const LmCascade *each = cascade; each; each = each->base) {
        gpointer known = g_hash_table_lookup(each->inline_results, text);
        if (known)
            return GPOINTER_TO_INT(known) - 1;
    }
    LmStyle style;
    lm_style_init(&style);
    lm_style_parse(&style, text, place, severity, diagnostics);
    text = lm_arena_strdup(cascade->arena, text);
    LmIndex index =
        add_result(cascade, (Result){lm_arena_copy(cascade->arena, &style, sizeof style), &no_match, text});
    g_hash_table_insert(cascade->inline_results, (gpointer)text, GINT_TO_POINTER(index + 1));
    cascade->has_inline_variables |= strstr(text, "var(") != NULL;
    return index;
}

/* Values */

typedef struct {
    LmCascade *cascade;
    LmStyle style;
    const LmUssVariables *variables;
    LmPlace place;
} Applier;

/* Where to report `subject`, or NULL: a file is warned of each subject once. */
static LmDiagnostics *where_to_warn(const Applier *applier, const char *subject)
{
    LmCascade *cascade = applier->cascade;
    bool is_news = cascade->diagnostics &&
                   g_hash_table_add(cascade->warned, g_strconcat(subject, "\n", applier->place.file, NULL));
    return is_news ? cascade->diagnostics : NULL;
}

static bool try_value(Applier *applier, const char *name, const char *value, LmDiagnostics *diagnostics)
{
    return lm_style_apply(&applier->style, name, value, applier->place, LM_SEVERITY_WARNING, diagnostics);
}

/* As in Unity, a var() that fails unsets the property, and so still overrides weaker rules. */
static void apply_declaration(const char *name, const char *value, gpointer data)
{
    Applier *applier = data;
    if (!value || lm_style_property_kind(name) != LM_PROPERTY_MODELLED)
        return;
    if (!strstr(value, "var(")) {
        try_value(applier, name, value, NULL);
        return;
    }
    g_autofree char *problem = NULL;
    g_autofree char *resolved = lm_uss_variables_resolve(applier->variables, value, &problem);
    if (resolved && try_value(applier, name, resolved, NULL))
        return;
    LmDiagnostics *diagnostics = where_to_warn(applier, resolved ? resolved : problem);
    if (resolved)
        try_value(applier, name, resolved, diagnostics);
    else if (diagnostics)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, applier->place, "%s", problem);
    try_value(applier, name, "unset", NULL);
}

/* A child of the root that has no position fills it. Resetting a position that was given must not do that. */
static const LmStyle *keep_style(Applier *applier, bool had_position)
{
    if (had_position && applier->style.position == LM_POSITION_UNSET)
        applier->style.position = LM_POSITION_RELATIVE;
    return lm_arena_copy(applier->cascade->arena, &applier->style, sizeof(LmStyle));
}

static const LmUssBlock *block_at(const LmTuple *rules, guint index)
{
    return ((const LmSheetRule *)rules->items[index])->rule->block;
}

static const LmStyle *apply_rules(LmCascade *cascade, const LmTuple *rules, const LmUssVariables *variables)
{
    g_autoptr(GPtrArray) winners = g_ptr_array_new();
    LmLonghands taken = {0};
    for (guint i = 0; i < rules->length; i++) {
        const GPtrArray *effective = block_at(rules, i)->effective;
        for (guint j = 0; j < effective->len; j++)
            if (lm_longhands_take(&taken, ((const LmUssDeclaration *)effective->pdata[j])->longhands))
                g_ptr_array_add(winners, effective->pdata[j]);
    }
    Applier applier = {cascade, .variables = variables};
    lm_style_init(&applier.style);
    for (guint i = winners->len; i-- > 0;) {
        const LmUssDeclaration *winner = winners->pdata[i];
        applier.place = winner->place;
        apply_declaration(winner->property, winner->value, &applier);
    }
    return keep_style(&applier, !lm_longhands_take(&taken, lm_style_longhands("position")));
}

static const LmStyle *apply_inline(LmCascade *cascade, const Match *match, const char *text, LmPlace place)
{
    g_autoptr(GHashTable) own = lm_uss_variables_of_inline(text);
    LmUssVariables variables = {match->variables, own};
    Applier applier = {cascade, *match->style, &variables, place};
    lm_inline_style_foreach(text, apply_declaration, &applier);
    return keep_style(&applier, match->style->position != LM_POSITION_UNSET);
}

char *lm_cascade_resolve(const LmCascade *cascade, LmIndex result, const char *value, bool is_inline)
{
    g_autoptr(GHashTable) own =
        is_inline ? lm_uss_variables_of_inline(lm_cascade_inline_text(cascade, result)) : NULL;
    g_autofree char *problem = NULL;
    return lm_uss_variables_resolve(&(LmUssVariables){match_of(cascade, result)->variables, own}, value,
                                    &problem);
}

/* Matching */

static const LmUssVariables *add_variables(LmCascade *cascade, const LmUssVariables *outer,
                                           const LmTuple *rules)
{
    for (guint i = rules->length; i-- > 0;) {
        LmUssVariables scope = {outer, block_at(rules, i)->variables};
        if (!scope.own || (outer && outer->own == scope.own))
            continue;
        LmTuple *memo = MEMO(cascade, MEMO_VARIABLES, outer, scope.own);
        if (!memo->value)
            memo->value = lm_arena_copy(cascade->arena, &scope, sizeof scope);
        outer = memo->value;
    }
    return outer;
}

static const Match *intern_match(LmCascade *cascade, Match match)
{
    LmTuple *memo = MEMO(cascade, MEMO_MATCH, match.rules, match.variables, match.prefixes, match.sheets);
    if (!memo->value) {
        LmTuple *style = MEMO(cascade, MEMO_STYLE, match.rules, match.variables);
        if (!style->value)
            style->value = apply_rules(cascade, match.rules, match.variables);
        match.style = style->value;
        memo->value = lm_arena_copy(cascade->arena, &match, sizeof match);
    }
    return memo->value;
}

static const Match *find_match(LmCascade *cascade, const LmCascadeInput *input)
{
    const Match *parent = match_of(cascade, input->parent);
    const LmTuple *prefixes = match_of(cascade, input->logical_parent)->prefixes;
    const LmTuple *sheets = lm_sheets_attach(cascade->sheets, cascade->tuples, parent->sheets,
                                             input->subject.sheets, input->parent == LM_NONE);

    gconstpointer context[] = {GINT_TO_POINTER(MEMO_ELEMENT), prefixes, sheets, parent->variables};
    guint first_key = G_N_ELEMENTS(context);
    GPtrArray *items = cascade->items;
    g_ptr_array_set_size(items, (gint)first_key);
    memcpy(items->pdata, context, sizeof context);
    lm_sheets_list_keys(cascade->sheets, &input->subject, cascade->word, items);
    if (sheets != parent->sheets)
        lm_sheets_list_root_keys(cascade->sheets, sheets, items);
    lm_pointers_sort(items, first_key);

    LmTuple *memo = lm_tuples_intern_array(cascade->tuples, items);
    if (!memo->value) {
        g_autoptr(GPtrArray) rules = g_ptr_array_new();
        Match match = {.sheets = sheets};
        match.prefixes = lm_selector_trie_match(cascade->sheets->trie, cascade->tuples, prefixes,
                                                memo->items + first_key, memo->length - first_key, rules);
        lm_sheets_order_rules(sheets, rules);
        match.rules = lm_tuples_intern_array(cascade->tuples, rules);
        match.variables = add_variables(cascade, parent->variables, match.rules);
        memo->value = intern_match(cascade, match);
    }
    return memo->value;
}

LmIndex lm_cascade_compute(LmCascade *cascade, const LmCascadeInput *input)
{
    const char *text = lm_cascade_inline_text(cascade, input->inline_style);
    if (cascade->sheets->all->len == 0 && !strstr(text, "var("))
        return input->inline_style;

    const Match *match = find_match(cascade, input);
    LmTuple *memo = MEMO(cascade, MEMO_RESULT, match, text);
    if (!memo->value) {
        LmTuple *style = MEMO(cascade, MEMO_STYLE, match->style, text);
        if (!style->value)
            style->value = *text ? apply_inline(cascade, match, text, input->place) : match->style;
        memo->value = GINT_TO_POINTER(add_result(cascade, (Result){style->value, match, text}) + 1);
    }
    return GPOINTER_TO_INT(memo->value) - 1;
}
