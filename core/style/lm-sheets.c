#include "style/lm-sheets.h"

#include "style/lm-name-list.h"

#include <string.h>

const char *const lm_pseudo_state_names[] = {"hover", "active", "focus", "checked", "disabled", NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(lm_pseudo_state_names) == LM_N_PSEUDO_STATES + 1);

static const struct {
    const char *selector;
    LmPseudoState state;
    bool is_negated;
} state_selectors[] = {
    {":hover", LM_STATE_HOVER},
    {":active", LM_STATE_ACTIVE},
    {":inactive", LM_STATE_ACTIVE, true},
    {":focus", LM_STATE_FOCUS},
    {":checked", LM_STATE_CHECKED},
    {":disabled", LM_STATE_DISABLED},
    {":enabled", LM_STATE_DISABLED, true},
    {".unity-disabled", LM_STATE_OUTERMOST_DISABLED},
};

static guint state_tested_by(const char *step)
{
    for (gsize i = 0; i < G_N_ELEMENTS(state_selectors); i++)
        if (g_str_equal(step, state_selectors[i].selector))
            return state_selectors[i].state;
    return 0;
}

static void free_sheet(gpointer data)
{
    LmSheet *sheet = data;
    lm_uss_free(sheet->uss);
    g_free(sheet->name);
    g_free(sheet->rules);
    g_free(sheet->root_key);
    g_free(sheet);
}

LmSheets *lm_sheets_new(void)
{
    LmSheets *sheets = g_new(LmSheets, 1);
    *sheets = (LmSheets){
        .all = g_ptr_array_new_with_free_func(free_sheet),
        .by_name = g_hash_table_new(g_str_hash, g_str_equal),
        .trie = lm_selector_trie_new(),
        .live_rules = g_ptr_array_new(),
        .input_classes = g_hash_table_new(g_str_hash, g_str_equal),
    };
    return sheets;
}

void lm_sheets_free(LmSheets *sheets)
{
    lm_selector_trie_free(sheets->trie);
    g_hash_table_unref(sheets->by_name);
    g_ptr_array_unref(sheets->live_rules);
    g_hash_table_unref(sheets->input_classes);
    g_ptr_array_unref(sheets->all);
    g_free(sheets);
}

void lm_sheets_add(LmSheets *sheets, const char *name, LmSheetKind kind, LmUss *uss)
{
    LmSheet *sheet = g_new(LmSheet, 1);
    *sheet = (LmSheet){g_strdup(name), kind, uss, g_new(LmSheetRule, uss->rules->len),
                       g_strdup_printf(":root %u", sheets->all->len)};
    g_ptr_array_add(sheets->all, sheet);
    if (name)
        g_hash_table_insert(sheets->by_name, sheet->name, sheet);

    for (guint i = 0; i < uss->rules->len; i++) {
        LmUssRule *rule = &g_array_index(uss->rules, LmUssRule, i);
        guint states = 0;
        for (guint step = 0; step < rule->n_steps; step++) {
            states |= state_tested_by(rule->steps[step]);
            if (*rule->steps[step] == '.' && rule->block->affects_input)
                g_hash_table_add(sheets->input_classes, (gpointer)(rule->steps[step] + 1));
            if (g_str_equal(rule->steps[step], ":root"))
                rule->steps[step] = sheet->root_key;
        }
        sheets->used_states |= states;
        if (states && rule->block->affects_input)
            g_ptr_array_add(sheets->live_rules, rule);
        sheet->rules[i] = (LmSheetRule){rule, sheet};
        lm_selector_trie_add(sheets->trie, rule->steps, rule->n_steps, &sheet->rules[i]);
    }
}

static void add_key(const LmSheets *sheets, const char *simple_selector, GPtrArray *keys)
{
    gconstpointer key = lm_selector_trie_find_key(sheets->trie, simple_selector);
    if (key)
        g_ptr_array_add(keys, (gpointer)key);
}

/* A type selector leaves out the namespace. */
static const char *short_type(const LmStyleSubject *subject)
{
    const char *dot = strrchr(subject->type, '.');
    return dot ? dot + 1 : subject->type;
}

void lm_sheets_list_keys(const LmSheets *sheets, const LmStyleSubject *subject, GString *scratch,
                         GPtrArray *keys)
{
    add_key(sheets, "*", keys);
    add_key(sheets, short_type(subject), keys);
    if (subject->name)
        add_key(sheets, g_string_append(g_string_assign(scratch, "#"), subject->name)->str, keys);
    for (const char *rest = subject->classes; lm_name_list_next(&rest, g_string_assign(scratch, "."));)
        add_key(sheets, scratch->str, keys);
    for (gsize i = 0; i < G_N_ELEMENTS(state_selectors); i++) {
        guint state = state_selectors[i].state;
        if ((sheets->used_states & state) && !(subject->states & state) == state_selectors[i].is_negated)
            add_key(sheets, state_selectors[i].selector, keys);
    }
}

