/* The values url(…) and resource(…). */
#pragma once

#include "base/lm-base.h"

typedef struct {
    char *address; /* without its quotes */
    gsize offset;  /* of the address in the value */
    bool is_resource;
} LmStyleReference;

bool lm_style_reference_parse(const char *value, LmStyleReference *reference);
void lm_style_reference_clear(LmStyleReference *reference);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmStyleReference, lm_style_reference_clear)

enum {
    LM_NO_FONT_ASSET = 1 /* the key of `-unity-font-definition: none` */
};

/* A hash of the reference, by which a style names the file. It is 0 if the value is no reference, and never
 * LM_NO_FONT_ASSET. */
guint64 lm_style_reference_key(const char *value);
