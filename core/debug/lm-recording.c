/* The inputs run again in a fresh simulation, which tries each generated `expect` before it is written. */
#include "debug/lm-recording.h"

#include "base/lm-terminal.h"
#include "debug/lm-element-matcher.h"
#include "debug/lm-scenario-text.h"

#include <glib/gi18n-lib.h>

enum {
    /* Limits on one `expect` value and on the element facts after one input, to keep a scenario readable. */
    MAX_VALUE_BYTES = 200,
    MAX_ELEMENT_FACTS = 8,
};

/* Each of these facts gets an `expect` whenever it changes. */
static const LmFact watched_facts[] = {
    LM_FACT_ACTIVE_ROOT, LM_FACT_LEAFMOST,   LM_FACT_MODE,      LM_FACT_CURSOR, LM_FACT_FOCUS,
    LM_FACT_CAPTOR,      LM_FACT_ACTION_BAR, LM_FACT_GAME_KEYS, LM_FACT_QUEUE,
};

typedef struct {
    const LmSim *original;
    LmSim *sim;
    GString *text;
    char *values[G_N_ELEMENTS(watched_facts)];
    GHashTable *stated; /* the facts that are already expected after this input, as "FACT ELEMENT" */
    guint n_element_facts;
} Recorder;

static LmOutcome run_line(Recorder *recorder, const char *line)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    const LmScript *script =
        lm_script_context_parse(lm_sim_script_context(recorder->sim), NULL, line, strlen(line), diagnostics);

    return script ? lm_sim_run(recorder->sim, script->commands) : LM_OUTCOME_BAD_COMMAND;
}

/* Runs the line and writes it, or else leaves no trace of it. */
static bool try_line(Recorder *recorder, const char *line, bool may_fail)
{
    guint last = lm_sim_count_inputs(recorder->sim) - 1;
    LmOutcome outcome = run_line(recorder, line);

    if ((outcome == LM_OUTCOME_FAILED_EXPECT && !may_fail) || outcome == LM_OUTCOME_BAD_COMMAND) {
        lm_sim_rewind(recorder->sim, last);
        return false;
    }
    g_string_append_c(g_string_append(recorder->text, line), '\n');
    return true;
}

static char *spell_fact(const LmWorld *world, LmFact fact, LmIndex element)
{
    g_autofree char *id = element == LM_NONE ? NULL : lm_command_quote(lm_element_id(world, element));
    return g_strjoin(" ", lm_fact_name(fact), id, NULL);
}

/* Automatic ids are left out, as an edit elsewhere in the layout would renumber them. */
static void expect(Recorder *recorder, LmFact fact, LmIndex element)
{
    const LmWorld *world = lm_sim_world(recorder->sim);
    g_autofree char *name = spell_fact(world, fact, element);

    if (!g_hash_table_add(recorder->stated, g_strdup(name)) ||
        (element != LM_NONE && recorder->n_element_facts++ >= MAX_ELEMENT_FACTS))
        return;

    g_autofree char *value = lm_fact_read(recorder->sim, fact, element);
    if (strlen(value) > MAX_VALUE_BYTES || lm_has_automatic_id(value) || lm_has_automatic_id(name))
        return;

    g_autofree char *quoted = lm_command_quote_value(value);
    g_autofree char *line = g_strdup_printf("expect %s = %s", name, quoted);
    try_line(recorder, line, false);
}

static void expect_of_step(Recorder *recorder, LmStep step, bool is_input)
{
    if ((step.kind == LM_STEP_FIRE || step.kind == LM_STEP_CLICK) && is_input)
        expect(recorder, LM_FACT_FIRED, LM_NONE);
    else if (step.kind == LM_STEP_CALL && is_input)
        expect(recorder, LM_FACT_CALLS, LM_NONE);
    else if (step.kind == LM_STEP_RESULT && step.reason == LM_REASON_PRESS)
        expect(recorder, LM_FACT_RESULT, LM_NONE);
    else if (step.kind == LM_STEP_PUSH || step.kind == LM_STEP_POP)
        expect(recorder, LM_FACT_STACK, step.object);
    else if (step.kind == LM_STEP_SET && step.detail == LM_SET_VALUE)
        expect(recorder, LM_FACT_VALUE, step.subject);
}

