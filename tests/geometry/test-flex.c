#include "document/lm-reader.h"
#include "geometry/lm-flex-text.h"
#include "geometry/lm-flex.h"

#include <math.h>
#include <string.h>

/* The rects of `body` in a viewport of 1000 by 500, the root's first. */
static GArray *lay_out(const char *body)
{
    char *xml = g_strdup_printf("<layout>%s</layout>", body);
    g_autoptr(GBytes) bytes = g_bytes_new_take(xml, strlen(xml));
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(LmDocument) document = lm_layout_read("test.xml", bytes, diagnostics);
    g_assert_nonnull(document);

    g_autofree LmFlexItem *items = g_new(LmFlexItem, document->n_elements);
    for (LmIndex i = 0; i < document->n_elements; i++) {
        const LmElementDecl *element = &document->elements[i];
        items[i] = (LmFlexItem){lm_document_style(document, element), element->text, element->end,
                                element->tag, element->parent == 0};
    }
    GArray *rects = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(LmRect)), document->n_elements);
    lm_flex_layout(items, document->n_elements, 1000, 500, &g_array_index(rects, LmRect, 0));
    return rects;
}

static void assert_rect(const GArray *rects, guint index, LmRect wanted)
{
    LmRect rect = g_array_index(rects, LmRect, index);
    g_assert_cmpfloat_with_epsilon(rect.x, wanted.x, 0.01);
    g_assert_cmpfloat_with_epsilon(rect.y, wanted.y, 0.01);
    g_assert_cmpfloat_with_epsilon(rect.width, wanted.width, 0.01);
    g_assert_cmpfloat_with_epsilon(rect.height, wanted.height, 0.01);
}

/* A parent that fills the viewport, with two children. */
typedef struct {
    const char *name;
    const char *parent, *first, *second;
    LmRect rects[2];
} Pair;

#define SQUARE "width: 100px; height: 100px;"
#define WIDE "width: 600px; height: 100px;"
#define ROW "flex-direction: row;"

static const Pair pairs[] = {
    {"stack",
     "padding: 10px",
     "height: 20px",
     "height: 10%; margin: 5px",
     {{10, 10, 980, 20}, {15, 35, 970, 48}}},
    {"grow", ROW, "flex: 1", "flex: 3", {{0, 0, 250, 500}, {250, 0, 750, 500}}},
    {"grow-to-limit", ROW, "flex: 1; max-width: 100px", "flex: 1", {{0, 0, 100, 500}, {100, 0, 900, 500}}},
    {"grow-by-fraction", ROW, "flex-grow: 0.25", "width: 200px", {{0, 0, 200, 500}, {200, 0, 200, 500}}},
    {"shrink-by-size", ROW, "width: 1500px", "width: 500px", {{0, 0, 750, 500}, {750, 0, 250, 500}}},
    {"centre",
     "justify-content: center; align-items: center",
     SQUARE,
     SQUARE "align-self: flex-end",
     {{450, 150, 100, 100}, {900, 250, 100, 100}}},
    {"space-evenly",
     "justify-content: space-evenly",
     SQUARE,
     SQUARE,
     {{0, 100, 100, 100}, {0, 300, 100, 100}}},
    {"reverse",
     "flex-direction: row-reverse",
     SQUARE "margin-right: 10px",
     SQUARE,
     {{890, 0, 100, 100}, {790, 0, 100, 100}}},
    {"auto-margins",
     ROW,
     SQUARE "margin: auto 0",
     SQUARE "margin-left: auto",
     {{0, 200, 100, 100}, {900, 0, 100, 100}}},
    {"wrap",
     ROW "flex-wrap: wrap; align-content: center",
     WIDE,
     WIDE,
     {{0, 150, 600, 100}, {0, 250, 600, 100}}},
    {"wrap-reverse", ROW "flex-wrap: wrap-reverse", WIDE, WIDE, {{0, 400, 600, 100}, {0, 300, 600, 100}}},
    {"wrap-stretch",
     ROW "flex-wrap: wrap; align-content: stretch",
     "width: 600px",
     "width: 600px",
     {{0, 0, 600, 250}, {0, 250, 600, 250}}},
    {"relative", "", SQUARE "left: 10%; bottom: 5px", SQUARE, {{100, -5, 100, 100}, {0, 100, 100, 100}}},
    {"absolute",
     "border-width: 10px",
     "position: absolute; left: 5px; right: 5px; top: 0; bottom: 50%",
     SQUARE "position: absolute; right: 0; bottom: 0",
     {{15, 10, 970, 240}, {890, 390, 100, 100}}},
    {"absolute-without-insets",
     "padding: 100px; justify-content: flex-end",
     "position: absolute; width: 50%; height: 10px",
     SQUARE,
     {{0, 490, 400, 10}, {100, 300, 100, 100}}},
    {"translate", "", SQUARE "translate: -50% 10px", SQUARE, {{-50, 10, 100, 100}, {0, 100, 100, 100}}},
    {"border-box",
     "",
     "width: 10px; height: 10px; padding: 20px",
     "min-height: 30px",
     {{0, 0, 40, 40}, {0, 40, 1000, 30}}},
};

