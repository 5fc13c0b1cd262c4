/* Says what a dump does not carry, and where Leafmost will differ from what it states. */
#pragma once

#include "import/unreal/lm-unreal-actions.h"

/* Reports each as a note or a warning. Returns the notes as sentences, for the layout to show and keep. */
GPtrArray *lm_dump_notes(const LmDump *dump, const LmDumpActions *actions, bool has_ini,
                         LmDiagnostics *diagnostics);
/* Passes on the errors and warnings that the game's own router logged. */
void lm_unreal_log_report(const LmUnrealLog *log, LmDiagnostics *diagnostics);
