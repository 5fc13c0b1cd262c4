#include "inspect/lm-element-tree.h"

#include "inspect/lm-element-title.h"
#include "state/lm-element-names.h"
#include "state/lm-element-style.h"
#include "state/lm-tree.h"

enum {
    MIN_OPEN_LEVELS = 2,
    SHORT_LIST_ROWS = 26,
};

struct LmElementTree {
    GArray *rows;
    GStrv words; /* of the search, case-folded; NULL if there is none */
    guint n_matches;
    bool shows_parts;
    int open_levels;
    /* Each maps an element to whether the user left it open. A search has folds of its own. */
    GHashTable *folds, *search_folds;
};

LmElementTree *lm_element_tree_new(void)
{
    LmElementTree *tree = g_new0(LmElementTree, 1);

    tree->rows = g_array_new(FALSE, FALSE, sizeof(LmElementRow));
    tree->folds = g_hash_table_new(NULL, NULL);
    tree->search_folds = g_hash_table_new(NULL, NULL);
    tree->open_levels = MIN_OPEN_LEVELS;
    return tree;
}

void lm_element_tree_free(LmElementTree *tree)
{
    g_array_unref(tree->rows);
    g_strfreev(tree->words);
    g_hash_table_unref(tree->folds);
    g_hash_table_unref(tree->search_folds);
    g_free(tree);
}

LmIndex lm_element_outside_parts(const LmWorld *world, LmIndex element)
{
    while (element != LM_NONE && lm_part_owner(world, element) != LM_NONE)
        element = lm_part_owner(world, element);
    return element;
}

static bool is_left_out(const LmElementTree *tree, const LmWorld *world, LmIndex element)
{
    return !tree->shows_parts && lm_part_owner(world, element) != LM_NONE;
}

/* `word` is case-folded. */
static bool contains(const char *text, const char *word)
{
    gsize length = strlen(word);

    for (const char *at = text; at && *at; at++) {
        if (*at & 0x80) {
            g_autofree char *folded = g_utf8_casefold(text, -1);
            return strstr(folded, word) != NULL;
        }
        if ((*at | 0x20) == (*word | 0x20) && g_ascii_strncasecmp(at, word, length) == 0)
            return true;
    }
    return text && length == 0;
}

static bool matches_word(const LmWorld *world, LmIndex element, const char *word)
{
    /* Every unnamed box has "widget" in its automatic id, so those ids count only when typed with their @. */
    const char *id =
        strchr(word, '@') || !lm_element_is_unnamed(world, element) ? lm_element_id(world, element) : NULL;

    if (*word == '#')
        return contains(id, word + 1);
    if (*word == '.')
        return contains(lm_element_classes(world, element), word + 1);
    return contains(id, word) || contains(lm_element_type(world, element), word) ||
           contains(lm_element_text(world, element), word) ||
           contains(lm_element_classes(world, element), word);
}

static bool matches(const LmElementTree *tree, const LmWorld *world, LmIndex element)
{
    for (char **word = tree->words; *word; word++) {
        if (!matches_word(world, element, *word))
            return false;
    }
    return true;
}

static bool should_open(const LmElementTree *tree, const LmWorld *world, LmIndex element, int depth)
{
    gpointer chosen;

    if (g_hash_table_lookup_extended(tree->words ? tree->search_folds : tree->folds, GINT_TO_POINTER(element),
                                     NULL, &chosen))
        return chosen != NULL;
    return tree->words || (depth < tree->open_levels && lm_tree_is_attached(world, element));
}

/* A part that is left out may still hold the user's elements, as a scroll view's content does. */
static bool has_listed_child(const LmElementTree *tree, const LmWorld *world, LmIndex element)
{
    LM_FOR_CHILDREN (world, child, element) {
        if (!is_left_out(tree, world, child) || has_listed_child(tree, world, child))
            return true;
    }
    return false;
}

