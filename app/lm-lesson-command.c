#include "app/lm-subcommands.h"

#include <glib/gi18n-lib.h>

#include "base/lm-terminal.h"
#include "base/lm-text-file.h"
#include "lesson/lm-lesson.h"

static void print_answers(const LmLesson *lesson)
{
    g_autoptr(GString) line = g_string_new(NULL);

    lm_terminal_put_line(stdout, lesson->title);
    for (guint i = 0; i < lesson->pages->len; i++) {
        const LmLessonPage *page = lm_lesson_page(lesson, i);
        const LmLessonQuestion *question = &page->question;

        g_string_printf(line, "  %u. %s", i + 1, page->title);
        if (question->prompt)
            g_string_append_printf(line, " → %s", lm_lesson_choice(question, question->right)->value.text);
        lm_terminal_put_line(stdout, line->str);
    }
}

static LmExitStatus check_lesson(const char *file)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(GBytes) bytes = lm_file_read(file, diagnostics);
    g_autoptr(LmLesson) lesson = bytes ? lm_lesson_read(file, bytes, false, diagnostics) : NULL;
    bool works = lesson && lm_lesson_run(lesson, diagnostics);

    lm_cli_print_diagnostics(diagnostics);
    if (!works)
        return lesson ? LM_EXIT_FAULT : LM_EXIT_BAD_INPUT;
    print_answers(lesson);
    return LM_EXIT_FINE;
}

static LmExitStatus lesson_main(int argc, char **argv)
{
    g_auto(LmCli) cli = {0};
    LmExitStatus worst = LM_EXIT_FINE;

    if (!lm_cli_parse(&cli, &lm_lesson_subcommand, NULL, argc, argv))
        return LM_EXIT_BAD_INPUT;
    for (guint i = 0; i < cli.n_operands; i++) {
        LmExitStatus status = check_lesson(cli.operands[i]);
        worst = MAX(worst, status);
    }
    return worst;
}

const LmSubcommand lm_lesson_subcommand = {
    .name = "lesson",
    .operands = N_("FILE…"),
    .summary = N_("Run every page of a lesson, test what it claims, and print its answers."),
    .min_operands = 1,
    .max_operands = G_MAXUINT,
    .loads_nothing = true,
    .main = lesson_main,
};
