#include "ui/window/lm-pane-table.h"

#include <glib/gi18n-lib.h>

#include "ui/inspector/lm-elements-pane.h"
#include "ui/panes/lm-bindings-pane.h"
#include "ui/panes/lm-config-pane.h"
#include "ui/panes/lm-path-pane.h"
#include "ui/panes/lm-queue-pane.h"
#include "ui/panes/lm-sentence-bar.h"
#include "ui/panes/lm-trace-pane.h"
#include "ui/panes/lm-tree-pane.h"

const LmPaneInfo lm_pane_table[] = {
    {"tree", N_("Activatable Tree"), lm_tree_pane_get_type, LM_AREA_LEFT},
    {"elements", N_("Elements"), lm_elements_pane_get_type, LM_AREA_LEFT},
    {"config", N_("Input Config"), lm_config_pane_get_type, LM_AREA_RIGHT},
    {"bindings", N_("Bindings"), lm_bindings_pane_get_type, LM_AREA_RIGHT},
    {"sentence", N_("Current step"), lm_sentence_bar_get_type, LM_AREA_SENTENCE},
    {"queue", N_("Event Queue"), lm_queue_pane_get_type, LM_AREA_ROUTE},
    {"path", N_("Propagation Path"), lm_path_pane_get_type, LM_AREA_ROUTE},
    {"trace", N_("Trace"), lm_trace_pane_get_type, LM_AREA_BOTTOM},
    {NULL},
};
