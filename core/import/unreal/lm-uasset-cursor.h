/* Reads the primitives of an asset within fixed bounds. After the first read that does not fit, `failed` is
 * set and every read gives zero or "", so a caller checks once, at the end of a record. */
#pragma once

#include "import/unreal/lm-uasset.h"

typedef struct {
    LmUasset *asset; /* NULL while only numbers are read */
    const guint8 *data;
    gsize at, end; /* from the start of the file */
    bool failed;
} LmCursor;

/* A cursor on a range of the file, which is read now if it has not been. */
LmCursor lm_cursor_open(LmUasset *asset, gsize start, gsize end);
/* Marks the asset as damaged if the cursor has failed. Returns whether it is still good. */
bool lm_cursor_check(const LmCursor *cursor);

/* The bytes that were passed, or NULL. */
const guint8 *lm_cursor_skip(LmCursor *cursor, gsize size);
guint8 lm_cursor_byte(LmCursor *cursor);
gint32 lm_cursor_int(LmCursor *cursor);
gint64 lm_cursor_int64(LmCursor *cursor);
/* A 4-byte or an 8-byte number. One that is not finite gives 0. */
double lm_cursor_real(LmCursor *cursor, gsize size);
/* The count of a list, which fails unless that many items of `item_size` bytes could follow. */
guint lm_cursor_count(LmCursor *cursor, gsize item_size);

/* These give valid UTF-8 that lasts as long as the asset. */
const char *lm_cursor_string(LmCursor *cursor);
const char *lm_cursor_name(LmCursor *cursor);
const char *lm_cursor_text(LmCursor *cursor);
const char *lm_cursor_soft_path(LmCursor *cursor);
void lm_cursor_skip_string(LmCursor *cursor);
