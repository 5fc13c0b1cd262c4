/* Whatever the map, no two boxes overlap and each line runs down from one stop, through its label, to the
 * other. */
#include "check/lm-map-layout.h"

static LmMap *generate(GRand *random, LmIndex n_boxes)
{
    LmMap *map = lm_map_new();

    for (LmIndex box = 0; box < n_boxes; box++) {
        g_array_append_vals(map->boxes, &(LmMapBox){0}, 1);
        if (box == 0)
            continue;

        LmArrow there = {g_rand_int_range(random, 0, box), box, g_ptr_array_new()};
        LmArrow back = {box, g_rand_int_range(random, 0, box), g_ptr_array_new()};
        g_array_append_val(map->arrows, there);
        g_array_append_val(map->arrows, back);
    }
    return map;
}

static void assert_apart(const LmMapLayout *layout, const GPtrArray *rects)
{
    for (guint i = 0; i < rects->len; i++) {
        const LmRect *a = g_ptr_array_index(rects, i);

        g_assert_true(a->x >= -0.5 && a->x + a->width <= layout->width + 0.5);
        g_assert_true(a->y >= 0 && a->y + a->height <= layout->height + 0.5);
        for (guint j = 0; j < i; j++) {
            const LmRect *b = g_ptr_array_index(rects, j);

            g_assert_true(a->x > b->x + b->width || b->x > a->x + a->width || a->y > b->y + b->height ||
                          b->y > a->y + a->height);
        }
    }
}

static void assert_routed(const LmMapLayout *layout, const LmMapLink *link)
{
    const LmMapPoint *points = (const LmMapPoint *)link->points->data;
    guint last = link->points->len - 1;

    g_assert_cmpfloat(points[0].y, ==, layout->boxes[link->upper].y + layout->boxes[link->upper].height);
    g_assert_cmpfloat(points[last].y, ==, layout->boxes[link->lower].y);
    g_assert_cmpfloat_with_epsilon(points[last - 1].x, link->label.x + link->label.width / 2, 0.1);
    for (guint i = 0; i < last; i++)
        g_assert_cmpfloat(points[i].y, <=, points[i + 1].y);
}

static void test_generated_maps(void)
{
    static const LmIndex sizes[] = {1, 2, 5, 12, 40, 1000};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (gsize size = 0; size < G_N_ELEMENTS(sizes); size++) {
        LmMap *map = generate(random, sizes[size]);
        g_autoptr(LmMapLayout) layout = lm_map_layout_new(map);
        g_autoptr(GPtrArray) rects = g_ptr_array_new();

        g_assert_cmpuint(layout->n_boxes, ==, MIN(sizes[size], 150));
        for (guint i = 0; i < layout->n_boxes; i++)
            g_ptr_array_add(rects, &layout->boxes[i]);
        for (guint i = 0; i < layout->links->len; i++)
            g_ptr_array_add(rects, &lm_map_layout_link(layout, i)->label);
        for (guint i = 0; i < rects->len; i++)
            *(LmRect *)g_ptr_array_index(rects, i) =
                (LmRect){0, 0, g_rand_int_range(random, 20, 200), g_rand_int_range(random, 15, 60)};
        lm_map_layout_arrange(layout);
        assert_apart(layout, rects);
        for (guint i = 0; i < layout->links->len; i++)
            assert_routed(layout, lm_map_layout_link(layout, i));
        lm_map_free(map);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/map-layout/generated-maps", test_generated_maps);
    return g_test_run();
}
