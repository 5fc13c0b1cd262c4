/* Matches the elements and handlers of one version of a layout with those of another. */
#pragma once

#include "state/lm-world.h"

typedef struct LmElementMatcher LmElementMatcher;

LmElementMatcher *lm_element_matcher_new(const LmWorld *before, const LmWorld *after);
void lm_element_matcher_free(LmElementMatcher *matcher);

/* Elements with ids match by id. The others match by tag, position and text, because the numbers in automatic
 * ids shift whenever an element is added. LM_NONE matches LM_NONE. */
bool lm_element_matcher_match(LmElementMatcher *matcher, LmIndex before, LmIndex after);
bool lm_element_matcher_match_handlers(LmElementMatcher *matcher, LmIndex before, LmIndex after);

/* Whether an id, or a fact's value, holds an automatic id such as button@3. */
bool lm_has_automatic_id(const char *text);
