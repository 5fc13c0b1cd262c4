/* Applies a companion over what an importer has built, just before names are resolved. */
#include "document/lm-builder-private.h"
#include "document/lm-companion-private.h"
#include "document/lm-defaults.h"
#include "document/lm-document-store.h"
#include "document/lm-origin.h"
#include "document/lm-unknown.h"

#include <glib/gi18n-lib.h>

typedef struct {
    LmBuilder *builder;
    const LmCompanion *companion;
    GHashTable *files; /* for each file that declares elements, a table from name to GArray of LmIndex */
} Overlay;

void lm_builder_set_companion(LmBuilder *builder, const LmCompanion *companion)
{
    if (!companion)
        return;
    builder->companion = companion;
    builder->document->project = lm_arena_strdup(builder->parser.arena, companion->project);
    builder->document->companion = lm_arena_strdup(builder->parser.arena, companion->file);
    if (g_file_test(companion->file, G_FILE_TEST_IS_REGULAR))
        lm_builder_add_source(builder, companion->file);
}

static void answer_unknown(LmBuilder *builder, LmIndex element, LmUnknownKind kind)
{
    GArray *unknowns = builder->records[LM_RECORD_UNKNOWN];

    for (guint i = 0; i < unknowns->len; i++) {
        LmUnknownDecl *unknown = &g_array_index(unknowns, LmUnknownDecl, i);

        if (unknown->element == element && unknown->kind == kind)
            unknown->element = LM_NONE;
    }
}

/* Giving a value answers the <unknown> of the same name, and `input-mode` answers "config". */
static void answer_with_attribute(LmBuilder *builder, const LmPendingAttribute *given)
{
    const char *name = g_str_equal(given->attribute->name, "input-mode") ? "config" : given->attribute->name;

    for (LmUnknownKind kind = 0; lm_unknown_names[kind]; kind++) {
        if (g_str_equal(lm_unknown_names[kind], name))
            answer_unknown(builder, given->index, kind);
    }
}

bool lm_builder_try_attribute(LmBuilder *builder, const LmPendingAttribute *given, gpointer record)
{
    g_autoptr(LmDiagnostics) faults = lm_diagnostics_new();
    LmDiagnostics *diagnostics = builder->parser.diagnostics;
    char *field = (char *)record + given->attribute->offset;
    g_autofree char *imported = g_memdup2(field, given->attribute->size);

    builder->parser.diagnostics = faults;
    bool fine = lm_parse_attribute(&builder->parser, given->attribute, given->value, record);
    builder->parser.diagnostics = diagnostics;
    if (fine) {
        answer_with_attribute(builder, given);
        return true;
    }
    /* A list of keys leaves out the bad ones by itself, and its count must stay in step. */
    if (given->attribute->kind != LM_VALUE_KEYS)
        memcpy(field, imported, given->attribute->size);
    lm_companion_report(faults, diagnostics);
    return false;
}

static LmPlace own_place(Overlay *overlay, LmPlace place)
{
    place.file = lm_builder_add_source(overlay->builder, overlay->companion->file);
    return place;
}

static const LmAttribute *find_attribute(Overlay *overlay, LmMarkup markup, const char *name)
{
    const LmAttributeList *list = &overlay->builder->attributes[markup];

    for (guint i = 0; i < list->count; i++) {
        if (g_str_equal(list->names[i], name))
            return list->items[i];
    }
    return NULL;
}

static LmPendingAttribute prepare(Overlay *overlay, const LmAttribute *attribute, const LmXmlAttribute *given,
                                  LmIndex index)
{
    bool is_exact = given->value_place.column > 0;
    LmSource value = {given->value, own_place(overlay, is_exact ? given->value_place : given->place),
                      is_exact};

    return (LmPendingAttribute){attribute, index, value, .is_from_companion = true};
}

static void apply_attributes(Overlay *overlay, const LmCompanionEntry *entry, LmMarkup markup, LmIndex index)
{
    /* These are not attributes of the record itself. */
    static const char *const keys[] = {"file", "name", "known", NULL};
    LmBuilder *builder = overlay->builder;

    for (guint i = 0; i < entry->attributes->len; i++) {
        const LmXmlAttribute *given = &g_array_index(entry->attributes, LmXmlAttribute, i);
        const LmAttribute *attribute = find_attribute(overlay, markup, given->name);
        LmPendingAttribute pending = prepare(overlay, attribute, given, index);

        if (g_strv_contains(keys, given->name))
            continue;
        if (!attribute)
            lm_diagnostics_add_caveat(builder->parser.diagnostics, LM_CAVEAT_LEFT_OUT, given->place,
                                      _("part of the companion was not applied: this element is a <%s>, "
                                        "which has no attribute \"%s\""),
                                      lm_markup_name(markup), given->name);
        else if (lm_value_names_declarations(attribute->kind))
            g_array_append_val(builder->pending, pending);
        else
            lm_builder_try_attribute(builder, &pending, lm_builder_record(builder, attribute->record, index));
    }
}

static bool is_opaque_word(const char *word, gpointer data)
{
    return lm_command_find(word) == LM_COMMAND_OPAQUE;
}

