/* Turns the attributes of Unity's controls into those of the layout format's. */
#pragma once

#include "import/unity/lm-uxml-attributes.h"
#include "import/unity/lm-uxml-emitter.h"

/* For the element that was just opened. A bad value gets a warning, and the default. */
void lm_uxml_emit_settings(LmUxmlEmitter *emitter, const LmControl *control,
                           const LmUxmlAttributes *attributes);
