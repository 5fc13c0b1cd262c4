/* The open file's text, and what keeps the session in step with it: an edit, or a save in another program,
 * reloads the layout and replays the inputs so far.
 *
 * Signals:
 *   "changed"   ()                                       any of the getters may say something else
 *   "replayed"  (LmDocument *before, const char *inputs)  after such a reload
 *   "opened"    ()                                       another file has taken this one's place */
#pragma once

#include <gtksourceview/gtksource.h>

#include "ui/session/lm-session.h"

enum {
    /* The layout is read again this long after the last edit. */
    LM_TYPING_PAUSE_MS = 400
};

#define LM_TYPE_EDITOR (lm_editor_get_type())
G_DECLARE_FINAL_TYPE(LmEditor, lm_editor, LM, EDITOR, GObject)

LmEditor *lm_editor_new(LmSession *session);

/* It is made on the first call, so that a window that never shows its source does not pay for one. */
GtkSourceBuffer *lm_editor_get_buffer(LmEditor *self);
char *lm_editor_get_text(LmEditor *self);
/* False if the file is not text in its own encoding, so that the buffer shows only a likeness of it. */
bool lm_editor_is_editable(LmEditor *self);
bool lm_editor_is_modified(LmEditor *self);
/* Whether the session's layout is what the text says, so that its places are right. */
bool lm_editor_is_current(LmEditor *self);
const char *lm_editor_get_file(LmEditor *self);
/* False for an example or pasted text. */
bool lm_editor_is_on_disk(LmEditor *self);
/* Why the text is not the session's layout. The list is empty unless the text is broken. */
const LmDiagnostics *lm_editor_get_errors(LmEditor *self);

/* Another program has changed the file while there was unsaved text. It stays so until the user chooses. */
bool lm_editor_has_conflict(LmEditor *self);
void lm_editor_resolve_conflict(LmEditor *self, bool keeps_text);

/* That file is then the open one. It refuses to overwrite a change that the user has not seen. */
bool lm_editor_save(LmEditor *self, const char *file, GError **error);
