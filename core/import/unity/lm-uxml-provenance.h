/* Marks which values of the element that was just opened come from its UXML. */
#pragma once

#include "import/unity/lm-uxml-attributes.h"
#include "import/unity/lm-uxml-emitter.h"

/* For an element that has a tag. `id` is the id that it got, or NULL. */
void lm_uxml_mark_element(LmBuilder *builder, const LmUxmlElement *element,
                          const LmUxmlAttributes *attributes, const char *id);
/* For a part of a control or the panel's root, which no tag describes. */
void lm_uxml_mark_implied(LmBuilder *builder, const LmUxmlElement *element);