static void test_pair(gconstpointer data)
{
    const Pair *pair = data;
    g_autofree char *body =
        g_strdup_printf("<widget style='%s'><widget style='%s'/><widget style='%s'/></widget>", pair->parent,
                        pair->first, pair->second);
    g_autoptr(GArray) rects = lay_out(body);
    assert_rect(rects, 1, (LmRect){0, 0, 1000, 500});
    assert_rect(rects, 2, pair->rects[0]);
    assert_rect(rects, 3, pair->rects[1]);
}

/* The sum of the items' shrink factors rounds differently for each count. */
static void test_all_shrink_to_their_limits(void)
{
    g_autoptr(GString) items = g_string_new(NULL);
    for (guint count = 1; count <= 20; count++) {
        g_string_append(items, "<widget style='height: 11%; padding: 3px; margin-top: 600px'/>");
        g_autofree char *body = g_strdup_printf("<widget style='height: 433.3px'>%s</widget>", items->str);
        g_autoptr(GArray) rects = lay_out(body);
        for (guint i = 0; i < count; i++)
            assert_rect(rects, 2 + i, (LmRect){0, 600 + 606 * (float)i, 1000, 6});
    }
}

static void test_filling(void)
{
    g_autoptr(GArray) rects = lay_out(
        "<widget style='left: 100px'/><widget style='height: 50px'/><widget style='position: absolute'/>");
    assert_rect(rects, 1, (LmRect){100, 0, 900, 500});
    assert_rect(rects, 2, (LmRect){0, 0, 1000, 50});
    assert_rect(rects, 3, (LmRect){0, 0, 0, 0});
}

static void test_text(void)
{
    g_assert_cmpfloat(lm_text_estimate("设置", 20, INFINITY).width, ==, 40);
    g_assert_cmpfloat(lm_text_estimate("on\nnone", 20, INFINITY).width, ==, 48);
    g_assert_cmpfloat(lm_text_estimate("on\nnone", 20, INFINITY).height, ==, 50);
    g_assert_cmpfloat(lm_text_estimate("one one one", 20, 78).height, ==, 50);
    g_assert_cmpfloat(lm_text_estimate("one one one", 20, 77).height, ==, 75);
    g_assert_cmpfloat(lm_text_estimate("一二三四五", 20, 40).height, ==, 75);
    g_assert_cmpfloat(lm_text_estimate("unbroken", 20, 10).height, ==, 25);
}

static void test_controls(void)
{
    g_autoptr(GArray) rects =
        lay_out("<widget style='font-size: 20px; align-items: flex-start'>"
                "<label text='设置'/><button text='设置'/><toggle text='设置'/>"
                "<button text='设置' style='padding: 0; font-size: 50%'/>"
                "<button text='设置' style='width: 4px; height: 3px'/>"
                "<label text='一二三' style='max-width: 40px; white-space: normal'/>"
                "<action-bar><label text='一'/><label text='二'/></action-bar><widget/></widget>");
    assert_rect(rects, 2, (LmRect){0, 0, 40, 25});
    assert_rect(rects, 3, (LmRect){0, 25, 80, 40});
    assert_rect(rects, 4, (LmRect){0, 65, 78, 35});
    assert_rect(rects, 5, (LmRect){0, 100, 20, 12.5F});
    assert_rect(rects, 6, (LmRect){0, 112.5F, 4, 3});
    assert_rect(rects, 7, (LmRect){0, 115.5F, 40, 50});
    assert_rect(rects, 10, (LmRect){20, 165.5F, 20, 25});
    assert_rect(rects, 11, (LmRect){0, 190.5F, 0, 0});
}

