/* A layered drawing. Boxes lie on the even levels. A link has a vertex on each level that it crosses, the
 * last of which is its label, so no line runs through a box or another's label. */
#include "check/lm-map-layout.h"

enum {
    MAX_BOXES = 150,
    MAX_LINKS = 300,
    ROUNDS = 7,
    GAP = 14,
    MIN_LEVEL_GAP = 20,
    MAX_LEVEL_GAP = 70,
};

typedef struct {
    LmRect *rect; /* NULL where a link only passes through a level */
    float x, width;
    float wish;
    guint level;
    GPtrArray *above, *below; /* Vertex */
} Vertex;

typedef struct {
    GPtrArray *vertices; /* Vertex: the boxes, then each link's from the top down */
    GPtrArray *levels;   /* for each, a GPtrArray of Vertex from left to right */
} Drawing;

static void clear_link(gpointer data)
{
    g_array_unref(((LmMapLink *)data)->points);
}

static LmMapLink *find_link(LmMapLayout *layout, LmIndex upper, LmIndex lower)
{
    for (guint i = 0; i < layout->links->len; i++) {
        if (lm_map_layout_link(layout, i)->upper == upper && lm_map_layout_link(layout, i)->lower == lower)
            return lm_map_layout_link(layout, i);
    }

    LmMapLink link = {upper, lower, LM_NONE, LM_NONE,
                      .points = g_array_new(FALSE, FALSE, sizeof(LmMapPoint))};
    g_array_append_val(layout->links, link);
    return lm_map_layout_link(layout, layout->links->len - 1);
}

/* Links a box to those before it. */
static void link_box(LmMapLayout *layout, const LmMap *map, LmIndex box)
{
    for (LmIndex i = 0; i < (LmIndex)map->arrows->len; i++) {
        const LmArrow *arrow = lm_map_arrow(map, i);

        if (arrow->to == box && arrow->from < box)
            find_link(layout, arrow->from, box)->down = i;
        if (arrow->from == box && arrow->to < box)
            find_link(layout, arrow->to, box)->up = i;
    }
}

LmMapLayout *lm_map_layout_new(const LmMap *map)
{
    LmMapLayout *layout = g_new0(LmMapLayout, 1);

    layout->links = g_array_new(FALSE, FALSE, sizeof(LmMapLink));
    g_array_set_clear_func(layout->links, clear_link);
    while (layout->n_boxes < MIN(map->boxes->len, MAX_BOXES) && layout->links->len < MAX_LINKS)
        link_box(layout, map, (LmIndex)layout->n_boxes++);
    layout->boxes = g_new0(LmRect, layout->n_boxes);
    return layout;
}

void lm_map_layout_free(LmMapLayout *layout)
{
    g_array_unref(layout->links);
    g_free(layout->boxes);
    g_free(layout);
}

static void free_vertex(gpointer data)
{
    Vertex *vertex = data;

    g_ptr_array_unref(vertex->above);
    g_ptr_array_unref(vertex->below);
    g_free(vertex);
}

static Vertex *vertex_at(const GPtrArray *vertices, guint index)
{
    return g_ptr_array_index(vertices, index);
}

static Vertex *add_vertex(Drawing *drawing, LmRect *rect, guint level)
{
    Vertex *vertex = g_new0(Vertex, 1);

    *vertex = (Vertex){rect, 0, rect ? rect->width : 0, 0, level, g_ptr_array_new(), g_ptr_array_new()};
    g_ptr_array_add(drawing->vertices, vertex);
    while (drawing->levels->len <= level)
        g_ptr_array_add(drawing->levels, g_ptr_array_new());
    g_ptr_array_add(g_ptr_array_index(drawing->levels, level), vertex);
    return vertex;
}

static Vertex *join(Vertex *upper, Vertex *lower)
{
    g_ptr_array_add(upper->below, lower);
    g_ptr_array_add(lower->above, upper);
    return lower;
}

static void build(Drawing *drawing, LmMapLayout *layout)
{
    g_autofree guint *levels = g_new0(guint, layout->n_boxes);

    /* The links are in the order of their lower boxes, so the level of a link's upper box is already final.
     */
    for (guint i = 0; i < layout->links->len; i++) {
        const LmMapLink *link = lm_map_layout_link(layout, i);

        levels[link->lower] = MAX(levels[link->lower], levels[link->upper] + 2);
    }
    for (guint box = 0; box < layout->n_boxes; box++)
        add_vertex(drawing, &layout->boxes[box], levels[box]);
    for (guint i = 0; i < layout->links->len; i++) {
        LmMapLink *link = lm_map_layout_link(layout, i);
        Vertex *last = vertex_at(drawing->vertices, link->upper);

        for (guint level = levels[link->upper] + 1; level < levels[link->lower]; level++)
            last = join(last,
                        add_vertex(drawing, level + 1 == levels[link->lower] ? &link->label : NULL, level));
        join(last, vertex_at(drawing->vertices, link->lower));
    }
}

static float mean_x(const GPtrArray *neighbours, float otherwise)
{
    float sum = 0;

    for (guint i = 0; i < neighbours->len; i++)
        sum += vertex_at(neighbours, i)->x;
    return neighbours->len > 0 ? sum / neighbours->len : otherwise;
}

static gint compare_wishes(gconstpointer a, gconstpointer b)
{
    float first = (*(const Vertex *const *)a)->wish;
    float second = (*(const Vertex *const *)b)->wish;

    return (first > second) - (first < second);
}

/* Puts each vertex as near its preferred x as its neighbours allow. Vertices that would overlap move as one
 * block, to the mean of their preferred positions. */
