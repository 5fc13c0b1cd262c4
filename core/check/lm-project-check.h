/* Checks every screen of a project, and reports each finding once. Safe to call from any thread. */
#pragma once

#include "check/lm-report.h"
#include "import/lm-load-options.h"

/* Appends an LmReport for each screen, and last one for the project as a whole. lm_report_clear() frees each.
 * `progress` counts states, and may be NULL. */
void lm_check_project(const char *path, const LmLoadOptions *options, const LmLimits *limits,
                      LmJobProgress *progress, GArray *reports);
