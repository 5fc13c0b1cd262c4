/* Custom properties (--name) and var(). As in Unity, a variable's own var() is resolved where it is used. */
#pragma once

#include "base/lm-base.h"

typedef struct LmUssVariables LmUssVariables;

struct LmUssVariables {
    const LmUssVariables *inherited; /* or NULL */
    GHashTable *own;                 /* name -> value; or NULL */
};

/* `value` with each var() replaced. Where that fails it returns NULL, and `problem` is a sentence to free. */
char *lm_uss_variables_resolve(const LmUssVariables *variables, const char *value, char **problem);
/* The variables that a style attribute defines, or NULL. As in Unity, they serve that attribute only. */
GHashTable *lm_uss_variables_of_inline(const char *text);
