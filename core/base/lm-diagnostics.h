/* Messages about input, each with its place. Readers collect all of them before they give up. */
#pragma once

#include "base/lm-base.h"

typedef enum {
    LM_SEVERITY_NOTE,
    LM_SEVERITY_WARNING,
    LM_SEVERITY_ERROR,
} LmSeverity;

/* Why a document that loaded may differ from the real UI. `check` repeats these messages in its reports. */
typedef enum {
    LM_CAVEAT_NONE,
    LM_CAVEAT_LEFT_OUT,     /* part of the UI is missing from the document, so a check is partial */
    LM_CAVEAT_NOT_KNOWN,    /* the input does not tell, so the importer had to assume */
    LM_CAVEAT_ENGINE_ERROR, /* the game's own log reports a fault, which fails a check */
    LM_N_CAVEATS,
} LmCaveat;

typedef struct {
    LmSeverity severity;
    LmPlace place; /* the list keeps its own copy of the file name */
    const char *message;
    LmCaveat caveat;
    const char *unread_file; /* the template, sheet or other file that could not be read, or NULL */
} LmDiagnostic;

enum {
    LM_MAX_MESSAGES = 200
};

typedef struct LmDiagnostics LmDiagnostics;

LmDiagnostics *lm_diagnostics_new(void);
void lm_diagnostics_free(LmDiagnostics *diagnostics);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmDiagnostics, lm_diagnostics_free)

void lm_diagnostics_add(LmDiagnostics *diagnostics, LmSeverity severity, LmPlace place, const char *format,
                        ...) G_GNUC_PRINTF(4, 5);
/* An error about a name, which goes on to offer `nearest` unless that is NULL. */
void lm_diagnostics_add_unknown(LmDiagnostics *diagnostics, LmPlace place, const char *nearest,
                                const char *format, ...) G_GNUC_PRINTF(4, 5);
/* A warning that limits what a report may claim. NOT_KNOWN is only a note. */
void lm_diagnostics_add_caveat(LmDiagnostics *diagnostics, LmCaveat caveat, LmPlace place, const char *format,
                               ...) G_GNUC_PRINTF(4, 5);
/* A LEFT_OUT warning that loading went on without `file`. `place` is the reference to it, or the fault in it.
 * The message should name the file too. It is kept however many messages there are. */
void lm_diagnostics_add_unread_file(LmDiagnostics *diagnostics, const char *file, LmPlace place,
                                    const char *format, ...) G_GNUC_PRINTF(4, 5);
/* Turns the errors from message `first` on into LEFT_OUT warnings, as loading goes on without their files. */
void lm_diagnostics_tolerate(LmDiagnostics *diagnostics, guint first);
guint lm_diagnostics_count_caveats(const LmDiagnostics *diagnostics, LmCaveat caveat);
/* Whether further errors are only counted. The list keeps LM_MAX_MESSAGES errors, as many of each caveat, and
 * as many other messages. */
bool lm_diagnostics_is_full(const LmDiagnostics *diagnostics);
/* Puts the messages from `first` on, which must be about one file, in the order of their places. */
void lm_diagnostics_sort(LmDiagnostics *diagnostics, guint first);
guint lm_diagnostics_count(const LmDiagnostics *diagnostics);
guint lm_diagnostics_count_errors(const LmDiagnostics *diagnostics);
const LmDiagnostic *lm_diagnostics_get(const LmDiagnostics *diagnostics, guint index);
/* The message of the first error, which warnings may precede. NULL if there is none. */
const char *lm_diagnostics_first_error(const LmDiagnostics *diagnostics);

/* "FILE:LINE:COLUMN: error: what is wrong", safe for a terminal and without a newline. */
char *lm_diagnostic_format(const LmDiagnostic *diagnostic);

/* The one of the NULL-terminated `choices` that is nearest in spelling, or NULL if none is near. */
const char *lm_nearest_spelling(const char *word, const char *const *choices);

/* The same search, for choices that come one at a time. */
typedef struct {
    const char *word;
    const char *nearest; /* so far, or NULL */
    gsize length;
    guint distance; /* what a choice has to beat */
} LmSpeller;

LmSpeller lm_speller_start(const char *word);
/* Returns whether `choice` is the nearest so far. */
bool lm_speller_offer(LmSpeller *speller, const char *choice);
void lm_speller_offer_all(LmSpeller *speller, const char *const *choices);

/* "error", never translated. */
const char *lm_severity_name(LmSeverity severity);