static void expect_changes(Recorder *recorder)
{
    bool is_routed = lm_sim_world(recorder->sim)->document->routed;

    for (gsize i = 0; i < G_N_ELEMENTS(watched_facts); i++) {
        g_autofree char *former = recorder->values[i];

        recorder->values[i] = lm_fact_read(recorder->sim, watched_facts[i], LM_NONE);
        if (former ? !g_str_equal(former, recorder->values[i])
                   : is_routed && !g_str_equal(recorder->values[i], "none"))
            expect(recorder, watched_facts[i], LM_NONE);
    }
}

static bool is_query(const LmCommand *command)
{
    return lm_command_group(command->kind) == LM_GROUP_QUERY;
}

static void note_stated(Recorder *recorder)
{
    LmWorld *world = lm_sim_world(recorder->sim);
    const LmCommand *command = lm_sim_input(recorder->sim, lm_sim_count_inputs(recorder->sim) - 1)->command;

    if (command->kind == LM_COMMAND_EXPECT && command->query->about == LM_ABOUT_FACT)
        g_hash_table_add(recorder->stated,
                         spell_fact(world, command->query->index,
                                    lm_world_resolve(world, command->query->element, LM_NONE)));
}

static bool copy_input(Recorder *recorder, guint input)
{
    const LmCommand *command = lm_sim_input(recorder->original, input)->command;

    if (try_line(recorder, command->text, true))
        return true;
    g_string_append_printf(recorder->text, _("# This failed when it was recorded: %s"), command->text);
    g_string_append_c(recorder->text, '\n');
    return false;
}

/* Writes an input, the user's queries after it, and `expect` lines for the facts that those do not cover.
 * Returns the next input. */
static guint record_input(Recorder *recorder, guint input)
{
    const LmSim *original = recorder->original;
    const LmWorld *world = lm_sim_world(recorder->sim);
    const LmCommand *command = lm_sim_input(original, input)->command;
    LmIndex first = command ? world->history.length : 0;
    bool has_run = !command || copy_input(recorder, input);
    LmIndex end = world->history.length;
    gsize length = recorder->text->len;

    g_hash_table_remove_all(recorder->stated);
    recorder->n_element_facts = 0;
    for (input++; input < lm_sim_count_inputs(original) && is_query(lm_sim_input(original, input)->command);
         input++) {
        if (copy_input(recorder, input))
            note_stated(recorder);
    }
    for (LmIndex step = MAX(first, world->history.first); has_run && command && step < end; step++) {
        if (lm_history_has(world, step))
            expect_of_step(recorder, *lm_step(world, step),
                           lm_command_group(command->kind) == LM_GROUP_INPUT);
    }
    expect_changes(recorder);
    if (recorder->text->len > length && input < lm_sim_count_inputs(original))
        g_string_append_c(recorder->text, '\n');
    return input;
}

/* Runs the inputs that the written scenario already has, and returns the first input to record. */
static guint skip_written(Recorder *recorder, GBytes *written, LmJobProgress *progress)
{
    guint count = lm_sim_count_inputs(recorder->original);
    guint n_written = lm_scenario_text_count_inputs(written, recorder->original);

    if (n_written + 1 == count)
        return count;
    if (n_written == 0)
        return 0;
    for (guint input = 1; input <= n_written && lm_job_progress_note(progress, input, count); input++)
        run_line(recorder, lm_sim_input(recorder->original, input)->command->text);
    for (gsize i = 0; i < G_N_ELEMENTS(watched_facts); i++)
        recorder->values[i] = lm_fact_read(recorder->sim, watched_facts[i], LM_NONE);
    return n_written + 1;
}

static void write_heading(Recorder *recorder)
{
    g_autofree char *file = g_filename_display_basename(lm_sim_world(recorder->sim)->document->file);
    g_autofree char *name = lm_terminal_safe(file);

    g_string_append_printf(recorder->text, _("# Recorded on %s"), name);
    g_string_append_c(recorder->text, '\n');
}

GBytes *lm_recording_write(const LmSim *sim, GBytes *written, LmJobProgress *progress)
{
    g_autoptr(LmSim) fresh = lm_sim_new(lm_sim_world(sim)->document);
    g_autoptr(GHashTable) stated = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    Recorder recorder = {sim, fresh, text, .stated = stated};
    guint input = written ? skip_written(&recorder, written, progress) : 0;

    if (!written)
        write_heading(&recorder);
    for (guint count = lm_sim_count_inputs(sim);
         input < count && lm_job_progress_note(progress, input, count);)
        input = record_input(&recorder, input);
    for (gsize i = 0; i < G_N_ELEMENTS(watched_facts); i++)
        g_free(recorder.values[i]);
    return written ? lm_scenario_text_append(written, text->str) : g_bytes_new(text->str, text->len);
}
