/* Runs commands on a layout. One thread at a time may use a simulation; several may share a document. */
#pragma once

#include "document/lm-script-context.h"
#include "state/lm-history.h"

typedef struct LmSim LmSim;

typedef enum {
    LM_OUTCOME_OK,
    LM_OUTCOME_FAILED_EXPECT,
    LM_OUTCOME_RUNAWAY,     /* the engine has unwound and can go on */
    LM_OUTCOME_BAD_COMMAND, /* the engine can go on, but a scenario ends here, with status 2 */
} LmOutcome;

/* One command that was run. Input 0 is the load, and has no command. */
typedef struct {
    const LmCommand *command;
    LmIndex first_step; /* its LOAD, COMMAND or ANSWER; it may have been dropped */
    LmIndex end_step;   /* one past its last */
    LmOutcome outcome;
    LmIndex ran_until; /* for a query, the end of the last input before it that is not a query; else none */
    LmIndex fired_since, calls_since; /* the first steps that the facts `fired` and `calls` count */
} LmInput;

/* Loads and settles the layout (P2). Input 0 has the outcome. */
LmSim *lm_sim_new(LmDocument *document);
void lm_sim_free(LmSim *sim);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmSim, lm_sim_free)

LmWorld *lm_sim_world(const LmSim *sim);
/* Parses commands for this simulation, and keeps them as long as it lives. */
LmScriptContext *lm_sim_script_context(const LmSim *sim);

/* Seeks to the end of the trace, runs one command and settles (P3). The command must live as long as its
 * steps are read. `why` only records an ANSWER step; why/ gives the answer. */
LmOutcome lm_sim_run(LmSim *sim, const LmCommand *command);

guint lm_sim_count_inputs(const LmSim *sim);
const LmInput *lm_sim_input(const LmSim *sim, guint input);
/* The input that a step belongs to. */
guint lm_sim_input_at(const LmSim *sim, LmIndex step);
/* Adds the error of an input whose outcome is not OK, with its place. */
void lm_sim_report(const LmSim *sim, guint input, LmDiagnostics *diagnostics);
bool lm_halt_is_runaway(LmReason reason);
/* The sentence of a HALT step. */
char *lm_halt_describe(const LmWorld *world, const LmStep *halt);

/* Drops every input after this one, whose last step must still be kept. Running them again undoes it. */
void lm_sim_rewind(LmSim *sim, guint input);

/* Past this many bytes the trace drops the steps of its oldest inputs, but keeps the inputs themselves.
 * Stored rects may take half as many bytes again. */
#define LM_DEFAULT_TRACE_LIMIT ((gsize)512 * 1024 * 1024)
void lm_sim_set_trace_limit(LmSim *sim, gsize bytes);

/* Keeps the state at the cursor and drops every step and input: see lm_history_flip(). */
void lm_sim_forget(LmSim *sim);

/* A fact's value at the cursor, as `show` prints it. `element` is its argument, or LM_NONE. */
char *lm_fact_read(const LmSim *sim, LmFact fact, LmIndex element);
/* The same for a query about a fact or a variable. `context` is the element that it is written on, or
 * LM_NONE. */
char *lm_query_read(const LmSim *sim, const LmQuery *query, LmIndex context);
