/* Runs a lesson's pages, to find their stops and answers and to test what they claim. */
#include "import/lm-load.h"
#include "lesson/lm-lesson-tags.h"
#include "sim/lm-sim.h"

#include <glib/gi18n-lib.h>

typedef struct {
    LmArena *arena;
    LmSim *sim;
    LmDiagnostics *diagnostics;
} LessonRun;

static const LmScript *parse(LmSim *sim, const char *text, LmDiagnostics *diagnostics)
{
    return lm_script_context_parse(lm_sim_script_context(sim), "", text, strlen(text), diagnostics);
}

/* Like a scenario, this goes on after a failed expectation. */
static bool run_commands(LmSim *sim, LmExcerpt commands, LmDiagnostics *diagnostics)
{
    if (!commands.text)
        return true;

    g_autoptr(LmDiagnostics) faults = lm_diagnostics_new();
    const LmScript *script = parse(sim, commands.text, faults);
    LmOutcome outcome = LM_OUTCOME_OK;

    for (guint i = 0; script && i < script->n_commands && outcome <= LM_OUTCOME_FAILED_EXPECT; i++) {
        outcome = lm_sim_run(sim, &script->commands[i]);
        if (outcome != LM_OUTCOME_OK)
            lm_sim_report(sim, lm_sim_count_inputs(sim) - 1, faults);
    }
    lm_excerpt_relay(commands, faults, diagnostics);
    return lm_diagnostics_count_errors(faults) == 0;
}

/* What "stop-at" calls the step, or NULL. */
static const char *step_name(const LmWorld *world, const LmStep *step)
{
    switch (step->kind) {
    case LM_STEP_CALL:
        return lm_handler(world, step->subject)->id;
    case LM_STEP_FIRE:
        return lm_binding(world, step->subject)->name;
    case LM_STEP_EVENT:
    case LM_STEP_DISCARD:
        return lm_event_table[lm_event(world, step->subject)->type].name;
    default:
        return NULL;
    }
}

static LmIndex find_step(LessonRun *self, LmIndex from, LmExcerpt name)
{
    const LmWorld *world = lm_sim_world(self->sim);
    LmSpeller speller = lm_speller_start(name.text);

    for (LmIndex index = MAX(from, world->history.first); index < world->history.length; index++) {
        const char *each = step_name(world, lm_step(world, index));

        if (each && g_str_equal(each, name.text))
            return index;
        if (each)
            lm_speller_offer(&speller, each);
    }
    lm_diagnostics_add_unknown(self->diagnostics, name.place, speller.nearest,
                               _("these commands run no handler, binding or event \"%s\""), name.text);
    return LM_NONE;
}

static bool run_script(LessonRun *self, LmLessonScript *script)
{
    script->first = lm_sim_world(self->sim)->history.length;
    if (!run_commands(self->sim, script->commands, self->diagnostics))
        return false;
    if (script->stop_at.text)
        script->stop = find_step(self, script->first, script->stop_at);
    return !script->stop_at.text || script->stop != LM_NONE;
}

/* Builds a command from an attribute's value, parses it and returns its query. NULL after an error. */
static const LmQuery *parse_query(LessonRun *self, const char *command, LmExcerpt value)
{
    g_autofree char *line = g_strdelimit(g_strconcat(command, " ", value.text, NULL), "\r\n", ' ');
    g_autoptr(LmDiagnostics) faults = lm_diagnostics_new();
    const LmScript *script = parse(self->sim, line, faults);

    if (script)
        return script->commands[0].query;
    lm_diagnostics_add(self->diagnostics, LM_SEVERITY_ERROR, value.place, "%s",
                       lm_diagnostics_first_error(faults));
    return NULL;
}

static void offer_listed_values(LmLessonQuestion *question, const LmFactInfo *fact)
{
    if (question->choices->len > 0 || fact->item != LM_ITEM_WORD || fact->is_list)
        return;
    for (const char *const *word = fact->words; *word; word++) {
        LmChoice choice = {{*word, question->place}};
        g_array_append_val(question->choices, choice);
    }
}

static char *answer_fact(LessonRun *self, LmLessonPage *page)
{
    LmWorld *world = lm_sim_world(self->sim);
    const LmQuery *query = parse_query(self, "show", page->question.fact);

    if (!query)
        return NULL;

    LmFact fact = query->about == LM_ABOUT_FACT ? query->index : LM_N_FACTS;
    page->question.is_sequence = fact == LM_FACT_CALLS || fact == LM_FACT_FIRED || fact == LM_FACT_QUEUE;
    offer_listed_values(&page->question,
                        fact != LM_N_FACTS
                            ? lm_fact_info(fact)
                            : &(LmFactInfo){.words = world->document->variables[query->index].values});
    if (page->run.stop != LM_NONE)
        lm_history_seek(world, page->run.stop);
    return lm_query_read(self->sim, query, LM_NONE);
}

