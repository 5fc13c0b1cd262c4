/* The button that filters the trace by kind, event and element. It emits "changed". */
#pragma once

#include "trace/lm-step-filter.h"

#include <adwaita.h>

#define LM_TYPE_TRACE_FILTER (lm_trace_filter_get_type())
G_DECLARE_FINAL_TYPE(LmTraceFilter, lm_trace_filter, LM, TRACE_FILTER, AdwBin)

LmTraceFilter *lm_trace_filter_new(void);
/* `selected` is the element that "only the selected element" stands for. */
LmStepFilter lm_trace_filter_get(LmTraceFilter *self, LmIndex selected);
void lm_trace_filter_reset(LmTraceFilter *self);
