/* Clauses about what styles and data bindings do to an element. Each is a phrase to free, or NULL if there is
 * nothing to say. */
#pragma once

#include "state/lm-world.h"

/* Says so if a data binding decides whether the element, or one around it, is shown or takes clicks. */
char *lm_bound_shown_clause(const LmWorld *world, LmIndex element);
/* Says so if a data binding decides whether the element, or one around it, is enabled. */
char *lm_bound_enabled_clause(const LmWorld *world, LmIndex element);
/* Says so if the element, or one around it, is scaled to nothing. `culprit` is set to that element. */
char *lm_scaled_away_clause(const LmWorld *world, LmIndex element, LmIndex *culprit);
