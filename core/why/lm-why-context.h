/* One question while it is being answered: what the lm-why-*.c files share. */
#pragma once

#include "router/lm-router-rules.h"
#include "state/lm-history-search.h"
#include "state/lm-tree.h"
#include "trace/lm-wording.h"
#include "why/lm-why.h"

#include <glib/gi18n-lib.h>

typedef struct {
    LmSim *sim;
    LmWorld *world;
    LmIndex cursor;
    /* The last input and all that has followed it, to the end of the command that the cursor is in. A release
     * or a repeat counts from its press. */
    LmIndex first, end;
    const LmCommand *input; /* NULL before any */
    GArray *links;
    GPtrArray *phrases;     /* freed with the context */
    const char *postscript; /* a sentence that ends the answer, or NULL */
} LmWhyContext;

/* Why something is as it is. */
typedef struct {
    const char *clause; /* a phrase; NULL for no cause */
    const char *more;   /* whole sentences to follow it, or NULL */
    LmIndex culprit;
    LmIndex step;
    LmRule rule;
    LmPlace place;
} LmCause;

#define LM_NO_CAUSE ((LmCause){.culprit = LM_NONE, .step = LM_NONE})

LmWhyContext lm_why_begin(LmSim *sim);
/* The `first` that a context would have. */
LmIndex lm_why_first_step(LmSim *sim);
/* Ends the context. `format` is a sentence in which {reason} is the cause's clause. */
LmAnswer *lm_why_answer(LmWhyContext *why, LmCause cause, const char *format, LmSlots slots);
#define LM_ANSWER(why, cause, format, ...)                                                                   \
    lm_why_answer(why, cause, format, (LmSlots){.reason = NULL, __VA_ARGS__})
/* Ends it with a sentence that is the cause's clause alone. */
LmAnswer *lm_why_state(LmWhyContext *why, LmCause cause);

/* Words */

const char *lm_why_keep(LmWhyContext *why, char *phrase);
#define LM_SAY(why, format, ...) lm_why_keep(why, lm_phrase(format, LM_SLOTS(.x = 0, __VA_ARGS__)))

/* Fills {culprit} and {step} by itself. The place is the culprit's. */
LmCause lm_blame(LmWhyContext *why, LmIndex culprit, LmIndex step, LmRule rule, const char *format,
                 LmSlots slots);
#define LM_BLAME(why, culprit_index, step_index, rule, format, ...)                                          \
    lm_blame(why, culprit_index, step_index, rule, format, (LmSlots){.culprit = NULL, __VA_ARGS__})
/* The cause with one more sentence. */
LmCause lm_cause_add(LmWhyContext *why, LmCause cause, const char *sentence);
/* The words of both, with the culprit, step, rule and place of `other`. */
LmCause lm_cause_join(LmWhyContext *why, LmCause cause, LmCause other);
/* The same words, with the culprit, step, rule and place of `cause`. */
LmCause lm_cause_lead(LmWhyContext *why, LmCause cause, LmCause other);
/* The cause, reworded: in `format`, {reason} is its present clause. */
LmCause lm_cause_wrap(LmWhyContext *why, LmCause cause, const char *format, LmSlots slots);
#define LM_WRAP(why, cause, format, ...)                                                                     \
    lm_cause_wrap(why, cause, format, (LmSlots){.reason = NULL, __VA_ARGS__})

static inline const char *lm_name(const LmWhyContext *why, LmIndex element)
{
    return lm_element_name(why->world, element);
}

/* What made a step happen. */
typedef struct {
    const char *phrase;       /* "Pause.Back", "the command blur" */
    LmIndex element;          /* that it is written on, or none */
    const LmCommand *command; /* or NULL */
} LmInitiator;

LmInitiator lm_why_initiator(LmWhyContext *why, LmIndex step);

/* Links */

/* A link from the state. The place is the element's. */
void lm_link(LmWhyContext *why, LmLinkKind kind, LmIndex element, LmRule rule, const char *sentence);
/* A link made of a cause that is not the answer's own. */
void lm_link_cause(LmWhyContext *why, LmLinkKind kind, LmCause cause);
/* The step's own sentence. These two do nothing for no step, or for one that is linked already. */
void lm_link_step(LmWhyContext *why, LmLinkKind kind, LmIndex step);
/* The step, and the commands, handlers and bindings that led to it. */
void lm_link_origin(LmWhyContext *why, LmIndex step);

/* A sentence if none of the commands under the step had any effect; else NULL. */
const char *lm_say_if_futile(LmWhyContext *why, LmIndex step);

/* The trace */

typedef struct {
    LmWorld *world;
    LmIndex position;
} LmBookmark;

LmBookmark lm_bookmark_seek(LmWorld *world, LmIndex step);
void lm_bookmark_return(LmBookmark *bookmark);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmBookmark, lm_bookmark_return)

/* Until the end of the block, the state is as `step` left it. */
#define LM_LOOK_AT(why, step) G_GNUC_UNUSED g_auto(LmBookmark) bookmark = lm_bookmark_seek((why)->world, step)

#define LM_ANY (-2)

LmIndex lm_why_next_step(const LmWhyContext *why, LmIndex step);
/* From the cursor back to the last input's first step, then from the cursor on. */
#define LM_FOR_INPUT_STEPS(why, index)                                                                       \
    for (LmIndex index = (why)->cursor; (index) != LM_NONE; (index) = lm_why_next_step(why, index))

static inline const LmStep *lm_at(const LmWhyContext *why, LmIndex step)
{
    return lm_step(why->world, step);
}

/* The last step that matches, up to the one that is being looked at. The arguments are an LmStepSearch's. */
#define LM_SEARCH_PAST(why, ...)                                                                             \
    lm_history_search((why)->world, (LmStepSearch){__VA_ARGS__}, (why)->world->history.position)

/* Each of these returns a step or LM_NONE, and takes LM_ANY for any subject. */

/* The first step of that kind and subject in the order of LM_FOR_INPUT_STEPS. */
LmIndex lm_find_in_input(const LmWhyContext *why, LmStepKind kind, LmIndex subject);
/* The last one, up to the step that is being looked at. */
LmIndex lm_find_past(const LmWhyContext *why, LmStepKind kind, LmIndex subject);
/* The first one among the descendants of `parent`. */
LmIndex lm_find_under(const LmWhyContext *why, LmIndex parent, LmStepKind kind, LmIndex subject);
/* The last step that changed a field of the state, up to the one that is being looked at. */
LmIndex lm_find_change(const LmWhyContext *why, const gint32 *field);
/* The last scenario command or `do` of that kind. */
LmIndex lm_find_command(const LmWhyContext *why, LmCommandKind kind);
