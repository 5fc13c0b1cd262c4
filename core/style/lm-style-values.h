/* The values of style properties. Private to the style parser. */
#pragma once

#include "style/lm-style.h"

/* Each takes a whole, trimmed value, and writes its result only if that is valid. */
bool lm_style_read_number(const char *text, float *number);
/* Pixels, with or without their unit, or a percentage. */
bool lm_style_read_length(const char *text, LmLength *length);
bool lm_style_read_color(const char *text, guint32 *color);

/* The first of `stops`, which are no letters or digits, outside quotes and parentheses; or else the end. */
const char *lm_style_find_stop(const char *text, const char *stops);