/* The text that the importer gave an attribute that names declarations, unless the companion has replaced it.
 */
static const char *imported_text(const LmBuilder *builder, LmRecord record, LmIndex index, const char *name)
{
    for (guint i = builder->pending->len; i-- > 0;) {
        const LmPendingAttribute *pending = &g_array_index(builder->pending, LmPendingAttribute, i);

        if (pending->attribute->record == record && pending->index == index &&
            g_str_equal(pending->attribute->name, name))
            return pending->is_from_companion ? "" : pending->value.text;
    }
    return "";
}

static bool is_opaque(const LmBuilder *builder, LmRecord record, LmIndex index)
{
    return lm_script_text_find_word(imported_text(builder, record, index, "do"), is_opaque_word, NULL);
}

/* Parses the attribute by which an <on> or a <binding> finds the imported one. */
static bool read_key(Overlay *overlay, const LmCompanionEntry *entry, LmMarkup markup, const char *name,
                     gpointer record)
{
    LmPendingAttribute key =
        prepare(overlay, find_attribute(overlay, markup, name), lm_entry_attribute(entry, name), LM_NONE);

    g_assert(key.attribute);
    return lm_builder_try_attribute(overlay->builder, &key, record);
}

/* An <on> completes the element's first opaque handler for that event, or else adds a handler. */
static void apply_handler(Overlay *overlay, const LmCompanionEntry *entry, LmIndex element)
{
    GArray *handlers = overlay->builder->records[LM_RECORD_HANDLER];
    LmHandlerDecl added = lm_default_handler;
    LmIndex index = 0;

    added.element = element;
    added.place = own_place(overlay, entry->place);
    if (!read_key(overlay, entry, LM_MARKUP_ON, "event", &added))
        return;
    for (; index < (LmIndex)handlers->len; index++) {
        const LmHandlerDecl *handler = &g_array_index(handlers, LmHandlerDecl, index);

        if (handler->element == element && handler->event == added.event &&
            is_opaque(overlay->builder, LM_RECORD_HANDLER, index))
            break;
    }
    if (index == (LmIndex)handlers->len)
        g_array_append_val(handlers, added);
    apply_attributes(overlay, entry, LM_MARKUP_ON, index);
}

/* A <binding> completes the owner's first opaque binding of that action, or else adds a binding. */
static void apply_binding(Overlay *overlay, const LmCompanionEntry *entry, LmIndex element)
{
    LmBuilder *builder = overlay->builder;
    GArray *bindings = builder->records[LM_RECORD_BINDING];
    LmBindingDecl added = lm_default_binding;
    LmIndex index = 0;

    added.element = element;
    added.place = own_place(overlay, entry->place);
    if (!read_key(overlay, entry, LM_MARKUP_BINDING, "action", &added))
        return;
    for (; index < (LmIndex)bindings->len; index++) {
        if (g_array_index(bindings, LmBindingDecl, index).element == element &&
            is_opaque(builder, LM_RECORD_BINDING, index) &&
            lm_document_find_action(builder->document, imported_text(builder, LM_RECORD_BINDING, index,
                                                                     "action")) == added.action)
            break;
    }
    if (index == (LmIndex)bindings->len)
        g_array_append_val(bindings, added);
    apply_attributes(overlay, entry, LM_MARKUP_BINDING, index);
}

static void apply_listeners(Overlay *overlay, const LmCompanionEntry *entry, LmIndex element)
{
    for (guint i = 0; i < entry->children->len; i++) {
        const LmCompanionEntry *child = entry->children->pdata[i];

        (child->kind == LM_ENTRY_ON ? apply_handler : apply_binding)(overlay, child, element);
    }
}

static void apply_action(Overlay *overlay, const LmCompanionEntry *entry)
{
    LmBuilder *builder = overlay->builder;
    GArray *actions = builder->records[LM_RECORD_ACTION];
    LmActionDecl added = lm_default_action;

    added.place = own_place(overlay, entry->place);
    if (!read_key(overlay, entry, LM_MARKUP_ACTION, "name", &added))
        return;

    LmIndex index = lm_document_find_action(builder->document, added.name);
    if (index == LM_NONE) {
        index = (LmIndex)g_array_append_val(actions, added)->len - 1;
        g_hash_table_insert(builder->document->store->actions, (gpointer)added.name,
                            GINT_TO_POINTER(index + 1));
    }
    apply_attributes(overlay, entry, LM_MARKUP_ACTION, index);
}

/* `known` says that the import is right as it stands, although the importer could not be sure. */
static void apply_known(Overlay *overlay, const LmXmlAttribute *known, LmIndex element)
{
    g_auto(GStrv) words = g_strsplit_set(known->value, " \t\r\n", -1);
    g_autoptr(LmDiagnostics) faults = lm_diagnostics_new();
    LmParser parser = overlay->builder->parser;
    gint32 kind = 0;

    parser.diagnostics = faults;
    for (char **word = words; *word; word++) {
        if (**word && lm_parse_word(&parser, *word, known->place, lm_unknown_names, &kind))
            answer_unknown(overlay->builder, element, kind);
    }
    lm_companion_report(faults, overlay->builder->parser.diagnostics);
}

