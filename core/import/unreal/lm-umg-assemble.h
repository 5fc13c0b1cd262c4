/* Makes a playable layout of one Blueprint or of a whole project (U26, U27). */
#pragma once

#include "document/lm-builder.h"
#include "document/lm-companion.h"
#include "import/unreal/lm-unreal-project.h"

typedef struct {
    LmUasset *asset; /* the Widget Blueprint to open; NULL for the whole project */
    double width, height;
    const LmCompanion *companion; /* or NULL */
} LmUmgRequest;

/* Returns false after it has added an error, or when the project's progress is cancelled. */
bool lm_umg_assemble(LmUnrealProject *project, const LmUmgRequest *request, LmBuilder *builder);
