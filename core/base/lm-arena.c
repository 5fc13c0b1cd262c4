#include "base/lm-arena.h"

#include <string.h>

enum {
    BLOCK_BYTES = 32 * 1024,
    LARGE_BYTES = BLOCK_BYTES / 8
};

struct LmArena {
    GPtrArray *blocks;
    char *block; /* the one being filled */
    gsize used;
};

LmArena *lm_arena_new(void)
{
    LmArena *arena = g_new0(LmArena, 1);
    arena->blocks = g_ptr_array_new_with_free_func(g_free);
    return arena;
}

void lm_arena_free(LmArena *arena)
{
    g_ptr_array_unref(arena->blocks);
    g_free(arena);
}

static gpointer keep(LmArena *arena, gpointer block)
{
    g_ptr_array_add(arena->blocks, block);
    return block;
}

static char *allocate(LmArena *arena, gsize size, gsize alignment)
{
    if (size > LARGE_BYTES)
        return keep(arena, g_malloc(size));
    gsize start = (arena->used + alignment - 1) & ~(alignment - 1);
    if (!arena->block || start + size > BLOCK_BYTES) {
        arena->block = keep(arena, g_malloc(BLOCK_BYTES));
        start = 0;
    }
    arena->used = start + size;
    g_assert(arena->used <= BLOCK_BYTES);
    return arena->block + start;
}

gpointer lm_arena_copy(LmArena *arena, gconstpointer data, gsize size)
{
    char *copy = allocate(arena, size, sizeof(double));
    return size ? memcpy(copy, data, size) : copy;
}

const char *lm_arena_strndup(LmArena *arena, const char *text, gsize length)
{
    char *copy = allocate(arena, length + 1, 1);
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

const char *lm_arena_strdup(LmArena *arena, const char *text)
{
    return lm_arena_strndup(arena, text, strlen(text));
}

gpointer lm_arena_adopt(LmArena *arena, GArray *array)
{
    gsize size = (gsize)array->len * g_array_get_element_size(array);
    g_autofree char *items = g_array_free(array, FALSE);
    if (size <= LARGE_BYTES)
        return lm_arena_copy(arena, items, size);
    return keep(arena, g_realloc(g_steal_pointer(&items), size));
}
