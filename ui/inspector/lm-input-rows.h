/* The rows under the Input pane's switches. */
#pragma once

#include "ui/widgets/lm-rows.h"

/* The selected element's value, its state as an activatable, its handlers and its bindings. */
GArray *lm_input_rows_make(LmSession *session);
