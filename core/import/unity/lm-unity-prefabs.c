#include "import/unity/lm-unity-prefabs.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct LmUnityScope {
    GHashTable *nodes; /* gint64 id -> LmUnityNode, with those of its prefab instances */
};

typedef struct {
    LmUnityFile *file; /* NULL for a model, and where it is missing or unreadable */
    bool is_expanding;
} Source;

struct LmUnityPrefabs {
    LmUnityProject *project;
    LmJobProgress *progress;
    LmDiagnostics *diagnostics;
    LmArena *arena;
    LmUnityFile *top;
    GHashTable *sources; /* guid -> Source */
    GPtrArray *tables;   /* those of the scopes */
    GPtrArray *nodes;
    guint n_steps;
};

LmUnityNode *lm_unity_reference_node(LmUnityReference reference)
{
    gint64 id = lm_yaml_integer(reference.value, "fileID", 0);

    return id && !lm_yaml_get(reference.value, "guid") ? g_hash_table_lookup(reference.scope->nodes, &id)
                                                       : NULL;
}

LmUnityNode *lm_unity_node_owner(LmUnityNode *node)
{
    if (node && node->class_id != LM_UNITY_GAME_OBJECT)
        node = lm_unity_reference_node(
            (LmUnityReference){lm_yaml_get(node->record->fields, "m_GameObject"), node->scope});
    return node && node->class_id == LM_UNITY_GAME_OBJECT ? node : NULL;
}

const char *lm_unity_node_text(const LmUnityNode *node, const char *key, const char *fallback)
{
    const char *text = lm_yaml_text(node->record->fields, key);

    for (const LmUnityOverride *override = node->overrides; override; override = override->next)
        if (strcmp(override->path, key) == 0)
            text = override->text;
    return text ? text : fallback;
}

const GPtrArray *lm_unity_prefabs_nodes(const LmUnityPrefabs *prefabs)
{
    return prefabs->nodes;
}

static void name_node(LmUnityPrefabs *prefabs, LmUnityScope *scope, gint64 id, LmUnityNode *node)
{
    prefabs->n_steps++;
    g_hash_table_insert(scope->nodes, lm_arena_copy(prefabs->arena, &id, sizeof id), node);
}

static LmUnityNode *add_node(LmUnityPrefabs *prefabs, LmUnityScope *scope, const LmUnityRecord *record)
{
    LmUnityNode *node =
        lm_arena_copy(prefabs->arena, &(LmUnityNode){record->class_id, record, scope}, sizeof *node);

    node->parent = (LmUnityReference){lm_yaml_get(record->fields, "m_Father"), scope};
    g_ptr_array_add(prefabs->nodes, node);
    name_node(prefabs, scope, record->id, node);
    return node;
}

static LmUnityFile *read_prefab(LmUnityPrefabs *prefabs, const char *guid, LmPlace place)
{
    g_autofree char *path = lm_unity_project_find_guid(prefabs->project, guid, LM_UNITY_PREFAB);
    g_autofree char *model = path ? NULL : lm_unity_project_find_guid(prefabs->project, guid, LM_UNITY_MODEL);

    if (!path && !model)
        lm_diagnostics_add_caveat(
            prefabs->diagnostics, LM_CAVEAT_NOT_KNOWN, place,
            _("the prefab with the guid %.32s was not found, so any UI in it is missing"), guid);
    if (!path)
        return NULL;

    guint first = lm_diagnostics_count(prefabs->diagnostics);
    LmUnityFile *file = lm_unity_file_read(path, prefabs->diagnostics);
    lm_diagnostics_tolerate(prefabs->diagnostics, first);
    return file;
}

static Source *find_source(LmUnityPrefabs *prefabs, const LmUnityRecord *instance)
{
    const char *guid = lm_yaml_text(lm_yaml_get(instance->fields, "m_SourcePrefab"), "guid");
    Source *source = g_hash_table_lookup(prefabs->sources, guid ? guid : "");

    if (!source) {
        source = g_new(Source, 1);
        *source = (Source){guid ? read_prefab(prefabs, guid, instance->place) : NULL};
        g_hash_table_insert(prefabs->sources, (gpointer)(guid ? guid : ""), source);
    }
    return source;
}

static LmUnityNode *find_in(const LmUnityScope *scope, const LmYaml *reference)
{
    gint64 id = lm_yaml_integer(reference, "fileID", 0);

    return g_hash_table_lookup(scope->nodes, &id);
}