/* The reveal pauses at that handler, unless the page has a stop of its own. */
static char *answer_next_handler(LessonRun *self, LmLessonPage *page)
{
    const LmWorld *world = lm_sim_world(self->sim);
    LmIndex after = find_step(self, page->run.first, page->question.after);

    if (after == LM_NONE)
        return NULL;
    for (LmIndex index = after + 1; index < world->history.length; index++) {
        if (lm_step(world, index)->kind != LM_STEP_CALL)
            continue;
        if (page->run.stop == LM_NONE)
            page->run.stop = index;
        return g_strdup(step_name(world, lm_step(world, index)));
    }
    return g_strdup("none");
}

static bool spell_choices(LessonRun *self, LmLessonQuestion *question)
{
    g_autofree char *command =
        g_strdup_printf("expect %s =", question->fact.text ? question->fact.text : "calls");
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < question->choices->len; i++) {
        LmExcerpt *value = &lm_lesson_choice(question, i)->value;
        const LmQuery *query = parse_query(self, command, *value);

        if (!query)
            continue;
        value->text = lm_arena_strdup(self->arena, query->value);
        if (!g_hash_table_add(seen, (gpointer)value->text))
            lm_diagnostics_add(self->diagnostics, LM_SEVERITY_ERROR, value->place,
                               _("an earlier choice has the value \"%s\" too"), value->text);
    }
    return g_hash_table_size(seen) == question->choices->len;
}

static void answer_question(LessonRun *self, LmLessonPage *page)
{
    LmLessonQuestion *question = &page->question;
    g_autofree char *answer = question->fact.text ? answer_fact(self, page) : answer_next_handler(self, page);

    if (!answer || !spell_choices(self, question))
        return;
    for (guint i = 0; i < question->choices->len; i++)
        if (g_str_equal(lm_lesson_choice(question, i)->value.text, answer))
            question->right = (LmIndex)i;
    if (question->right == LM_NONE)
        lm_diagnostics_add(self->diagnostics, LM_SEVERITY_ERROR, question->place,
                           _("no choice has the engine's answer, which is \"%s\""), answer);
    else if (question->choices->len < 2)
        lm_diagnostics_add(self->diagnostics, LM_SEVERITY_ERROR, question->place,
                           _("a question needs at least two choices"));
}

static LmSim *start(LmDocument *document, LmDiagnostics *diagnostics)
{
    g_autoptr(LmSim) sim = lm_sim_new(document);

    if (lm_sim_input(sim, 0)->outcome == LM_OUTCOME_OK)
        return g_steal_pointer(&sim);
    lm_sim_report(sim, 0, diagnostics);
    return NULL;
}

bool lm_lesson_is_fixed(const LmLessonPage *page, LmDocument *document, LmDiagnostics *faults)
{
    g_autoptr(LmSim) sim = start(document, faults);

    return sim && run_commands(sim, page->fix.goal, faults);
}

static void try_solution(const LmLessonPage *page, LmDiagnostics *diagnostics)
{
    g_autoptr(GBytes) solved = lm_lesson_solve(page);
    g_autoptr(LmDiagnostics) faults = lm_diagnostics_new();
    g_autoptr(LmDocument) document = solved ? lm_load_bytes(page->layout->file, solved, NULL, faults) : NULL;

    if (!solved)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, page->fix.find.place,
                           _("the layout does not hold the text that the solution replaces"));
    else if (!document || !lm_lesson_is_fixed(page, document, faults))
        lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, page->fix.find.place,
                           _("the solution does not pass the goal: %s"), lm_diagnostics_first_error(faults));
}

static void run_fix(LessonRun *self, const LmLessonPage *page)
{
    g_autoptr(LmDiagnostics) faults = lm_diagnostics_new();

    if (!parse(self->sim, page->fix.goal.text, faults))
        lm_excerpt_relay(page->fix.goal, faults, self->diagnostics);
    else if (lm_lesson_is_fixed(page, page->layout->document, faults))
        lm_diagnostics_add(self->diagnostics, LM_SEVERITY_ERROR, page->fix.goal.place,
                           _("the layout passes this goal already, so there is nothing to fix"));
    else if (page->fix.find.text)
        try_solution(page, self->diagnostics);
}

static void run_page(LessonRun *self, LmLessonPage *page)
{
    if (!run_script(self, &page->setup) || !run_script(self, &page->run))
        return;
    if (page->question.prompt)
        answer_question(self, page);
    run_commands(self->sim, page->check, self->diagnostics);
    if (page->fix.goal.text)
        run_fix(self, page);
}

bool lm_lesson_run(LmLesson *lesson, LmDiagnostics *diagnostics)
{
    guint n_errors = lm_diagnostics_count_errors(diagnostics);

    for (guint i = 0; i < lesson->pages->len; i++) {
        LmLessonPage *page = lm_lesson_page(lesson, i);
        g_autoptr(LmSim) sim = start(page->layout->document, diagnostics);

        if (sim)
            run_page(&(LessonRun){lesson->arena, sim, diagnostics}, page);
    }
    return lm_diagnostics_count_errors(diagnostics) == n_errors;
}
