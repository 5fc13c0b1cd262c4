/* A font file of a project. Its functions may be called from any thread. */
#pragma once

#include "base/lm-base.h"

#include <cairo.h>

enum {
    LM_FONT_UNITS = 1000 /* to the em */
};

typedef struct LmFont LmFont;

/* NULL if the file is not a font. */
LmFont *lm_font_open(const char *path);
void lm_font_free(LmFont *font);

/* In multiples of the font size. */
float lm_font_line_height(const LmFont *font);
float lm_font_ascent(const LmFont *font);

/* In font units, or -1 if the font lacks the character. */
int lm_font_advance(const LmFont *font, gunichar c);
bool lm_font_covers(const LmFont *font, const char *text);
/* The outlines of one line of text, in font units from the start of its baseline. The caller destroys them.
 */
cairo_path_t *lm_font_outline(const LmFont *font, const char *text, double *width);
