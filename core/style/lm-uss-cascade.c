#include "style/lm-uss-cascade.h"

#include "base/lm-arena.h"
#include "style/lm-uss-variables.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
    LmSheet *sheet;
    guint outer_rank;
} Attachment;

typedef struct {
    const LmUssVariables *scope;
    guint n_attachments; /* before the element's own */
    bool hidden;
} Level;

/* A declaration that applies to an element, and the rule that it is in; NULL if it is inline. */
typedef struct {
    LmUssDeclaration declaration;
    const LmSheetRule *rule;
    bool is_resolved;
    LmLonghands longhands; /* those that it sets, once its value is resolved */
} Candidate;

/* What no element can change about the declarations between two braces, or in one style attribute. */
typedef struct {
    GHashTable *variables; /* or NULL */
    guint listed_for;      /* the number of the last Result, so that a list of selectors counts once */
    guint n_candidates;
    Candidate candidates[]; /* strongest first, without those that the block itself overrides */
} Block;

/* Elements with the same rules, inline style, sheets and scope share one. */
typedef struct {
    LmCascadedStyle style;
    /* What its children start from. The address stands for the variables and for the sheets in force. */
    const LmUssVariables *scope;
    const Candidate *winners; /* kept only where there is no inline style */
    guint n_winners;
    bool hides; /* it says `visibility: hidden` */
    bool shows; /* it says `visibility: visible` */
} Result;

struct LmCascade {
    LmSelectorTrie *trie;
    LmBuilder *builder;
    LmDiagnostics *diagnostics;
    GArray *levels;
    GArray *attachments;
    GHashTable *results;       /* GBytes of `signature` -> Result */
    GHashTable *inline_styles; /* text -> Block */
    GHashTable *blocks;        /* a rule's declarations -> Block */
    GHashTable *warned;
    GStringChunk *strings;
    LmArena *arena;
    GPtrArray *signature; /* scratch: the matches, then all else that decides a Result */
};

static void free_block(gpointer data)
{
    Block *block = data;
    g_clear_pointer(&block->variables, g_hash_table_unref);
    g_free(block);
}

LmCascade *lm_cascade_new(LmSheets *sheets, LmBuilder *builder, LmDiagnostics *diagnostics)
{
    LmCascade *cascade = g_new(LmCascade, 1);
    *cascade = (LmCascade){
        .trie = lm_sheets_get_trie(sheets),
        .builder = builder,
        .diagnostics = diagnostics,
        .levels = g_array_new(FALSE, TRUE, sizeof(Level)),
        .attachments = g_array_new(FALSE, FALSE, sizeof(Attachment)),
        .results = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free),
        .inline_styles = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_block),
        .blocks = g_hash_table_new_full(NULL, NULL, NULL, free_block),
        .warned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .strings = g_string_chunk_new(4096),
        .arena = lm_arena_new(),
        .signature = g_ptr_array_new(),
    };
    g_array_set_size(cascade->levels, 1);
    return cascade;
}

void lm_cascade_free(LmCascade *cascade)
{
    g_array_unref(cascade->levels);
    g_array_unref(cascade->attachments);
    g_hash_table_unref(cascade->results);
    g_hash_table_unref(cascade->inline_styles);
    g_hash_table_unref(cascade->blocks);
    g_hash_table_unref(cascade->warned);
    g_string_chunk_free(cascade->strings);
    lm_arena_free(cascade->arena);
    g_ptr_array_unref(cascade->signature);
    g_free(cascade);
}

/* A file is warned of each subject once, at the first place where it matters. */
static bool is_news(LmCascade *cascade, LmPlace place, const char *subject)
{
    return g_hash_table_add(cascade->warned, g_strconcat(subject, "\n", place.file, NULL));
}

/* Precedence */

static int compare_rules(gconstpointer first, gconstpointer second)
{
    const LmSheetRule *a = *(const LmSheetRule *const *)first;
    const LmSheetRule *b = *(const LmSheetRule *const *)second;
    if (a->sheet->built_in != b->sheet->built_in)
        return a->sheet->built_in ? -1 : 1;
    if (a->rule->specificity != b->rule->specificity)
        return a->rule->specificity < b->rule->specificity ? -1 : 1;
    if (a->sheet != b->sheet)
        return a->sheet->rank < b->sheet->rank ? -1 : 1;
    return (a > b) - (a < b);
}

