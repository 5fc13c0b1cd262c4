#include "debug/lm-element-matcher.h"

#include "document/lm-attributes.h"
#include "state/lm-tree.h"

struct LmElementMatcher {
    const LmWorld *before, *after;
    GHashTable *judged; /* caches whether each pair of declarations matches */
};

/* The position of an element that has no id, among such elements with the same tag. */
typedef struct {
    const char *anchor; /* the nearest ancestor that both versions name */
    LmIndex rank, count;
} Standing;

LmElementMatcher *lm_element_matcher_new(const LmWorld *before, const LmWorld *after)
{
    LmElementMatcher *matcher = g_new(LmElementMatcher, 1);

    *matcher =
        (LmElementMatcher){before, after, g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
    return matcher;
}

void lm_element_matcher_free(LmElementMatcher *matcher)
{
    g_hash_table_unref(matcher->judged);
    g_free(matcher);
}

bool lm_has_automatic_id(const char *text)
{
    for (const char *at = strchr(text, '@'); at; at = strchr(at + 1, '@')) {
        const char *start = at;

        while (start > text && start[-1] != ' ' && start[-1] != ':')
            start--;

        g_autofree char *tag = g_strndup(start, at - start);
        if (g_ascii_isdigit(at[1]) && lm_markup_find(tag) != LM_NONE)
            return true;
    }
    return false;
}

static bool is_shared(const LmElementDecl *decl, const LmDocument *other)
{
    return !lm_has_automatic_id(decl->id) && lm_document_find_element(other, decl->id) != LM_NONE;
}

static LmIndex find_anchor(const LmDocument *document, LmIndex element, const LmDocument *other)
{
    do
        element = document->elements[element].parent;
    while (element != LM_NONE && !is_shared(&document->elements[element], other));
    return element == LM_NONE ? LM_ROOT : element;
}

static Standing find_standing(const LmDocument *document, LmIndex element, const LmDocument *other)
{
    LmIndex anchor = find_anchor(document, element, other);
    Standing standing = {document->elements[anchor].id};

    for (LmIndex each = anchor + 1; each < document->elements[anchor].end;) {
        const LmElementDecl *decl = &document->elements[each];

        if (is_shared(decl, other)) {
            each = decl->end;
            continue;
        }
        if (each++ == element)
            standing.rank = standing.count;
        standing.count += decl->tag == document->elements[element].tag;
    }
    return standing;
}

static bool stand_alike(const LmDocument *before, LmIndex first, const LmDocument *after, LmIndex second)
{
    const LmElementDecl *a = &before->elements[first], *b = &after->elements[second];

    if (a->tag != b->tag || is_shared(a, after) || is_shared(b, before))
        return false;

    Standing was = find_standing(before, first, after), is = find_standing(after, second, before);
    bool has_same_text = g_strcmp0(a->text, b->text) == 0;

    if (!g_str_equal(was.anchor, is.anchor))
        return has_same_text && a->text;
    return was.count == is.count ? was.rank == is.rank || (has_same_text && a->text) : has_same_text;
}

static bool are_declared_alike(LmElementMatcher *matcher, const LmElementDecl *a, const LmElementDecl *b)
{
    if (!lm_has_automatic_id(a->id) && !lm_has_automatic_id(b->id))
        return g_str_equal(a->id, b->id);

    const LmDocument *before = matcher->before->document, *after = matcher->after->document;
    LmIndex first = (LmIndex)(a - before->elements), second = (LmIndex)(b - after->elements);
    gint64 pair = (gint64)first * after->n_elements + second;
    gpointer verdict = NULL;

    if (!g_hash_table_lookup_extended(matcher->judged, &pair, NULL, &verdict)) {
        verdict = stand_alike(before, first, after, second) ? matcher : NULL;
        g_hash_table_insert(matcher->judged, g_memdup2(&pair, sizeof pair), verdict);
    }
    return verdict;
}

static const char *bar_action(const LmWorld *world, const LmElement *element)
{
    return element->tag == LM_TAG_BAR_BUTTON ? world->document->actions[element->slot].name : NULL;
}

bool lm_element_matcher_match(LmElementMatcher *matcher, LmIndex before, LmIndex after)
{
    if (before == LM_NONE || after == LM_NONE)
        return before == after;

    const LmElement *a = lm_element(matcher->before, before), *b = lm_element(matcher->after, after);
    return lm_instance(matcher->before, a->instance)->number ==
               lm_instance(matcher->after, b->instance)->number &&
           g_strcmp0(bar_action(matcher->before, a), bar_action(matcher->after, b)) == 0 &&
           are_declared_alike(matcher, a->decl, b->decl);
}

bool lm_element_matcher_match_handlers(LmElementMatcher *matcher, LmIndex before, LmIndex after)
{
    const LmHandler *a = lm_handler(matcher->before, before), *b = lm_handler(matcher->after, after);

    if (!lm_has_automatic_id(a->id) && !lm_has_automatic_id(b->id))
        return g_str_equal(a->id, b->id);
    return a->decl->phase == b->decl->phase && lm_element_matcher_match(matcher, a->element, b->element);
}
