/* Marks which values of an element come from its UXML. */
#pragma once

#include "document/lm-builder.h"
#include "import/unity/lm-uxml-attributes.h"
#include "import/unity/lm-uxml-draft.h"

/* Notes in the element that it has a tag, and which attributes that gives. */
void lm_uxml_note_tag(LmUxmlElement *element, const LmUxmlAttributes *attributes);
/* For the element that the builder has just opened. */
void lm_uxml_mark(LmBuilder *builder, const LmUxmlDraft *draft);