static bool may_satisfy(const LmStyleSubject *subject, const char *step, bool any_class)
{
    switch (*step) {
    case '*':
    case ':':
        return true;
    case '.':
        return any_class || state_tested_by(step) || lm_name_list_contains(subject->classes, step + 1);
    case '#':
        return g_strcmp0(subject->name, step + 1) == 0;
    default:
        return g_str_equal(short_type(subject), step);
    }
}

guint lm_sheets_find_live_states(const LmSheets *sheets, const LmStyleSubject *subject, guint flags)
{
    guint live = 0;
    for (guint i = 0; i < sheets->live_rules->len; i++) {
        const LmUssRule *rule = sheets->live_rules->pdata[i];
        /* Each run of steps between combinators describes one element. */
        for (guint step = 0; step < rule->n_steps; step++) {
            guint tested = 0;
            bool fits = true;
            for (; step < rule->n_steps && !strchr(" >", *rule->steps[step]); step++) {
                tested |= state_tested_by(rule->steps[step]);
                fits = fits && may_satisfy(subject, rule->steps[step], flags & LM_LIVE_ANY_CLASS);
            }
            if (step == rule->n_steps && rule->block->only_transforms && (flags & LM_LIVE_NO_HOVER_EFFECTS))
                tested &= ~LM_STATE_HOVER;
            live |= fits ? tested : 0;
        }
    }
    return live;
}

/* The sheets in force are a chain. Each link is a tuple: the outer link, then what one element attaches. */
const LmTuple *lm_sheets_attach(const LmSheets *sheets, LmTuples *tuples, const LmTuple *outer,
                                const char *names, bool is_root)
{
    if (!names && !is_root)
        return outer;
    g_autoptr(GPtrArray) link = g_ptr_array_new();
    g_ptr_array_add(link, (gpointer)outer);
    for (guint i = 0; is_root && i < sheets->all->len; i++)
        if (!((const LmSheet *)sheets->all->pdata[i])->name)
            g_ptr_array_add(link, sheets->all->pdata[i]);
    g_autoptr(GString) name = g_string_new(NULL);
    while (lm_name_list_next(&names, g_string_truncate(name, 0))) {
        LmSheet *sheet = g_hash_table_lookup(sheets->by_name, name->str);
        if (sheet)
            g_ptr_array_add(link, sheet);
    }
    return link->len > 1 ? lm_tuples_intern_array(tuples, link) : outer;
}

void lm_sheets_list_root_keys(const LmSheets *sheets, const LmTuple *in_force, GPtrArray *keys)
{
    for (guint i = 1; i < in_force->length; i++)
        add_key(sheets, ((const LmSheet *)in_force->items[i])->root_key, keys);
}

/* 0 for the sheet that was attached last, and more for earlier ones. LM_NONE if it is not in force. */
static LmIndex age_of(const LmTuple *in_force, const LmSheet *sheet)
{
    LmIndex age = 0;
    for (const LmTuple *link = in_force; link; link = link->items[0])
        for (guint i = link->length - 1; i > 0; i--, age++)
            if (link->items[i] == sheet)
                return age;
    return LM_NONE;
}

static int compare_strength(gconstpointer first, gconstpointer second, gpointer in_force)
{
    const LmSheetRule *a = *(const LmSheetRule *const *)first;
    const LmSheetRule *b = *(const LmSheetRule *const *)second;
    if (a->sheet->kind != b->sheet->kind)
        return a->sheet->kind > b->sheet->kind ? -1 : 1;
    if (a->rule->specificity != b->rule->specificity)
        return a->rule->specificity > b->rule->specificity ? -1 : 1;
    if (a->sheet != b->sheet)
        return age_of(in_force, a->sheet) - age_of(in_force, b->sheet);
    return (a < b) - (a > b);
}

void lm_sheets_order_rules(const LmTuple *in_force, GPtrArray *rules)
{
    for (guint i = rules->len; i-- > 0;)
        if (age_of(in_force, ((const LmSheetRule *)rules->pdata[i])->sheet) == LM_NONE)
            g_ptr_array_remove_index_fast(rules, i);
    g_ptr_array_sort_with_data(rules, compare_strength, (gpointer)in_force);
}
