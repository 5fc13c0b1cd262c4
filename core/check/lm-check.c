#include "check/lm-check.h"

#include "check/lm-finder.h"

typedef struct {
    LmFindings findings;
    const LmFinder *finders[LM_N_CHECK_CODES];
    gpointer data[LM_N_CHECK_CODES];
    bool is_hooked[LM_N_STEP_KINDS]; /* some finder wants steps of this kind; most kinds have none */
} Checker;

static void start_finders(Checker *checker)
{
    for (LmCheckCode code = 0; code < LM_N_CHECK_CODES; code++) {
        const LmFinder *finder = checker->finders[code] = lm_finder(code);

        checker->data[code] = finder->start ? finder->start(&checker->findings) : NULL;
        for (guint i = 0; i < LM_MAX_STEP_HOOKS && finder->steps[i].call; i++)
            checker->is_hooked[finder->steps[i].kind] = true;
    }
}

static void on_visit(LmIndex state, gpointer data)
{
    Checker *checker = data;

    checker->findings.is_in_trial = false;
    for (LmCheckCode code = 0; code < LM_N_CHECK_CODES; code++) {
        if (checker->finders[code]->visit)
            checker->finders[code]->visit(&checker->findings, state, checker->data[code]);
    }
}

static void call_step_hooks(Checker *checker, const LmTrial *trial, LmIndex step, LmStepKind kind)
{
    for (LmCheckCode code = 0; code < LM_N_CHECK_CODES; code++) {
        const LmStepHook *hooks = checker->finders[code]->steps;

        for (guint i = 0; i < LM_MAX_STEP_HOOKS && hooks[i].call; i++) {
            if (hooks[i].kind == kind)
                hooks[i].call(&checker->findings, trial, step, checker->data[code]);
        }
    }
}

static void on_trial(const LmTrial *trial, gpointer data)
{
    Checker *checker = data;
    LmFindings *findings = &checker->findings;
    const LmWorld *world = findings->search->world;

    findings->is_in_trial = true;
    for (LmCheckCode code = 0; code < LM_N_CHECK_CODES; code++) {
        if (checker->finders[code]->trial)
            checker->finders[code]->trial(findings, trial, checker->data[code]);
        if (trial->is_new && checker->finders[code]->new_state &&
            (!lm_global(world)->has_left || checker->finders[code]->sees_leaving))
            checker->finders[code]->new_state(findings, trial, checker->data[code]);
    }
    if (trial->to == LM_NONE)
        return;
    lm_map_add_trial(findings->map, findings->search, trial);
    LM_FOR_STEPS (world, step) {
        if (checker->is_hooked[lm_step(world, step)->kind])
            call_step_hooks(checker, trial, step, lm_step(world, step)->kind);
    }
    for (LmCheckCode code = 0; code < LM_N_CHECK_CODES; code++) {
        if (trial->move && checker->finders[code]->probe && !lm_global(world)->has_left)
            checker->finders[code]->probe(findings, trial, checker->data[code]);
    }
}

static void finish_finders(Checker *checker)
{
    bool is_whole = checker->findings.search->budget.cuts == 0;

    checker->findings.is_in_trial = false;
    for (LmCheckCode code = 0; code < LM_N_CHECK_CODES; code++) {
        const LmFinder *finder = checker->finders[code];

        if (finder->finish && (is_whole || !finder->needs_whole_search))
            finder->finish(&checker->findings, checker->data[code]);
        if (finder->free)
            finder->free(checker->data[code]);
    }
}

LmCheck *lm_check_run(LmDocument *document, const LmLimits *limits, LmJobProgress *progress)
{
    g_return_val_if_fail(document && limits, NULL);

    LmBudget budget = lm_budget_start(limits, progress);
    g_autoptr(LmSearch) search = lm_search_new(lm_sim_new(document), NULL, budget);
    Checker checker = {0};

    lm_findings_init(&checker.findings, search, lm_map_new());
    start_finders(&checker);
    lm_search_run(search, (LmObserver){.visit = on_visit, .trial = on_trial, .data = &checker});
    finish_finders(&checker);

    LmCheck *check = g_new0(LmCheck, 1);
    check->file = g_strdup(document->file);
    check->findings = lm_findings_finish(&checker.findings);
    check->withheld = checker.findings.withheld;
    check->n_unknowns = document->n_unknowns;
    check->coverage = lm_coverage_of(search);
    check->map = checker.findings.map;
    return check;
}

void lm_check_free(LmCheck *check)
{
    g_free(check->file);
    g_ptr_array_unref(check->findings);
    g_ptr_array_unref(check->withheld);
    lm_coverage_clear(&check->coverage);
    lm_map_free(check->map);
    g_free(check);
}

guint lm_check_count(const LmCheck *check, LmSeverity severity)
{
    guint count = 0;

    for (guint i = 0; i < check->findings->len; i++) {
        const LmFinding *finding = g_ptr_array_index(check->findings, i);

        count += lm_check_code_severity(finding->code) == severity;
    }
    return count;
}
