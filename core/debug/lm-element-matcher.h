/* Which element or handler of one version of a layout is which of another. */
#pragma once

#include "state/lm-world.h"

typedef struct LmElementMatcher LmElementMatcher;

LmElementMatcher *lm_element_matcher_new(const LmWorld *before, const LmWorld *after);
void lm_element_matcher_free(LmElementMatcher *matcher);

/* Those with ids go by them. The others go by their tag, their place and their text, as the numbers in
 * automatic ids shift whenever one is added. No element is like no element. */
bool lm_element_matcher_match(LmElementMatcher *matcher, LmIndex before, LmIndex after);
bool lm_element_matcher_match_handlers(LmElementMatcher *matcher, LmIndex before, LmIndex after);

/* Whether an id, or a fact's value, holds an automatic id such as button@3. */
bool lm_has_automatic_id(const char *text);
