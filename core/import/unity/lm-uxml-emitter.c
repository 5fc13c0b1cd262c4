#include "import/unity/lm-uxml-emitter.h"

#include "style/lm-name-list.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Templates repeat their text, so a small file could otherwise fill the memory. */
enum {
    MAX_EXPANDED_BYTES = 4 * LM_MAX_FILE_BYTES
};

struct LmUxmlEmitter {
    LmBuilder *builder;
    LmDiagnostics *diagnostics;
    GHashTable *clean_styles; /* a style attribute -> its valid declarations */
    GHashTable *warned;
    GHashTable *uses; /* id -> how often it has been asked for */
    GStringChunk *ids;
    gsize expanded_bytes;
    guint depth;
    GString *list; /* scratch */
};

LmUxmlElement lm_uxml_element_new(const LmControl *control, const char *type, LmPlace place)
{
    return (LmUxmlElement){
        .control = control,
        .type = type,
        .place = place,
        .tab_index = control->flags & LM_CONTROL_OUTSIDE_RING ? -1 : 0,
        .ignores_pointer = control->flags & LM_CONTROL_IGNORES_POINTER,
        .focusable = control->flags & LM_CONTROL_FOCUSABLE,
        .delegates_focus = control->flags & LM_CONTROL_DELEGATES_FOCUS,
        .enabled = true,
        .checked = control->flags & LM_CONTROL_CHECKED,
    };
}

LmUxmlEmitter *lm_uxml_emitter_new(LmBuilder *builder, LmDiagnostics *diagnostics)
{
    LmUxmlEmitter *emitter = g_new(LmUxmlEmitter, 1);
    *emitter = (LmUxmlEmitter){
        .builder = builder,
        .diagnostics = diagnostics,
        .clean_styles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .warned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .uses = g_hash_table_new(g_str_hash, g_str_equal),
        .ids = g_string_chunk_new(4096),
        .list = g_string_new(NULL),
    };
    g_hash_table_insert(emitter->uses, "@root", GUINT_TO_POINTER(1));
    return emitter;
}

void lm_uxml_emitter_free(LmUxmlEmitter *emitter)
{
    g_hash_table_unref(emitter->clean_styles);
    g_hash_table_unref(emitter->warned);
    g_hash_table_unref(emitter->uses);
    g_string_chunk_free(emitter->ids);
    g_string_free(emitter->list, TRUE);
    g_free(emitter);
}

/* NAME, then NAME@2 and so on. NULL for a blank name. */
static const char *claim_id(LmUxmlEmitter *emitter, const char *wanted)
{
    g_autofree char *id = g_strdup(wanted ? wanted : "");
    for (char *c = id; *c; c++) {
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    }
    if (!*g_strstrip(id))
        return NULL;
    gpointer name = NULL;
    gpointer uses = NULL;
    if (g_hash_table_lookup_extended(emitter->uses, id, &name, &uses)) {
        guint number = GPOINTER_TO_UINT(uses);
        do {
            g_free(id);
            id = g_strdup_printf("%s@%u", (const char *)name, ++number);
        } while (g_hash_table_contains(emitter->uses, id));
        g_hash_table_insert(emitter->uses, name, GUINT_TO_POINTER(number));
    }
    char *kept = g_string_chunk_insert(emitter->ids, id);
    g_hash_table_insert(emitter->uses, kept, GUINT_TO_POINTER(1));
    return kept;
}

static void set_behaviour(LmBuilder *builder, const LmUxmlElement *element)
{
    const LmTagInfo *row = &lm_tags[element->control->tag];
    LmPlace place = element->place;
    if (element->ignores_pointer || (row->flags & LM_IGNORES_POINTER))
        lm_builder_set(
            builder, "visibility",
            lm_visibility_names[element->ignores_pointer ? LM_SELF_HIT_TEST_INVISIBLE : LM_VISIBLE], place);
    if (!element->enabled)
        lm_builder_set(builder, "enabled", "false", place);
    lm_builder_set(builder, "focusable", element->focusable ? "true" : "false", place);
    if (element->focusable && (element->tab_index != 0 || (row->flags & LM_IS_OUTSIDE_RING))) {
        g_autofree char *number = g_strdup_printf("%d", element->tab_index);
        lm_builder_set(builder, "tab-index", number, place);
    }
    if (element->delegates_focus)
        lm_builder_set(builder, "delegates-focus", "true", place);
    if (row->value == LM_HOLDS_BOOLEAN)
        lm_builder_set(builder, "value", element->checked ? "true" : "false", place);
    if (row->parts)
        lm_builder_set(builder, "written-parts", "true", place);
}

