/* Why an element has its width and its height, in words. */
#pragma once

#include "geometry/lm-box-model.h"

/* "562 wide", "stretched to fill .panel", "680, less 118 of margin". */
typedef struct {
    char *size;
    char *reason;
    char *detail; /* or NULL */
} LmSizeWords;

/* By LmAxis. False where the element has no rect. It costs one layout of the whole screen. */
bool lm_size_words(const LmWorld *world, LmIndex element, LmSizeWords words[2]);
void lm_size_words_clear(LmSizeWords words[2]);

/* A length with at most one decimal, and none if it is whole. */
char *lm_format_pixels(float pixels);