/* Weakest first. */
static GPtrArray *list_rules(gpointer const *matches, guint n_matches)
{
    GPtrArray *rules = g_ptr_array_new();
    for (guint i = 0; i < n_matches; i++) {
        const GPtrArray *match = matches[i];
        for (guint j = 0; j < match->len; j++) {
            if (((const LmSheetRule *)match->pdata[j])->sheet->rank > 0)
                g_ptr_array_add(rules, match->pdata[j]);
        }
    }
    g_ptr_array_sort(rules, compare_rules);
    return rules;
}

/* Values */

static bool check_value(LmCascade *cascade, const LmUssDeclaration *declaration, const char *value,
                        const char *subject)
{
    LmStyle style;
    lm_style_init(&style);
    if (lm_style_apply(&style, declaration->property, value, declaration->place, LM_SEVERITY_WARNING, NULL))
        return true;
    if (is_news(cascade, declaration->place, subject))
        lm_style_apply(&style, declaration->property, value, declaration->place, LM_SEVERITY_WARNING,
                       cascade->diagnostics);
    return false;
}

/* The value that a layout's style can hold, or NULL if the declaration is to be ignored. */
static const char *resolve_value(LmCascade *cascade, const LmUssVariables *scope,
                                 const LmUssDeclaration *declaration)
{
    LmPropertyKind kind = lm_style_property_kind(declaration->property);
    if (kind != LM_PROPERTY_MODELLED) {
        if (kind != LM_PROPERTY_COSMETIC)
            check_value(cascade, declaration, declaration->value, declaration->property);
        return NULL;
    }
    if (!strstr(declaration->value, "var("))
        return check_value(cascade, declaration, declaration->value, declaration->value) ? declaration->value
                                                                                         : NULL;
    g_autofree char *problem = NULL;
    g_autofree char *value = lm_uss_variables_resolve(scope, declaration->value, &problem);
    if (!value) {
        if (is_news(cascade, declaration->place, problem))
            lm_diagnostics_add(cascade->diagnostics, LM_SEVERITY_WARNING, declaration->place, "%s", problem);
        return NULL;
    }
    if (!check_value(cascade, declaration, value, value))
        return NULL;
    return g_string_chunk_insert_const(cascade->strings, value);
}

/* Whether the candidate decides a longhand that is not taken yet. If so, it takes all that it sets. */
static bool claim(LmCascade *cascade, const LmUssVariables *scope, Candidate *candidate, LmLonghands *taken)
{
    LmUssDeclaration *declaration = &candidate->declaration;
    if (!candidate->is_resolved) {
        declaration->value = resolve_value(cascade, scope, declaration);
        candidate->is_resolved = true;
        if (declaration->value)
            candidate->longhands = lm_style_longhands(declaration->property);
    }
    return lm_longhands_take(taken, candidate->longhands);
}

static Block *new_block(LmCascade *cascade, const GArray *declarations)
{
    Block *block = g_malloc0(sizeof *block + declarations->len * sizeof(Candidate));
    LmLonghands taken = {0};
    for (guint i = declarations->len; i-- > 0;) {
        Candidate candidate = {g_array_index(declarations, LmUssDeclaration, i)};
        const LmUssDeclaration *declaration = &candidate.declaration;
        if (g_str_has_prefix(declaration->property, "--")) {
            if (!block->variables)
                block->variables = g_hash_table_new(g_str_hash, g_str_equal);
            if (!g_hash_table_contains(block->variables, declaration->property))
                g_hash_table_insert(block->variables, (gpointer)declaration->property,
                                    (gpointer)declaration->value);
        } else if (strstr(declaration->value, "var(") || claim(cascade, NULL, &candidate, &taken)) {
            block->candidates[block->n_candidates++] = candidate;
        }
    }
    return block;
}

static Block *block_of(LmCascade *cascade, const LmSheetRule *rule)
{
    Block *block = g_hash_table_lookup(cascade->blocks, rule->rule->declarations);
    if (!block) {
        block = new_block(cascade, rule->rule->declarations);
        g_hash_table_insert(cascade->blocks, rule->rule->declarations, block);
    }
    return block;
}

