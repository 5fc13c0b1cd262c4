#include "document/lm-names.h"

#include <string.h>

typedef char NameBuffer[LM_MAX_NAME_BYTES + 1];

/* The part of `name` before `end`, or NULL if it is too long to name anything. */
static const char *copy_head(NameBuffer buffer, const char *name, const char *end)
{
    if (end - name > LM_MAX_NAME_BYTES)
        return NULL;
    memcpy(buffer, name, end - name);
    buffer[end - name] = '\0';
    return buffer;
}

/* The NAME of NAME@N, or NULL. */
static const char *split_instance(NameBuffer buffer, const char *name, gint32 *instance)
{
    const char *sign = strrchr(name, '@');
    guint64 number = 0;
    if (!sign || !g_ascii_string_to_unsigned(sign + 1, 10, 1, LM_MAX_ELEMENTS, &number, NULL))
        return NULL;
    *instance = (gint32)number;
    return copy_head(buffer, name, sign);
}

static bool find_declared(const LmDocument *document, const char *name, LmRef *element)
{
    *element = LM_NO_REF;
    element->decl = lm_document_find_element(document, name);
    if (element->decl != LM_NONE)
        return true;
    NameBuffer buffer;
    const char *id = split_instance(buffer, name, &element->instance);
    element->decl = id ? lm_document_find_element(document, id) : LM_NONE;
    return element->decl != LM_NONE && document->elements[element->decl].screen != LM_NONE;
}

/* Ids and actions may both hold dots, so each dot is tried. */
bool lm_names_find_owned_action(const LmNames *names, const char *name, LmRef *owner, LmIndex *action)
{
    NameBuffer buffer;
    if (strlen(name) > 2 * sizeof buffer)
        return false;
    for (const char *dot = strchr(name, '.'); dot && copy_head(buffer, name, dot);
         dot = strchr(dot + 1, '.')) {
        *action = lm_document_find_action(names->document, dot + 1);
        if (*action == LM_NONE)
            continue;
        if (find_declared(names->document, buffer, owner))
            return true;
        *owner = LM_NO_REF;
        if (lm_same_word(buffer, "game"))
            return true;
    }
    return false;
}

bool lm_names_find_unbound_back(const LmNames *names, const char *name, LmRef *owner)
{
    const LmDocument *document = names->document;
    if (document->back_action != LM_NONE)
        return false;
    LmIndex action = LM_NONE;
    if (!lm_names_find_owned_action(names, name, owner, &action)) {
        /* A layout that has no back action need not declare the action that is named here. */
        NameBuffer buffer;
        const char *dot = strrchr(name, '.');
        if (!dot || !lm_same_word(dot, ".Back") || !copy_head(buffer, name, dot) ||
            !find_declared(document, buffer, owner))
            return false;
    }
    const LmActivatableDecl *activatable =
        owner->decl == LM_NONE ? NULL : document->elements[owner->decl].activatable;
    return activatable && activatable->back_handler;
}

static bool find_bar_button(const LmNames *names, const char *name, LmRef *element)
{
    LmIndex action = LM_NONE;
    if (!lm_names_find_owned_action(names, name, element, &action) || element->decl == LM_NONE)
        return false;
    element->action = action;
    return names->document->elements[element->decl].tag == LM_TAG_ACTION_BAR;
}

bool lm_names_find_element(const LmNames *names, const char *name, LmRef *element)
{
    if (find_declared(names->document, name, element) || find_bar_button(names, name, element))
        return true;
    NameBuffer buffer;
    gint32 instance = 0;
    if (!split_instance(buffer, name, &instance) || !find_bar_button(names, buffer, element))
        return false;
    element->instance = instance;
    return names->document->elements[element->decl].screen != LM_NONE;
}

static const LmNamedHandler *find_handler_by_id(const LmNames *names, const char *id)
{
    const LmNamedHandler *handler = g_hash_table_lookup(names->document->store->handlers, id);
    return handler || !names->added ? handler : g_hash_table_lookup(names->added, id);
}

