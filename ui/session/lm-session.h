/* The one view state that every pane watches: what is open, its simulation, the cursor and the selection.
 *
 * Signals, with their arguments after the session:
 *   "changed"     (guint LmSessionChanges) once before the next frame, however many things changed
 *   "loaded"      ()                  at once: the simulation is a new one, and every index kept is void
 *   "rewound"     (guint n_inputs)    at once: only that many inputs are left, and others may follow
 *   "refused"     (LmDiagnostics *)   a load failed, and nothing has changed
 *   "broken"      (LmDiagnostics *)   likewise, but the request was an edit
 *   "notice"      (const char *, gboolean offers_undo)
 *   "show-why"    (const LmQuestion *)
 *   "show-query"  (const LmCommand *) a `why` or a `show`
 *   "show-rule"   (guint LmRule)
 *   "show-source" (const LmPlace *) */
#pragma once

#include <gio/gio.h>

#include "base/lm-job-progress.h"
#include "import/lm-load.h"
#include "trace/lm-stepping.h"

#define LM_TYPE_SESSION (lm_session_get_type())
G_DECLARE_FINAL_TYPE(LmSession, lm_session, LM, SESSION, GObject)

typedef enum {
    LM_CHANGED_SIM = 1 << 0, /* it comes with all the others */
    LM_CHANGED_TRACE = 1 << 1,
    LM_CHANGED_CURSOR = 1 << 2, /* so the state, and perhaps the shown input or route */
    LM_CHANGED_SELECTION = 1 << 3,
    LM_CHANGED_PACE = 1 << 4,
    LM_CHANGED_KEYS = 1 << 5, /* those that the user holds */
    LM_CHANGED_PROGRESS = 1 << 6,
    /* The cursor met or crossed a step that can change the tree, the nodes or what is live. Only then may a
     * pane do work in proportion to the layout. */
    LM_CHANGED_STRUCTURE = 1 << 7,
    LM_CHANGED_ALL = (1 << 8) - 1,
} LmSessionChanges;

typedef enum {
    LM_PACE_RUNNING, /* the cursor is at the end, and input runs to its end at once */
    LM_PACE_PAUSED,  /* input stops at its first step */
    LM_PACE_PLAYING, /* the cursor walks to the end, and then it is running */
} LmPace;

/* What "Why?" is asked of, by the world's indices. */
typedef struct {
    LmAbout about;
    LmIndex index;   /* the handler, binding, element, action, key or fact */
    LmIndex element; /* a fact's argument, or LM_NONE */
} LmQuestion;

/* It starts on an empty layout, so there is always a simulation. */
LmSession *lm_session_new(void);
/* Emits a pending "changed" now. */
void lm_session_flush(LmSession *self);
/* Whether the state has moved on since the last "changed", so that what a pane keeps may be void. */
bool lm_session_is_stale(LmSession *self);

LmSim *lm_session_get_sim(LmSession *self);
/* Its state is that of the cursor. Whoever seeks in it puts it back before returning. */
LmWorld *lm_session_get_world(LmSession *self);
LmDocument *lm_session_get_document(LmSession *self);

/* Long work on other threads, which the window shows and the user may cancel (lm-session-jobs.c) */

typedef struct LmJob LmJob;

typedef struct {
    void (*work)(gpointer data, LmJobProgress *progress);
    /* On the main thread. After a cancel, `work` may still be using the data. */
    void (*end)(gpointer data, bool is_cancelled);
    GDestroyNotify free; /* on either thread */
} LmJobKind;

/* The job may be used until its `end` is called, or it is abandoned. With a NULL title it runs in the
 * background: only its owner shows or cancels it, and must abandon it before the session is freed. */
LmJob *lm_job_start(LmSession *session, const LmJobKind *kind, const char *title, gpointer data);
/* Ends the job before it returns, if the job is quick. */
void lm_job_wait_briefly(LmJob *job);
/* Cancels it with no call of `end`. */
void lm_job_abandon(LmJob *job);
/* Asks `work` to return early. The job then ends as one that was not cancelled, with what it has done. */
void lm_job_finish_early(LmJob *job);
guint lm_job_count_done(LmJob *job);

bool lm_session_has_jobs(LmSession *self);
/* The title of the job to show, or NULL. The fraction is negative where it is not known. */
const char *lm_session_get_progress(LmSession *self, double *fraction);
/* Cancels the newest job. */
void lm_session_cancel(LmSession *self);
void lm_session_cancel_all(LmSession *self);

