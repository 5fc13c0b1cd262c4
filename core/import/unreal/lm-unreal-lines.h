/* Recognises the lines of a dump, whatever prefix a log or a quotation has put before them. */
#pragma once

#include "base/lm-base.h"

#define LM_ROUTER_CATEGORY "LogUIActionRouter:"

typedef enum {
    LM_LINE_OTHER,
    LM_LINE_HEADER,
    LM_LINE_ACTIVE_ROOT,
    LM_LINE_RULE, /* the row of stars that ends the active root */
    LM_LINE_NODE,
    LM_LINE_DEAD_NODE,
    LM_LINE_BINDING,
    LM_LINE_PERSISTENT,
    LM_LINE_DOMAIN,
} LmLineKind;

typedef struct {
    LmLineKind kind;
    int indent; /* in spaces, after any prefix */
    LmPlace place;
    /* The text on either side of the words that mark the line's kind, without the prefix. */
    char *before, *after;
} LmDumpLine;

/* A quick test that passes every line of a dump and few others. `text` need not be valid UTF-8. */
bool lm_dump_line_is_candidate(const char *text);
/* Cuts up `text`, which is valid UTF-8, and returns a line that points into it. */
LmDumpLine lm_dump_line_parse(char *text, LmPlace place);
