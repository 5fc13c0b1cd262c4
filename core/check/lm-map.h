/* The map of screens. A box on it stands for all the states that have the same screens open, the same
 * leafmost node and the same mode. */
#pragma once

#include "check/lm-search.h"

typedef struct {
    char *title;     /* the leading root and its leafmost node */
    char *behind;    /* the nearest of the other screens that are open, or NULL */
    char *scenario;  /* a shortest way there; empty for the start */
    GArray *screens; /* the active ones, as indices into the document's screens */
    LmMode mode;
    guint8 traps;     /* a bit for each LmInputMethod that cannot leave it */
    bool is_stranded; /* nothing is active, and the game gets no input */
    bool has_exit;
} LmMapBox;

typedef struct {
    LmIndex from, to;
    GPtrArray *inputs; /* a short name for each input that takes it: the keys, then the buttons */
    gint n_keys;
} LmArrow;

typedef struct {
    GArray *boxes;  /* LmMapBox, nearest first */
    GArray *arrows; /* LmArrow */
    GHashTable *box_index, *arrow_index;
    GArray *box_of_state_group;
} LmMap;

LmMap *lm_map_new(void);
void lm_map_free(LmMap *map);

void lm_map_add_trial(LmMap *map, const LmSearch *search, const LmTrial *trial);
void lm_map_mark_trap(LmMap *map, const LmSearch *search, LmIndex state);

static inline const LmMapBox *lm_map_box(const LmMap *map, LmIndex box)
{
    return &g_array_index(map->boxes, LmMapBox, box);
}

static inline const LmArrow *lm_map_arrow(const LmMap *map, LmIndex arrow)
{
    return &g_array_index(map->arrows, LmArrow, arrow);
}

/* The box that any world of the same layout is at, or LM_NONE. */
LmIndex lm_map_find(const LmMap *map, const LmWorld *world);
/* The nearest box in which that one of the document's screens is active, or LM_NONE. */
LmIndex lm_map_find_screen(const LmMap *map, LmIndex screen);

/* Translated: "dead end", naming the input method if only one is trapped. NULL if it is no dead end. */
const char *lm_map_box_dead_end(const LmMapBox *box);
/* Translated: "menu · over HUD". */
char *lm_map_box_detail(const LmMapBox *box);
/* As many of its inputs as fit in about `room` bytes, and how many more there are. */
char *lm_arrow_label(const LmArrow *arrow, gsize room);

char *lm_map_to_dot(const LmMap *map);
