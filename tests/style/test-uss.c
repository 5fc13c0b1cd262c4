#include "style/lm-matched-rules.h"
#include "tests/import/unity/unity-project.h"

#define SHEET "Assets/UI/Main.uss"
#define STYLED(body) UXML("<Style src='Main.uss'/>" body)
#define MENU                                                                                                 \
    STYLED("<ui:Box name='Menu' class='menu'><ui:Box class='row'>"                                           \
           "<ui:Button name='It' class='big red'/></ui:Box></ui:Box>")

TEST(test_selectors_and_precedence)
{
    /* In each, the rule that gives 1px wins, and none that gives 2px. */
    static const char *const sheets[] = {
        "* { width: 1px }",
        ".menu Button.big.red { width: 1px } .menu > .big { width: 2px }",
        ".none, #Menu>.row >#It { width: 1px }",
        "#It { width: 1px } .menu .row .big.red { width: 2px }",
        ".big { width: 1px } Box Box Button { width: 2px }",
        ".red { width: 2px } .big { width: 1px }",
        ".big { width: 2px; width: 1px }",
        "Button, #It, * { width: 1px } .big { width: 2px }",
        (".big { width: 1px; width: var(--own) } #Menu { --own: 2px } #It { --own: 2px; --own: 1px } "
         "Button { --own: 2px }"),
        ".big:enabled { width: 1px } .big { width: 2px } #It:hover, #It:disabled { width: 2px }",
        ".big:inactive { width: 1px } .big:root, .big:selected { width: 2px }",
        "#It { width: 1px } .big.big.big.big.big.big.big.big.big.big.big { width: 2px }",
        ".unity-button { width: 1px } VisualElement, .Big, #it { width: 2px }",
        "/* } */ .big/**/.red { cursor: url(a;b.png); cursor: '};'; width:/* 2px */1px }",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++) {
        write_file(project, SHEET, sheets[i]);
        load_cleanly(project, MENU);
        if (width_of(project, "It") != 1)
            g_error("the wrong rule won in: %s", sheets[i]);
    }
}

TEST(test_origins)
{
    write_file(project, SHEET, "* { padding: 0 }\n#It {\n  margin: 1px 2px; width: 5px; margin-top: 8px }");
    load_cleanly(project, STYLED("<ui:Box><ui:Label name='It' style='width: 6px'/></ui:Box>"));
    const LmElementDecl *it = element(project, "It");
    const LmCascade *cascade = project->document->cascade;
    g_autoptr(GArray) rules = lm_cascade_list_rules(
        cascade, it->style, lm_cascade_inline_text(cascade, it->inline_style), it->place);
    const LmMatchedRule *rule = NULL;
    g_assert_cmpstr(lm_matched_rules_find(rules, "width", &rule)->value, ==, "6px");
    g_assert_cmpint(rule->origin, ==, LM_ORIGIN_INLINE);
    g_assert_nonnull(lm_matched_rules_find(rules, "flex-shrink", &rule));
    g_assert_cmpint(rule->origin, ==, LM_ORIGIN_BUILT_IN);
    g_assert_null(lm_matched_rules_find(rules, "height", &rule));

    const LmMatchedDeclaration *margin = lm_matched_rules_find(rules, "margin-left", &rule);
    g_assert_cmpstr(rule->selector, ==, "#It");
    g_assert_true(g_str_has_suffix(margin->place.file, SHEET));
    g_assert_cmpuint(margin->place.line, ==, 3);
    g_assert_cmpuint(margin->place.column, ==, 3);
    g_assert_true(g_array_index(rule->declarations, LmMatchedDeclaration, 1).is_overridden);
}

