/* GridPanel and UniformGridPanel (U24). Each axis is laid out alone, in tracks: columns or rows. */
#include "import/unreal/lm-umg-geometry.h"

enum {
    MAX_TRACKS = 256
};

typedef struct {
    int first, count;
} Span;

typedef struct {
    double sizes[MAX_TRACKS];
    int count;
} Tracks;

static Span span_of(const LmUmgWidget *child, int axis)
{
    int first = (int)lm_umg_length(lm_uasset_get(child->slot, axis == LM_AXIS_X ? "Column" : "Row"), 0);
    int count =
        (int)lm_umg_length(lm_uasset_get(child->slot, axis == LM_AXIS_X ? "ColumnSpan" : "RowSpan"), 1);
    first = CLAMP(first, 0, MAX_TRACKS - 1);
    return (Span){first, CLAMP(count, 1, MAX_TRACKS - first)};
}

static double sum(const Tracks *tracks, Span span)
{
    double total = 0;
    for (int i = span.first; i < span.first + span.count; i++)
        total += tracks->sizes[i];
    return total;
}

static Tracks measure_tracks(LmUmg *ui, const LmUmgWidget *grid, int axis)
{
    Tracks tracks = {{0}};
    double largest = lm_umg_length(
        lm_umg_get(grid, axis == LM_AXIS_X ? "MinDesiredSlotWidth" : "MinDesiredSlotHeight"), 0);
    for (guint i = 0; i < grid->children->len; i++) {
        Span span = span_of(LM_UMG_CHILD(grid, i), axis);
        double share = lm_umg_outer_size(ui, LM_UMG_CHILD(grid, i), axis) / span.count;
        for (int track = span.first; track < span.first + span.count; track++)
            tracks.sizes[track] = MAX(tracks.sizes[track], share);
        tracks.count = MAX(tracks.count, span.first + span.count);
        largest = MAX(largest, share);
    }
    for (int track = 0; lm_umg_is(grid, "UniformGridPanel") && track < tracks.count; track++)
        tracks.sizes[track] = largest;
    return tracks;
}

void lm_umg_measure_grid(LmUmg *ui, LmUmgWidget *panel)
{
    for (int axis = 0; axis < 2; axis++) {
        Tracks tracks = measure_tracks(ui, panel, axis);
        panel->geometry.desired[axis] = sum(&tracks, (Span){0, tracks.count});
    }
}

/* The tracks that have a weight share what the others leave. */
static void stretch_tracks(const LmUmgWidget *grid, int axis, Tracks *tracks)
{
    Tracks weights = {{0}};
    LmUassetIter iter = lm_uasset_items(lm_umg_get(grid, axis == LM_AXIS_X ? "ColumnFill" : "RowFill"));
    while (weights.count < MAX_TRACKS && lm_uasset_next_item(&iter))
        weights.sizes[weights.count++] = ABS(lm_umg_length(iter.value, 0));
    for (; lm_umg_is(grid, "UniformGridPanel") && weights.count < tracks->count; weights.count++)
        weights.sizes[weights.count] = 1;

    double total = sum(&weights, (Span){0, weights.count});
    double left_over = grid->geometry.size[axis];
    for (int track = 0; track < tracks->count; track++)
        left_over -= weights.sizes[track] > 0 ? 0 : tracks->sizes[track];
    for (int track = 0; track < weights.count; track++)
        if (weights.sizes[track] > 0)
            tracks->sizes[track] = MAX(left_over, 0) * weights.sizes[track] / total;
}

void lm_umg_arrange_grid(LmUmg *ui, LmUmgWidget *panel)
{
    for (int axis = 0; axis < 2; axis++) {
        Tracks tracks = measure_tracks(ui, panel, axis);
        stretch_tracks(panel, axis, &tracks);
        for (guint i = 0; i < panel->children->len; i++) {
            Span span = span_of(LM_UMG_CHILD(panel, i), axis);
            lm_umg_fit(ui, LM_UMG_CHILD(panel, i), axis, sum(&tracks, (Span){0, span.first}),
                       sum(&tracks, span));
        }
    }
}