/* Loading (lm-session-load.c) */

typedef struct {
    const char *file;
    GBytes *bytes; /* NULL to read the file */
    bool is_file;  /* false for an example or pasted text, which `file` only names */
    LmLoadOptions options;
    const char *scenario_file; /* or NULL */
    const char *scenario;      /* its text; NULL to read the file, if there is one */
    bool keeps_place;          /* the same input, pace and selection afterwards, as for a reload */
    bool is_edit;              /* of the open file: inputs that no longer fit it are left out */
    bool is_exercise;          /* a lesson's layout: its edits go unasked when the next one opens */
} LmLoadRequest;

/* A copy that owns its strings and bytes. */
LmLoadRequest lm_load_request_copy(const LmLoadRequest *request);
void lm_load_request_clear(LmLoadRequest *request);

/* Each works on another thread, and ends in "loaded" or "refused": before it returns, if it is quick. */
void lm_session_load(LmSession *self, const LmLoadRequest *request);
/* Runs a scenario on the open document, from its start. `text` is NULL to read the file. */
void lm_session_replay(LmSession *self, const char *file, const char *text);
/* Whether a load or a replay is under way. */
bool lm_session_is_busy(LmSession *self);

/* The file, bytes and options that the open document came from. */
const LmLoadRequest *lm_session_get_source(LmSession *self);
/* The warnings and notes of that load. */
const LmDiagnostics *lm_session_get_warnings(LmSession *self);
/* Every input so far, one a line. */
char *lm_session_write_inputs(LmSession *self);
/* Runs those of such lines that fit the layout. */
void lm_run_what_fits(LmSim *sim, const char *inputs, LmJobProgress *progress);

/* Looking, which never changes history */

LmIndex lm_session_get_cursor(LmSession *self);
bool lm_session_is_at_end(LmSession *self);
/* These three pause. */
void lm_session_seek(LmSession *self, LmIndex step);
void lm_session_stride(LmSession *self, LmStride stride, bool forward);
/* To the step that last changed a fact; `element` is its argument, or LM_NONE. */
void lm_session_seek_change(LmSession *self, LmFact fact, LmIndex element);

LmPace lm_session_get_pace(LmSession *self);
/* Running goes to the end. Playing from the end starts at the shown input. */
void lm_session_set_pace(LmSession *self, LmPace pace);

/* The input whose events and route are on show: that of lm_input_group_at() for the cursor. */
guint lm_session_get_shown_input(LmSession *self);
/* The step whose route the user chose to see, or LM_NONE. It is forgotten when the cursor moves. */
LmIndex lm_session_get_shown_route(LmSession *self);
void lm_session_set_shown_route(LmSession *self, LmIndex step);
/* What is new is what changed after this step: the one before the cursor, or at rest, before the input. */
LmIndex lm_session_get_baseline(LmSession *self);

/* An element of the world, or LM_NONE. */
LmIndex lm_session_get_selected(LmSession *self);
void lm_session_select(LmSession *self, LmIndex element);

void lm_session_show_why(LmSession *self, LmQuestion question);
void lm_session_show_rule(LmSession *self, LmRule rule);
void lm_session_show_source(LmSession *self, LmPlace place);
void lm_session_notify(LmSession *self, const char *text);

/* Injecting (lm-session-input.c). From an earlier step it drops the later inputs, and offers Undo. */

/* A command line. One that does not parse is a notice, and gives false. */
bool lm_session_inject(LmSession *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A command that the simulation's scope has parsed. `why` and `show` are answered at the cursor, unrecorded.
 */
void lm_session_run(LmSession *self, const LmCommand *command);
/* Ignored unless running. Moves that set nothing off replace one another. */
void lm_session_move_pointer(LmSession *self, float x, float y);

/* A key or mouse button that the user holds: frames pass in real time until it is released. A second press
 * is a repeat. The release of a key held since before a pause is appended, and leaves the cursor. */
void lm_session_press_key(LmSession *self, LmKey key, bool shift);
void lm_session_release_key(LmSession *self, LmKey key);
bool lm_session_holds_key(LmSession *self, LmKey key);

/* Drops every input, and offers Undo. */
void lm_session_restart(LmSession *self);
/* Likewise, and then runs these. It ends in "loaded". */
void lm_session_replace_inputs(LmSession *self, const char *inputs);
bool lm_session_can_undo(LmSession *self);
void lm_session_undo(LmSession *self);
