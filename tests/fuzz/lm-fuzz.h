/* What the fuzz targets share. A target aborts where something that must always hold does not. */
#pragma once

#include "import/lm-load.h"

#include <stdint.h>

/* A case of several files has this line between them. */
#define LM_FUZZ_SEPARATOR "\n=====\n"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A copy of the case's next file, which is empty once there is none. Moves `data` and `size` past it. */
GBytes *lm_fuzz_take_part(const uint8_t **data, size_t *size);

/* There is an error exactly if the input was refused, and each message is fit for a terminal. */
void lm_fuzz_check_messages(const LmDiagnostics *diagnostics, bool accepted);
/* NULL if the file is refused. `options` may be NULL. */
LmDocument *lm_fuzz_load(const char *name, GBytes *bytes, const LmLoadOptions *options);
/* Loads the file. If it is accepted, it must convert to a layout that reads back the same, and settle. */
void lm_fuzz_open(const char *name, GBytes *bytes, const LmLoadOptions *options);

/* Where the file of that name is: in a temporary Unity project, which no reference can leave. */
char *lm_fuzz_asset_path(const char *name);
/* Returns its path. */
char *lm_fuzz_write_asset(const char *name, GBytes *bytes);
