#include "import/unity/lm-uxml-emitter.h"

#include "style/lm-uss-cascade.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Templates repeat their text, so a small file could otherwise fill the memory. */
enum {
    MAX_EXPANDED_BYTES = 4 * LM_MAX_FILE_BYTES
};

struct LmUxmlEmitter {
    LmBuilder *builder;
    LmDiagnostics *diagnostics;
    LmCascade *cascade;
    GHashTable *uses; /* id -> how often it has been asked for */
    GStringChunk *ids;
    gsize expanded_bytes;
    guint depth;
    guint disabled_depth; /* of the outermost open element that is disabled, from 1; or 0 */
    /* Scratch. */
    GString *key_text;
    GPtrArray *keys;
    GPtrArray *sheets;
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

LmUxmlEmitter *lm_uxml_emitter_new(LmSheets *sheets, LmBuilder *builder, LmDiagnostics *diagnostics)
{
    LmUxmlEmitter *emitter = g_new(LmUxmlEmitter, 1);
    *emitter = (LmUxmlEmitter){
        .builder = builder,
        .diagnostics = diagnostics,
        .cascade = lm_cascade_new(sheets, builder, diagnostics),
        .uses = g_hash_table_new(g_str_hash, g_str_equal),
        .ids = g_string_chunk_new(4096),
        .key_text = g_string_new(NULL),
        .keys = g_ptr_array_new(),
        .sheets = g_ptr_array_new(),
    };
    g_hash_table_insert(emitter->uses, "@root", GUINT_TO_POINTER(1));
    return emitter;
}

void lm_uxml_emitter_free(LmUxmlEmitter *emitter)
{
    lm_cascade_free(emitter->cascade);
    g_hash_table_unref(emitter->uses);
    g_string_chunk_free(emitter->ids);
    g_string_free(emitter->key_text, TRUE);
    g_ptr_array_unref(emitter->keys);
    g_ptr_array_unref(emitter->sheets);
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

/* Appends each word with `sign` before it and a NUL after it. */
static void append_keys(GString *text, char sign, const char *words)
{
    static const char spaces[] = " \t\r\n";
    while (words && *(words += strspn(words, spaces))) {
        gsize length = strcspn(words, spaces);
        g_string_append_c(text, sign);
        g_string_append_len(text, words, (gssize)length);
        g_string_append_c(text, '\0');
        words += length;
    }
}

/* The simple selectors that the element satisfies at load, when nothing is hovered or focused. */
static void list_keys(LmUxmlEmitter *emitter, const LmUxmlElement *element)
{
    GString *text = g_string_truncate(emitter->key_text, 0);
    append_keys(text, '.', lm_unity_control_classes(element->control));
    append_keys(text, '.', element->classes);
    if (element->name)
        g_string_append_c(g_string_append(g_string_append_c(text, '#'), element->name), '\0');

    GPtrArray *keys = emitter->keys;
    g_ptr_array_set_size(keys, 0);
    for (char *key = text->str; key < text->str + text->len; key += strlen(key) + 1)
        g_ptr_array_add(keys, key);
    const char *dot = strrchr(element->type, '.');
    g_ptr_array_add(keys, (gpointer)(dot ? dot + 1 : element->type));
    g_ptr_array_add(keys, "*");
    g_ptr_array_add(keys, emitter->disabled_depth ? ":disabled" : ":enabled");
    if (emitter->disabled_depth == emitter->depth)
        g_ptr_array_add(keys, ".unity-disabled");
    if (element->checked)
        g_ptr_array_add(keys, ":checked");
}

static void set_style(LmUxmlEmitter *emitter, const LmUxmlElement *element)
{
    list_keys(emitter, element);
    g_ptr_array_set_size(emitter->sheets, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(element->sheets); i++) {
        if (element->sheets[i])
            g_ptr_array_extend(emitter->sheets, (GPtrArray *)element->sheets[i], NULL, NULL);
    }
    const LmCascadedStyle *style =
        lm_cascade_enter(emitter->cascade, emitter->keys, emitter->sheets, element->style, element->place);
    lm_builder_set_origins(emitter->builder, style->origins);

    /* Without a position, a child of <layout> would fill the panel. */
    g_autofree char *in_flow =
        emitter->depth == 2 && !style->has_position
            ? g_strconcat(style->text, *style->text ? "; " : "", "position: relative", NULL)
            : NULL;
    lm_builder_set(emitter->builder, "style", in_flow ? in_flow : style->text, element->place);
    emitter->expanded_bytes += emitter->key_text->len;
}

static void set_behaviour(LmBuilder *builder, const LmUxmlElement *element)
{
    const LmTagInfo *row = &lm_tags[element->control->tag];
    LmPlace place = element->place;
    if (element->ignores_pointer)
        lm_builder_set(builder, "visibility", lm_visibility_names[LM_SELF_HIT_TEST_INVISIBLE], place);
    if (!element->enabled)
        lm_builder_set(builder, "enabled", "false", place);
    lm_builder_set(builder, "focusable", element->focusable ? "true" : "false", place);
    if (element->focusable && element->tab_index != 0) {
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
    if (!element->enabled && !emitter->disabled_depth)
        emitter->disabled_depth = emitter->depth;
    set_style(emitter, element);
    if (is_root)
        return true;

    const char *claimed = claim_id(emitter, element->id);
    if (id)
        *id = claimed;
    set_text(emitter, "id", claimed, element->place);
    set_text(emitter, "type", element->type, element->place);
    set_text(emitter, "part", element->role, element->place);
    set_text(emitter, "text", element->text, element->place);
    set_behaviour(emitter->builder, element);
    return true;
}

void lm_uxml_emitter_close(LmUxmlEmitter *emitter)
{
    if (emitter->disabled_depth == emitter->depth)
        emitter->disabled_depth = 0;
    emitter->depth--;
    lm_cascade_leave(emitter->cascade);
    lm_builder_close(emitter->builder);
}
