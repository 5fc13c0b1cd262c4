/* Which element or handler of one version of a layout is which of another. */
#pragma once

#include "state/lm-world.h"

typedef struct LmLikeness LmLikeness;

LmLikeness *lm_likeness_new(const LmWorld *before, const LmWorld *after);
void lm_likeness_free(LmLikeness *likeness);

/* Those with ids go by them. The others go by their tag, their place and their text, as the numbers in
 * automatic ids shift whenever one is added. No element is like no element. */
bool lm_likeness_of_elements(LmLikeness *likeness, LmIndex before, LmIndex after);
bool lm_likeness_of_handlers(LmLikeness *likeness, LmIndex before, LmIndex after);

/* Whether an id, or a fact's value, holds an automatic id such as button@3. */
bool lm_has_automatic_id(const char *text);
