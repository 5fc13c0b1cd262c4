#include "trace/lm-outline.h"

#include "trace/lm-gesture.h"
#include "trace/lm-sentence.h"

#include <glib/gi18n-lib.h>

enum {
    STEPS_BETWEEN_CLOCKS = 256,
    MAX_COPIED_STEPS = 5000,
    MAX_COPIED_INDENT = 40,
};

struct LmOutline {
    const LmSim *sim;
    const LmWorld *world;
    LmStepFilter filter;
    char **words;
    bool is_filtered;

    GArray *rows;     /* LmIndex, ascending */
    GArray *matches;  /* LmIndex: the rows that are not there just as headings */
    GArray *revealed; /* LmIndex: the steps that lm_outline_reveal() opened, outermost first */
    LmIndex read_to;
};

LmOutline *lm_outline_new(const LmSim *sim, const LmStepFilter *filter)
{
    LmOutline *outline = g_new(LmOutline, 1);
    *outline = (LmOutline){
        .sim = sim,
        .world = lm_sim_world(sim),
        .filter = *filter,
        .words = lm_step_filter_words(filter),
        .is_filtered = lm_step_filter_narrows(filter),
        .rows = g_array_new(FALSE, FALSE, sizeof(LmIndex)),
        .matches = g_array_new(FALSE, FALSE, sizeof(LmIndex)),
        .revealed = g_array_new(FALSE, FALSE, sizeof(LmIndex)),
    };
    outline->filter.text = NULL;
    return outline;
}

void lm_outline_free(LmOutline *outline)
{
    g_strfreev(outline->words);
    g_array_unref(outline->rows);
    g_array_unref(outline->matches);
    g_array_unref(outline->revealed);
    g_free(outline);
}

static LmIndex step_at(const LmOutline *outline, guint row)
{
    return g_array_index(outline->rows, LmIndex, row);
}

