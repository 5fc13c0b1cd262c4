/* Expands the prefab instances of a scene or prefab, so that each object that the game has is one node. */
#pragma once

#include "base/lm-arena.h"
#include "import/unity/lm-unity-project.h"
#include "import/unity/lm-unity-yaml.h"

enum {
    LM_MAX_PREFAB_DEPTH = 32,
    LM_MAX_SCENE_OBJECTS = 2000000, /* an object counts again for each prefab that it lies in */
};

/* One use of a file, in which its ids have a meaning. */
typedef struct LmUnityScope LmUnityScope;

/* A saved {fileID, guid}, with the scope that it was saved in. `value` may be NULL. */
typedef struct {
    const LmYaml *value;
    const LmUnityScope *scope;
} LmUnityReference;

/* A change that a prefab instance makes to one property. */
typedef struct LmUnityOverride {
    const char *path; /* such as "items.Array.data[0].name" */
    const char *text;
    LmUnityReference reference;
    const struct LmUnityOverride *next; /* a stronger one */
} LmUnityOverride;

typedef struct {
    gint64 class_id;
    const LmUnityRecord *record; /* for the stand-in of a model or of a missing prefab, the instance's */
    const LmUnityScope *scope;
    const LmUnityOverride *overrides; /* the weakest, or NULL */
    LmUnityOverride *last_override;
    LmUnityReference parent; /* of a transform or a stand-in */
    bool is_removed;
    gpointer made; /* for the caller: what it has made of the node */
} LmUnityNode;

typedef struct LmUnityPrefabs LmUnityPrefabs;

/* Takes `top`. Returns NULL after an error, or when the progress is cancelled. */
LmUnityPrefabs *lm_unity_prefabs_expand(LmUnityProject *project, LmUnityFile *top, LmJobProgress *progress,
                                        LmDiagnostics *diagnostics);
void lm_unity_prefabs_free(LmUnityPrefabs *prefabs);

/* LmUnityNode, in file order, with the objects of a prefab in the place of its instance. */
const GPtrArray *lm_unity_prefabs_nodes(const LmUnityPrefabs *prefabs);
/* NULL for a null reference, and for one that leads out of the scene. */
LmUnityNode *lm_unity_reference_node(LmUnityReference reference);
/* The node of the GameObject that the node is or belongs to. Takes and may give NULL. */
LmUnityNode *lm_unity_node_owner(LmUnityNode *node);
/* A top-level scalar, with overrides applied. */
const char *lm_unity_node_text(const LmUnityNode *node, const char *key, const char *fallback);
