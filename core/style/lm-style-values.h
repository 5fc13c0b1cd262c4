/* The values of style properties. For this folder only. */
#pragma once

#include "style/lm-style.h"

/* Each takes a whole, trimmed value, and writes its result only if that is valid. */
bool lm_style_read_number(const char *text, float *number);
/* Pixels, with or without their unit, or a percentage. */
bool lm_style_read_length(const char *text, LmLength *length);
bool lm_style_read_angle(const char *text, float *degrees);
bool lm_style_read_color(const char *text, guint32 *color);

/* The values of the transform properties, by LmAxis. A bad value may leave the result changed. */
bool lm_style_read_translate(const char *text, LmLength translate[2]);
bool lm_style_read_scale(const char *text, float scale[2]);
bool lm_style_read_rotate(const char *text, float *degrees);
bool lm_style_read_origin(const char *text, LmLength origin[2]);

/* The values of the properties for images and text effects. A bad value leaves the result as it is. */
void lm_style_read_scale_mode(const char *text, LmImageSize *size);
void lm_style_read_image_size(const char *text, LmImageSize *size);
/* `places` is by LmAxis, or one place if `n_axes` is 1. */
void lm_style_read_image_place(const char *text, LmImagePlace *places, int n_axes);
void lm_style_read_shadow(const char *text, LmTextShadow *shadow);
void lm_style_read_outline(const char *text, float *width, guint32 *color);

/* The first of `stops` that is outside quotes and parentheses, or else the end of the text. `stops` holds
 * no letters or digits. */
const char *lm_style_find_stop(const char *text, const char *stops);

enum {
    LM_MAX_VALUE_WORDS = 4
};

/* Cuts `text` up in place. Returns the number of words, or 0 if there are too many. */
int lm_style_split_words(char *text, const char *words[LM_MAX_VALUE_WORDS]);
/* False for an open quote, bracket or comment, which would swallow the declarations written after it. */
bool lm_style_value_is_closed(const char *value);
