#include "style/lm-inline-style.h"

#include <string.h>

static const LmPlace place = {"test.xml", 3, 7};

static LmStyle parse(const char *text)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    LmStyle style;
    lm_style_init(&style);
    lm_style_parse(&style, text, place, LM_SEVERITY_ERROR, diagnostics);
    g_assert_cmpuint(lm_diagnostics_count(diagnostics), ==, 0);
    return style;
}

static void assert_length(LmLength length, float value, LmUnit unit)
{
    g_assert_cmpfloat(length.value, ==, value);
    g_assert_cmpint(length.unit, ==, unit);
}

static void test_sides(void)
{
    LmStyle style =
        parse("margin: 1px 2% auto; padding: 4 5px; border-width: 1px 2px 3px 4px; margin-left: -6px");
    assert_length(style.margin[LM_EDGE_TOP], 1, LM_UNIT_PIXELS);
    assert_length(style.margin[LM_EDGE_RIGHT], 2, LM_UNIT_PERCENT);
    assert_length(style.margin[LM_EDGE_BOTTOM], 0, LM_UNIT_AUTO);
    assert_length(style.margin[LM_EDGE_LEFT], -6, LM_UNIT_PIXELS);
    assert_length(style.padding[LM_EDGE_BOTTOM], 4, LM_UNIT_PIXELS);
    assert_length(style.padding[LM_EDGE_LEFT], 5, LM_UNIT_PIXELS);
    g_assert_cmpfloat(style.border[LM_EDGE_RIGHT], ==, 2);
    g_assert_cmpfloat(style.border[LM_EDGE_LEFT], ==, 4);
}