static void place_level(GPtrArray *level)
{
    g_autofree float *offsets = g_new0(float, level->len);
    g_autofree float *sums = g_new0(float, level->len);
    g_autofree guint *sizes = g_new0(guint, level->len);
    guint n_blocks = 0;

    for (guint i = 0; i < level->len; i++) {
        if (i > 0)
            offsets[i] =
                offsets[i - 1] + (vertex_at(level, i - 1)->width + vertex_at(level, i)->width) / 2 + GAP;
        sums[n_blocks] = vertex_at(level, i)->wish - offsets[i];
        sizes[n_blocks++] = 1;
        while (n_blocks > 1 &&
               sums[n_blocks - 2] / sizes[n_blocks - 2] > sums[n_blocks - 1] / sizes[n_blocks - 1]) {
            n_blocks--;
            sums[n_blocks - 1] += sums[n_blocks];
            sizes[n_blocks - 1] += sizes[n_blocks];
        }
    }
    for (guint block = 0, i = 0; block < n_blocks; block++) {
        for (guint end = i + sizes[block]; i < end; i++)
            vertex_at(level, i)->x = sums[block] / sizes[block] + offsets[i];
    }
}

static void sweep(Drawing *drawing, bool downward, bool reorders)
{
    guint n_levels = drawing->levels->len;

    for (guint i = 0; i < n_levels; i++) {
        GPtrArray *level = g_ptr_array_index(drawing->levels, downward ? i : n_levels - 1 - i);

        for (guint v = 0; v < level->len; v++) {
            Vertex *vertex = vertex_at(level, v);

            vertex->wish = mean_x(downward ? vertex->above : vertex->below, vertex->x);
        }
        if (reorders)
            g_ptr_array_sort(level, compare_wishes);
        place_level(level);
    }
}

static void shift_to_origin(Drawing *drawing, LmMapLayout *layout)
{
    float left = G_MAXFLOAT;

    for (guint i = 0; i < drawing->vertices->len; i++)
        left = MIN(left, vertex_at(drawing->vertices, i)->x - vertex_at(drawing->vertices, i)->width / 2);
    layout->width = 0;
    for (guint i = 0; i < drawing->vertices->len; i++) {
        Vertex *vertex = vertex_at(drawing->vertices, i);

        vertex->x -= left;
        layout->width = MAX(layout->width, vertex->x + vertex->width / 2);
    }
}

/* Sets each level's y, with more room above it where lines have far to go sideways. */
static void stack_levels(Drawing *drawing, LmMapLayout *layout, LmRect *bands)
{
    layout->height = 0;
    for (guint i = 0; i < drawing->levels->len; i++) {
        const GPtrArray *level = g_ptr_array_index(drawing->levels, i);
        float gap = i > 0 ? MIN_LEVEL_GAP : 0;

        for (guint v = 0; v < level->len; v++) {
            const Vertex *vertex = vertex_at(level, v);

            bands[i].height = MAX(bands[i].height, vertex->rect ? vertex->rect->height : 0);
            for (guint a = 0; a < vertex->above->len; a++)
                gap = MAX(gap, MIN(ABS(vertex_at(vertex->above, a)->x - vertex->x) / 6, MAX_LEVEL_GAP));
        }
        bands[i].y = layout->height + gap;
        layout->height = bands[i].y + bands[i].height;
    }
    for (guint i = 0; i < drawing->vertices->len; i++) {
        const Vertex *vertex = vertex_at(drawing->vertices, i);

        if (vertex->rect) {
            vertex->rect->x = vertex->x - vertex->width / 2;
            vertex->rect->y =
                bands[vertex->level].y + (bands[vertex->level].height - vertex->rect->height) / 2;
        }
    }
}

/* The links on one side of a box share that side evenly, in the order in which they arrive. */
static float port_of(const Vertex *box, const GPtrArray *side, const Vertex *neighbour)
{
    guint rank = 1;

    for (guint i = 0; i < side->len; i++)
        rank += vertex_at(side, i)->x < neighbour->x;
    return box->rect->x + box->width * rank / (side->len + 1);
}

static void add_point(LmMapLink *link, float x, float y)
{
    g_array_append_vals(link->points, &(LmMapPoint){x, y}, 1);
}

static void route_links(const Drawing *drawing, LmMapLayout *layout, const LmRect *bands)
{
    guint next = layout->n_boxes;

    for (guint i = 0; i < layout->links->len; i++) {
        LmMapLink *link = lm_map_layout_link(layout, i);
        const Vertex *upper = vertex_at(drawing->vertices, link->upper);
        const Vertex *lower = vertex_at(drawing->vertices, link->lower);

        g_array_set_size(link->points, 0);
        add_point(link, port_of(upper, upper->below, vertex_at(drawing->vertices, next)),
                  upper->rect->y + upper->rect->height);
        for (guint level = upper->level + 1; level < lower->level; level++, next++) {
            add_point(link, vertex_at(drawing->vertices, next)->x, bands[level].y);
            add_point(link, vertex_at(drawing->vertices, next)->x, bands[level].y + bands[level].height);
        }
        add_point(link, port_of(lower, lower->above, vertex_at(drawing->vertices, next - 1)), lower->rect->y);
    }
}

void lm_map_layout_arrange(LmMapLayout *layout)
{
    g_autoptr(GPtrArray) vertices = g_ptr_array_new_with_free_func(free_vertex);
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    Drawing drawing = {vertices, levels};

    build(&drawing, layout);
    /* The last pass orders by the level above only, so that a tree has no crossings. */
    for (guint round = 0; round < ROUNDS; round++) {
        sweep(&drawing, true, true);
        sweep(&drawing, false, round < ROUNDS - 2);
    }
    shift_to_origin(&drawing, layout);

    g_autofree LmRect *bands = g_new0(LmRect, levels->len);
    stack_levels(&drawing, layout, bands);
    route_links(&drawing, layout, bands);
}
