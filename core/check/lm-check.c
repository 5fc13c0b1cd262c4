#include "check/lm-check.h"

#include "check/lm-finders.h"

typedef struct {
    LmFindings findings;
    LmBindingTracker *bindings;
    LmTrapTracker *traps;
    bool *pushed;
    LmMap *map;
} Checker;

static void on_visit(LmIndex state, gpointer data)
{
    Checker *checker = data;

    lm_binding_tracker_visit(checker->bindings, state);
    if (lm_search_state_group(checker->findings.search, state)->first_state == state)
        lm_find_blockers(&checker->findings, state);
}

static void on_trial(const LmTrial *trial, gpointer data)
{
    Checker *checker = data;
    LmFindings *findings = &checker->findings;

    lm_find_event_faults(findings, trial);
    if (trial->to == LM_NONE)
        return;
    lm_map_add_trial(checker->map, findings->search, trial);
    lm_note_pushed_screens(findings->search->world, checker->pushed);
    if (trial->is_new) {
        lm_trap_tracker_add_state(checker->traps);
        lm_find_state_faults(findings, trial);
    }
    if (trial->move) {
        lm_binding_tracker_trial(checker->bindings, trial);
        lm_find_skipped_screens(findings, trial);
        lm_find_stuck_toggles(findings, trial);
    }
}

static void conclude(Checker *checker)
{
    const LmSearch *search = checker->findings.search;
    g_autoptr(GArray) trapped = lm_trap_tracker_report(checker->traps);

    for (guint i = 0; i < trapped->len; i++)
        lm_map_mark_trap(checker->map, search, g_array_index(trapped, LmIndex, i));
    lm_find_missing_back_action(&checker->findings);
    lm_find_unheard_callbacks(&checker->findings);
    if (search->budget.cuts == 0) {
        lm_binding_tracker_report(checker->bindings);
        lm_find_unreachable_screens(&checker->findings, checker->pushed);
    }
}

LmCheck *lm_check_run(LmDocument *document, const LmLimits *limits)
{
    LmBudget budget = lm_budget_start(limits);
    g_autoptr(LmSearch) search = lm_search_new(lm_sim_new(document), NULL, budget);
    g_autofree bool *pushed = g_new0(bool, document->n_screens);
    Checker checker = {.pushed = pushed, .map = lm_map_new()};

    lm_findings_init(&checker.findings, search);
    checker.bindings = lm_binding_tracker_new(&checker.findings);
    checker.traps = lm_trap_tracker_new(&checker.findings);
    lm_search_run(search, (LmObserver){.visit = on_visit, .trial = on_trial, .data = &checker});
    conclude(&checker);
    lm_binding_tracker_free(checker.bindings);
    lm_trap_tracker_free(checker.traps);

    LmCheck *check = g_new0(LmCheck, 1);
    check->file = g_strdup(document->file);
    check->findings = lm_findings_finish(&checker.findings);
    check->coverage = lm_coverage_of(search);
    check->map = checker.map;
    return check;
}

void lm_check_free(LmCheck *check)
{
    g_free(check->file);
    g_ptr_array_unref(check->findings);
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
