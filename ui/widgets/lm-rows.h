/* Short lists whose rows are all made at once: arrays of LmRowData, for lm_row_list_set_rows(). */
#pragma once

#include "ui/widgets/lm-row.h"

GArray *lm_rows_new(void);
/* Both texts are plain, and `detail` may be NULL. The row may move when another is added. */
LmRowData *lm_rows_add(GArray *rows, const char *title, const char *detail);
void lm_rows_add_heading(GArray *rows, const char *title);
/* A fact's value at the cursor, with its "Why?". `element` is its argument, or LM_NONE. */
LmRowData *lm_rows_add_fact(GArray *rows, LmSim *sim, const char *title, LmFact fact, LmIndex element);

typedef GArray *(*LmRowsFunc)(LmSession *session);
/* The rows that `make` gives at the cursor. A row is marked as changed if the row with its title had
 * another value at the baseline, and its tooltip gives that value. */
GArray *lm_rows_make_marked(LmSession *session, LmRowsFunc make);

/* Plain text as markup, on one line. NULL for NULL. */
char *lm_escape(const char *text);
