/* Reads a log or a pasted text once, and keeps only one dump's lines and the router's errors. */
#pragma once

#include "base/lm-diagnostics.h"
#include "base/lm-job-progress.h"
#include "import/unreal/lm-unreal-lines.h"

typedef struct {
    char *text;
    bool is_error;          /* or else a warning */
    bool is_about_viewport; /* the game's viewport client is not CommonUI's */
    LmPlace place;          /* of its first occurrence */
} LmRouterMessage;

typedef struct {
    GArray *lines;     /* LmDumpLine: the last dump of the player who was dumped first */
    LmPlace place;     /* of that dump */
    guint n_dumps;     /* in the whole text */
    GArray *messages;  /* LmRouterMessage, each text once */
    bool is_input_ini; /* the text has a section of DefaultInput.ini */
    GStringChunk *strings;
} LmUnrealLog;

/* Reads `bytes`, or the file if they are NULL. Places point at `file`. Returns NULL after an error, or when
 * `progress` is cancelled. */
LmUnrealLog *lm_unreal_log_read(const char *file, GBytes *bytes, LmJobProgress *progress,
                                LmDiagnostics *diagnostics);
void lm_unreal_log_free(LmUnrealLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmUnrealLog, lm_unreal_log_free)
