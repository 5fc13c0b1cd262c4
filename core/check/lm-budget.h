/* How far a search may go, and why it went no further. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

enum {
    LM_DEFAULT_MAX_STATES = 50000,
    LM_DEFAULT_MAX_SECONDS = 10,
};

/* Any of these makes a search partial. */
typedef enum {
    LM_CUT_STATES = 1 << 0,
    LM_CUT_TIME = 1 << 1,
    LM_CUT_CANCELLED = 1 << 2,
    LM_CUT_INSTANCES = 1 << 3, /* a state had three instances of one screen */
    LM_CUT_FAILURE = 1 << 4,   /* an input ran away, or ran a command that ends a scenario */
} LmCut;

typedef struct {
    guint max_states;
    double max_seconds;
    GCancellable *cancellable; /* or NULL */
    /* Called some five times a second on the searching thread; may be NULL. */
    void (*progress)(guint states, gpointer data);
    gpointer data;
} LmLimits;

typedef struct {
    LmLimits limits;
    gint64 started, reported;
    guint states;
    guint cuts; /* LmCut */
} LmBudget;

LmBudget lm_budget_start(const LmLimits *limits);
/* Whether the search may go on. It also reports progress. */
bool lm_budget_allows(LmBudget *budget);
/* Counts a new state, if there is room for it. */
bool lm_budget_take_state(LmBudget *budget);
