/* Flexbox with UI Toolkit's defaults. */
#pragma once

#include "document/lm-document.h"
#include "geometry/lm-size-reason.h"

/* One of a tree of boxes that lies in an array, parents first. Collapsed elements have none. */
typedef struct {
    const LmStyle *style;
    const char *text; /* or NULL */
    LmIndex end;      /* one past its last descendant */
    guint8 tag;       /* LmTag */
    /* A child of the root, a container or an entry: absolute with insets of 0, unless its style gives
     * position, width or height. */
    bool fills_parent;
    /* Set by lm_flex_note_collapsed_child(). */
    bool has_collapsed_child : 1;
    bool has_collapsed_flexible_child : 1;
    const LmFont *font; /* of its text; NULL for the estimate */
} LmFlexItem;

/* A collapsed child takes no room, but in Yoga it still bears on how its siblings are sized. */
void lm_flex_note_collapsed_child(LmFlexItem *parent, const LmStyle *child_style);

/* Item 0 is the panel root. Writes each item's rect, in viewport coordinates. */
void lm_flex_layout(const LmFlexItem *items, LmIndex n_items, float width, float height, LmRect *rects);
/* Lays the items out again, and explains the size of one of them, by LmAxis. */
void lm_flex_explain(const LmFlexItem *items, LmIndex n_items, float width, float height, LmIndex item,
                     LmSizeReason reasons[2]);