/* Keeps the candidates that decide at least one longhand. */
static void keep_winners(LmCascade *cascade, const LmUssVariables *scope, GArray *candidates)
{
    LmLonghands taken = {0};
    guint n_winners = 0;
    for (guint i = 0; i < candidates->len; i++) {
        Candidate *candidate = &g_array_index(candidates, Candidate, i);
        if (claim(cascade, scope, candidate, &taken))
            g_array_index(candidates, Candidate, n_winners++) = *candidate;
    }
    g_array_set_size(candidates, n_winners);
}

static LmStyleOrigin describe(const Candidate *candidate)
{
    LmStyleOrigin origin = {candidate->declaration.property, candidate->declaration.value,
                            .kind = LM_ORIGIN_INLINE};
    if (candidate->rule) {
        origin.selector = candidate->rule->rule->selector;
        origin.kind = candidate->rule->sheet->built_in ? LM_ORIGIN_BUILT_IN : LM_ORIGIN_RULE;
    }
    if (origin.kind == LM_ORIGIN_RULE)
        origin.place = candidate->declaration.place;
    return origin;
}

/* The style lists the weakest first. */
static void write_style(LmCascade *cascade, Result *result, const GArray *winners)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree LmStyleOrigin *origins = g_new(LmStyleOrigin, winners->len);
    LmStyle style;
    lm_style_init(&style);
    for (guint i = 0; i < winners->len; i++) {
        origins[i] = describe(&g_array_index(winners, Candidate, winners->len - 1 - i));
        const LmStyleOrigin *winner = &origins[i];
        g_string_append(g_string_append(text, i > 0 ? "; " : ""), winner->property);
        g_string_append(g_string_append(text, ": "), winner->value);
        bool is_visibility = g_str_equal(winner->property, "visibility");
        if (is_visibility || g_str_equal(winner->property, "position"))
            lm_style_apply(&style, winner->property, winner->value, winner->place, LM_SEVERITY_WARNING, NULL);
        if (is_visibility)
            result->shows = g_ascii_strcasecmp(winner->value, "visible") == 0;
    }
    result->hides = style.hidden;
    result->style = (LmCascadedStyle){
        .text = lm_arena_strdup(cascade->arena, text->str),
        .origins = lm_builder_keep_origins(cascade->builder, origins, winners->len),
        .has_position = style.position != LM_POSITION_UNSET,
    };
}

/* The walk */

static Block *parse_inline_style(LmCascade *cascade, const char *text, LmPlace place)
{
    if (!text)
        return NULL;
    Block *block = g_hash_table_lookup(cascade->inline_styles, text);
    if (!block) {
        g_autoptr(GArray) declarations =
            lm_uss_parse_inline(text, place, cascade->strings, cascade->diagnostics);
        block = new_block(cascade, declarations);
        g_hash_table_insert(cascade->inline_styles, (gpointer)lm_arena_strdup(cascade->arena, text), block);
    }
    return block;
}

/* Both lists have the strongest first. */
static void add_block(GArray *candidates, GPtrArray *variables, const Block *block, const LmSheetRule *rule)
{
    for (guint i = 0; i < block->n_candidates; i++) {
        Candidate candidate = block->candidates[i];
        candidate.rule = rule;
        g_array_append_val(candidates, candidate);
    }
    if (block->variables)
        g_ptr_array_add(variables, block->variables);
}

static void add_matches(LmCascade *cascade, GArray *candidates, GPtrArray *variables)
{
    g_autoptr(GPtrArray) rules = list_rules(cascade->signature->pdata, cascade->signature->len);
    guint number = g_hash_table_size(cascade->results);
    for (guint i = rules->len; i-- > 0;) {
        Block *block = block_of(cascade, rules->pdata[i]);
        if (block->listed_for != number)
            add_block(candidates, variables, block, rules->pdata[i]);
        block->listed_for = number;
    }
}

static const LmUssVariables *open_scope(LmCascade *cascade, const LmUssVariables *outer, GHashTable *own)
{
    LmUssVariables scope = {.own = own, .inherited = outer};
    return lm_arena_copy(cascade->arena, &scope, sizeof scope);
}

