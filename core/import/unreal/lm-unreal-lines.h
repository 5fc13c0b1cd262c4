/* Walks a pasted dump or a whole log line by line, and tells the lines of a dump from the rest. */
#pragma once

#include "base/lm-base.h"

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
    const char *next; /* the rest of the text */
    GString *buffer;

    const char *start; /* of the line, in the text */
    LmLineKind kind;
    LmPlace place;
    int indent;   /* in spaces, after any timestamp and log category */
    char *before; /* the text on either side of the words that mark its kind; the caller may change both */
    char *after;
} LmDumpLines;

LmDumpLines lm_dump_lines_start(const char *text, LmPlace first_line);
void lm_dump_lines_clear(LmDumpLines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmDumpLines, lm_dump_lines_clear)

/* Moves on to the next line of a dump. Returns false at the end of the text. */
bool lm_dump_lines_next(LmDumpLines *lines);
