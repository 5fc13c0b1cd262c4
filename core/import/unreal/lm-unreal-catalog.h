/* Answers that need a look at every asset of a project. Opening one Blueprint asks for these only when its
 * own references do not tell. */
#pragma once

#include "import/unreal/lm-unreal-class.h"

typedef enum {
    LM_ASSET_WIDGET_BLUEPRINT,
    LM_ASSET_BLUEPRINT,
    LM_ASSET_MAPPING_CONTEXT,
} LmUnrealAssetKind;

/* The files that may be of this kind, sorted. The project keeps the list. */
const GPtrArray *lm_unreal_catalog_files(LmUnrealProject *project, LmUnrealAssetKind kind);

typedef struct {
    LmUnrealClass *class;
    bool is_nested;     /* some Blueprint's tree holds it */
    bool is_referenced; /* some Blueprint names it without holding it, as a push does */
    bool is_screen;     /* U26 */
} LmUnrealWidgetEntry;

/* An LmUnrealWidgetEntry for each Widget Blueprint, by file. It warns of assets that cannot be read, unless
 * the project has been scanned before. */
GArray *lm_unreal_catalog_widgets(LmUnrealProject *project);
/* How many stacks and queues a Blueprint's own tree has. */
guint lm_unreal_count_containers(LmUnrealProject *project, const LmUnrealClass *class);
/* The Blueprint with the most containers, or NULL. `n_in_project` gets the count of all containers. */
LmUnrealClass *lm_unreal_catalog_layout(LmUnrealProject *project, guint *n_in_project);
/* The one Blueprint that implements an interface's function. NULL if none does, or several do. */
LmUnrealClass *lm_unreal_catalog_implementer(LmUnrealProject *project, const LmUnrealClass *interface,
                                             const char *function);
