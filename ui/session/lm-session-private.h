/* What the session's files share. */
#pragma once

#include "ui/session/lm-session.h"

typedef struct {
    LmKey key;
    bool shift;
    guint input; /* its `down` */
} LmHeldKey;

struct _LmSession {
    GObject parent_instance;

    LmSim *sim;
    LmLoadRequest source;
    LmDiagnostics *warnings;
    GPtrArray *jobs; /* those under way, the newest last */
    LmJob *load_job; /* one of them, or NULL */
    guint progress_timer;

    LmIndex cursor;
    LmIndex announced_cursor; /* as of the last "changed" */
    LmPace pace;
    guint play_timer;
    guint shown_input;
    LmIndex shown_route;
    LmIndex selected;
    LmSessionChanges pending;
    guint pending_source;

    GArray *held_keys;
    guint hold_timer;
    gint64 hold_clock; /* the time up to which held keys have had their frames */
    /* The last input, if a later one of its kind may replace it; else 0. */
    guint replaceable_input;

    char *undo_inputs; /* or NULL */
    LmIndex undo_cursor;
};

void lm_session_announce(LmSession *self, LmSessionChanges changes);
/* Moves the cursor and shows its input, at whatever pace is in force. */
void lm_session_place_cursor(LmSession *self, LmIndex step);
LmIndex lm_session_last_step(LmSession *self);
void lm_session_use_pace(LmSession *self, LmPace pace);
/* Tells of a runaway loop, a bad command or a failed expectation. */
void lm_session_report_input(LmSession *self, guint input);
void lm_session_forget_keys(LmSession *self);

/* Replays inputs on the open document, and then pauses at `cursor` unless that is LM_NONE or the end. */
void lm_session_replay_to(LmSession *self, const char *inputs, LmIndex cursor);
