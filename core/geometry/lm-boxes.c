#include "geometry/lm-boxes.h"

#include "geometry/lm-transforms.h"
#include "state/lm-tree.h"

/* Boxes for elements that follow each other in the world's table. After the first, each is under the parent
 * that the file gives it. A run of none only notes that an earlier box has collapsed children. */
typedef struct {
    LmIndex first;
    gint32 count;
    LmIndex parent;
    gint32
        detail; /* the label of a bar's button; in a run of none, whether one of the children is flexible */
} Run;

struct LmBoxes {
    const LmWorld *world;
    GArray *runs;
};

static LmIndex declared_parent(const LmWorld *world, LmIndex element)
{
    const LmElement *info = lm_element(world, element);

    if (info->tag == LM_TAG_BAR_BUTTON || info->decl->parent == LM_NONE)
        return LM_NONE;
    return info->decl->parent + lm_instance(world, info->instance)->element_shift;
}

LmBoxes *lm_boxes_new(const LmWorld *world)
{
    LmBoxes *boxes = g_new(LmBoxes, 1);

    *boxes = (LmBoxes){world, g_array_new(FALSE, FALSE, sizeof(Run))};
    return boxes;
}

void lm_boxes_add(LmBoxes *boxes, LmIndex element)
{
    const LmElementState *state = lm_element_state(boxes->world, element);
    Run *last = element == LM_ROOT ? NULL : &g_array_index(boxes->runs, Run, boxes->runs->len - 1);

    if (last && last->count > 0 && last->first + last->count == element &&
        state->parent == declared_parent(boxes->world, element))
        last->count++;
    else
        g_array_append_vals(boxes->runs, &(Run){element, 1, state->parent, state->label}, 1);
}

void lm_boxes_note_collapsed(LmBoxes *boxes, LmIndex element, const LmFlexItem *noted)
{
    g_array_append_vals(boxes->runs, &(Run){element, 0, LM_NONE, noted->has_collapsed_flexible_child}, 1);
}

typedef struct {
    const LmWorld *world;
    LmGeometry *geometry;
    LmFlexItem *items; /* while an item is open, its `end` is its parent's place */
    LmIndex n_items;
    LmIndex open; /* the innermost item that may get more children */
} Unpacker;

static void close_down_to(Unpacker *unpacker, LmIndex element)
{
    while (unpacker->open != LM_NONE && unpacker->geometry->boxes[unpacker->open].element != element) {
        LmFlexItem *item = &unpacker->items[unpacker->open];

        unpacker->open = item->end;
        item->end = unpacker->n_items;
    }
}

static LmFlexItem make_item(const LmWorld *world, LmIndex element, LmIndex parent, LmIndex label)
{
    const LmElement *info = lm_element(world, element);

    if (info->tag == LM_TAG_BAR_BUTTON)
        return (LmFlexItem){.text = lm_world_text(world, label), .tag = info->tag};
    return (LmFlexItem){
        .style = info->decl->style,
        .text = info->decl->text,
        .tag = info->tag,
        .fills_parent = element != LM_ROOT && (parent == LM_ROOT || lm_is_container(world, element) ||
                                               lm_is_container(world, parent)),
    };
}

static void unpack(Unpacker *unpacker, const Run *run)
{
    if (run->count == 0) {
        close_down_to(unpacker, run->first);
        unpacker->items[unpacker->open].has_collapsed_child = true;
        unpacker->items[unpacker->open].has_collapsed_flexible_child = run->detail;
    }
    for (LmIndex element = run->first; element < run->first + run->count; element++) {
        LmIndex parent = element == run->first ? run->parent : declared_parent(unpacker->world, element);

        close_down_to(unpacker, parent);
        unpacker->geometry->boxes[unpacker->n_items].element = element;
        unpacker->items[unpacker->n_items] = make_item(unpacker->world, element, parent, run->detail);
        unpacker->items[unpacker->n_items].end = unpacker->open;
        unpacker->open = unpacker->n_items++;
    }
}

static LmGeometry *lay_out(const LmWorld *world, GBytes *key)
{
    const Run *runs = g_bytes_get_data(key, NULL);
    gsize n_runs = g_bytes_get_size(key) / sizeof(Run);
    LmIndex count = 0;

    for (gsize i = 0; i < n_runs; i++)
        count += runs[i].count;

    LmGeometry *geometry = lm_geometry_new(count);
    g_autofree LmFlexItem *items = g_new0(LmFlexItem, count);
    Unpacker unpacker = {world, geometry, items, 0, LM_NONE};

    for (gsize i = 0; i < n_runs; i++)
        unpack(&unpacker, &runs[i]);
    close_down_to(&unpacker, LM_NONE);
    lm_flex_layout(items, count, world->document->width, world->document->height, geometry->rects);
    for (LmIndex i = 0; i < count; i++) {
        geometry->boxes[i].end = items[i].end;
        geometry->boxes[i].text = items[i].text;
        geometry->boxes[i].clips = items[i].style && items[i].style->clips;
    }
    lm_transforms_apply(geometry, items, NULL);
    lm_geometry_finish(geometry);
    return geometry;
}

LmIndex lm_boxes_finish(LmBoxes *boxes)
{
    g_autoptr(GBytes) key = g_bytes_new(boxes->runs->data, boxes->runs->len * sizeof(Run));
    LmIndex index = lm_geometry_store_add(boxes->world->geometries, key, lay_out);

    g_array_unref(boxes->runs);
    g_free(boxes);
    return index;
}
