/* Takes a file's text to an editor and back, so that a save keeps its encoding and its line ends. */
#pragma once

#include "base/lm-base.h"

typedef struct {
    const char *mark;    /* the byte order mark, or "" */
    const char *charset; /* NULL where the text's XML declaration decides, or else UTF-8 */
    bool has_crlf;       /* on every line; mixed ends stay in the text as they are */
} LmTextEncoding;

/* UTF-8, or NULL if the bytes are not text in their encoding. */
char *lm_text_for_editing(GBytes *bytes, LmTextEncoding *encoding);
/* NULL if the encoding lacks one of the characters. */
GBytes *lm_text_for_saving(const char *text, LmTextEncoding encoding, GError **error);
