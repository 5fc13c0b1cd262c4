/* Completes a partly typed console line. */
#pragma once

#include "document/lm-script-context.h"

enum {
    LM_MAX_COMPLETIONS = 200
};

typedef struct {
    const char *text;   /* quoted where it has to be; an attribute's name ends in "=" */
    const char *detail; /* its help, tag or the like; may be NULL */
} LmCompletion;

typedef struct {
    gsize start; /* the byte of the line from which a completion replaces the rest */
    /* First the names that start with the typed word, in any letter case, then those that contain it. */
    LmCompletion *items;
    guint n_items;
    guint n_prefixed;             /* how many start with it */
    const LmCommandInfo *command; /* once its name is typed, for its usage and help; else NULL */
    GStringChunk *strings;
} LmCompletions;

/* `line` is the text up to the cursor. */
LmCompletions *lm_script_context_complete(const LmScriptContext *scope, const char *line);
void lm_completions_free(LmCompletions *completions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmCompletions, lm_completions_free)
