/* Reads a UXML file with all the templates and sheets that it needs, and joins its nodes to them. A cycle,
 * or an expansion that would pass a limit, is refused here, before any element is made. */
#pragma once

#include "import/unity/lm-unity-sheets.h"
#include "import/unity/lm-uxml-tree.h"

typedef struct LmUxmlLinker LmUxmlLinker;

LmUxmlLinker *lm_uxml_linker_new(LmUnityProject *project, LmUnitySheets *sheets, LmBuilder *builder,
                                 LmDiagnostics *diagnostics);
void lm_uxml_linker_free(LmUxmlLinker *linker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmUxmlLinker, lm_uxml_linker_free)

/* The linker owns the result. NULL after an error. */
const LmUxmlFile *lm_uxml_linker_link(LmUxmlLinker *linker, const char *file, GBytes *bytes);
/* The same for a file that loading can do without: it is read once, and its errors are only warnings. */
const LmUxmlFile *lm_uxml_linker_try(LmUxmlLinker *linker, const char *file);
