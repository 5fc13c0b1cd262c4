#include "import/lm-uss-cascade.h"

#include "import/lm-uss-variables.h"

#include <glib/gi18n-lib.h>

/* Elements with the same rules, inline style, sheets and scope share one. */
typedef struct {
    LmCascadedStyle style;
    LmUssVariables own_scope;
    /* What its children start from. The address stands for the variables and for the sheets in force. */
    const LmUssVariables *scope;
    GArray *winners; /* of Candidate; kept only where there is no inline style */
    bool hides;      /* it says `visibility: hidden` */
    bool shows;      /* it says `visibility: visible` */
} Result;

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
    const LmUssDeclaration *declaration;
    const LmSheetRule *rule;
    const char *value; /* NULL until it is resolved */
} Candidate;

struct LmCascade {
    LmSelectorTrie *trie;
    LmBuilder *builder;
    LmDiagnostics *diagnostics;
    GArray *levels;
    GArray *attachments;
    GHashTable *results;       /* GBytes of `signature` -> Result */
    GHashTable *inline_styles; /* text -> GArray of LmUssDeclaration */
    GHashTable *warned;
    GStringChunk *strings;
    GPtrArray *signature; /* scratch: the matches, then all else that decides a Result */
};

static void free_result(gpointer data)
{
    Result *result = data;
    g_clear_pointer(&result->own_scope.own, g_hash_table_unref);
    g_clear_pointer(&result->winners, g_array_unref);
    g_free(result);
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
        .results =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, free_result),
        .inline_styles =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref),
        .warned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .strings = g_string_chunk_new(4096),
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
    g_hash_table_unref(cascade->warned);
    g_string_chunk_free(cascade->strings);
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

static void add_candidates(GArray *candidates, const GArray *declarations, const LmSheetRule *rule)
{
    for (guint i = 0; declarations && i < declarations->len; i++) {
        Candidate candidate = {&g_array_index(declarations, LmUssDeclaration, i), rule};
        g_array_append_val(candidates, candidate);
    }
}

/* Weakest first. */
static GArray *list_candidates(gpointer const *matches, guint n_matches)
{
    g_autoptr(GPtrArray) rules = g_ptr_array_new();
    for (guint i = 0; i < n_matches; i++) {
        const GPtrArray *match = matches[i];
        for (guint j = 0; j < match->len; j++) {
            if (((const LmSheetRule *)match->pdata[j])->sheet->rank > 0)
                g_ptr_array_add(rules, match->pdata[j]);
        }
    }
    g_ptr_array_sort(rules, compare_rules);

    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (guint i = 0; i < rules->len; i++) {
        const LmSheetRule *rule = rules->pdata[i];
        add_candidates(candidates, rule->rule->declarations, rule);
    }
    return candidates;
}

/* Values */

static bool is_variable(const LmUssDeclaration *declaration)
{
    return g_str_has_prefix(declaration->property, "--");
}

static bool has_variables(const GArray *declarations)
{
    for (guint i = 0; i < declarations->len; i++) {
        if (is_variable(&g_array_index(declarations, LmUssDeclaration, i)))
            return true;
    }
    return false;
}

static void define_variables(Result *result, const GArray *candidates)
{
    for (guint i = 0; i < candidates->len; i++) {
        const LmUssDeclaration *declaration = g_array_index(candidates, Candidate, i).declaration;
        if (!is_variable(declaration))
            continue;
        if (!result->own_scope.own)
            result->own_scope.own = g_hash_table_new(g_str_hash, g_str_equal);
        g_hash_table_insert(result->own_scope.own, (gpointer)declaration->property,
                            (gpointer)declaration->value);
    }
}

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
static const char *resolve_value(LmCascade *cascade, const Result *result,
                                 const LmUssDeclaration *declaration)
{
    LmPropertyKind kind = lm_style_property_kind(declaration->property);
    if (kind != LM_PROPERTY_MODELLED) {
        if (kind != LM_PROPERTY_COSMETIC)
            check_value(cascade, declaration, declaration->value, declaration->property);
        return NULL;
    }
    g_autofree char *problem = NULL;
    g_autofree char *value = lm_uss_variables_resolve(&result->own_scope, declaration->value, &problem);
    if (!value) {
        if (is_news(cascade, declaration->place, problem))
            lm_diagnostics_add(cascade->diagnostics, LM_SEVERITY_WARNING, declaration->place, "%s", problem);
        return NULL;
    }
    if (!check_value(cascade, declaration, value, value))
        return NULL;
    return g_string_chunk_insert_const(cascade->strings, value);
}