static void apply_to_element(Overlay *overlay, const LmCompanionEntry *entry, LmIndex index)
{
    const LmElementDecl *element = lm_builder_record(overlay->builder, LM_RECORD_ELEMENT, index);
    const LmXmlAttribute *known = lm_entry_attribute(entry, "known");

    apply_attributes(overlay, entry, element->tag, index);
    if (element->activatable && lm_entry_attribute(entry, "mouse-capture") &&
        !lm_entry_attribute(entry, "mouse-lock"))
        ((LmActivatableDecl *)element->activatable)->config.lock =
            lm_default_lock(element->activatable->config.capture);
    if (known)
        apply_known(overlay, known, index);
    apply_listeners(overlay, entry, index);
}

/* Both engines ignore the case of paths. */
static char *key_of_file(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);

    return g_ascii_strdown(absolute, -1);
}

static void index_name(GHashTable *names, const char *name, LmIndex element)
{
    GArray *found = name ? g_hash_table_lookup(names, name) : NULL;

    if (name && !found)
        g_hash_table_insert(names, (gpointer)name, found = g_array_new(FALSE, FALSE, sizeof(LmIndex)));
    if (found && (found->len == 0 || g_array_index(found, LmIndex, found->len - 1) != element))
        g_array_append_val(found, element);
}

static void index_elements(Overlay *overlay)
{
    const GArray *elements = overlay->builder->records[LM_RECORD_ELEMENT];
    const char *last_file = NULL;
    GHashTable *names = NULL;

    for (LmIndex i = 0; i < (LmIndex)elements->len; i++) {
        const LmElementDecl *element = &g_array_index(elements, LmElementDecl, i);

        if (!names || element->place.file != last_file) {
            g_autofree char *key = key_of_file(last_file = element->place.file);

            names = g_hash_table_lookup(overlay->files, key);
            if (!names) {
                names = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
                g_hash_table_insert(overlay->files, g_steal_pointer(&key), names);
            }
        }
        index_name(names, lm_element_source_name(element), i);
        index_name(names, element->id, i);
    }
}

static void report_stale_name(Overlay *overlay, const LmXmlAttribute *file, const LmXmlAttribute *name,
                              GHashTable *names)
{
    g_autofree const char **choices = (const char **)g_hash_table_get_keys_as_array(names, NULL);
    const char *nearest = lm_nearest_spelling(name->value, choices);
    LmDiagnostics *diagnostics = overlay->builder->parser.diagnostics;

    if (nearest)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, name->place,
                           _("this entry is stale: %s has no element \"%s\"; did you mean \"%s\"?"),
                           file->value, name->value, nearest);
    else
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, name->place,
                           _("this entry is stale: %s has no element \"%s\""), file->value, name->value);
}

/* An entry applies to every instance of its element. One for a file that this screen does not use is not
 * stale, as long as the file exists. */
static void apply_element(Overlay *overlay, const LmCompanionEntry *entry)
{
    const LmXmlAttribute *file = lm_entry_attribute(entry, "file");
    const LmXmlAttribute *name = lm_entry_attribute(entry, "name");

    if (!file) {
        apply_to_element(overlay, entry, 0);
        return;
    }

    g_autofree char *path = lm_companion_path(overlay->companion, file->value);
    g_autofree char *key = key_of_file(path);
    GHashTable *names = g_hash_table_lookup(overlay->files, key);
    const GArray *found = names ? g_hash_table_lookup(names, name->value) : NULL;

    for (guint i = 0; found && i < found->len; i++)
        apply_to_element(overlay, entry, g_array_index(found, LmIndex, i));
    if (names && !found && !g_str_equal(name->value, "@root"))
        report_stale_name(overlay, file, name, names);
    else if (!names && !g_file_test(path, G_FILE_TEST_EXISTS))
        lm_diagnostics_add(overlay->builder->parser.diagnostics, LM_SEVERITY_WARNING, file->place,
                           _("this entry is stale: the project has no file \"%s\""), file->value);
}

void lm_builder_apply_companion(LmBuilder *builder)
{
    if (!builder->companion || !builder->companion->root)
        return;

    const GPtrArray *entries = builder->companion->root->children;
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    Overlay overlay = {builder, builder->companion, files};

    index_elements(&overlay);
    /* Actions come first, because a binding may name one that is declared after it. */
    for (guint i = 0; i < entries->len; i++) {
        if (((const LmCompanionEntry *)entries->pdata[i])->kind == LM_ENTRY_ACTION)
            apply_action(&overlay, entries->pdata[i]);
    }
    for (guint i = 0; i < entries->len; i++) {
        const LmCompanionEntry *entry = entries->pdata[i];

        if (entry->kind == LM_ENTRY_ELEMENT)
            apply_element(&overlay, entry);
        else if (entry->kind == LM_ENTRY_SETTINGS)
            apply_attributes(&overlay, entry, LM_MARKUP_SETTINGS, 0);
        else if (entry->kind == LM_ENTRY_GAME)
            apply_listeners(&overlay, entry, LM_NONE);
    }
}
