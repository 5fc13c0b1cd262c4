#include "tests/lesson/opening.h"

#include "document/lm-reader.h"
#include "sim/lm-sim.h"

static const char *answer_of(const LmLesson *lesson)
{
    const LmLessonQuestion *question = &lm_lesson_page(lesson, 0)->question;

    return lm_lesson_choice(question, question->right)->value.text;
}

static void test_answer_follows_the_commands(void)
{
    g_autoptr(LmLesson) once =
        open_text(LESSON("<question fact='value Mute'>Q</question><run>click Mute</run>"));
    g_autoptr(LmLesson) twice = open_text(
        LESSON("<setup>click Mute</setup><question fact='value Mute'>Q</question><run>click Mute</run>"));

    g_assert_cmpstr(answer_of(once), ==, "true");
    g_assert_cmpstr(answer_of(twice), ==, "false");
    g_assert_cmpuint(lm_lesson_page(once, 0)->question.choices->len, ==, 2);
}

static void test_fact_is_read_at_the_stop(void)
{
    g_autoptr(LmLesson) lesson =
        open_text(LESSON("<question fact='value Mute'>Q</question><run stop-at='down'>click Mute</run>"));

    g_assert_cmpstr(answer_of(lesson), ==, "false");
}

static void test_next_handler_is_where_the_reveal_stops(void)
{
    g_autoptr(LmLesson) lesson =
        open_text(LESSON("<setup>click Mute\nremove Mute</setup><question after='down'>Q</question>"
                         "<choice value='NONE'/><choice value=' up '/><run>click Box</run>"));
    const LmLessonPage *page = lm_lesson_page(lesson, 0);
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(LmSim) sim = lm_sim_new(page->layout->document);
    g_autofree char *scenario = lm_lesson_scenario(page, true);
    const LmScript *script =
        lm_script_context_parse(lm_sim_script_context(sim), "s", scenario, strlen(scenario), diagnostics);

    g_assert_cmpstr(answer_of(lesson), ==, "up");
    for (guint i = 0; i < script->n_commands; i++)
        lm_sim_run(sim, &script->commands[i]);

    const LmStep *stop = lm_step(lm_sim_world(sim), page->run.stop);
    g_assert_cmpint(stop->kind, ==, LM_STEP_CALL);
    g_assert_cmpstr(lm_handler(lm_sim_world(sim), stop->subject)->id, ==, "up");
}

static void test_prose(void)
{
    g_autoptr(LmLesson) lesson = open_text(LESSON("<text> One\n   `a&lt;b`. </text><text>二 &amp; `</text>"));
    g_autofree char *markup = lm_lesson_markup(lm_lesson_page(lesson, 0)->text);

    g_assert_cmpstr(markup, ==, "One <span weight='bold' allow_breaks='false'>a&lt;b</span>.\n\n二 &amp; `");
}

static void test_saved_on_windows(void)
{
    const char *text = LESSON("<text>课程</text>");
    g_autoptr(GString) crlf = g_string_new("\xef\xbb\xbf");
    g_autoptr(LmLesson) clean = open_text(text);
    gsize size = 0;

    g_string_replace(g_string_append(crlf, text), "\n", "\r\n", 0);
    g_autofree char *wide = g_convert(crlf->str, -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);
    g_autoptr(LmLesson) marked = open_text(crlf->str);
    g_autoptr(LmLesson) utf16 = open_sound("a.lesson", wide, size);

    g_assert_cmpstr(lm_lesson_page(utf16, 0)->text, ==, "课程");
    g_assert_true(
        g_bytes_equal(lm_lesson_page(clean, 0)->layout->bytes, lm_lesson_page(marked, 0)->layout->bytes));
    g_assert_true(
        g_bytes_equal(lm_lesson_page(clean, 0)->layout->bytes, lm_lesson_page(utf16, 0)->layout->bytes));
}

