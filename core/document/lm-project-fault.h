/* Faults that an importer sees in a project's own files, and that the layout made from them cannot show: a
 * name that refers to nothing is simply left out of it. `check` reports them. */
#pragma once

#include "document/lm-builder.h"

typedef struct {
    LmCheckCode code;
    const char *element; /* the id of the element that it concerns */
    const char *subject; /* the name at fault, as the project spells it */
    LmPlace place;
} LmProjectFault;

/* The strings are copied. */
void lm_builder_add_project_fault(LmBuilder *builder, LmProjectFault fault);
/* In the order added. NULL past the last. */
const LmProjectFault *lm_document_project_fault(const LmDocument *document, guint index);
