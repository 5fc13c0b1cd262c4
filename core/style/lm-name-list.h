/* Lists of names with spaces between, such as an element's classes. A list may be NULL. */
#pragma once

#include "base/lm-base.h"

/* Appends the list's next name to `name` and moves `list` past it. False at the end. */
bool lm_name_list_next(const char **list, GString *name);
bool lm_name_list_contains(const char *list, const char *name);
/* The list with or without `name`. */
char *lm_name_list_change(const char *list, const char *name, bool present);
/* Puts the names in alphabetical order, each once. */
void lm_name_list_sort(GString *list);
