/* The rules behind an element's style, for the inspector and for answers. They are listed on request. */
#pragma once

#include "style/lm-cascade.h"

/* Strongest first. */
typedef enum {
    LM_ORIGIN_SET, /* inline declarations that a command or a control has set since loading */
    LM_ORIGIN_INLINE,
    LM_ORIGIN_SHEET,
    LM_ORIGIN_THEME,
    LM_ORIGIN_BUILT_IN,
} LmStyleOrigin;

typedef struct {
    char *property; /* as written, so perhaps a shorthand or a variable */
    char *value;
    char *resolved;     /* the value with each var() replaced; NULL where that fails */
    LmPlace place;      /* its file is NULL for one that is built in or was set */
    bool is_overridden; /* stronger declarations set all that it sets */
} LmMatchedDeclaration;

typedef struct {
    LmStyleOrigin origin;
    const char *selector; /* NULL if it is inline or was set */
    LmPlace place;
    GArray *declarations; /* LmMatchedDeclaration, in the order in which they are written */
} LmMatchedRule;

/* An array of LmMatchedRule, strongest first. `written` is the element's inline style as its file has it, at
 * `place`. */
GArray *lm_cascade_list_rules(const LmCascade *cascade, LmIndex result, const char *written, LmPlace place);

/* The declaration that decides a longhand, or NULL. `rule` is set to the rule that it is in. */
const LmMatchedDeclaration *lm_matched_rules_find(const GArray *rules, const char *longhand,
                                                  const LmMatchedRule **rule);