static void add_override(LmUnityPrefabs *prefabs, LmUnityNode *node, const LmYaml *change,
                         const LmUnityScope *scope)
{
    LmUnityOverride override = {lm_yaml_text(change, "propertyPath"),
                                lm_yaml_text(change, "value"),
                                {lm_yaml_get(change, "objectReference"), scope}};

    prefabs->n_steps++;
    if (!node || !override.path || !override.text)
        return;

    LmUnityOverride *kept = lm_arena_copy(prefabs->arena, &override, sizeof override);
    *(node->last_override ? &node->last_override->next : &node->overrides) = kept;
    node->last_override = kept;
}

static void remove_nodes(LmUnityPrefabs *prefabs, const LmUnityScope *inner, const LmYaml *reference)
{
    for (; reference; reference = reference->next) {
        LmUnityNode *node = find_in(inner, reference);

        prefabs->n_steps++;
        if (node)
            node->is_removed = true;
    }
}

/* `first` is the position of the instance's first node. */
static void adopt(LmUnityPrefabs *prefabs, LmUnityScope *scope, const LmUnityRecord *instance,
                  const LmUnityScope *inner, guint first)
{
    const LmYaml *changes = lm_yaml_get(instance->fields, "m_Modification");
    GHashTableIter iter;
    gpointer id = NULL, node = NULL;

    /* This is the id by which an outer file names an object of a nested prefab. */
    for (g_hash_table_iter_init(&iter, inner->nodes); g_hash_table_iter_next(&iter, &id, &node);) {
        gint64 joined = (instance->id ^ *(gint64 *)id) & G_MAXINT64;

        if (!g_hash_table_contains(scope->nodes, &joined))
            name_node(prefabs, scope, joined, node);
    }
    for (guint i = first; i < prefabs->nodes->len; i++) {
        LmUnityReference *parent = &((LmUnityNode *)prefabs->nodes->pdata[i])->parent;

        if (parent->value && lm_yaml_integer(parent->value, "fileID", 0) == 0)
            *parent = (LmUnityReference){lm_yaml_get(changes, "m_TransformParent"), scope};
    }
    for (const LmYaml *change = lm_yaml_items(changes, "m_Modifications"); change; change = change->next)
        add_override(prefabs, find_in(inner, lm_yaml_get(change, "target")), change, scope);
    remove_nodes(prefabs, inner, lm_yaml_items(changes, "m_RemovedComponents"));
    remove_nodes(prefabs, inner, lm_yaml_items(changes, "m_RemovedGameObjects"));
}

/* One object stands for a model or an unread prefab, so that what the scene adds to it keeps its parent. */
static void add_stand_in(LmUnityPrefabs *prefabs, LmUnityScope *scope, const LmUnityRecord *instance)
{
    const LmYaml *changes = lm_yaml_get(instance->fields, "m_Modification");
    LmUnityNode *node = add_node(prefabs, scope, instance);
    gint64 named = 0;

    node->class_id = LM_UNITY_GAME_OBJECT;
    node->parent = (LmUnityReference){lm_yaml_get(changes, "m_TransformParent"), scope};
    /* Unity always saves the name of an instance's top object, which tells that object from the others. */
    for (const LmYaml *change = lm_yaml_items(changes, "m_Modifications"); change; change = change->next)
        if (g_strcmp0(lm_yaml_text(change, "propertyPath"), "m_Name") == 0)
            named = lm_yaml_integer(lm_yaml_get(change, "target"), "fileID", 0);
    for (const LmYaml *change = lm_yaml_items(changes, "m_Modifications"); change; change = change->next)
        add_override(prefabs,
                     lm_yaml_integer(lm_yaml_get(change, "target"), "fileID", 0) == named ? node : NULL,
                     change, scope);
}

static void name_stripped(LmUnityPrefabs *prefabs, LmUnityScope *scope, const LmUnityRecord *record,
                          GHashTable *instances)
{
    const LmYaml *instance = lm_yaml_get(record->fields, "m_PrefabInstance");
    gint64 instance_id = lm_yaml_integer(instance, "fileID", 0);
    const LmUnityScope *inner = g_hash_table_lookup(instances, &instance_id);
    LmUnityNode *node = NULL;

    if (inner)
        node = find_in(inner, lm_yaml_get(record->fields, "m_CorrespondingSourceObject"));
    else if (record->class_id != LM_UNITY_BEHAVIOUR)
        node = find_in(scope, instance);
    if (node)
        name_node(prefabs, scope, record->id, node);
}

