/* Shared by the finders that report what an importer saw in a project's files. */
#pragma once

#include "check/lm-findings.h"

/* Makes a finding of each of the document's faults with this code. `describe` writes its sentences, given the
 * name at fault. */
void lm_findings_add_project_faults(LmFindings *findings, LmCheckCode code,
                                    void (*describe)(LmFinding *finding, const char *subject));
