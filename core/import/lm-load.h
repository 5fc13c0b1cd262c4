/* Opens any file that Leafmost reads, whatever its kind. Safe to call from any thread. */
#pragma once

#include "document/lm-document.h"

typedef struct {
    const char *theme;     /* a .tss or .uss for UXML, or NULL */
    const char *input_ini; /* a DefaultInput.ini for an Unreal dump, or NULL */
} LmLoadOptions;

/* `options` may be NULL. Each returns NULL after an error. */
LmDocument *lm_load_file(const char *file, const LmLoadOptions *options, LmDiagnostics *diagnostics);
/* `file` names the bytes in messages, and references resolve beside it. */
LmDocument *lm_load_bytes(const char *file, GBytes *bytes, const LmLoadOptions *options,
                          LmDiagnostics *diagnostics);
