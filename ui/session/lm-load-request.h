/* What a session is asked to open. */
#pragma once

#include "import/lm-load.h"

/* The scenario that the inputs began from, if any. */
typedef struct {
    const char *file; /* the file that they were read from or saved to, or NULL */
    GBytes *on_disk;  /* that file's bytes at the time */
    GBytes *written;  /* the scenario's text without the inputs dropped since, or NULL */
    bool is_unsaved;  /* the user has injected since, other than by moving the pointer */
} LmInputsOrigin;

typedef struct {
    const char *file;
    GBytes *bytes; /* NULL to read the file */
    bool is_file;  /* false for an example or pasted text, which `file` only names */
    LmLoadOptions options;
    const char *scenario_file; /* or NULL */
    const char *scenario;      /* its text; NULL to read the file, if there is one */
    bool keeps_place;          /* a reload: the input, pace, selection and origin stay as they are */
    bool is_edit;              /* a reload after the open file's text has changed */
    bool is_exercise;          /* a lesson's layout, whose edits are dropped unasked when the page turns */
    bool
        switches_screen; /* to another of the same project; `scenario` has the inputs that it was left with */
    bool edits_companion; /* the editor shows the project's companion, even if the file is text */
    GBytes *companion;    /* the companion's unsaved text, or NULL to read its file */

    /* Earlier work is being brought back by Undo or after a crash. `bytes` may be older than the file. */
    bool is_restored;
    LmInputsOrigin origin;
    const char *unsaved_text; /* for the editor to put in place of `bytes`, or NULL */
    guint undo_id;            /* the Undo or Redo entry that this is, or 0 */
} LmLoadRequest;

/* Each copy owns its strings and bytes. */
LmInputsOrigin lm_inputs_origin_copy(const LmInputsOrigin *origin);
void lm_inputs_origin_clear(LmInputsOrigin *origin);
LmLoadRequest lm_load_request_copy(const LmLoadRequest *request);
void lm_load_request_clear(LmLoadRequest *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmLoadRequest, lm_load_request_clear)
