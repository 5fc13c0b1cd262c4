/* What differs between the engines that a layout can follow. */
#pragma once

#include "base/lm-diagnostics.h"
#include "document/lm-document.h"

typedef struct {
    LmEventType type;      /* LM_EVENT_NONE for a key that does not navigate */
    LmDirection direction; /* of a NavigationMove */
} LmKeyNavigation;

/* The navigation event that a key stands for (P7, N2). */
LmKeyNavigation lm_engine_navigation(const LmDocument *document, LmKey key, LmModifiers modifiers);

/* Reports each thing in the layout that its engine does not have. */
void lm_engine_check_layout(const LmDocument *document, LmPlace settings, LmDiagnostics *diagnostics);
