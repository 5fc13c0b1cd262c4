/* Reads the style sheets of a Unity project, each once and with its imports, and gives them to the builder.
 */
#pragma once

#include "import/unity/lm-unity-media.h"

typedef struct LmUnitySheets LmUnitySheets;

LmUnitySheets *lm_unity_sheets_new(LmUnityProject *project, LmUnityMedia *media, LmBuilder *builder,
                                   LmDiagnostics *diagnostics);
void lm_unity_sheets_free(LmUnitySheets *sheets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmUnitySheets, lm_unity_sheets_free)

/* Each appends to `names`, a value for the attribute `sheets`, all that the file imports and then the file.
 * A sheet that cannot be read is a warning. A theme that cannot be read is an error, and gives false. */
void lm_unity_sheets_attach(LmUnitySheets *sheets, const char *file, GString *names);
bool lm_unity_sheets_attach_theme(LmUnitySheets *sheets, const char *file, GString *names);
