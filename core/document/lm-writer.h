/* Writes the XML layout format. */
#pragma once

#include "document/lm-document.h"

/* A layout, in UTF-8, that reads back as the same document. Defaults and automatic ids are left out. */
char *lm_layout_write(const LmDocument *document);
