/* What `inspect --provenance` prints: which of an imported document's values were read, inferred or
 * defaulted. */
#pragma once

#include <json-glib/json-glib.h>

#include "document/lm-document.h"

/* An object with the lists "read", "inferred" and "defaulted", of the element's attributes. */
JsonObject *lm_element_provenance_to_json(const LmElementDecl *element);
/* Prints a line for each element, action, domain and binding. */
void lm_print_provenance(const LmDocument *document);
