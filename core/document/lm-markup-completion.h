/* Completes the XML of a layout: tags, attributes and their values. */
#pragma once

#include "document/lm-completion.h"

/* `text` ends at the cursor, and may start anywhere before the tag. Names are those of `document`. An
 * attribute's name ends in "=". */
LmCompletions *lm_markup_complete(LmDocument *document, const char *text);
/* The same for the text of the document's companion. */
LmCompletions *lm_companion_complete(LmDocument *document, const char *text);
