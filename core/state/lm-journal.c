#include "state/lm-journal.h"

#include "state/lm-checkpoint.h"
#include "state/lm-history-search.h"

void lm_journal_init(LmWorld *world)
{
    LmHistory *history = &world->history;

    for (int region = 0; region < LM_N_REGIONS; region++)
        world->cells[region] = g_array_new(FALSE, TRUE, sizeof(gint32));
    history->step_chunks = g_ptr_array_new_with_free_func(g_free);
    history->change_chunks = g_ptr_array_new_with_free_func(g_free);
    history->checkpoints = g_ptr_array_new_with_free_func(lm_checkpoint_free);
    history->searches = lm_history_searches_new();
    history->position = LM_NONE;
    lm_checkpoint_schedule(world);
    world->run.parent = LM_NONE;
}

void lm_journal_clear(LmWorld *world)
{
    for (int region = 0; region < LM_N_REGIONS; region++)
        g_array_unref(world->cells[region]);
    g_ptr_array_unref(world->history.step_chunks);
    g_ptr_array_unref(world->history.change_chunks);
    g_ptr_array_unref(world->history.checkpoints);
    g_hash_table_unref(world->history.searches);
    g_free(world->run.scratch);
}

void lm_journal_grow(LmWorld *world, LmRegion region, const void *cells, gsize bytes)
{
    guint old_length = world->cells[region]->len;
    guint count = bytes / sizeof(gint32);

    g_assert(old_length + count <= 1U << LM_CELL_BITS);
    if (cells)
        g_array_append_vals(world->cells[region], cells, count);
    else
        g_array_set_size(world->cells[region], old_length + count);
    lm_checkpoint_extend(world, region, old_length);
}

static void ensure_chunk(GPtrArray *chunks, guint index, gsize item_size)
{
    if (index >> LM_CHUNK_BITS == chunks->len)
        g_ptr_array_add(chunks, g_malloc(item_size << LM_CHUNK_BITS));
}

void lm_journal_prepare_step(LmWorld *world)
{
    LmHistory *history = &world->history;

    ensure_chunk(history->step_chunks, history->length, sizeof(LmStep));
    if (history->n_changes >= history->checkpoint_due)
        lm_checkpoint_take(world);
    if (history->length >= world->run.step_limit)
        lm_halt(world, LM_REASON_TOO_MANY_STEPS, NULL);
    else if (world->run.step_limit < G_MAXINT32 &&
             history->n_changes - world->run.first_change > LM_MAX_COMMAND_CHANGES)
        lm_halt(world, LM_REASON_TOO_MANY_CHANGES, NULL);
}

void lm_journal_retract(LmWorld *world)
{
    world->history.length--;
    world->history.position--;
}

void lm_record_no_effect(LmWorld *world, LmRule rule, LmReason reason, LmIndex element)
{
    lm_record(world, LM_STEP(NO_EFFECT, rule, reason, element, LM_NONE, 0));
}

void lm_halt(LmWorld *world, LmReason reason, const LmCommand *command)
{
    if (lm_is_halting(world))
        return;
    world->run.unwind = LM_HALTING;
    world->run.halt_reason = reason;
    world->run.halt_command = command;
    world->run.halt_step = world->history.length - 1;
    world->run.step_limit = G_MAXINT32;
}

void lm_journal_change(LmWorld *world, LmRegion region, const gint32 *field, gint32 value)
{
    LmHistory *history = &world->history;
    gint32 *cells = &g_array_index(world->cells[region], gint32, 0);
    guint32 place = field - cells;
    guint32 index = history->n_changes++;

    LM_ASSERT_INDEX(place, world->cells[region]->len);
    if (G_UNLIKELY((index & LM_CHUNK_MASK) == 0))
        ensure_chunk(history->change_chunks, index, sizeof(LmChange));

    LmChange *chunk = g_ptr_array_index(history->change_chunks, index >> LM_CHUNK_BITS);
    chunk[index & LM_CHUNK_MASK] = (LmChange){(guint32)region << LM_CELL_BITS | place, *field ^ value};
    cells[place] = value;
}

bool lm_take_dirty(LmWorld *world, gint32 flag)
{
    gint32 dirty = lm_global(world)->dirty;

    LM_PUT_GLOBAL(world, dirty, dirty & ~flag);
    return (dirty & flag) != 0;
}

void lm_put_pointer(LmWorld *world, float x, float y)
{
    LM_PUT_GLOBAL(world, has_pointer, true);
    LM_PUT_GLOBAL(world, pointer_x, lm_float_to_cell(x));
    LM_PUT_GLOBAL(world, pointer_y, lm_float_to_cell(y));
}

bool lm_world_pointer(const LmWorld *world, float *x, float *y)
{
    *x = lm_cell_to_float(lm_global(world)->pointer_x);
    *y = lm_cell_to_float(lm_global(world)->pointer_y);
    return lm_global(world)->has_pointer;
}
