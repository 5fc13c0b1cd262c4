/* Opens what Unreal's CommonUI.DumpActivatableTree prints, alone or within a log. */
#pragma once

#include "document/lm-document.h"

/* `text` is decoded UTF-8 in each. */
bool lm_unreal_is_dump(const char *text);
/* Whether it is a DefaultInput.ini, which is of use only beside a dump. */
bool lm_unreal_is_input_ini(const char *text);

/* `input_ini` is the path of a DefaultInput.ini, or NULL. Returns NULL after an error. */
LmDocument *lm_unreal_read(const char *file, const char *text, const char *input_ini,
                           LmDiagnostics *diagnostics);
