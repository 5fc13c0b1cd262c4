/* Makes the world's elements, handlers and bindings from the document's. */
#pragma once

#include "state/lm-world.h"

/* The layout's own tree and the first instance of each screen, all detached. */
void lm_instances_populate(LmWorld *world);

/* The LM_INTEREST() bits that registering the handler gives its element. */
gint32 lm_handler_interests(const LmHandlerDecl *decl);
