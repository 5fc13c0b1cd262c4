/* One line of a pane: fold arrow, dot, title, badge, key cap, and at the right a detail and a badge. */
#pragma once

#include "ui/session/lm-session.h"
#include "ui/widgets/lm-widgets.h"

typedef enum {
    LM_FOLD_NONE,
    LM_FOLD_LEAF, /* no arrow, but the space for one */
    LM_FOLD_CLOSED,
    LM_FOLD_OPEN,
} LmFold;

typedef enum {
    LM_DOT_NONE,
    LM_DOT_OFF,  /* a grey ring */
    LM_DOT_IDLE, /* a green ring */
    LM_DOT_LIVE, /* a green disc */
} LmDot;

typedef struct {
    const char *text; /* plain; NULL for no badge */
    LmColour colour;
    bool outlined;
} LmBadge;

enum {
    LM_ROW_BADGES = 2
};

/* What a row shows, and what it stands for. It owns its `char *` strings. */
typedef struct {
    char *title;   /* markup, or NULL */
    char *detail;  /* markup, or NULL */
    char *tooltip; /* plain; a row that is cut short shows its whole text above it */
    int depth;
    LmFold fold;
    LmDot dot;
    LmBadge badges[LM_ROW_BADGES]; /* one after the title, and one at the right */
    LmKey key;
    /* With an icon, the row is set in columns: key cap and title, then icon and detail. "" keeps its space.
     */
    const char *icon;
    const char *css_class; /* a string that outlives the row, or NULL */
    double progress;       /* of a hold or a transition; 0 for none */
    bool is_heading, is_dim, is_changed, is_current;

    LmIndex element; /* a click selects it */
    LmIndex step;    /* a click goes there */
    LmPlace place;   /* offered as its source, unless the line is 0 */
    bool has_question;
    LmQuestion question;
} LmRowData;

#define LM_ROW_DATA_INIT ((LmRowData){.element = LM_NONE, .step = LM_NONE})

void lm_row_data_clear(LmRowData *data);
/* Gives the row a "Why?". */
void lm_row_data_ask(LmRowData *data, LmAbout about, LmIndex index, LmIndex element);

#define LM_TYPE_ROW (lm_row_get_type())
G_DECLARE_FINAL_TYPE(LmRow, lm_row, LM, ROW, GtkBox)

/* It emits "fold" when its arrow is clicked. */
GtkWidget *lm_row_new(LmSession *session);
/* Takes over the data's strings. */
void lm_row_set(LmRow *self, const LmRowData *data);
const LmRowData *lm_row_get(LmRow *self);
/* Opens its menu: why, the last change, the source. */
void lm_row_popup(LmRow *self);
