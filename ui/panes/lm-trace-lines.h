/* Puts a row of History into words. */
#pragma once

#include "trace/lm-trace-rows.h"
#include "ui/widgets/lm-row.h"

void lm_trace_line_fill(LmSession *session, const LmTraceRow *row, LmRowData *data);
