/* What a project's C++ tells without being compiled: each class's parent, and the names that it uses. */
#pragma once

#include "base/lm-job-progress.h"

typedef struct {
    char *file;
    char *text; /* with comments blanked out, so that lines keep their numbers */
    guint first_line;
} LmCppText;

typedef struct {
    char *name, *parent; /* without the U or A, as assets spell them */
    LmCppText body;      /* of its declaration */
    LmCppText source;    /* the .cpp file of the header's name; read on first use */
} LmCppClass;

typedef struct LmCppIndex LmCppIndex;

/* Reads the headers below the project's Source and Plugins. */
LmCppIndex *lm_cpp_index_new(const char *root, LmJobProgress *progress);
void lm_cpp_index_free(LmCppIndex *index);
/* NULL if no header declares it. */
LmCppClass *lm_cpp_index_find(const LmCppIndex *index, const char *name);

/* Looks for an identifier that starts with `word` in the class's code, or with `then` for the whole
 * identifier and that text after it, spaces aside. Returns whether it is there. `then` and `place` may be
 * NULL. */
bool lm_cpp_class_names(LmCppClass *class, const char *word, const char *then, LmPlace *place);
