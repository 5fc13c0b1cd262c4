/* Size: the selected element's box model, and why each axis has its size. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_SIZE_PANE (lm_size_pane_get_type())
G_DECLARE_FINAL_TYPE(LmSizePane, lm_size_pane, LM, SIZE_PANE, LmSessionPane)
