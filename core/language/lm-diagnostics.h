/* Messages about input, each with its place. Readers collect all of them before they give up. */
#pragma once

#include "language/lm-base.h"

typedef enum {
    LM_SEVERITY_NOTE,
    LM_SEVERITY_WARNING,
    LM_SEVERITY_ERROR,
} LmSeverity;

typedef struct {
    LmSeverity severity;
    LmPlace place; /* the list keeps its own copy of the file name */
    const char *message;
} LmDiagnostic;

typedef struct LmDiagnostics LmDiagnostics;

LmDiagnostics *lm_diagnostics_new(void);
void lm_diagnostics_free(LmDiagnostics *diagnostics);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmDiagnostics, lm_diagnostics_free)

void lm_diagnostics_add(LmDiagnostics *diagnostics, LmSeverity severity, LmPlace place, const char *format,
                        ...) G_GNUC_PRINTF(4, 5);
guint lm_diagnostics_count(const LmDiagnostics *diagnostics);
guint lm_diagnostics_count_errors(const LmDiagnostics *diagnostics);
const LmDiagnostic *lm_diagnostics_get(const LmDiagnostics *diagnostics, guint index);

/* "FILE:LINE:COLUMN: error: what is wrong", safe for a terminal and without a newline. */
char *lm_diagnostic_format(const LmDiagnostic *diagnostic);

/* A copy of `text` with control characters spelled out, so that it cannot drive a terminal. */
char *lm_terminal_safe(const char *text);

/* The one of the NULL-terminated `choices` that is nearest in spelling, or NULL if none is near. */
const char *lm_nearest_spelling(const char *word, const char *const *choices);