static void test_fix(void)
{
    g_autoptr(LmLesson) lesson = open_text(LESSON("<goal>expect value Mute = true</goal><solution "
                                                  "find='&lt;toggle' replace='&lt;toggle value=\"true\"'/>"));
    const LmLessonPage *page = lm_lesson_page(lesson, 0);
    g_autoptr(LmDiagnostics) faults = lm_diagnostics_new();
    g_autoptr(GBytes) solved = lm_lesson_solve(page);
    g_autoptr(GBytes) empty = g_bytes_new_static("<layout/>", strlen("<layout/>"));
    g_autoptr(LmDocument) fixed = lm_layout_read("a.xml", solved, faults);
    g_autoptr(LmDocument) gutted = lm_layout_read("a.xml", empty, faults);

    g_assert_true(lm_lesson_is_fixed(page, fixed, faults));
    g_assert_false(lm_lesson_is_fixed(page, page->layout->document, faults));
    g_assert_false(lm_lesson_is_fixed(page, gutted, faults));
    g_assert_cmpuint(lm_diagnostics_count_errors(faults), ==, 2);
}

static void test_errors(void)
{
    static const char *const cases[][3] = {
        {"<layout/>", "1:1:", "starts with <lesson>"},
        {"<lesson><title>T</title></lesson>", "1:1:", "at least one <page>"},
        {"<lesson><title>T</title><page/></lesson>", "1:25:", "has a layout"},
        {"<lesson><title>T</title><page look='qeue'><layout/></page></lesson>", "1:37:", "\"queue\"?"},
        {LESSON("<txet/>"), "7:1:", "\"text\"?"},
        {LESSON("<run stop='down'/>"), "7:6:", "no attribute \"stop\""},
        {LESSON("<run/><run/>"), "7:7:", "only 1 of <run>"},
        {LESSON("stray"), "7:", "no text of its own"},
        {LESSON("<layout>\n  <buton/></layout>"), "8:3:", "\"button\"?"},
        {LESSON("<run>click Mutt</run>"), "7:12:", "\"Mute\"?"},
        {LESSON("<run>tick\n  clck Mute</run>"), "8:3:", "\"click\"?"},
        {LESSON("<run stop-at='dwon'>click Mute</run>"), "7:15:", "\"down\"?"},
        {LESSON("<check>expect value Mute = true</check>"), "7:8:", "false"},
        {LESSON("<question>Q</question>"), "7:1:", "\"fact\" or \"after\""},
        {LESSON("<question fact='mdoe'>Q</question>"), "7:17:", "\"mode\"?"},
        {LESSON("<question fact='focus'>Q</question><choice value='Bx'/>"), "7:51:", "\"Box\"?"},
        {LESSON("<question fact='focus'>Q</question><choice value='Box'/>"), "7:1:", "which is \"none\""},
        {LESSON("<question fact='focus'>Q</question><choice value='none'/>"), "7:1:", "two choices"},
        {LESSON("<question fact='mode'>Q</question><choice value='all'/><choice value='ALL'/>"),
         "7:71:", "earlier"},
        {LESSON("<goal>expect value Mute = false</goal>"), "7:7:", "nothing to fix"},
        {LESSON("<goal>expect focus = Mutt</goal>"), "7:22:", "\"Mute\"?"},
        {LESSON("<goal>expect gate = 1</goal><solution find='x1' replace=''/>"), "7:45:", "does not hold"},
        {LESSON("<goal>expect gate = 1</goal><solution find='up' replace='u'/>"), "7:45:", "does not pass"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(cases[i][0], strlen(cases[i][0]));
        g_autoptr(GString) messages = g_string_new(NULL);
        g_autofree char *place = g_strconcat("a.lesson:", cases[i][1], NULL);

        g_assert_null(open_bytes("a.lesson", bytes, messages));
        if (!strstr(messages->str, place) || !strstr(messages->str, cases[i][2]))
            g_test_fail_printf("case %u gave %s", i, messages->str);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/format/answer-follows-the-commands", test_answer_follows_the_commands);
    g_test_add_func("/format/fact-is-read-at-the-stop", test_fact_is_read_at_the_stop);
    g_test_add_func("/format/next-handler", test_next_handler_is_where_the_reveal_stops);
    g_test_add_func("/format/prose", test_prose);
    g_test_add_func("/format/saved-on-windows", test_saved_on_windows);
    g_test_add_func("/format/mend", test_fix);
    g_test_add_func("/format/errors", test_errors);
    return g_test_run();
}
