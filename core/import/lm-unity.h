/* Opens a UXML file, a scene or a prefab of a Unity project. */
#pragma once

#include "document/lm-companion.h"
#include "import/unity/lm-unity-panel.h"

typedef struct {
    const char *file; /* names the bytes in messages, and references resolve from it */
    GBytes *bytes;
    bool is_scene;     /* or a prefab; else it is UXML */
    const char *theme; /* a .tss or .uss in place of the panel's own, or NULL */
    LmScreen screen;
    bool prefers_reference;       /* the screen that the project is made for replaces that one */
    const LmCompanion *companion; /* or NULL */
    LmJobProgress *progress;
    LmDiagnostics *diagnostics;
} LmUnityRequest;

/* Returns NULL after an error, or when the progress is cancelled. */
LmDocument *lm_unity_read(LmUnityProject *project, const LmUnityRequest *request);
