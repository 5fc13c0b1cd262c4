/* The map of screens. A stop on it stands for all the states that have the same screens open, the same
 * leafmost node and the same mode. */
#pragma once

#include "check/lm-search.h"

typedef struct {
    char *title;    /* the leading root and its leafmost node */
    char *behind;   /* the nearest of the other screens that are open, or NULL */
    char *scenario; /* a shortest way there; empty for the start */
    LmMode mode;
    guint8 traps;     /* a bit for each LmInputMethod that cannot leave it */
    bool is_stranded; /* nothing is active, and the game gets no input */
    bool has_exit;
} LmStop;

typedef struct {
    LmIndex from, to;
    GPtrArray *inputs; /* a short name for each input that takes it: the keys, then the buttons */
    gint n_keys;
} LmArrow;

typedef struct {
    GArray *stops;  /* LmStop, nearest first */
    GArray *arrows; /* LmArrow */
    GHashTable *stop_index, *arrow_index;
    GArray *stop_of_situation;
} LmMap;

LmMap *lm_map_new(void);
void lm_map_free(LmMap *map);

void lm_map_add_trial(LmMap *map, const LmSearch *search, const LmTrial *trial);
void lm_map_mark_trap(LmMap *map, const LmSearch *search, LmIndex state);

static inline const LmStop *lm_map_stop(const LmMap *map, LmIndex stop)
{
    return &g_array_index(map->stops, LmStop, stop);
}

static inline const LmArrow *lm_map_arrow(const LmMap *map, LmIndex arrow)
{
    return &g_array_index(map->arrows, LmArrow, arrow);
}

/* The stop that any world of the same layout is at, or LM_NONE. */
LmIndex lm_map_find(const LmMap *map, const LmWorld *world);

/* Translated: "dead end", with the method if it is one for only that. NULL if the stop is none. */
const char *lm_stop_dead_end(const LmStop *stop);
/* Translated: "menu · over HUD". */
char *lm_stop_detail(const LmStop *stop);
/* As many of its inputs as fit in about `room` bytes, and how many more there are. */
char *lm_arrow_label(const LmArrow *arrow, gsize room);

char *lm_map_to_dot(const LmMap *map);
