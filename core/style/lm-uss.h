/* Parses USS, Unity's dialect of CSS, into rules. Values stay text: the cascade resolves them. */
#pragma once

#include "base/lm-diagnostics.h"

typedef struct {
    const char *property; /* in lower case, unless it is a variable */
    const char *value;
    LmPlace place;
} LmUssDeclaration;

/* One selector with its block; a comma list gives a rule for each selector. */
typedef struct {
    const char *selector;
    /* Simple selectors ("Label", ".row", "#Play", ":root", "*") and the combinators " " and ">". */
    const char **steps;
    guint n_steps;
    guint specificity;
    GArray *declarations; /* of LmUssDeclaration */
} LmUssRule;

typedef struct {
    const char *url;
    LmPlace place;
} LmUssImport;

typedef struct {
    GArray *rules;   /* of LmUssRule, in file order */
    GArray *imports; /* of LmUssImport */
    GStringChunk *strings;
} LmUss;

/* What cannot be parsed is skipped with a warning. `file` must outlive the result. */
LmUss *lm_uss_parse(const char *file, const char *text, LmDiagnostics *diagnostics);
void lm_uss_free(LmUss *uss);

/* The LmUssDeclarations of a style attribute, all at `place`, with their text kept in `strings`. */
GArray *lm_uss_parse_inline(const char *text, LmPlace place, GStringChunk *strings,
                            LmDiagnostics *diagnostics);
