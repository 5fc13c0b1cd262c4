/* Prints the steps of one input, as `leafmost run` does. The cursor is at the end of that input. */
#pragma once

#include "why/lm-why.h"

#include <stdio.h>

/* Sentences, indented by cause, without internal steps, or hover, capture and focus events that ran no
 * handler. */
void lm_trace_write_text(LmSim *sim, guint input, FILE *stream);
/* The input with its summary, or a query with its answer, and no steps. */
void lm_trace_write_answer(LmSim *sim, guint input, FILE *stream);
/* One JSON object a line, for every step. */
void lm_trace_write_jsonl(LmSim *sim, guint input, FILE *stream);

/* An answer and its links as lines of text, each after `prefix`. */
void lm_answer_write_text(const LmAnswer *answer, const char *prefix, FILE *stream);