static guint count_before(const GArray *steps, LmIndex step)
{
    guint low = 0;
    guint high = steps->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(steps, LmIndex, middle) < step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static LmIndex row_of(const LmOutline *outline, LmIndex step)
{
    guint row = count_before(outline->rows, step);
    return row < outline->rows->len && step_at(outline, row) == step ? (LmIndex)row : LM_NONE;
}

static bool is_folded_move(const LmOutline *outline, LmIndex step)
{
    return !outline->filter.everything && lm_step(outline->world, step)->parent == LM_NONE &&
           lm_input_is_unheard_move(outline->sim, lm_sim_input_at(outline->sim, step));
}

/* A run of unheard moves has one row, that of its last. */
static void read_inputs(LmOutline *outline)
{
    GArray *rows = outline->rows;
    bool after_move = rows->len > 0 && is_folded_move(outline, step_at(outline, rows->len - 1));
    guint n_inputs = lm_sim_count_inputs(outline->sim);
    for (guint input = lm_sim_input_at(outline->sim, outline->read_to); input < n_inputs; input++) {
        LmIndex step = lm_sim_input(outline->sim, input)->first_step;
        if (step < outline->read_to)
            continue;
        bool is_move = !outline->filter.everything && lm_input_is_unheard_move(outline->sim, input);
        if (is_move && after_move)
            g_array_set_size(rows, rows->len - 1);
        g_array_append_val(rows, step);
        after_move = is_move;
    }
    outline->read_to = outline->world->history.length;
}

/* Each match stands under the row of its input. */
static void add_match(LmOutline *outline, LmIndex step)
{
    GArray *rows = outline->rows;
    LmIndex top = lm_sim_input(outline->sim, lm_sim_input_at(outline->sim, step))->first_step;
    if (top != step && lm_history_has(outline->world, top) &&
        (rows->len == 0 || step_at(outline, rows->len - 1) < top))
        g_array_append_val(rows, top);
    g_array_append_val(rows, step);
    g_array_append_val(outline->matches, step);
}

static void read_matches(LmOutline *outline, gint64 budget)
{
    gint64 start = g_get_monotonic_time();
    while (outline->read_to < outline->world->history.length) {
        LmIndex step = outline->read_to++;
        if (lm_step_filter_matches(&outline->filter, outline->words, outline->sim, step))
            add_match(outline, step);
        if (outline->read_to % STEPS_BETWEEN_CLOCKS == 0 && g_get_monotonic_time() - start >= budget)
            break;
    }
}

static void drop_before(GArray *steps, LmIndex step)
{
    guint count = count_before(steps, step);
    if (count > 0)
        g_array_remove_range(steps, 0, count);
}

void lm_outline_rewind(LmOutline *outline, LmIndex end)
{
    g_array_set_size(outline->rows, count_before(outline->rows, end));
    g_array_set_size(outline->matches, count_before(outline->matches, end));
    g_array_set_size(outline->revealed, count_before(outline->revealed, end));
    outline->read_to = MIN(outline->read_to, end);
    /* A run of moves may have lost its row. */
    if (!outline->is_filtered)
        outline->read_to = outline->rows->len ? step_at(outline, outline->rows->len - 1) + 1 : 0;
}

bool lm_outline_read(LmOutline *outline, gint64 budget)
{
    const LmHistory *history = &outline->world->history;
    drop_before(outline->rows, history->first);
    drop_before(outline->matches, history->first);
    outline->read_to = MAX(outline->read_to, history->first);
    if (outline->read_to < history->length && outline->is_filtered)
        read_matches(outline, budget);
    else if (outline->read_to < history->length)
        read_inputs(outline);
    return outline->read_to < history->length;
}

double lm_outline_progress(const LmOutline *outline)
{
    const LmHistory *history = &outline->world->history;
    return (double)MAX(0, outline->read_to - history->first) / MAX(1, history->length - history->first);
}

bool lm_outline_is_filtered(const LmOutline *outline)
{
    return outline->is_filtered;
}

guint lm_outline_count_matches(const LmOutline *outline)
{
    return outline->matches->len;
}

LmIndex lm_outline_next_match(const LmOutline *outline, LmIndex step)
{
    const GArray *matches = outline->matches;
    return matches->len ? g_array_index(matches, LmIndex, count_before(matches, step + 1) % matches->len)
                        : LM_NONE;
}

guint lm_outline_length(const LmOutline *outline)
{
    return outline->rows->len;
}

/* A drain has no row of its own: its events stand under what opened the gate. */
static bool is_see_through(const LmOutline *outline, LmIndex step)
{
    return !outline->filter.everything && lm_step(outline->world, step)->kind == LM_STEP_DRAIN;
}

/* The first step from `step` on that has a row directly under `parent`, or LM_NONE. */
static LmIndex find_child(const LmOutline *outline, LmIndex parent, LmIndex step)
{
    const LmWorld *world = outline->world;
    while (step < world->history.length && lm_step(world, step)->parent >= parent) {
        if (is_see_through(outline, step))
            step++;
        else if (!outline->filter.everything && lm_step_is_noise(world, step))
            step = lm_step_end(world, step);
        else
            return step;
    }
    return LM_NONE;
}

static int depth_of(const LmOutline *outline, LmIndex step)
{
    int depth = 0;
    while (lm_history_has(outline->world, step = lm_step(outline->world, step)->parent))
        depth += !is_see_through(outline, step);
    return depth;
}

static bool is_open(const LmOutline *outline, guint row)
{
    return !outline->is_filtered && row + 1 < outline->rows->len &&
           lm_step(outline->world, step_at(outline, row + 1))->parent >= step_at(outline, row);
}

LmOutlineRow lm_outline_row(const LmOutline *outline, guint index)
{
    LmIndex step = step_at(outline, index);
    if (outline->is_filtered)
        return (LmOutlineRow){.step = step, .depth = lm_step(outline->world, step)->parent != LM_NONE};
    LmOutlineRow row = {
        .step = step,
        .depth = depth_of(outline, step),
        .can_open = find_child(outline, step, step + 1) != LM_NONE,
        .is_open = is_open(outline, index),
    };
    if (index > 0 && is_folded_move(outline, step))
        row.n_moves =
            lm_sim_input_at(outline->sim, step) - lm_sim_input_at(outline->sim, step_at(outline, index - 1));
    return row;
}

LmIndex lm_outline_find(const LmOutline *outline, LmIndex step)
{
    for (LmIndex at = step; lm_history_has(outline->world, at); at = lm_step(outline->world, at)->parent)
        if (row_of(outline, at) != LM_NONE)
            return row_of(outline, at);
    guint next = count_before(outline->rows, step);
    return outline->is_filtered || next == outline->rows->len ? LM_NONE : (LmIndex)next;
}

static void open_row(LmOutline *outline, guint row)
{
    LmIndex parent = step_at(outline, row);
    g_autoptr(GArray) children = g_array_new(FALSE, FALSE, sizeof(LmIndex));
    for (LmIndex child = find_child(outline, parent, parent + 1); child != LM_NONE;
         child = find_child(outline, parent, lm_step_end(outline->world, child)))
        g_array_append_val(children, child);
    g_array_insert_vals(outline->rows, row + 1, children->data, children->len);
}

static void close_row(LmOutline *outline, guint row)
{
    LmIndex parent = step_at(outline, row);
    guint end = row + 1;
    while (end < outline->rows->len && lm_step(outline->world, step_at(outline, end))->parent >= parent)
        end++;
    g_array_remove_range(outline->rows, row + 1, end - row - 1);
}

void lm_outline_set_open(LmOutline *outline, guint row, bool open)
{
    if (outline->is_filtered || open == is_open(outline, row))
        return;
    if (open)
        open_row(outline, row);
    else
        close_row(outline, row);
}

void lm_outline_reveal(LmOutline *outline, LmIndex step)
{
    if (outline->is_filtered)
        return;
    /* At the end of an input its one line says it all. */
    g_autoptr(GArray) causes = g_array_new(FALSE, FALSE, sizeof(LmIndex));
    if (lm_step(outline->world, step)->kind != LM_STEP_END)
        while (lm_history_has(outline->world, step = lm_step(outline->world, step)->parent))
            g_array_prepend_val(causes, step);

    LmIndex innermost = causes->len ? g_array_index(causes, LmIndex, causes->len - 1) : LM_NONE;
    for (guint i = outline->revealed->len; i-- > 0;) {
        LmIndex opened = g_array_index(outline->revealed, LmIndex, i);
        while (innermost > opened && lm_history_has(outline->world, innermost))
            innermost = lm_step(outline->world, innermost)->parent;
        if (innermost == opened)
            break;
        if (row_of(outline, opened) != LM_NONE)
            close_row(outline, row_of(outline, opened));
        g_array_set_size(outline->revealed, i);
    }
    for (guint i = 0; i < causes->len; i++) {
        LmIndex cause = g_array_index(causes, LmIndex, i);
        LmIndex row = row_of(outline, cause);
        if (row != LM_NONE && !is_open(outline, row)) {
            open_row(outline, row);
            g_array_append_val(outline->revealed, cause);
        }
    }
}

static void copy_step(const LmOutline *outline, GString *text, LmIndex step, int depth)
{
    g_string_append_printf(text, "%6d  %*s", step, MIN(2 * depth, MAX_COPIED_INDENT), "");
    lm_step_append_sentence(text, outline->world, step, LM_PLAIN);
    LmRule rule = lm_step(outline->world, step)->rule;
    if (rule != LM_NO_RULE)
        g_string_append_printf(text, " [%s]", lm_rule_code(rule));
    g_string_append_c(text, '\n');
}

char *lm_outline_copy(const LmOutline *outline, guint first, guint last)
{
    GString *text = g_string_new(NULL);
    int room = MAX_COPIED_STEPS;
    for (guint index = first; index <= last && room > 0; index++) {
        LmOutlineRow row = lm_outline_row(outline, index);
        copy_step(outline, text, row.step, row.depth);
        room--;
        if (outline->is_filtered || (row.is_open && index < last))
            continue;
        for (LmIndex step = find_child(outline, row.step, row.step + 1); step != LM_NONE && room > 0;
             step = find_child(outline, row.step, step + 1), room--)
            copy_step(outline, text, step, depth_of(outline, step));
    }
    if (room <= 0)
        g_string_append_printf(text, _("Only the first %d steps were copied.\n"), MAX_COPIED_STEPS);
    return g_string_free(text, FALSE);
}