static LmUnityScope *expand(LmUnityPrefabs *prefabs, const LmUnityFile *file, guint depth);

static bool expand_instance(LmUnityPrefabs *prefabs, LmUnityScope *scope, const LmUnityRecord *instance,
                            GHashTable *instances, guint depth)
{
    Source *source = find_source(prefabs, instance);
    guint first = prefabs->nodes->len;

    if (source->is_expanding)
        lm_diagnostics_add_caveat(prefabs->diagnostics, LM_CAVEAT_LEFT_OUT, instance->place,
                                  _("this prefab contains itself, so the inner instance is left out"));
    else if (source->file && depth >= LM_MAX_PREFAB_DEPTH)
        lm_diagnostics_add_caveat(
            prefabs->diagnostics, LM_CAVEAT_LEFT_OUT, instance->place,
            _("prefabs are nested deeper than the limit of %d levels, so this instance is left out"),
            LM_MAX_PREFAB_DEPTH);
    if (!source->file || source->is_expanding || depth >= LM_MAX_PREFAB_DEPTH) {
        add_stand_in(prefabs, scope, instance);
        return true;
    }
    source->is_expanding = true;
    LmUnityScope *inner = expand(prefabs, source->file, depth + 1);
    source->is_expanding = false;
    if (inner) {
        g_hash_table_insert(instances, (gpointer)&instance->id, inner);
        adopt(prefabs, scope, instance, inner, first);
    }
    return inner != NULL;
}

static LmUnityScope *expand(LmUnityPrefabs *prefabs, const LmUnityFile *file, guint depth)
{
    g_autoptr(GHashTable) instances = g_hash_table_new(g_int64_hash, g_int64_equal); /* id -> LmUnityScope */
    LmUnityScope *scope = lm_arena_copy(
        prefabs->arena, &(LmUnityScope){g_hash_table_new(g_int64_hash, g_int64_equal)}, sizeof *scope);

    g_ptr_array_add(prefabs->tables, scope->nodes);
    prefabs->n_steps += 1 + lm_unity_file_count(file) / 16;
    for (guint i = 0; i < lm_unity_file_count(file); i++) {
        const LmUnityRecord *record = lm_unity_file_record(file, i);

        if (prefabs->n_steps > LM_MAX_SCENE_OBJECTS) {
            lm_diagnostics_add(prefabs->diagnostics, LM_SEVERITY_ERROR, record->place,
                               _("with its prefabs expanded, the scene has more than the limit of %d objects "
                                 "and overrides"),
                               LM_MAX_SCENE_OBJECTS);
            return NULL;
        }
        if (record->is_stripped || (!record->fields && !g_str_equal(record->type, "PanelRenderer")))
            continue;
        if (record->class_id != LM_UNITY_PREFAB_INSTANCE)
            add_node(prefabs, scope, record);
        else if (!lm_job_progress_note(prefabs->progress, 0, 0) ||
                 !expand_instance(prefabs, scope, record, instances, depth))
            return NULL;
    }
    for (guint i = 0; i < lm_unity_file_count(file); i++)
        if (lm_unity_file_record(file, i)->is_stripped)
            name_stripped(prefabs, scope, lm_unity_file_record(file, i), instances);
    return scope;
}

static void free_source(gpointer source)
{
    lm_unity_file_free(((Source *)source)->file);
    g_free(source);
}

LmUnityPrefabs *lm_unity_prefabs_expand(LmUnityProject *project, LmUnityFile *top, LmJobProgress *progress,
                                        LmDiagnostics *diagnostics)
{
    LmUnityPrefabs *prefabs = g_new(LmUnityPrefabs, 1);

    *prefabs = (LmUnityPrefabs){
        .project = project,
        .progress = progress,
        .diagnostics = diagnostics,
        .arena = lm_arena_new(),
        .top = top,
        .sources = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_source),
        .tables = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref),
        .nodes = g_ptr_array_new(),
    };
    if (!expand(prefabs, top, 0))
        g_clear_pointer(&prefabs, lm_unity_prefabs_free);
    return prefabs;
}

void lm_unity_prefabs_free(LmUnityPrefabs *prefabs)
{
    g_ptr_array_unref(prefabs->nodes);
    g_ptr_array_unref(prefabs->tables);
    g_hash_table_unref(prefabs->sources);
    lm_unity_file_free(prefabs->top);
    lm_arena_free(prefabs->arena);
    g_free(prefabs);
}