static const Result *find_result(LmCascade *cascade, const LmUssVariables *scope, const GPtrArray *attached,
                                 const Block *inline_style)
{
    GPtrArray *signature = cascade->signature;
    guint n_matches = signature->len;
    g_ptr_array_add(signature, (gpointer)scope);
    g_ptr_array_add(signature, (gpointer)inline_style);
    g_ptr_array_extend(signature, (GPtrArray *)attached, NULL, NULL);
    g_autoptr(GBytes) key = g_bytes_new(signature->pdata, signature->len * sizeof(gpointer));
    g_ptr_array_set_size(signature, (gint)n_matches);
    Result *result = g_hash_table_lookup(cascade->results, key);
    if (result)
        return result;
    result = g_new0(Result, 1);
    g_hash_table_insert(cascade->results, g_steal_pointer(&key), result);

    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    g_autoptr(GPtrArray) variables = g_ptr_array_new();
    if (inline_style)
        add_block(candidates, variables, inline_style, NULL);
    if (inline_style && !inline_style->variables) {
        /* Elements that differ only in their inline style share the work on their rules. */
        const Result *base = find_result(cascade, scope, attached, NULL);
        g_array_append_vals(candidates, base->winners, base->n_winners);
        result->scope = base->scope;
    } else {
        add_matches(cascade, candidates, variables);
        result->scope = attached->len > 0 ? open_scope(cascade, scope, NULL) : scope;
        for (guint i = variables->len; i-- > 0;)
            result->scope = open_scope(cascade, result->scope, variables->pdata[i]);
    }
    keep_winners(cascade, result->scope, candidates);
    write_style(cascade, result, candidates);
    if (!inline_style) {
        result->winners =
            lm_arena_copy(cascade->arena, candidates->data, candidates->len * sizeof(Candidate));
        result->n_winners = candidates->len;
    }
    return result;
}

static void attach(LmCascade *cascade, LmSheet *sheet, GPtrArray *keys)
{
    const GPtrArray *flattened = lm_sheet_flatten(sheet);
    for (guint i = 0; i < flattened->len; i++) {
        LmSheet *member = flattened->pdata[i];
        Attachment attachment = {member, member->rank};
        g_array_append_val(cascade->attachments, attachment);
        member->rank = cascade->attachments->len;
        g_ptr_array_add(keys, member->root_key);
    }
}

const LmCascadedStyle *lm_cascade_enter(LmCascade *cascade, GPtrArray *keys, const GPtrArray *attached,
                                        const char *inline_style, LmPlace place)
{
    Level level = g_array_index(cascade->levels, Level, cascade->levels->len - 1);
    level.n_attachments = cascade->attachments->len;
    for (guint i = 0; i < attached->len; i++)
        attach(cascade, attached->pdata[i], keys);
    g_ptr_array_set_size(cascade->signature, 0);
    lm_selector_trie_enter(cascade->trie, (const char *const *)keys->pdata, keys->len, cascade->signature);
    const Result *result =
        find_result(cascade, level.scope, attached, parse_inline_style(cascade, inline_style, place));

    /* P12 hides the whole subtree. */
    if (level.hidden && result->shows && is_news(cascade, place, "visibility"))
        lm_diagnostics_add(cascade->diagnostics, LM_SEVERITY_WARNING, place,
                           _("a visible element inside a hidden one is not modelled, so it is hidden too"));
    level.hidden |= result->hides;
    level.scope = result->scope;
    g_array_append_val(cascade->levels, level);
    return &result->style;
}

void lm_cascade_leave(LmCascade *cascade)
{
    guint outer = g_array_index(cascade->levels, Level, cascade->levels->len - 1).n_attachments;
    for (guint i = cascade->attachments->len; i-- > outer;) {
        const Attachment *attachment = &g_array_index(cascade->attachments, Attachment, i);
        attachment->sheet->rank = attachment->outer_rank;
    }
    g_array_set_size(cascade->attachments, outer);
    g_array_set_size(cascade->levels, cascade->levels->len - 1);
    lm_selector_trie_leave(cascade->trie);
}
