/* The UI actions of a DefaultInput.ini. */
#pragma once

#include "base/lm-diagnostics.h"

#define LM_INI_SECTION "[/Script/CommonUI.CommonUIInputSettings]"

typedef struct {
    char *key; /* as written */
    double hold, rollback;
} LmIniKey;

typedef struct {
    char *tag;
    char *label;  /* or NULL */
    GArray *keys; /* LmIniKey */
    LmPlace place;
} LmIniAction;

typedef struct LmInputIni LmInputIni;

/* A line that cannot be read gives a warning. Places point at `file`. */
LmInputIni *lm_input_ini_parse(const char *file, const char *text, LmDiagnostics *diagnostics);
void lm_input_ini_free(LmInputIni *ini);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmInputIni, lm_input_ini_free)

/* In any letter case, as Unreal compares names. NULL if there is none. */
const LmIniAction *lm_input_ini_find(const LmInputIni *ini, const char *tag);
/* Every LmIniAction, in the order of the file. The caller frees the list only. */
GList *lm_input_ini_list(const LmInputIni *ini);