static void add_rows(LmElementTree *tree, const LmWorld *world, LmIndex element, int depth)
{
    guint position = tree->rows->len;
    bool is_listed = !is_left_out(tree, world, element);
    LmElementRow row = {element, (gint16)depth,
                        .is_match = is_listed && tree->words && matches(tree, world, element)};
    bool opens = lm_element_state(world, element)->first_child != LM_NONE &&
                 (!is_listed || should_open(tree, world, element, depth));

    if (is_listed)
        g_array_append_val(tree->rows, row);
    if (opens || tree->words) {
        LM_FOR_CHILDREN (world, child, element)
            add_rows(tree, world, child, depth + is_listed);
    }
    if (!is_listed)
        return;
    row.has_children =
        tree->rows->len > position + 1 || (!tree->words && has_listed_child(tree, world, element));
    row.is_open = opens && row.has_children;
    g_array_index(tree->rows, LmElementRow, position) = row;
    tree->n_matches += row.is_match;
    if (tree->words && !row.is_match && !row.has_children)
        g_array_set_size(tree->rows, position);
    else if (!opens)
        g_array_set_size(tree->rows, position + 1);
}

void lm_element_tree_update(LmElementTree *tree, const LmWorld *world)
{
    g_array_set_size(tree->rows, 0);
    tree->n_matches = 0;
    add_rows(tree, world, LM_ROOT, 0);

    guint heading = tree->rows->len;
    g_array_append_vals(tree->rows, &(LmElementRow){LM_NONE}, 1);
    for (LmIndex screen = 0; screen < world->document->n_screens; screen++) {
        if (lm_element_state(world, world->document->screens[screen])->parent == LM_NONE)
            add_rows(tree, world, world->document->screens[screen], 0);
    }
    if (tree->rows->len == heading + 1)
        g_array_set_size(tree->rows, heading);
}

void lm_element_tree_reset(LmElementTree *tree, const LmWorld *world)
{
    g_auto(GStrv) words = g_steal_pointer(&tree->words);
    guint former = 0;

    g_hash_table_remove_all(tree->folds);
    g_hash_table_remove_all(tree->search_folds);
    for (tree->open_levels = MIN_OPEN_LEVELS + 1;; tree->open_levels++) {
        lm_element_tree_update(tree, world);
        if (tree->rows->len > SHORT_LIST_ROWS || tree->rows->len == former)
            break;
        former = tree->rows->len;
    }
    tree->open_levels--;
    tree->words = g_steal_pointer(&words);
}

void lm_element_tree_set_search(LmElementTree *tree, const char *search)
{
    g_autofree char *folded = g_strstrip(g_utf8_casefold(search, -1));

    g_strfreev(tree->words);
    tree->words = *folded ? g_regex_split_simple("\\s+", folded, 0, 0) : NULL;
    g_hash_table_remove_all(tree->search_folds);
}

void lm_element_tree_show_parts(LmElementTree *tree, bool shows_parts)
{
    tree->shows_parts = shows_parts;
}

void lm_element_tree_set_open(LmElementTree *tree, LmIndex element, bool is_open)
{
    g_hash_table_insert(tree->words ? tree->search_folds : tree->folds, GINT_TO_POINTER(element),
                        GINT_TO_POINTER(is_open));
}

LmIndex lm_element_tree_reveal(LmElementTree *tree, const LmWorld *world, LmIndex element)
{
    LM_FOR_ANCESTRY (world, above, lm_element_state(world, element)->parent)
        lm_element_tree_set_open(tree, above, true);
    lm_element_tree_update(tree, world);
    return lm_element_tree_find(tree, element);
}

guint lm_element_tree_length(const LmElementTree *tree)
{
    return tree->rows->len;
}

const LmElementRow *lm_element_tree_row(const LmElementTree *tree, guint position)
{
    g_return_val_if_fail(position < tree->rows->len, NULL);
    return &g_array_index(tree->rows, LmElementRow, position);
}

LmIndex lm_element_tree_find(const LmElementTree *tree, LmIndex element)
{
    for (guint i = 0; element != LM_NONE && i < tree->rows->len; i++) {
        if (g_array_index(tree->rows, LmElementRow, i).element == element)
            return (LmIndex)i;
    }
    return LM_NONE;
}

bool lm_element_tree_is_searching(const LmElementTree *tree)
{
    return tree->words != NULL;
}

guint lm_element_tree_count_matches(const LmElementTree *tree)
{
    return tree->n_matches;
}
