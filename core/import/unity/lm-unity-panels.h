/* Puts a scene's documents into the draft tree, back to front, each in its panel. */
#pragma once

#include "import/unity/lm-unity-scene.h"
#include "import/unity/lm-uxml.h"

/* The panel whose pixels measure the whole screen: the one with the most active documents. NULL if there is
 * none, or if its settings cannot be read. */
const LmUnityPanel *lm_unity_main_panel(const LmUnityScene *scene);

/* Adds the whole tree, and sets each document's `root`. `theme` is a value for the attribute `sheets` that
 * replaces each panel's theme, or NULL. Returns false past a limit, or once the load is cancelled. */
bool lm_unity_add_panels(LmUxmlExpander *expander, LmUnitySheets *sheets, const LmUnityScene *scene,
                         LmScreen screen, const char *theme);