typedef struct {
    GPtrArray *taken; /* the static names of the longhands that have a value */
    bool wins;
} Claim;

static void claim_longhand(const char *name, const char *value, gpointer data)
{
    Claim *claim = data;
    if (!g_ptr_array_find(claim->taken, name, NULL)) {
        g_ptr_array_add(claim->taken, (gpointer)name);
        claim->wins = true;
    }
}

static LmStyleOrigin describe(const Candidate *candidate)
{
    LmStyleOrigin origin = {candidate->declaration->property, candidate->value, .kind = LM_ORIGIN_INLINE};
    if (candidate->rule) {
        origin.selector = candidate->rule->rule->selector;
        origin.kind = candidate->rule->sheet->built_in ? LM_ORIGIN_BUILT_IN : LM_ORIGIN_RULE;
    }
    if (origin.kind == LM_ORIGIN_RULE)
        origin.place = candidate->declaration->place;
    return origin;
}

/* The declarations that decide at least one longhand, weakest first. */
static GArray *find_winners(LmCascade *cascade, const Result *result, const GArray *candidates)
{
    GArray *winners = g_array_new(FALSE, FALSE, sizeof(Candidate));
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    for (guint i = candidates->len; i-- > 0;) {
        Candidate candidate = g_array_index(candidates, Candidate, i);
        if (!candidate.value)
            candidate.value = resolve_value(cascade, result, candidate.declaration);
        Claim claim = {taken};
        if (candidate.value)
            lm_style_expand(candidate.declaration->property, candidate.value, claim_longhand, &claim);
        if (claim.wins)
            g_array_prepend_val(winners, candidate);
    }
    return winners;
}

static void write_style(LmCascade *cascade, Result *result, const GArray *winners)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree LmStyleOrigin *origins = g_new(LmStyleOrigin, winners->len);
    LmStyle style;
    lm_style_init(&style);
    for (guint i = 0; i < winners->len; i++) {
        origins[i] = describe(&g_array_index(winners, Candidate, i));
        const LmStyleOrigin *winner = &origins[i];
        g_string_append_printf(text, "%s%s: %s", i > 0 ? "; " : "", winner->property, winner->value);
        bool is_visibility = g_str_equal(winner->property, "visibility");
        if (is_visibility || g_str_equal(winner->property, "position"))
            lm_style_apply(&style, winner->property, winner->value, winner->place, LM_SEVERITY_WARNING, NULL);
        if (is_visibility)
            result->shows = g_ascii_strcasecmp(winner->value, "visible") == 0;
    }
    result->hides = style.hidden;
    result->style = (LmCascadedStyle){
        .text = g_string_chunk_insert_const(cascade->strings, text->str),
        .origins = lm_builder_keep_origins(cascade->builder, origins, winners->len),
        .has_position = style.position != LM_POSITION_UNSET,
    };
}

/* The walk */

static const GArray *parse_inline_style(LmCascade *cascade, const char *text, LmPlace place)
{
    if (!text)
        return NULL;
    GArray *declarations = g_hash_table_lookup(cascade->inline_styles, text);
    if (!declarations) {
        declarations = lm_uss_parse_inline(text, place, cascade->strings, cascade->diagnostics);
        g_hash_table_insert(cascade->inline_styles, g_strdup(text), declarations);
    }
    return declarations;
}

static const Result *find_result(LmCascade *cascade, const LmUssVariables *scope, const GPtrArray *attached,
                                 const GArray *inline_style)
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

    /* Elements that differ only in their inline style share the work on their rules. */
    const Result *base =
        inline_style && !has_variables(inline_style) ? find_result(cascade, scope, attached, NULL) : NULL;
    g_autoptr(GArray) candidates =
        base ? g_array_copy(base->winners) : list_candidates(signature->pdata, n_matches);
    add_candidates(candidates, inline_style, NULL);
    result->own_scope.inherited = base ? base->scope : scope;
    define_variables(result, candidates);
    bool opens_scope = !base && (result->own_scope.own || attached->len > 0);
    result->scope = opens_scope ? &result->own_scope : result->own_scope.inherited;

    g_autoptr(GArray) winners = find_winners(cascade, result, candidates);
    write_style(cascade, result, winners);
    if (!inline_style)
        result->winners = g_steal_pointer(&winners);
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
