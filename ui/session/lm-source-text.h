/* The editor's buffer. GTK lays out a whole line at every change, which freezes it on a very long one, so the
 * buffer folds such a line into short ones. The folds are not part of the text that it gives back. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "base/lm-base.h"

#define LM_TYPE_SOURCE_TEXT (lm_source_text_get_type())
G_DECLARE_FINAL_TYPE(LmSourceText, lm_source_text, LM, SOURCE_TEXT, GtkSourceBuffer)

LmSourceText *lm_source_text_new(void);

/* Starts on another file's text, with nothing to undo. */
void lm_source_text_open(LmSourceText *self, const char *text);
/* Replaces only the part that differs, so that the caret and the scrolling stay, and Undo takes it back. */
void lm_source_text_replace(LmSourceText *self, const char *text);
char *lm_source_text_get(LmSourceText *self);
char *lm_source_text_get_range(LmSourceText *self, const GtkTextIter *start, const GtkTextIter *end);

/* Whether the buffer's lines may differ from the file's. */
bool lm_source_text_is_folded(LmSourceText *self);
/* These convert between positions in the buffer and the file's lines and columns. */
GtkTextIter lm_source_text_iter_at(LmSourceText *self, LmPlace place);
LmPlace lm_source_text_place_of(LmSourceText *self, const GtkTextIter *iter);