const LmNamedHandler *lm_names_find_handler(const LmNames *names, const char *name, gint32 *instance)
{
    *instance = 0;
    const LmNamedHandler *handler = find_handler_by_id(names, name);
    NameBuffer buffer;
    if (handler || !split_instance(buffer, name, instance))
        return handler;
    handler = find_handler_by_id(names, buffer);
    return handler && names->document->elements[handler->element.decl].screen != LM_NONE ? handler : NULL;
}

const LmNamedBinding *lm_names_find_binding(const LmNames *names, const char *name, gint32 *instance)
{
    const LmDocument *document = names->document;
    const LmNamedBinding *binding = g_hash_table_lookup(document->store->bindings, name);
    NameBuffer buffer;
    *instance = 0;
    if (binding || !split_instance(buffer, name, instance))
        return binding;
    binding = g_hash_table_lookup(document->store->bindings, buffer);
    return binding && binding->element != LM_NONE && document->elements[binding->element].screen != LM_NONE
               ? binding
               : NULL;
}

bool lm_names_meets(const LmNames *names, LmRef element, LmNeed need)
{
    const LmElementDecl *decl = &names->document->elements[element.decl];
    LmTag tag = element.action == LM_NONE ? decl->tag : LM_TAG_BAR_BUTTON;
    switch (need) {
    case LM_NEED_REMOVABLE:
        return tag != LM_TAG_LAYOUT && tag != LM_TAG_BAR_BUTTON;
    case LM_NEED_ACTIVATABLE:
        return tag == LM_TAG_ACTIVATABLE;
    case LM_NEED_CONTAINER:
        return tag == LM_TAG_STACK || tag == LM_TAG_QUEUE;
    case LM_NEED_VALUE:
        return lm_tags[tag].value != LM_HOLDS_NOTHING;
    case LM_NEED_LIST:
        return tag == LM_TAG_LIST;
    case LM_NEED_SWITCHER:
        return tag == LM_TAG_SWITCHER;
    case LM_NEED_BUTTON:
        return tag == LM_TAG_BUTTON;
    case LM_NEED_PAGES:
        return tag == LM_TAG_SWITCHER || tag == LM_TAG_TABS;
    case LM_NEED_SCREEN:
        return tag == LM_TAG_ACTIVATABLE && lm_names_meets(names, element, LM_NEED_ANY_SCREEN);
    case LM_NEED_ANY_SCREEN:
        return decl->screen != LM_NONE && decl->parent == LM_NONE && element.instance == 0;
    default:
        return true;
    }
}

void lm_names_spell_instance(GString *text, const char *id, gint32 instance)
{
    g_string_append(text, id);
    if (instance > 1)
        g_string_append_printf(text, "@%d", instance);
}

void lm_names_spell_element(const LmNames *names, GString *text, LmRef element)
{
    lm_names_spell_instance(text, names->document->elements[element.decl].id, element.instance);
    if (element.action != LM_NONE)
        g_string_append_printf(text, ".%s", names->document->actions[element.action].name);
}

guint lm_names_count_handlers(const LmNames *names)
{
    return g_hash_table_size(names->document->store->handlers) +
           (names->added ? g_hash_table_size(names->added) : 0);
}

bool lm_names_has_id(const LmNames *names, const char *id)
{
    return lm_document_find_element(names->document, id) != LM_NONE || find_handler_by_id(names, id) ||
           g_hash_table_contains(names->document->store->bindings, id);
}

/* Returns the new end. printf would take a fifth of the time of loading a layout without ids. */
static char *append_number(char *end, guint number)
{
    *end++ = '@';
    for (guint rest = number; rest; rest /= 10)
        end++;
    *end = '\0';
    for (char *digit = end; number; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

const char *lm_names_make_id(const LmNames *names, LmArena *arena, const char *tag, guint number)
{
    char id[64];
    char *end = append_number(g_stpcpy(id, tag), number);
    for (guint repeat = 2; lm_names_has_id(names, id); repeat++)
        append_number(end, repeat);
    return lm_arena_strdup(arena, id);
}

void lm_names_add_handler(LmNames *names, LmArena *arena, const LmHandlerDecl *handler, LmRef element)
{
    LmNamedHandler named = {handler, element, lm_names_count_handlers(names) + 1};
    g_hash_table_insert(names->added ? names->added : names->document->store->handlers, (gpointer)handler->id,
                        lm_arena_copy(arena, &named, sizeof named));
}
