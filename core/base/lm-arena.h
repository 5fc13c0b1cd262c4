/* Memory for many small things that are all freed together. */
#pragma once

#include "base/lm-base.h"

typedef struct LmArena LmArena;

LmArena *lm_arena_new(void);
void lm_arena_free(LmArena *arena);

gpointer lm_arena_copy(LmArena *arena, gconstpointer data, gsize size);
const char *lm_arena_strndup(LmArena *arena, const char *text, gsize length);
const char *lm_arena_strdup(LmArena *arena, const char *text);
/* Frees `array` and keeps its items. */
gpointer lm_arena_adopt(LmArena *arena, GArray *array);