static void test_flex(void)
{
    static const struct {
        const char *text;
        float grow, shrink;
        LmLength basis;
    } cases[] = {
        {"flex: 2", 2, 1, {0, LM_UNIT_PERCENT}},        {"flex: 2 3", 2, 3, {0, LM_UNIT_PERCENT}},
        {"flex: 2 0 40px", 2, 0, {40, LM_UNIT_PIXELS}}, {"flex: 1 1 0", 1, 1, {0, LM_UNIT_PIXELS}},
        {"flex: 50%", 1, 1, {50, LM_UNIT_PERCENT}},     {"flex: auto", 1, 1, {0, LM_UNIT_AUTO}},
        {"flex: none", 0, 0, {0, LM_UNIT_AUTO}},        {"flex: 5 5; flex: initial", 0, 1, {0, LM_UNIT_AUTO}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        LmStyle style = parse(cases[i].text);
        g_assert_cmpfloat(style.grow, ==, cases[i].grow);
        g_assert_cmpfloat(style.shrink, ==, cases[i].shrink);
        assert_length(style.basis, cases[i].basis.value, cases[i].basis.unit);
    }
}

static void test_colors(void)
{
    g_assert_cmphex(parse("color: #f80").color, ==, 0xff8800ff);
    g_assert_cmphex(parse("color: #F808").color, ==, 0xff880088);
    g_assert_cmphex(parse("color: #123456").color, ==, 0x123456ff);
    g_assert_cmphex(parse("color: #12345678").color, ==, 0x12345678);
    g_assert_cmphex(parse("color: rgb(1, 2, 300)").color, ==, 0x0102ffff);
    g_assert_cmphex(parse("color: RGBA( 100%,0,0 , 0.5 )").color, ==, 0xff000080);
    g_assert_cmphex(parse("color: Teal").color, ==, 0x008080ff);
    g_assert_cmphex(parse("border-color: rgb(0, 0, 0) rgb(1, 2, 3)").border_color, ==, 0x010203ff);

    guint32 clear = parse("color: transparent").color;
    g_assert_cmphex(clear, !=, 0);
    g_assert_cmphex(clear & 0xff, ==, 0);
}

static void test_syntax(void)
{
    LmStyle style = parse(
        " WIDTH :\r\n10PX ;; /* height: 1px; */ background-image: url('a;b/*.png'); --mine: 1; cursor: link;"
        "Flex-Direction: Row-Reverse; overflow: hidden; translate: -50% 2px; font-size: 150%; opacity: .5; "
        "opacity: unset");
    assert_length(style.size[LM_AXIS_X], 10, LM_UNIT_PIXELS);
    assert_length(style.size[LM_AXIS_Y], 0, LM_UNIT_UNSET);
    assert_length(style.translate[LM_AXIS_X], -50, LM_UNIT_PERCENT);
    g_assert_true(style.has_image && style.clips);
    g_assert_cmpint(style.flow, ==, LM_FLOW_ROW_REVERSE);
    g_assert_cmpfloat(style.font_size_percent, ==, 150);
    g_assert_cmpfloat(style.opacity, ==, 1);
}

static void test_messages(void)
{
    static const struct {
        const char *text;
        LmSeverity severity;
        const char *part;
    } cases[] = {
        {"widht: 1px", LM_SEVERITY_WARNING, "“width”"},
        {"aspect-ratio: 2", LM_SEVERITY_WARNING, "not modelled"},
        {"rotate: 45", LM_SEVERITY_ERROR, "45deg"},
        {"scale: 2px", LM_SEVERITY_ERROR, "scale"},
        {"transform-origin: left right", LM_SEVERITY_ERROR, "left top"},
        {"color: gray50", LM_SEVERITY_ERROR, "gray50"},
        {"color: light blue", LM_SEVERITY_ERROR, "light blue"},
        {"color: NavyBlue", LM_SEVERITY_ERROR, "NavyBlue"},
        {"align-items: centre", LM_SEVERITY_ERROR, "“center”"},
        {"justify-content: stretch", LM_SEVERITY_ERROR, "space-between"},
        {"width: 3em", LM_SEVERITY_ERROR, "3em"},
        {"width: nan", LM_SEVERITY_ERROR, "nan"},
        {"width: 1e30px", LM_SEVERITY_ERROR, "1e30px"},
        {"width:", LM_SEVERITY_ERROR, "width"},
        {"flex-grow: -1", LM_SEVERITY_ERROR, "-1"},
        {"margin: 1px wide", LM_SEVERITY_ERROR, "margin-right"},
        {"margin: 1 2 3 4 5", LM_SEVERITY_ERROR, "TOP"},
        {"color: rgb(1, 2", LM_SEVERITY_ERROR, "color"},
        {"background-image: url(a.png; width: 1px", LM_SEVERITY_ERROR, "background-image"},
        {"width 10px", LM_SEVERITY_ERROR, "colon"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
        LmStyle style = parse("width: 7px");
        lm_style_parse(&style, cases[i].text, place, LM_SEVERITY_ERROR, diagnostics);
        g_assert_cmpuint(lm_diagnostics_count(diagnostics), ==, 1);
        const LmDiagnostic *diagnostic = lm_diagnostics_get(diagnostics, 0);
        g_assert_cmpint(diagnostic->severity, ==, cases[i].severity);
        g_assert_cmpuint(diagnostic->place.line, ==, place.line);
        g_assert_nonnull(strstr(diagnostic->message, cases[i].part));
        assert_length(style.size[LM_AXIS_X], 7, LM_UNIT_PIXELS);
        assert_length(style.margin[LM_EDGE_TOP], 0, LM_UNIT_UNSET);
    }
}

static void test_longhands(void)
{
    LmLonghands taken = lm_style_longhands("Padding");
    g_assert_false(lm_longhands_take(&taken, lm_style_longhands("padding-top")));
    g_assert_false(lm_longhands_take(&taken, lm_style_longhands("padding-left")));
    g_assert_true(lm_longhands_take(&taken, lm_style_longhands("border-top-width")));
    g_assert_true(lm_longhands_take(&taken, lm_style_longhands("flex")));
    g_assert_false(lm_longhands_take(&taken, lm_style_longhands("flex-basis")));
    g_assert_true(lm_longhands_take(&taken, lm_style_longhands("flex-direction")));
    g_assert_true(lm_longhands_take(&taken, lm_style_longhands("-unity-font-style")));
    g_assert_false(lm_longhands_take(&taken, lm_style_longhands("cursor")));
    g_assert_cmpint(lm_style_property_kind("aspect-ratio"), ==, LM_PROPERTY_UNMODELLED);
    g_assert_true(lm_style_property_is_inherited("font-size"));
    g_assert_false(lm_style_property_is_inherited("width"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/style/sides", test_sides);
    g_test_add_func("/style/flex", test_flex);
    g_test_add_func("/style/colors", test_colors);
    g_test_add_func("/style/syntax", test_syntax);
    g_test_add_func("/style/messages", test_messages);
    g_test_add_func("/style/longhands", test_longhands);
    return g_test_run();
}
