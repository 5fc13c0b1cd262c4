/* The images and fonts that a document's styles refer to, by the keys of their references. An importer fills
 * it in, and after that threads can share it. */
#pragma once

#include "base/lm-diagnostics.h"
#include "base/lm-job-progress.h"
#include "media/lm-font.h"
#include "media/lm-texture.h"

enum {
    LM_MAX_TEXTURE_SIDE = 2048,
    /* For all of a document's textures. Past it, each is decoded at a smaller size. */
    LM_MAX_TEXTURE_BYTES = 256 * 1024 * 1024,
};

typedef struct {
    char *path;
    int width, height;
    LmTexture *texture; /* NULL until lm_media_decode(), and if the file is damaged */
} LmImageFile;

/* A whole file, or one sprite of it. */
typedef struct {
    const LmImageFile *file;
    LmRect area;         /* in fractions of the file's size */
    float width, height; /* in the game's texels */
    float border[4];     /* a sprite's slices in texels: left, top, right, bottom */
    float slice_scale;   /* pixels for each texel of a slice */
    bool is_pixelated;
} LmImage;

typedef struct LmMedia LmMedia;

LmMedia *lm_media_new(void);
LmMedia *lm_media_ref(LmMedia *media);
void lm_media_unref(LmMedia *media);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmMedia, lm_media_unref)

/* Each opens a path once, and gives NULL if the file cannot be used. */
const LmImageFile *lm_media_open_image(LmMedia *media, const char *path);
const LmFont *lm_media_open_font(LmMedia *media, const char *path);
void lm_media_set_image(LmMedia *media, guint64 key, const LmImage *image);
void lm_media_set_font(LmMedia *media, guint64 key, const LmFont *font);

/* These take NULL for `media`, and give NULL for an unknown key. */
const LmImage *lm_media_image(const LmMedia *media, guint64 key);
const LmFont *lm_media_font(const LmMedia *media, guint64 key);
bool lm_media_has_fonts(const LmMedia *media);

/* Decodes the images, unless that is done. It is slow, so the window calls it while it loads. A damaged file
 * gets a warning. Any of the arguments may be NULL. */
void lm_media_decode(LmMedia *media, LmJobProgress *progress, LmDiagnostics *diagnostics);
