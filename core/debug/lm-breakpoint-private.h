/* What the parser of breakpoints and their search share. */
#pragma once

#include "debug/lm-breakpoint.h"

typedef enum {
    LM_BREAK_EVENT,
    LM_BREAK_ELEMENT,
    LM_BREAK_HANDLER,
    LM_BREAK_BINDING,
    LM_BREAK_RULE,
    LM_BREAK_FAILURE,
    LM_BREAK_FACT,
} LmBreakKind;

struct LmBreakpoint {
    LmBreakKind kind;
    char *text;
    LmIndex index; /* the event type, the binding's action or the rule */
    /* The event's target, the element, the owner or the fact's argument. Without a number, a screen's element
     * stands for all its instances, except in a fact. */
    LmRef element;
    const LmHandlerDecl *handler;
    const LmQuery *query; /* the fact or the variable */
    const char *value;    /* the value that the fact must take, or NULL to stop at any change */
    bool negated;
};
