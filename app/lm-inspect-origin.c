#include "app/lm-inspect-origin.h"

#include "base/lm-place.h"
#include "document/lm-calls.h"
#include "document/lm-origin.h"
#include "document/lm-unknown.h"
#include "state/lm-tree.h"

static void set_file(JsonObject *object, const LmDocument *document, const char *file)
{
    g_autofree char *path = file ? lm_path_in_project(document->project, file) : NULL;
    g_autofree char *name = path ? g_filename_display_name(path) : NULL;

    json_object_set_string_member(object, "file", name);
}

static void add_handler(JsonArray *handlers, const LmDocument *document, const char *event, LmPlace place,
                        const LmScript *script)
{
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "event", event);
    set_file(object, document, place.file);
    if (place.line)
        json_object_set_int_member(object, "line", place.line);
    else
        json_object_set_null_member(object, "line");
    json_object_set_string_member(object, "object", lm_place_object(place));
    json_object_set_boolean_member(object, "opaque", lm_script_find_opaque(script) != NULL);
    json_array_add_object_element(handlers, object);
}

/* A script that is an attribute has no place of its own, but its commands do. */
static void add_script(JsonArray *handlers, const LmDocument *document, const LmElementDecl *decl,
                       const char *event, const LmScript *script)
{
    g_autoptr(GArray) calls = lm_script_list_calls(document, script);

    for (guint i = 0; i < calls->len; i++) {
        const LmCall *call = &g_array_index(calls, LmCall, i);

        add_handler(handlers, document, event, call->place, &call->script);
    }
    if (script && calls->len == 0)
        add_handler(handlers, document, event, script->n_commands ? script->commands->place : decl->place,
                    script);
}

static JsonArray *list_handlers(const LmDocument *document, const LmElementDecl *decl)
{
    JsonArray *handlers = json_array_new();

    add_script(handlers, document, decl, "clicked", decl->script);
    if (decl->activatable) {
        add_script(handlers, document, decl, "activated", decl->activatable->on_activated);
        add_script(handlers, document, decl, "deactivated", decl->activatable->on_deactivated);
        add_script(handlers, document, decl, "back", decl->activatable->on_back);
    }
    for (LmIndex i = 0; i < decl->n_handlers; i++) {
        const LmHandlerDecl *handler = &document->handlers[decl->first_handler + i];

        add_handler(handlers, document, lm_event_table[handler->event].name, handler->place, handler->script);
    }
    return handlers;
}

void lm_element_add_origin_to_json(JsonObject *object, const LmWorld *world, LmIndex element)
{
    const LmDocument *document = world->document;
    const LmElement *entry = lm_element(world, element);
    const LmElementDecl *decl = entry->decl;
    /* The buttons of an action bar share its declaration. */
    bool is_own = entry->tag == decl->tag;
    bool is_declared = is_own && element != LM_ROOT && !lm_is_made_part(document, decl);

    json_object_set_string_member(object, "tag", lm_tag_name(entry->tag));
    json_object_set_string_member(object, "name", is_declared ? lm_element_source_name(decl) : NULL);
    set_file(object, document, is_declared ? decl->place.file : NULL);
    json_object_set_array_member(object, "handlers",
                                 is_own ? list_handlers(document, decl) : json_array_new());
}
