/* Types that every layer uses. */
#pragma once

#include <assert.h>
#include <glib.h>
#include <stdbool.h>

/* A position in one of the document's or the world's tables. */
typedef gint32 LmIndex;
#define LM_NONE (-1)

/* For accessors on the hot path. Unlike g_assert(), release builds leave it out. */
#define LM_ASSERT_INDEX(index, count) assert((gsize)(index) < (gsize)(count))

/* Lines and columns count from 1; 0 is unknown. The document or script context that made a place owns its
 * file name. A place in a binary file has line 0, and its column stands for an object: see lm-place.h. */
typedef struct {
    const char *file;
    guint32 line;
    guint32 column;
} LmPlace;

typedef struct {
    float x, y, width, height;
} LmRect;

enum {
    LM_FRAMES_PER_SECOND = 60,
    LM_MAX_FILE_BYTES = 64 * 1024 * 1024,
    LM_MAX_ELEMENTS = 1000000,
    LM_MAX_VIEWPORT_PIXELS = 1000000,
    LM_MAX_LEVELS = 256,
#ifdef LM_FUZZING
    LM_MAX_COMMAND_STEPS = 20000, /* or runaway loops would take all of a fuzzer's time */
#else
    LM_MAX_COMMAND_STEPS = 2000000,
#endif
    LM_MAX_COMMAND_CHANGES = 20 * LM_MAX_COMMAND_STEPS,
    LM_MAX_NESTING = 1000,
    LM_MAX_SETTLE_FRAMES = 5000,
    /* Of any duration, and of `tick` in frames: a day. */
    LM_MAX_SECONDS = 86400,
};
