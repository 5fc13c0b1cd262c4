#include "geometry/lm-paint.h"

#include "geometry/lm-flex.h"
#include "state/lm-journal.h"
#include "state/lm-tree.h"

/* All that sets one box apart from the same element's in another layout. */
typedef struct {
    LmIndex element;
    LmIndex end;
    LmIndex label;
    gint32 collapsed_children;
} BoxKey;

typedef struct {
    LmIndex node;
    gint32 layer;
} NewLayer;

typedef struct {
    const LmWorld *world;
    GArray *items;  /* LmFlexItem */
    GArray *keys;   /* BoxKey */
    GArray *layers; /* NewLayer */
    gint32 number;
} Painter;

static LmFlexItem make_item(const LmWorld *world, LmIndex element)
{
    const LmElement *info = lm_element(world, element);
    const LmElementState *state = lm_element_state(world, element);

    if (info->tag == LM_TAG_BAR_BUTTON)
        return (LmFlexItem){.text = lm_world_text(world, state->label), .tag = info->tag};
    return (LmFlexItem){
        .style = info->decl->style,
        .text = info->decl->text,
        .tag = info->tag,
        .fills_parent = element != LM_ROOT && (state->parent == LM_ROOT || lm_is_container(world, element) ||
                                               lm_is_container(world, state->parent)),
    };
}

static void note_layer(Painter *painter, LmIndex node)
{
    gint32 pinned = lm_element_state(painter->world, node)->pinned_layer;
    NewLayer change = {node, pinned != LM_NONE ? pinned : painter->number};

    if (change.layer != lm_node_state(painter->world, node)->layer)
        g_array_append_val(painter->layers, change);
}

static void pass_over(Painter *painter, LmIndex top, LmIndex parent_item)
{
    const LmWorld *world = painter->world;

    lm_flex_note_collapsed_child(&g_array_index(painter->items, LmFlexItem, parent_item),
                                 lm_element(world, top)->decl->style);
    LM_FOR_SUBTREE (world, each, top)
        painter->number++;
}

static void visit(Painter *painter, LmIndex element, bool drawn)
{
    const LmWorld *world = painter->world;
    LmIndex index = (LmIndex)painter->items->len;
    LmFlexItem item = make_item(world, element);
    BoxKey key = {.element = element, .label = lm_element_state(world, element)->label};

    painter->number++;
    drawn = drawn && lm_element_state(world, element)->visibility < LM_HIDDEN;
    if (drawn && item.tag == LM_TAG_ACTIVATABLE)
        note_layer(painter, element);
    g_array_append_val(painter->items, item);
    g_array_append_val(painter->keys, key);
    LM_FOR_CHILDREN (world, child, element) {
        if (lm_tree_visibility(world, child) == LM_COLLAPSED || lm_tree_is_covered(world, child))
            pass_over(painter, child, index);
        else
            visit(painter, child, drawn);
    }

    LmFlexItem *done = &g_array_index(painter->items, LmFlexItem, index);
    BoxKey *done_key = &g_array_index(painter->keys, BoxKey, index);
    done->end = done_key->end = (LmIndex)painter->items->len;
    done_key->collapsed_children = done->has_collapsed_child + done->has_collapsed_flexible_child * 2;
}

static LmSnapshot *lay_out(const LmWorld *world, const GArray *items, const BoxKey *keys)
{
    LmSnapshot *snapshot = lm_snapshot_new((LmIndex)items->len);

    lm_flex_layout(&g_array_index(items, LmFlexItem, 0), snapshot->n_boxes, world->document->width,
                   world->document->height, snapshot->rects);
    for (LmIndex i = snapshot->n_boxes - 1; i >= 0; i--) {
        const LmFlexItem *item = &g_array_index(items, LmFlexItem, i);

        lm_snapshot_set_box(snapshot, i,
                            (LmBox){.element = keys[i].element, .end = item->end, .text = item->text},
                            item->style && item->style->clips);
    }
    return snapshot;
}

/* The same boxes always get the same rects, so a layout that was seen before is not done again. */
static LmIndex obtain_snapshot(LmWorld *world, const Painter *painter)
{
    g_autoptr(GBytes) key = g_bytes_new(painter->keys->data, painter->keys->len * sizeof(BoxKey));
    LmIndex found = lm_world_find_snapshot(world, key);

    if (found != LM_NONE)
        return found;
    return lm_world_add_snapshot(world, key,
                                 lay_out(world, painter->items, &g_array_index(painter->keys, BoxKey, 0)));
}

LmIndex lm_paint(LmWorld *world)
{
    const LmSnapshot *before = lm_world_snapshot(world);
    guint likely_size = before ? (guint)before->n_boxes : world->elements->len;
    g_autoptr(GArray) items = g_array_sized_new(FALSE, FALSE, sizeof(LmFlexItem), likely_size);
    g_autoptr(GArray) keys = g_array_sized_new(FALSE, FALSE, sizeof(BoxKey), likely_size);
    g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(NewLayer));
    Painter painter = {world, items, keys, layers, 0};

    visit(&painter, LM_ROOT, true);

    LmIndex snapshot = obtain_snapshot(world, &painter);
    if (snapshot == lm_global(world)->snapshot && layers->len == 0)
        return LM_NONE;

    LmIndex step = lm_enter(
        world, LM_STEP(LAYOUT, LM_P(4), LM_REASON_NONE, (LmIndex)items->len, (LmIndex)layers->len, 0));
    LM_PUT_GLOBAL(world, snapshot, snapshot);
    for (guint i = 0; i < layers->len; i++)
        LM_PUT_NODE(world, g_array_index(layers, NewLayer, i).node, layer,
                    g_array_index(layers, NewLayer, i).layer);
    if (layers->len > 0)
        lm_mark_dirty(world, LM_DIRTY_ROOTS);
    return step;
}
