/* Guesses for what the evaluator cannot follow. They tie handlers to elements, but make nothing certain. */
#include "base/lm-text-file.h"
#include "import/unity/scripts/lm-cs-machine.h"

#include <string.h>

static void index_names(GHashTable *index, const char *file, const char *text)
{
    for (const char *at = text; (at = strstr(at, "name=")); at++) {
        const char *quote = at + strlen("name=");
        const char *end = *quote == '"' || *quote == '\'' ? strchr(quote + 1, *quote) : NULL;
        if (!end || at == text || !g_ascii_isspace(at[-1]))
            continue;
        g_autofree char *name = g_strndup(quote + 1, end - quote - 1);
        GPtrArray *files = g_hash_table_lookup(index, name);
        if (!files) {
            files = g_ptr_array_new();
            g_hash_table_insert(index, g_steal_pointer(&name), files);
        }
        if (files->len == 0 || files->pdata[files->len - 1] != file)
            g_ptr_array_add(files, (gpointer)file);
        at = end;
    }
}

/* The project's UXML files that have an element of that name, or NULL. */
static GPtrArray *files_with(LmCsMachine *vm, const char *name)
{
    if (!vm->uxml_by_name) {
        vm->uxml_by_name =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
        GList *files = lm_unity_project_list(vm->host.project, LM_UNITY_TEMPLATE);
        for (const GList *file = files; file; file = file->next) {
            g_autoptr(LmDiagnostics) ignored = lm_diagnostics_new();
            g_autofree char *text = lm_text_file_read(file->data, NULL, ignored);
            g_autofree char *absolute = g_canonicalize_filename(file->data, NULL);
            if (text)
                index_names(vm->uxml_by_name, lm_arena_strdup(vm->arena, absolute), text);
        }
        g_list_free_full(files, g_free);
    }
    return g_hash_table_lookup(vm->uxml_by_name, name);
}

static char *stem_of(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_ascii_strdown(name, (gssize)strcspn(name, "."));
}

/* How well a UXML file fits the script: by the names that the script looks for, and then by its own name. */
static guint score(LmCsMachine *vm, const LmCsFile *script, const char *uxml)
{
    g_autofree char *script_stem = stem_of(script->path);
    g_autofree char *uxml_stem = stem_of(uxml);
    guint points = strstr(script_stem, uxml_stem) || strstr(uxml_stem, script_stem);
    for (guint i = 0; i < script->query_names->len && --vm->run_steps_left > 0; i++) {
        GPtrArray *files = files_with(vm, script->query_names->pdata[i]);
        points += files && g_ptr_array_find(files, uxml, NULL) ? 2 : 0;
    }
    return points;
}

bool lm_cs_name_points_to(LmCsMachine *vm, const LmUxmlDraft *draft)
{
    const GPtrArray *files = files_with(vm, draft->element.name);
    g_autofree char *own = g_canonicalize_filename(draft->element.place.file, NULL);
    const char *best = NULL;
    guint most = 0;
    for (guint i = 0; files && i < files->len; i++) {
        guint points = files->len > 1 ? score(vm, vm->frame->class->file, files->pdata[i]) + 1 : 1;
        if (points >= most)
            best = points > most ? files->pdata[i] : NULL;
        most = MAX(most, points);
    }
    return g_strcmp0(best, own) == 0;
}

/* Injectors often name what they want, as in [Inject(Id = "Pause")]. */
LmCsValue lm_cs_guess_document(LmCsMachine *vm, const LmCsMember *field)
{
    const GPtrArray *documents = g_hash_table_lookup(vm->components_by_type, "UIDocument");
    for (guint i = 0; documents && field->hint && i < documents->len; i++) {
        LmCsObject *document = documents->pdata[i];
        g_autofree char *stem = stem_of(document->component->uxml ? document->component->uxml : "");
        if (g_strcmp0(document->component->object->name, field->hint) == 0 ||
            g_ascii_strcasecmp(stem, field->hint) == 0)
            return LM_CS_VALUE(OBJECT, .object = document, .is_guess = true);
    }
    return LM_CS_VALUE(UNKNOWN, .text = "UIDocument");
}