TEST(test_scope_of_sheets)
{
    write_file(project, SHEET, ".cell { width: 1px } #Strong { width: 4px }");
    write_file(project, "Assets/UI/Row.uss",
               ":root { width: 9px } .cell { width: 2px } .wide .cell { width: 3px }");
    write_file(
        project, "Assets/UI/Row.uxml",
        UXML("<Style src='Row.uss'/><ui:Box name='In' class='cell'/><ui:Box name='Strong' class='cell'/>"));
    load_cleanly(project,
                 STYLED("<ui:Template name='Row' src='Row.uxml'/><ui:Instance template='Row' name='Row'/>"
                        "<ui:Box class='wide'><ui:Instance template='Row'/>"
                        "<ui:Box name='Out' class='cell'/></ui:Box>"));
    g_assert_cmpfloat(width_of(project, "@root"), ==, 0);
    g_assert_cmpfloat(width_of(project, "Row"), ==, 9);
    g_assert_cmpfloat(width_of(project, "In"), ==, 2);
    g_assert_cmpfloat(width_of(project, "Strong"), ==, 4);
    g_assert_cmpfloat(width_of(project, "In@2"), ==, 3);
    g_assert_cmpfloat(width_of(project, "Out"), ==, 1);
}

TEST(test_variables)
{
    write_file(project, SHEET,
               ":root { --unit: 1px; --size: var(--unit); --loop: var(--loop) var(--loop) }"
               ".double { --unit: 2px } Box { width: var( --size ) }"
               "#Spare { width: var(--no, var(--neither, 3px)) } #Lost { width: var(--no) }"
               "#Loop { width: var(--loop) }");
    load_text(
        project,
        STYLED("<ui:Box name='A'/><ui:Image class='double'><ui:Box name='B'/></ui:Image>"
               "<ui:Box name='Own' style='--unit: 5px; width: var(--size)'><ui:Box name='Inner'/></ui:Box>"
               "<ui:Box name='Spare'/><ui:Box name='Lost'/><ui:Box name='Loop'/>"));
    g_assert_cmpfloat(width_of(project, "A"), ==, 1);
    g_assert_cmpfloat(width_of(project, "B"), ==, 2);
    g_assert_cmpfloat(width_of(project, "Own"), ==, 5);
    g_assert_cmpfloat(width_of(project, "Inner"), ==, 1);
    g_assert_cmpfloat(width_of(project, "Spare"), ==, 3);
    g_assert_cmpfloat(width_of(project, "Lost"), ==, 0);
    g_assert_cmpuint(project->n_messages, ==, 2);
    assert_says(project, "“--no” is not defined");
    assert_says(project, "refer to themselves");
}

TEST(test_imports_and_theme)
{
    write_file(project, "Assets/Theme.tss",
               "@import url(\"unity-theme://default\");\n@import url('/Assets/UI/Base.uss');\n"
               ":root { --size: 3px } #A, #B { width: 2px }");
    write_file(project, "Assets/UI/Base.uss",
               "@import '../Theme.tss';\n@import url(Gone.uss);\n#A, #C { width: 1px }");
    write_file(project, SHEET, ".b { width: var(--size) }");
    project->theme = "Assets/Theme.tss";
    load_text(project, STYLED("<ui:Box name='A'/><ui:Box name='B' class='b'/><ui:Box name='C'/>"));
    g_assert_cmpfloat(width_of(project, "A"), ==, 2);
    g_assert_cmpfloat(width_of(project, "B"), ==, 3);
    g_assert_cmpfloat(width_of(project, "C"), ==, 1);
    g_assert_cmpuint(g_strv_length((char **)project->document->sources), ==, 4);
    assert_says(project, "Base.uss:1:1: warning: importing “Assets/Theme.tss” here would form a cycle");
    assert_says(project, "Base.uss:2:1: warning: the style sheet “Gone.uss” was not found");

    project->theme = "Assets/Typo.tss";
    load(project, MAIN);
    g_assert_null(project->document);
    assert_says(project, "Typo.tss: error: cannot read");
}

TEST(test_faults_are_told_once)
{
    write_file(project, SHEET,
               "Box { aspect-ratio: 2; width: 1px }\n"
               ".a:first, Box:nth-child(2) { width: 2px }\n"
               "@media screen { Box { width: 2px } }\n"
               "Box { width: wide; height; .inner { width: 2px } aspect-ratio: 1 }\n"
               "} #Last { width: 3px !important");
    load_text(project, STYLED("<ui:Box name='It'/><ui:Box style='top: 0'/><ui:Box name='Last'/>"));
    g_assert_cmpfloat(width_of(project, "It"), ==, 1);
    g_assert_cmpfloat(width_of(project, "Last"), ==, 3);
    g_assert_cmpuint(project->n_messages, ==, 10);
    assert_says(project, "warning: the style property “aspect-ratio” is not modelled");
    assert_says(project, "Main.uss:2:1: warning: “.a:first” is not a USS selector");
    assert_says(project, "Main.uss:3:1: warning: USS has no “@media”");
    assert_says(project, "Main.uss:4:7: warning: “wide” is not a value of width");
}

