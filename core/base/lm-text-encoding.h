/* Converts between a file's bytes and UTF-8. This is the only place that knows about encodings. */
#pragma once

#include "base/lm-base.h"

#define LM_UTF8_MARK "\xEF\xBB\xBF"

/* What a save needs in order to write text the way its file had it. */
typedef struct {
    const char *charset; /* NULL if the text's XML declaration decides, or else UTF-8 */
    bool has_mark;       /* the file starts with a byte order mark */
    bool has_crlf;       /* every line ends in CRLF; mixed line ends stay in the text as they are */
} LmTextEncoding;

/* The charset of a file that starts with `data`: that of its byte order mark or XML declaration, or UTF-8. */
char *lm_text_detect_charset(const char *data, gsize size);

/* Converts a file to UTF-8, one block after another. */
typedef struct LmTextDecoder LmTextDecoder;

/* NULL if the system does not know `charset`. */
LmTextDecoder *lm_text_decoder_new(const char *charset);
void lm_text_decoder_free(LmTextDecoder *decoder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmTextDecoder, lm_text_decoder_free)

/* Appends `data` to `text`, and returns how many bytes it used: a character that is cut off by the end of a
 * block is left for the next call. Each stray byte becomes one that is invalid in UTF-8 too, so the caller
 * finds them all with g_utf8_validate_len() and replaces them with g_utf8_make_valid(). */
gsize lm_text_decoder_append(LmTextDecoder *decoder, const char *data, gsize size, bool is_last,
                             GString *text);

/* A file's text for an editor. NULL if it has stray bytes, because saving the text would lose them. */
char *lm_text_for_editing(GBytes *bytes, LmTextEncoding *encoding);
/* The bytes to save. NULL if the encoding lacks one of the characters. */
GBytes *lm_text_for_saving(const char *text, LmTextEncoding encoding, GError **error);
