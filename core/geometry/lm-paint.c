#include "geometry/lm-paint.h"

#include "geometry/lm-boxes.h"
#include "state/lm-element-style.h"
#include "state/lm-journal.h"
#include "state/lm-tree.h"

typedef struct {
    LmIndex node;
    gint32 layer;
} NewLayer;

typedef struct {
    const LmWorld *world;
    LmBoxes *boxes;
    GArray *layers; /* NewLayer */
    gint32 number;
    gint32 n_boxes;
} Painter;

static void note_layer(Painter *painter, LmIndex node)
{
    gint32 pinned = lm_element_state(painter->world, node)->pinned_layer;
    NewLayer change = {node, pinned != LM_NONE ? pinned : painter->number};

    if (change.layer != lm_node_state(painter->world, node)->layer)
        g_array_append_val(painter->layers, change);
}

static void pass_over(Painter *painter, LmIndex top, LmFlexItem *parent)
{
    const LmWorld *world = painter->world;

    lm_flex_note_collapsed_child(parent, lm_element_style(world, top));
    painter->number += 1 + lm_element_state(world, top)->n_descendants;
}

static void visit(Painter *painter, LmIndex element, LmIndex hider);

static void visit_child(Painter *painter, LmIndex child, LmIndex hider, LmFlexItem *parent)
{
    if (lm_tree_visibility(painter->world, child) == LM_COLLAPSED ||
        lm_tree_is_covered(painter->world, child))
        pass_over(painter, child, parent);
    else
        visit(painter, child, hider);
}

/* A container draws one entry, at or near one end. The covered ones are counted together, so that a deep
 * stack costs no more than a shallow one. */
static void visit_entries(Painter *painter, LmIndex container, LmIndex hider, LmFlexItem *parent)
{
    const LmWorld *world = painter->world;
    LmIndex shown = lm_container_state(world, container)->shown;
    const LmElementState *links = lm_element_state(world, shown);
    gint32 last_number = painter->number + lm_element_state(world, container)->n_descendants;

    if (links->previous != LM_NONE) {
        pass_over(painter, links->previous, parent);
        painter->number = last_number;
        for (LmIndex entry = shown; entry != LM_NONE; entry = lm_element_state(world, entry)->next)
            painter->number -= 1 + lm_element_state(world, entry)->n_descendants;
    }
    visit_child(painter, shown, hider, parent);
    if (links->next != LM_NONE)
        pass_over(painter, links->next, parent);
    painter->number = last_number;
}

static bool shows_entry(const LmWorld *world, LmIndex element)
{
    LmIndex shown = lm_is_container(world, element) ? lm_container_state(world, element)->shown : LM_NONE;

    return shown != LM_NONE && lm_element_state(world, shown)->parent == element;
}

static void visit(Painter *painter, LmIndex element, LmIndex hider)
{
    const LmWorld *world = painter->world;
    LmFlexItem noted = {0};

    painter->number++;
    painter->n_boxes++;
    hider = lm_tree_hider(world, element, hider);
    if (hider == LM_NONE && lm_is_activatable(world, element))
        note_layer(painter, element);
    lm_boxes_add(painter->boxes, element);
    if (shows_entry(world, element)) {
        visit_entries(painter, element, hider, &noted);
    } else {
        LM_FOR_CHILDREN (world, child, element)
            visit_child(painter, child, hider, &noted);
    }
    if (noted.has_collapsed_child)
        lm_boxes_note_collapsed(painter->boxes, element, &noted);
}

LmIndex lm_paint(LmWorld *world)
{
    g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(NewLayer));
    Painter painter = {world, lm_boxes_new(world), layers};

    visit(&painter, LM_ROOT, lm_tree_visibility(world, LM_ROOT) == LM_COLLAPSED ? LM_ROOT : LM_NONE);

    LmIndex geometry = lm_boxes_finish(painter.boxes);
    if (geometry == lm_global(world)->geometry && layers->len == 0)
        return LM_NONE;

    LmIndex step =
        lm_enter(world, LM_STEP(LAYOUT, LM_P(4), LM_REASON_NONE, painter.n_boxes, (LmIndex)layers->len, 0));
    LM_PUT_GLOBAL(world, geometry, geometry);
    /* Now, and not when the window first looks: long work belongs to the thread that runs commands. */
    lm_geometry_store_get(world->geometries, geometry);
    for (guint i = 0; i < layers->len; i++)
        LM_PUT_NODE(world, g_array_index(layers, NewLayer, i).node, layer,
                    g_array_index(layers, NewLayer, i).layer);
    if (layers->len > 0)
        lm_mark_dirty(world, LM_DIRTY_ROOTS);
    return step;
}
