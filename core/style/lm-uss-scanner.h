/* What the parts of the USS parser share. For this folder only. */
#pragma once

#include "style/lm-uss.h"

typedef struct {
    const char *next;
    LmPlace place;
    bool is_inline; /* an attribute has one place for all that it holds */
    GStringChunk *strings;
    GHashTable *warned;
    LmSeverity severity;
    LmDiagnostics *diagnostics;
    bool is_rejected; /* Unity would drop the whole sheet */
} LmUssScanner;

void lm_uss_advance(LmUssScanner *scanner);
bool lm_uss_accept(LmUssScanner *scanner, char wanted);
/* Skips spaces and comments, and returns whether there was a space. */
bool lm_uss_skip_blanks(LmUssScanner *scanner);
/* The text before one of `stops`, without comments and with single spaces. */
char *lm_uss_read_until(LmUssScanner *scanner, const char *stops);
/* Call it just inside the opening brace. */
void lm_uss_skip_block(LmUssScanner *scanner);

/* Reports `culprit`, for which Unity drops the whole sheet. */
void lm_uss_reject(LmUssScanner *scanner, LmPlace place, const char *culprit);
/* Reports a syntax error that Leafmost recovers from, and Unity may not. */
void lm_uss_report_syntax(LmUssScanner *scanner, LmPlace place, const char *problem);

/* Fills in the steps and specificity from the rule's selector. False, after a message, if it is left out. */
bool lm_uss_read_selector(LmUssScanner *scanner, LmUssRule *rule);
/* Whether the declaration is kept. If not, it has been reported, or is harmless. */
bool lm_uss_check_declaration(LmUssScanner *scanner, const LmUssDeclaration *declaration);
