/* Where an element comes from, in the terms of the project that was imported. */
#pragma once

#include "document/lm-document.h"

/* `file` relative to the folder `project`. It stays as it is if `project` is NULL or does not hold it. */
char *lm_path_in_project(const char *project, const char *file);
/* "FILE:LINE" or "FILE:OBJECT", with the file relative to the document's project. */
char *lm_document_where(const LmDocument *document, LmPlace place);
/* The element's name as its file spells it, or NULL if it has none there. */
const char *lm_element_source_name(const LmElementDecl *element);
