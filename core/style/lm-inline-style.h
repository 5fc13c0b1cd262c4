/* The text of a style attribute: declarations with semicolons between. */
#pragma once

#include "style/lm-style.h"

/* Both strings are trimmed and have no comments. `value` is NULL where the declaration has no colon. */
typedef void (*LmDeclarationFunc)(const char *name, const char *value, gpointer data);

void lm_inline_style_foreach(const char *text, LmDeclarationFunc func, gpointer data);

/* Calls lm_style_apply() for each declaration. Those that use var() are left to the cascade. */
void lm_style_parse(LmStyle *style, const char *text, LmPlace place, LmSeverity severity,
                    LmDiagnostics *diagnostics);

/* `text` with the declarations of `changes` after its own, less those that they override. A change without
 * a value, such as "width:", only removes. */
char *lm_inline_style_merge(const char *text, const char *changes);
/* Reports what is wrong with such changes, and returns false if any of it is an error. */
bool lm_inline_style_check_changes(const char *changes, LmPlace place, LmDiagnostics *diagnostics);