/* Each level takes the next of the NULL-terminated styles, round and round. */
static void append_chain(GString *body, const char *const *styles, int levels)
{
    guint count = g_strv_length((char **)styles);
    for (int i = 0; i < levels; i++)
        g_string_append_printf(body, "<widget style='%s'>", styles[i % count]);
    g_string_append(body, "<widget style='width: 30px; height: 20px'/>");
    for (int i = 0; i < levels; i++)
        g_string_append(body, "</widget>");
}

/* Enough chains to use up the shared stock of work, so that the last is laid out from estimates. */
static void test_deep(void)
{
    static const char *const styles[] = {
        "padding: 0.5px; flex-shrink: 0; flex-direction: row; align-items: center",
        "padding: 0.5px; flex-shrink: 0", NULL};
    enum {
        LEVELS = 250,
        CHAINS = 20
    };
    g_autoptr(GString) body = g_string_new("<widget style='flex-direction: row; align-items: flex-start'>");
    for (int i = 0; i < CHAINS; i++)
        append_chain(body, styles, LEVELS);
    g_autoptr(GArray) rects = lay_out(g_string_append(body, "</widget>")->str);
    for (guint chain = 0; chain < CHAINS; chain++) {
        guint top = 2 + chain * (LEVELS + 1);
        assert_rect(rects, top, (LmRect){280 * (float)chain, 0, 280, 270});
        assert_rect(rects, top + LEVELS, (LmRect){280 * (float)chain + 125, 125, 30, 20});
    }
}

static void test_always_finite(void)
{
    static const char *const declarations[] = {
        "width: 9999999%",
        "height: 9999999%",
        "min-width: 200%",
        "min-height: 50px",
        "max-width: 0",
        "max-height: -5px",
        "flex: 1",
        "flex: 0 0 9999999px",
        "flex-grow: 1e-30",
        "flex-wrap: wrap",
        "flex-direction: row-reverse",
        "padding: 900%",
        "margin: -30%",
        "margin: auto",
        "position: absolute",
        "left: 9999999%",
        "align-content: stretch",
        "align-items: center",
        "justify-content: space-around",
        "translate: 9999999% 0",
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int round = 0; round < 60; round++) {
        g_autoptr(GPtrArray) styles = g_ptr_array_new_null_terminated(3, g_free, TRUE);
        for (int i = 0; i < 3; i++) {
            GString *style = g_string_new(NULL);
            for (int j = 0; j < 4; j++)
                g_string_append_printf(style, "%s;",
                                       declarations[g_rand_int_range(random, 0, G_N_ELEMENTS(declarations))]);
            g_ptr_array_add(styles, g_string_free(style, FALSE));
        }
        g_autoptr(GString) body = g_string_new(NULL);
        append_chain(body, (const char *const *)styles->pdata, 255);
        g_autoptr(GArray) rects = lay_out(body->str);
        for (guint i = 0; i < rects->len; i++) {
            LmRect rect = g_array_index(rects, LmRect, i);
            g_assert_true(isfinite(rect.x + rect.y + rect.width + rect.height));
            g_assert_true(rect.width >= 0 && rect.height >= 0);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_autofree char *path = g_strconcat("/flex/", pairs[i].name, NULL);
        g_test_add_data_func(path, &pairs[i], test_pair);
    }
    g_test_add_func("/flex/all-shrink-to-their-limits", test_all_shrink_to_their_limits);
    g_test_add_func("/flex/filling", test_filling);
    g_test_add_func("/flex/text", test_text);
    g_test_add_func("/flex/controls", test_controls);
    g_test_add_func("/flex/deep", test_deep);
    g_test_add_func("/flex/always-finite", test_always_finite);
    return g_test_run();
}
