/* Editing a text by keys. Positions count characters. */
#pragma once

#include "state/lm-world.h"

typedef struct {
    GString *text;
    gint32 caret;
    gint32 anchor; /* the other end of the selection */
} LmTextEdit;

/* Whether the KeyDown moves the caret, selects or deletes. */
bool lm_text_edit_takes_key(const LmEvent *event);
void lm_text_edit_apply_key(LmTextEdit *edit, const LmEvent *event);
/* Replaces the selection, unless the text would pass `max_length`. A negative length is no limit. */
void lm_text_edit_insert(LmTextEdit *edit, gunichar character, gint32 max_length);
