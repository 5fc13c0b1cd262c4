/* A case is a layout, then a scenario. As in the console, a line that does not parse is passed over. */
#include "tests/fuzz/lm-fuzz.h"

#include "base/lm-text-file.h"
#include "why/lm-why.h"

#include <string.h>

enum {
    MOST_STEPS = 30000,
    MOST_SENTENCES = 1500 /* of one input */
};

static void check_text(char *given)
{
    g_autofree char *text = given;

    g_assert_true(g_utf8_validate(text, -1, NULL));
}

static void check_answer(const LmWorld *world, LmAnswer *given)
{
    g_autoptr(LmAnswer) answer = given;

    g_assert_cmpint(answer->culprit, >=, 0);
    g_assert_true(answer->step == LM_NONE || lm_history_has(world, answer->step));
    g_assert_true(g_utf8_validate(answer->markup, -1, NULL));
}

static void explain_last_input(LmSim *sim)
{
    const LmWorld *world = lm_sim_world(sim);
    guint index = lm_sim_count_inputs(sim) - 1;
    const LmInput *input = lm_sim_input(sim, index);
    g_autoptr(LmDiagnostics) faults = lm_diagnostics_new();

    for (LmIndex step = MAX(input->first_step, input->end_step - MOST_SENTENCES); step < input->end_step;
         step++)
        check_text(lm_step_sentence(world, step, step % 2 ? LM_PLAIN : LM_MARKUP));
    check_text(lm_input_outcome(sim, index, LM_PLAIN));
    lm_sim_report(sim, index, faults);
    lm_fuzz_check_messages(faults, input->outcome == LM_OUTCOME_OK);
    if (input->command && input->command->kind == LM_COMMAND_WHY)
        check_answer(world, lm_why(sim, input->command->query));
}

static void run_line(LmSim *sim, const char *line)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    const LmScript *script =
        lm_script_context_parse(lm_sim_script_context(sim), "scenario", line, strlen(line), diagnostics);

    for (guint i = 0; script && i < script->n_commands; i++) {
        lm_sim_run(sim, &script->commands[i]);
        explain_last_input(sim);
    }
}

/* Asks each question again half way back, then goes to the start and returns to the same state. */
static void seek_back(LmSim *sim)
{
    LmWorld *world = lm_sim_world(sim);

    for (guint i = lm_sim_count_inputs(sim) - 1; i > 0; i--) {
        const LmInput *input = lm_sim_input(sim, i);

        if (input->command->kind == LM_COMMAND_WHY) {
            lm_history_seek(world, input->first_step / 2);
            check_answer(world, lm_why(sim, input->command->query));
        }
    }
    lm_history_seek(world, G_MAXINT32);
    g_autoptr(GBytes) before = lm_world_copy_state(world);
    lm_history_seek(world, 0);
    lm_history_seek(world, G_MAXINT32);
    g_autoptr(GBytes) after = lm_world_copy_state(world);
    g_assert_true(g_bytes_equal(before, after));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) layout = lm_fuzz_take_part(&data, &size);
    g_autoptr(GBytes) scenario = lm_fuzz_take_part(&data, &size);
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autofree char *text = lm_text_decode("scenario", scenario, NULL, diagnostics);
    g_autoptr(LmDocument) document = text ? lm_fuzz_load("layout.xml", layout, NULL) : NULL;

    if (!document)
        return 0;

    g_autoptr(LmSim) sim = lm_sim_new(document);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    explain_last_input(sim);
    for (char **line = lines; *line && lm_sim_world(sim)->history.length < MOST_STEPS; line++)
        run_line(sim, *line);
    seek_back(sim);
    return 0;
}
