/* The colours that have a meaning. The stylesheets know each as @lm_NAME, and as a class of text and badges.
 */
#pragma once

#include <adwaita.h>

typedef enum {
    LM_COLOUR_PLAIN,       /* text */
    LM_COLOUR_TRICKLE,     /* @lm_trickle, .trickle */
    LM_COLOUR_BUBBLE,      /* @lm_bubble, .bubble */
    LM_COLOUR_LEAFMOST,    /* @lm_leafmost, .leafmost; also what is live */
    LM_COLOUR_ACTIVE_ROOT, /* @lm_active_root, .active-root */
    LM_COLOUR_STOPPED,     /* @lm_stopped, .stopped */
    LM_COLOUR_WARNING,     /* @lm_warning */
    LM_COLOUR_SECONDARY,   /* @lm_secondary, .detail: secondary text */
    LM_COLOUR_CHANGED,     /* @lm_changed, a background */
    LM_COLOUR_ON_FILL,     /* @lm_on_fill: text on any of those above it */
    LM_N_COLOURS,
} LmColour;

/* Defines the colours and loads the stylesheets for the default display. */
void lm_palette_install(void);

/* For the style in force: watch "notify::dark" on the default AdwStyleManager. */
bool lm_palette_is_dark(void);
GdkRGBA lm_colour_rgba(LmColour colour);
const char *lm_colour_class(LmColour colour);
