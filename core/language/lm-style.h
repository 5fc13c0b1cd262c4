/* The style properties that bear on geometry, clipping, visibility and the look of the canvas. */
#pragma once

#include "language/lm-diagnostics.h"

typedef struct {
    const char *text; /* inline syntax that parses to this style */

    /* 0xRRGGBBAA; 0 where none is given. */
    guint32 background_color;
    guint32 border_color;
    guint32 color;
    float font_size; /* 0 where none is given */
    float border_radius;
    bool has_image;

    bool clips;        /* overflow: hidden */
    bool display_none; /* P12 */
    bool hidden;       /* P12 */
} LmStyle;

void lm_style_init(LmStyle *style);
/* Applies declarations in inline syntax. What is not modelled is a warning, and a bad value is reported
 * with `severity`. `style->text` is left to the caller. */
void lm_style_parse(LmStyle *style, const char *text, LmPlace place, LmSeverity severity,
                    LmDiagnostics *diagnostics);
