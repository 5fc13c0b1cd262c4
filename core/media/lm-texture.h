/* The pixels of an image file. Documents share them, so that loading a file again decodes nothing. */
#pragma once

#include "base/lm-base.h"

#include <cairo.h>

enum {
    LM_MAX_IMAGE_PIXELS = 8192 * 8192
};

typedef struct LmTexture LmTexture;

/* Reads only the file's header. False for a format that Leafmost does not draw. */
bool lm_texture_read_size(const char *path, int *width, int *height);

/* Decodes the file at that size, unless it is already in use. NULL if the file is damaged. */
LmTexture *lm_texture_acquire(const char *path, int width, int height);
void lm_texture_release(LmTexture *texture);

/* The smallest of its halved copies that is at least `width` by `height`, or else the largest. */
cairo_surface_t *lm_texture_surface(const LmTexture *texture, double width, double height);
