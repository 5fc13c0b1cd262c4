#include "ui/window/lm-pane-table.h"

#include <glib/gi18n-lib.h>

#include "ui/inspector/lm-breadcrumb.h"
#include "ui/inspector/lm-elements-pane.h"
#include "ui/inspector/lm-identity-pane.h"
#include "ui/inspector/lm-input-pane.h"
#include "ui/inspector/lm-overrides-pane.h"
#include "ui/inspector/lm-point-pane.h"
#include "ui/inspector/lm-size-pane.h"
#include "ui/inspector/lm-styles-pane.h"
#include "ui/panes/lm-bindings-pane.h"
#include "ui/panes/lm-config-pane.h"
#include "ui/panes/lm-focus-pane.h"
#include "ui/panes/lm-game-pane.h"
#include "ui/panes/lm-path-pane.h"
#include "ui/panes/lm-queue-pane.h"
#include "ui/panes/lm-trace-pane.h"
#include "ui/panes/lm-tree-pane.h"

const LmPaneInfo lm_pane_table[] = {
    {"tree", N_("Activatable Tree"), lm_tree_pane_get_type, LM_AREA_LEFT, LM_AREA_NONE,
     LM_PANE_OWN_CARDS | LM_PANE_NEEDS_ROUTER},
    {"elements", N_("Elements"), lm_elements_pane_get_type, LM_AREA_LEFT, LM_AREA_LEFT,
     LM_PANE_BARE | LM_PANE_FILLS | LM_PANE_REPLACES_TREE},
    {"config", N_("Input Config"), lm_config_pane_get_type, LM_AREA_LEFT, LM_AREA_NONE, LM_PANE_NEEDS_ROUTER},
    {"game", N_("Game State"), lm_game_pane_get_type, LM_AREA_LEFT, LM_AREA_NONE},
    {"focus", N_("Focus and Pointer"), lm_focus_pane_get_type, LM_AREA_LEFT, LM_AREA_NONE,
     LM_PANE_FOLDS_FIRST},
    {"queue", N_("Event Queue"), lm_queue_pane_get_type, LM_AREA_RIGHT, LM_AREA_NONE},
    {"path", N_("Propagation Path"), lm_path_pane_get_type, LM_AREA_RIGHT, LM_AREA_NONE},
    {"bindings", N_("Bindings"), lm_bindings_pane_get_type, LM_AREA_RIGHT, LM_AREA_NONE, LM_PANE_FOLDS_FIRST},
    {"trace", N_("History"), lm_trace_pane_get_type, LM_AREA_BOTTOM, LM_AREA_NONE},
    {"breadcrumb", N_("Ancestors"), lm_breadcrumb_get_type, LM_AREA_NONE, LM_AREA_UNDER_CANVAS, LM_PANE_BARE},
    {"point", N_("At This Point"), lm_point_pane_get_type, LM_AREA_NONE, LM_AREA_BOTTOM, LM_PANE_FILLS},
    {"overrides", N_("Changes"), lm_overrides_pane_get_type, LM_AREA_LEFT, LM_AREA_BOTTOM, LM_PANE_FILLS},
    {"identity", N_("Element"), lm_identity_pane_get_type, LM_AREA_NONE, LM_AREA_RIGHT, LM_PANE_BARE},
    {"size", N_("Size"), lm_size_pane_get_type, LM_AREA_NONE, LM_AREA_RIGHT},
    {"input", N_("Input"), lm_input_pane_get_type, LM_AREA_NONE, LM_AREA_RIGHT},
    {"styles", N_("Styles"), lm_styles_pane_get_type, LM_AREA_NONE, LM_AREA_RIGHT},
    {NULL},
};
