#include "geometry/lm-box-model.h"
#include "tests/sim/running.h"

enum {
    IT = 3
};

/* It is in a row with 400 by 200 pixels of content, after a sibling that is 100 wide. */
static LmSim *load_row(const char *attributes)
{
    g_autofree char *layout = g_strdup_printf(
        "<layout><widget style='width: 420px; height: 220px; padding: 10px; flex-direction: row'>"
        "<widget style='width: 100px'/><widget %s/></widget></layout>",
        attributes);
    return load_sim(layout);
}

static void test_edges(void)
{
    g_autoptr(LmSim) sim =
        load_row("style='width: 100px; margin: 5% auto 0 2px; padding: 1px 2%; border-width: 3px'");
    LmBoxModel model;

    g_assert_true(lm_element_box_model(lm_sim_world(sim), IT, &model));
    g_assert_cmpfloat(model.margin[LM_EDGE_TOP], ==, 20);
    g_assert_cmpfloat(model.margin[LM_EDGE_LEFT], ==, 2);
    g_assert_true(model.margin_is_auto[LM_EDGE_RIGHT]);
    g_assert_cmpfloat(model.padding[LM_EDGE_LEFT], ==, 8);
    g_assert_cmpfloat(model.content_width, ==, 78);
    g_assert_cmpfloat(model.content_height, ==, 172);
}

static void test_reasons(void)
{
    static const struct {
        const char *attributes;
        LmAxis axis;
        LmSizeKind kind;
        float size, basis;
    } cases[] = {
        {"style='width: 25%'", LM_AXIS_X, LM_SIZE_FIXED, 100},
        {"style='flex-basis: 30px; width: 5px'", LM_AXIS_X, LM_SIZE_BASIS, 30},
        {"text='on' style='font-size: 20px'", LM_AXIS_X, LM_SIZE_CONTENT, 24, 24},
        {"style='margin: 10px'", LM_AXIS_Y, LM_SIZE_STRETCHED, 180},
        {"style='width: 50px; flex-grow: 1'", LM_AXIS_X, LM_SIZE_GROWN, 300, 50},
        {"style='width: 700px'", LM_AXIS_X, LM_SIZE_SHRUNK, 350, 700},
        {"style='flex-grow: 1; max-width: 80px'", LM_AXIS_X, LM_SIZE_AT_MAXIMUM, 80},
        {"style='min-height: 300px'", LM_AXIS_Y, LM_SIZE_AT_MINIMUM, 300},
        {"style='height: 4px; padding: 10px'", LM_AXIS_Y, LM_SIZE_AT_FRAME, 20},
        {"style='position: absolute; left: 10px; right: 10px'", LM_AXIS_X, LM_SIZE_INSETS, 400},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LmSim) sim = load_row(cases[i].attributes);
        LmSizeReason reasons[2];
        const LmSizeReason *reason = &reasons[cases[i].axis];

        g_test_message("%s", cases[i].attributes);
        g_assert_true(lm_element_explain_size(lm_sim_world(sim), IT, reasons));
        g_assert_cmpint(reason->kind, ==, cases[i].kind);
        g_assert_cmpfloat_with_epsilon(reason->size, cases[i].size, 0.01);
        g_assert_cmpfloat_with_epsilon(reason->basis, cases[i].basis, 0.01);
        g_assert_true(reason->is_text_estimated == (cases[i].kind == LM_SIZE_CONTENT));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/box-model/edges", test_edges);
    g_test_add_func("/box-model/reasons", test_reasons);
    return g_test_run();
}
