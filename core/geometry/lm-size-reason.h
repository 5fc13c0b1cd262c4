/* Why a box has its size on one axis. */
#pragma once

#include "style/lm-style.h"

/* Beside each stand the fields of LmSizeReason that explain it. */
typedef enum {
    LM_SIZE_VIEWPORT,   /* the root */
    LM_SIZE_FIXED,      /* by width or height: `length`, of `whole` if it is a percentage */
    LM_SIZE_BASIS,      /* by flex-basis: the same fields */
    LM_SIZE_CONTENT,    /* by its children or its text, with its padding and border: `has_children` */
    LM_SIZE_STRETCHED,  /* across its parent's content box, `whole`, less its `margins`; or across its line */
    LM_SIZE_INSETS,     /* absolute, between its insets; `fills_parent` if they are the default ones */
    LM_SIZE_GROWN,      /* from `basis`, by its flex-grow, `factor` */
    LM_SIZE_SHRUNK,     /* from `basis`, by its flex-shrink, `factor`; that is 0 for text cut to the room */
    LM_SIZE_AT_MINIMUM, /* held by min-width or min-height: `length`, of `whole` if it is a percentage */
    LM_SIZE_AT_MAXIMUM, /* held by max-width or max-height: the same fields */
    LM_SIZE_AT_FRAME,   /* it cannot be smaller than its padding and border */
} LmSizeKind;

/* Numbers are in pixels, before scale and rotation. */
typedef struct {
    LmSizeKind kind;
    float size;
    float whole; /* the parent's content box on this axis */
    float margins;
    float basis;
    float factor;
    LmLength length;
    bool has_children;
    bool fills_parent;
    bool is_by_text;        /* the size of its own text went into `size` or `basis` */
    bool is_text_estimated; /* and no font of the project's measured it */
} LmSizeReason;
