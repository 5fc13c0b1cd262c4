#include "style/lm-matched-rules.h"

#include "style/lm-inline-style.h"

static void clear_declaration(gpointer data)
{
    LmMatchedDeclaration *declaration = data;
    g_free(declaration->property);
    g_free(declaration->value);
    g_free(declaration->resolved);
}

static void clear_rule(gpointer rule)
{
    g_array_unref(((LmMatchedRule *)rule)->declarations);
}

static GArray *new_declarations(void)
{
    GArray *declarations = g_array_new(FALSE, FALSE, sizeof(LmMatchedDeclaration));
    g_array_set_clear_func(declarations, clear_declaration);
    return declarations;
}

static void add_declaration(const char *name, const char *value, gpointer declarations)
{
    if (value)
        g_array_append_vals(declarations, &(LmMatchedDeclaration){g_strdup(name), g_strdup(value)}, 1);
}

static LmMatchedDeclaration *declaration_at(const GArray *declarations, guint index)
{
    return &g_array_index(declarations, LmMatchedDeclaration, index);
}

static GArray *list_inline(const char *text)
{
    GArray *declarations = new_declarations();
    lm_inline_style_foreach(text, add_declaration, declarations);
    return declarations;
}

static void add_rule(GArray *rules, LmMatchedRule rule)
{
    if (rule.declarations->len > 0)
        g_array_append_val(rules, rule);
    else
        clear_rule(&rule);
}

/* Setting a style only removes declarations and appends others. So the current ones begin with those of the
 * written ones that survive, in order, and the rest were set. */
static void add_inline_rules(GArray *rules, const char *current_text, const char *written_text, LmPlace place)
{
    GArray *current = list_inline(current_text);
    GArray *written = list_inline(written_text);
    guint n_kept = 0;
    for (guint i = 0; i < written->len; i++) {
        LmMatchedDeclaration *declaration = declaration_at(written, i);
        bool is_kept = n_kept < current->len &&
                       g_str_equal(declaration_at(current, n_kept)->property, declaration->property) &&
                       g_str_equal(declaration_at(current, n_kept)->value, declaration->value);
        declaration->place = place;
        declaration->is_overridden = !is_kept;
        n_kept += is_kept;
    }
    if (n_kept > 0)
        g_array_remove_range(current, 0, n_kept);
    add_rule(rules, (LmMatchedRule){LM_ORIGIN_SET, .declarations = current});
    add_rule(rules, (LmMatchedRule){LM_ORIGIN_INLINE, NULL, place, written});
}

static void add_sheet_rule(GArray *rules, const LmSheetRule *matched)
{
    static const LmStyleOrigin origins[] = {[LM_SHEET_BUILT_IN] = LM_ORIGIN_BUILT_IN,
                                            [LM_SHEET_THEME] = LM_ORIGIN_THEME,
                                            [LM_SHEET_ORDINARY] = LM_ORIGIN_SHEET};
    const GArray *written = matched->rule->block->declarations;
    GArray *declarations = new_declarations();
    for (guint i = 0; i < written->len; i++) {
        const LmUssDeclaration *declaration = &g_array_index(written, LmUssDeclaration, i);
        add_declaration(declaration->property, declaration->value, declarations);
        declaration_at(declarations, i)->place = declaration->place;
    }
    add_rule(rules, (LmMatchedRule){origins[matched->sheet->kind], matched->rule->selector,
                                    matched->rule->place, declarations});
}

static void judge_declarations(const LmCascade *cascade, LmIndex result, GArray *rules)
{
    LmLonghands taken = {0};
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < rules->len; i++) {
        const LmMatchedRule *rule = &g_array_index(rules, LmMatchedRule, i);
        for (guint j = rule->declarations->len; j-- > 0;) {
            LmMatchedDeclaration *declaration = declaration_at(rule->declarations, j);
            declaration->resolved = lm_cascade_resolve(cascade, result, declaration->value, !rule->selector);
            if (declaration->is_overridden)
                continue;
            declaration->is_overridden =
                lm_style_property_kind(declaration->property) == LM_PROPERTY_MODELLED
                    ? !lm_longhands_take(&taken, lm_style_longhands(declaration->property))
                    : !g_hash_table_add(named, declaration->property);
        }
    }
}

GArray *lm_cascade_list_rules(const LmCascade *cascade, LmIndex result, const char *written, LmPlace place)
{
    GArray *rules = g_array_new(FALSE, FALSE, sizeof(LmMatchedRule));
    g_array_set_clear_func(rules, clear_rule);
    add_inline_rules(rules, lm_cascade_inline_text(cascade, result), written, place);

    /* Several selectors of one list may match. The strongest stands for them all. */
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    const LmTuple *matched = lm_cascade_rules(cascade, result);
    for (guint i = 0; matched && i < matched->length; i++) {
        const LmSheetRule *rule = matched->items[i];
        if (g_hash_table_add(listed, (gpointer)rule->rule->block))
            add_sheet_rule(rules, rule);
    }
    judge_declarations(cascade, result, rules);
    return rules;
}

const LmMatchedDeclaration *lm_matched_rules_find(const GArray *rules, const char *longhand,
                                                  const LmMatchedRule **rule)
{
    for (guint i = 0; i < rules->len; i++) {
        *rule = &g_array_index(rules, LmMatchedRule, i);
        for (guint j = (*rule)->declarations->len; j-- > 0;) {
            const LmMatchedDeclaration *declaration = declaration_at((*rule)->declarations, j);
            LmLonghands sets = lm_style_longhands(declaration->property);
            if (!declaration->is_overridden && !lm_longhands_take(&sets, lm_style_longhands(longhand)))
                return declaration;
        }
    }
    return NULL;
}