TEST(test_open_url_hides_no_other_rule)
{
    write_file(project, SHEET, ".big { background-image: url(a.png } #It { width: 1px }");
    load_text(project, MENU);
    g_assert_cmpfloat(width_of(project, "It"), ==, 1);
    assert_says(project, "Main.uss:1:8: warning: “url(a.png” is not a value of background-image");
}

TEST(test_unreadable_sheet_is_a_warning)
{
    write_file(project, SHEET, "<?xml encoding='none'?>");
    load_text(project, MENU);
    g_assert_nonnull(project->document);
    assert_says(project, "unknown encoding");
}

TEST(test_errors_that_drop_the_sheet)
{
    static const char *const faults[] = {
        ".x { font-size: 2em }",   ".x { cursor: 1vh }",        ".x { color: #12345 }",
        ".x { width: var(size) }", ".a + .b { top: 0 }",        ".a ~ .b { top: 0 }",
        ".2nd { top: 0 }",         "Button:not(.a) { top: 0 }", "[x] { top: 0 }",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *sheet = g_strconcat("#It { width: 1px }", faults[i], NULL);
        write_file(project, SHEET, sheet);
        load_text(project, MENU);
        assert_says(project, "drops the whole style sheet");
        g_assert_cmpfloat(width_of(project, "It"), ==, 0);
    }
    write_file(project, SHEET,
               "#It { width: 1px; transition: top 20ms, left .5s; cursor: url('2em.png#a') }");
    load_cleanly(project, MENU);
    g_assert_cmpfloat(width_of(project, "It"), ==, 1);
}

TEST(test_root_is_no_ancestor)
{
    write_file(project, SHEET, ":root .big { width: 1px }");
    load_text(project, MENU);
    g_assert_cmpfloat(width_of(project, "It"), ==, 0);
    assert_says(project, "matches nothing");
}

TEST(test_selectors_see_the_logical_parent)
{
    write_file(project, SHEET,
               "#List > Button, #Card > Button { width: 1px } #unity-content-container #Row, #Slot #Given { "
               "width: 2px }");
    write_file(project, "Assets/UI/Card.uxml", UXML("<ui:Box name='Slot' contentContainer='x'/>"));
    load_cleanly(project,
                 STYLED("<ui:Template name='Card' src='Card.uxml'/><ui:ScrollView name='List'><ui:Button "
                        "name='Row'/></ui:ScrollView>"
                        "<ui:Instance name='Card' template='Card'><ui:Button name='Given'/></ui:Instance>"));
    g_assert_cmpfloat(width_of(project, "Row"), ==, 1);
    g_assert_cmpfloat(width_of(project, "Given"), ==, 1);
    g_assert_cmpstr(parent_of(project, "Given"), ==, "Slot");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("/uss/selectors-and-precedence", test_selectors_and_precedence);
    ADD_TEST("/uss/origins", test_origins);
    ADD_TEST("/uss/scope-of-sheets", test_scope_of_sheets);
    ADD_TEST("/uss/variables", test_variables);
    ADD_TEST("/uss/imports-and-theme", test_imports_and_theme);
    ADD_TEST("/uss/faults-are-told-once", test_faults_are_told_once);
    ADD_TEST("/uss/open-url-hides-no-other-rule", test_open_url_hides_no_other_rule);
    ADD_TEST("/uss/unreadable-sheet-is-a-warning", test_unreadable_sheet_is_a_warning);
    ADD_TEST("/uss/errors-that-drop-the-sheet", test_errors_that_drop_the_sheet);
    ADD_TEST("/uss/root-is-no-ancestor", test_root_is_no_ancestor);
    ADD_TEST("/uss/selectors-see-the-logical-parent", test_selectors_see_the_logical_parent);
    return g_test_run();
}