static void set_text(LmUxmlEmitter *emitter, const char *attribute, const char *text, LmPlace place)
{
    if (!text || !*text)
        return;
    lm_builder_set(emitter->builder, attribute, text, place);
    emitter->expanded_bytes += strlen(text);
}

static void set_list(LmUxmlEmitter *emitter, const char *attribute, const char *first, const char *second,
                     LmPlace place)
{
    GString *list = g_string_truncate(emitter->list, 0);
    const char *lists[] = {first, second};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        while (lm_name_list_next(&lists[i], list))
            g_string_append_c(list, ' ');
    set_text(emitter, attribute, g_strchomp(list->str), place);
}

static const char *clean_style(LmUxmlEmitter *emitter, const char *style, LmPlace place)
{
    char *clean = g_hash_table_lookup(emitter->clean_styles, style);
    if (!clean) {
        clean = lm_uss_clean_inline(style, place, emitter->warned, emitter->diagnostics);
        g_hash_table_insert(emitter->clean_styles, g_strdup(style), clean);
    }
    return clean;
}

static void set_styling(LmUxmlEmitter *emitter, const LmUxmlElement *element)
{
    LmPlace place = element->place;
    set_list(emitter, "class", lm_unity_control_classes(element->control), element->classes, place);
    set_list(emitter, "sheets", element->sheets[0], element->sheets[1], place);
    set_text(emitter, "bound", element->bound, place);
    if (element->style)
        lm_builder_set(emitter->builder, "style", clean_style(emitter, element->style, place), place);
    if (element->logical_depth > 0 && element->logical_depth + 1 < emitter->depth) {
        g_autofree char *count = g_strdup_printf("%u", emitter->depth - 1 - element->logical_depth);
        set_text(emitter, "skip-parents", count, place);
    }
}

bool lm_uxml_emitter_open(LmUxmlEmitter *emitter, const LmUxmlElement *element, const char **id)
{
    if (emitter->expanded_bytes > MAX_EXPANDED_BYTES) {
        lm_diagnostics_add(
            emitter->diagnostics, LM_SEVERITY_ERROR, element->place,
            _("with its templates expanded, the file has more than the limit of %d MiB of text"),
            MAX_EXPANDED_BYTES >> 20);
        return false;
    }
    bool is_root = emitter->depth++ == 0;
    if (!lm_builder_open(emitter->builder, lm_tag_name(is_root ? LM_TAG_LAYOUT : element->control->tag),
                         element->place))
        return false;
    set_text(emitter, "type", element->type, element->place);
    set_styling(emitter, element);
    if (is_root)
        return true;

    const char *claimed = claim_id(emitter, element->id);
    if (id)
        *id = claimed;
    set_text(emitter, "id", claimed, element->place);
    if (g_strcmp0(element->name, claimed) != 0)
        set_text(emitter, "selector-name", element->name, element->place);
    set_text(emitter, "part", element->role, element->place);
    set_text(emitter, "text", element->text, element->place);
    set_behaviour(emitter->builder, element);
    return true;
}

void lm_uxml_emitter_set(LmUxmlEmitter *emitter, const char *attribute, const char *value, LmPlace place)
{
    set_text(emitter, attribute, value, place);
}

void lm_uxml_emitter_close(LmUxmlEmitter *emitter)
{
    emitter->depth--;
    lm_builder_close(emitter->builder);
}

guint lm_uxml_emitter_depth(const LmUxmlEmitter *emitter)
{
    return emitter->depth;
}
