/* The table of facts that `expect`, `show` and `why` can name. */
#pragma once

#include "language/lm-values.h"

typedef enum {
    LM_FACT_ROOTS,
    LM_FACT_ACTIVE_ROOT,
    LM_FACT_LEAFMOST,
    LM_FACT_PARENT_NODE,
    LM_FACT_ACTIVE,
    LM_FACT_RECEIVING,
    LM_FACT_VISIBILITY,
    LM_FACT_VALUE,
    LM_FACT_ENABLED,
    LM_FACT_SELECTED,
    LM_FACT_LAYER,
    LM_FACT_CLASSES,
    LM_FACT_STATES,
    LM_FACT_STYLE,
    LM_FACT_TEXT,
    LM_FACT_MODE,
    LM_FACT_CONFIG_SOURCE,
    LM_FACT_MOUSE_CAPTURE,
    LM_FACT_MOUSE_LOCK,
    LM_FACT_IGNORE_MOVE,
    LM_FACT_IGNORE_LOOK,
    LM_FACT_CURSOR,
    LM_FACT_VIEWPORT_CAPTURE,
    LM_FACT_VIEWPORT_CAPTURE_MODE,
    LM_FACT_IGNORE_INPUT,
    LM_FACT_ADDED_SCREENS,
    LM_FACT_CONTEXTS,
    LM_FACT_HAS_LEFT,
    LM_FACT_POINTER,
    LM_FACT_MODE_TAGS,
    LM_FACT_INPUT_METHOD,
    LM_FACT_FOCUS,
    LM_FACT_FOCUS_CLEARED,
    LM_FACT_CAPTOR,
    LM_FACT_PICKED,
    LM_FACT_STACK,
    LM_FACT_PAGE,
    LM_FACT_ACTION_BAR,
    LM_FACT_GAME_KEYS,
    LM_FACT_RESULT,
    LM_FACT_FIRED,
    LM_FACT_CALLS,
    LM_FACT_QUEUE,
    LM_FACT_GATE,
    LM_N_FACTS,
} LmFact;

/* What an element has to be to serve as an operand. */
typedef enum {
    LM_NEED_NOTHING, /* there is no such operand */
    LM_NEED_ELEMENT, /* any element, including the root and an action bar's buttons */
    LM_NEED_REMOVABLE,
    LM_NEED_ACTIVATABLE,
    LM_NEED_CONTAINER,
    LM_NEED_BUTTON,
    LM_NEED_VALUE, /* a control that has one */
    LM_NEED_LIST,
    LM_NEED_SWITCHER,
    LM_NEED_PAGES,  /* a switcher or tabs */
    LM_NEED_SCREEN, /* that is an activatable */
    LM_NEED_ANY_SCREEN,
} LmNeed;

/* What a fact's value is made of, where it is not one of its listed words. */
typedef enum {
    LM_ITEM_WORD,
    LM_ITEM_NUMBER,
    LM_ITEM_POINT,
    LM_ITEM_ELEMENT,
    LM_ITEM_SOURCE, /* an element or a domain */
    LM_ITEM_ACTION,
    LM_ITEM_CONTEXT,
    LM_ITEM_KEY,
    LM_ITEM_FIRED, /* OWNER.ACTION or a button */
    LM_ITEM_HANDLER,
    LM_ITEM_EVENT, /* EVENT:TARGET */
    LM_ITEM_FREE_TEXT,
    LM_ITEM_DECLARATIONS,
} LmItem;

typedef struct {
    const char *name;
    const char *usage;        /* "stack CONTAINER" */
    const char *help;         /* one line; translate it with _() */
    const char *const *words; /* its listed values, ending in NULL; may be NULL */
    LmItem item;
    LmNeed argument;
    bool argument_is_optional;
    bool is_list;
    bool is_unordered; /* a list that is spelled in alphabetical order */
} LmFactInfo;

const LmFactInfo *lm_fact_info(LmFact fact);
const char *lm_fact_name(LmFact fact);
/* In any letter case. LM_NONE if there is none. */
LmIndex lm_fact_find(const char *name);
