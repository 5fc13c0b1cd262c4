/* The details of the selected element: state, attributes, handlers, bindings, and what set its style. */
#pragma once

#include "ui/widgets/lm-rows.h"

GArray *lm_element_rows_make(LmSession *session);
