/* Steps and verdicts in words. Only the verdicts read the state: a step's words are the same wherever the
 * cursor is. */
#pragma once

#include "sim/lm-sim.h"

typedef enum {
    LM_PLAIN,
    LM_MARKUP, /* Pango's, with names in bold and everything escaped */
} LmTextForm;

typedef enum {
    LM_STAGE_NONE,
    LM_STAGE_INPUT,
    LM_STAGE_QUEUE,
    LM_STAGE_TRICKLE,
    LM_STAGE_BUBBLE,
    LM_STAGE_ROUTER,
    LM_STAGE_GAME,
    LM_N_STAGES,
} LmStage;

/* One translated sentence that says what the step did and why. */
char *lm_step_sentence(const LmWorld *world, LmIndex step, LmTextForm form);
void lm_step_append_sentence(GString *text, const LmWorld *world, LmIndex step, LmTextForm form);
/* A few words for a row of the trace: "FocusIn → Subtitles". */
char *lm_step_label(const LmWorld *world, LmIndex step, LmTextForm form);

/* Where the command, handler, binding or element of the step is written. The line is 0 if nowhere. */
LmPlace lm_step_place(const LmWorld *world, LmIndex step);
/* The element that the step is mainly about, or LM_NONE. */
LmIndex lm_step_element(const LmWorld *world, LmIndex step);
LmStage lm_step_stage(const LmWorld *world, LmIndex step);
/* Translated: "Trickle down". Empty for LM_STAGE_NONE. */
const char *lm_stage_title(LmStage stage);

/* Stable names, never translated: "active-root". They are empty for no stage and no reason. */
const char *lm_stage_name(LmStage stage);
const char *lm_step_kind_name(LmStepKind kind);
const char *lm_reason_name(LmReason reason);

typedef enum {
    LM_TONE_NEUTRAL, /* nothing acted, and nothing was in the way */
    LM_TONE_DONE,    /* something acted on the input */
    LM_TONE_BLOCKED, /* something kept the input from where it was probably meant to go */
    LM_TONE_ERROR,   /* the command halted, or an expectation failed */
} LmTone;

/* How an input went, from its steps alone. Its summary also reads the state, so it can tell that a click with
 * a neutral tone missed a button. */
LmTone lm_input_tone(const LmSim *sim, guint input);
/* What a whole input came to, in a line: "HUD opened Pause. Mode is now Menu". Empty if it did nothing
 * of note, or if its steps have been dropped. */
char *lm_input_outcome(const LmSim *sim, guint input, LmTextForm form);

/* A verdict on the state at the cursor. `element` is what was asked about, or the element of the binding that
 * was; it may be none. The brief is a few words for a row, "Behind Pause", and the sentence
 * says it in full. Both are empty where nothing stands in the way. */
char *lm_verdict_brief(const LmWorld *world, LmVerdict verdict, LmIndex element, LmTextForm form);
char *lm_verdict_sentence(const LmWorld *world, LmVerdict verdict, LmIndex element, LmTextForm form);
