/* Parses USS, Unity's dialect of CSS, into rules. Values stay text: the cascade resolves them. */
#pragma once

#include "style/lm-style.h"

typedef struct {
    const char *property; /* in lower case, unless it is a variable */
    const char *value;
    LmPlace place;
    LmLonghands longhands;
} LmUssDeclaration;

/* What stands between two braces. */
typedef struct {
    GArray *declarations;  /* LmUssDeclaration: the valid ones, in file order */
    GPtrArray *effective;  /* the modelled ones that no later one in the block overrides, last first */
    GHashTable *variables; /* name -> value; or NULL */
    bool affects_input;    /* it can move, show or hide an element */
    bool only_transforms;  /* it does so by translate, scale or rotate alone */
} LmUssBlock;

/* One selector with its block; a comma list gives a rule for each selector. */
typedef struct {
    const char *selector;
    /* Simple selectors ("Label", ".row", "#Play", ":root", "*") and the combinators " " and ">". */
    const char **steps;
    guint n_steps;
    guint32 specificity; /* a byte each for its names, its classes and states, and its types */
    const LmUssBlock *block;
    LmPlace place;
} LmUssRule;

typedef struct {
    const char *url;
    LmPlace place;
} LmUssImport;

typedef struct {
    GArray *rules;   /* of LmUssRule, in file order */
    GArray *imports; /* of LmUssImport */
    GPtrArray *blocks;
    GStringChunk *strings;
} LmUss;

/* `text` starts at `start`, whose file name must outlive the result. What is wrong is reported with
 * `severity` and left out. Where Unity would reject the whole sheet, the result has no rules and no imports.
 */
LmUss *lm_uss_parse(const char *text, LmPlace start, LmSeverity severity, LmDiagnostics *diagnostics);
void lm_uss_free(LmUss *uss);

/* The rules as USS, one a line. */
char *lm_uss_write(const LmUss *uss);

/* An imported style attribute without its invalid declarations, which get warnings. `warned` is a set of
 * owned strings, with which each file is warned of each subject once. */
char *lm_uss_clean_inline(const char *text, LmPlace place, GHashTable *warned, LmDiagnostics *diagnostics);
