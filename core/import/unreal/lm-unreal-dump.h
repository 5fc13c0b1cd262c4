/* Parses the output of CommonUI.DumpActivatableTree into plain records. */
#pragma once

#include "import/unreal/lm-unreal-log.h"
#include "language/lm-values.h"

typedef struct {
    const char *action;
    const char *owner;
    LmMode mode;
    bool displayed;
    LmPlace place;
} LmDumpBinding;

typedef struct {
    const char *name;
    LmIndex parent; /* or LM_NONE */
    LmIndex domain; /* of a root, or LM_NONE */
    guint first_binding, n_bindings;
    guint stated_bindings; /* the number that its own line gives */
    gint32 layer;
    bool active;
    bool dead;
    LmPlace place;
} LmDumpNode;

typedef struct {
    const char *name;
    LmPlace place;
} LmDumpDomain;

typedef struct {
    GArray *nodes;       /* LmDumpNode, parents first */
    GArray *bindings;    /* LmDumpBinding, by node */
    GArray *persistent;  /* LmDumpBinding */
    GArray *domains;     /* LmDumpDomain */
    LmIndex active_root; /* as stated, or LM_NONE */
    guint n_dumps;       /* in the whole text */
    LmPlace place;
    GStringChunk *strings;
} LmDump;

/* Parses the dump that `log` holds, and cuts up its lines in doing so. Returns NULL after an error. */
LmDump *lm_dump_parse(LmUnrealLog *log, LmDiagnostics *diagnostics);
void lm_dump_free(LmDump *dump);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmDump, lm_dump_free)

static inline const LmDumpNode *lm_dump_node(const LmDump *dump, guint index)
{
    return &g_array_index(dump->nodes, LmDumpNode, index);
}

static inline const LmDumpBinding *lm_dump_node_binding(const LmDump *dump, const LmDumpNode *node,
                                                        guint index)
{
    return &g_array_index(dump->bindings, LmDumpBinding, node->first_binding + index);
}
