#include "debug/lm-diff.h"

#include "base/lm-terminal.h"
#include "debug/lm-element-matcher.h"
#include "trace/lm-wording.h"

#include <glib/gi18n-lib.h>

struct LmDiff {
    LmSim *sims[LM_N_VERSIONS];
    LmElementMatcher *matcher;
};

static const LmFact shown_facts[] = {
    LM_FACT_ACTIVE_ROOT,  LM_FACT_LEAFMOST,      LM_FACT_MODE,        LM_FACT_MOUSE_CAPTURE,
    LM_FACT_MOUSE_LOCK,   LM_FACT_CURSOR,        LM_FACT_IGNORE_MOVE, LM_FACT_IGNORE_LOOK,
    LM_FACT_FOCUS,        LM_FACT_CAPTOR,        LM_FACT_ACTION_BAR,  LM_FACT_GAME_KEYS,
    LM_FACT_RESULT,       LM_FACT_FIRED,         LM_FACT_GATE,        LM_FACT_CONTEXTS,
    LM_FACT_IGNORE_INPUT, LM_FACT_ADDED_SCREENS, LM_FACT_HAS_LEFT,
};

LmDiff *lm_diff_new(LmDocument *before, LmDocument *after)
{
    LmDiff *diff = g_new(LmDiff, 1);

    *diff = (LmDiff){{lm_sim_new(before), lm_sim_new(after)}};
    diff->matcher =
        lm_element_matcher_new(lm_sim_world(diff->sims[LM_BEFORE]), lm_sim_world(diff->sims[LM_AFTER]));
    return diff;
}

void lm_diff_free(LmDiff *diff)
{
    lm_element_matcher_free(diff->matcher);
    lm_sim_free(diff->sims[LM_BEFORE]);
    lm_sim_free(diff->sims[LM_AFTER]);
    g_free(diff);
}

LmSim *lm_diff_sim(const LmDiff *diff, LmVersion version)
{
    return diff->sims[version];
}

static const LmInput *last_input(const LmSim *sim)
{
    return lm_sim_input(sim, lm_sim_count_inputs(sim) - 1);
}

static bool is_behaviour(const LmStep *step)
{
    return lm_step_kind_info(step->kind)->diffed &&
           !(step->kind == LM_STEP_SET && step->detail == LM_SET_LAYER);
}

/* The first step from `step` on that counts in a comparison, or LM_NONE. */
static LmIndex next_behaviour(const LmWorld *world, LmIndex step)
{
    while (step < world->history.length && !is_behaviour(lm_step(world, step)))
        step++;
    return step < world->history.length ? step : LM_NONE;
}

static bool operands_agree(LmDiff *diff, LmOperandKind kind, LmIndex first, LmIndex second)
{
    const LmWorld *before = lm_sim_world(diff->sims[LM_BEFORE]), *after = lm_sim_world(diff->sims[LM_AFTER]);

    switch (kind) {
    case LM_IS_ELEMENT:
    case LM_IS_CONTAINER:
        return lm_element_matcher_match(diff->matcher, first, second);
    case LM_IS_TEXT:
        return g_str_equal(lm_world_text(before, first), lm_world_text(after, second));
    case LM_IS_HANDLER:
        return lm_element_matcher_match_handlers(diff->matcher, first, second);
    case LM_IS_EVENT:
        return lm_element_matcher_match(diff->matcher, lm_event(before, first)->target,
                                        lm_event(after, second)->target);
    case LM_IS_CONTEXT:
        return g_str_equal(before->document->contexts[first].id, after->document->contexts[second].id);
    case LM_IS_BINDING:
        return g_str_equal(lm_binding_action(before, first)->name, lm_binding_action(after, second)->name) &&
               lm_element_matcher_match(diff->matcher, lm_binding(before, first)->element,
                                        lm_binding(after, second)->element);
    default:
        return first == second;
    }
}

static bool steps_agree(LmDiff *diff, const LmIndex steps[LM_N_VERSIONS])
{
    if (steps[LM_BEFORE] == LM_NONE || steps[LM_AFTER] == LM_NONE)
        return false;

    const LmStep *a = lm_step(lm_sim_world(diff->sims[LM_BEFORE]), steps[LM_BEFORE]);
    const LmStep *b = lm_step(lm_sim_world(diff->sims[LM_AFTER]), steps[LM_AFTER]);
    const LmStepKindInfo *info = lm_step_kind_info(a->kind);
    LmDiffedParts parts = info->diffed;

    return a->kind == b->kind && (!(parts & LM_DIFF_DETAIL) || a->detail == b->detail) &&
           (!(parts & LM_DIFF_REASON) || a->reason == b->reason) &&
           (!(parts & LM_DIFF_SUBJECT) || operands_agree(diff, info->subject, a->subject, b->subject)) &&
           (!(parts & LM_DIFF_OBJECT) || operands_agree(diff, info->object, a->object, b->object));
}

/* Advances `steps` to the first pair that differs. If there is none, both become LM_NONE. */
static void find_parting(LmDiff *diff, LmIndex steps[LM_N_VERSIONS])
{
    for (LmVersion version = 0; version < LM_N_VERSIONS; version++)
        steps[version] = last_input(diff->sims[version])->first_step - 1;
    do {
        for (LmVersion version = 0; version < LM_N_VERSIONS; version++)
            steps[version] = next_behaviour(lm_sim_world(diff->sims[version]), steps[version] + 1);
    } while (steps_agree(diff, steps));
}

/* Steps do not record the action bar's contents, so those are read after each input that rebuilt it. */
static bool bars_differ(LmDiff *diff)
{
    bool was_rebuilt = false;

    for (LmVersion version = 0; version < LM_N_VERSIONS; version++) {
        const LmInput *input = last_input(diff->sims[version]);
        for (LmIndex step = input->first_step; step < input->end_step && !was_rebuilt; step++)
            was_rebuilt = lm_step(lm_sim_world(diff->sims[version]), step)->kind == LM_STEP_BAR;
    }
    if (!was_rebuilt)
        return false;

    g_autofree char *before = lm_fact_read(diff->sims[LM_BEFORE], LM_FACT_ACTION_BAR, LM_NONE);
    g_autofree char *after = lm_fact_read(diff->sims[LM_AFTER], LM_FACT_ACTION_BAR, LM_NONE);
    return !g_str_equal(before, after);
}

static void clear_fact(gpointer data)
{
    LmDifferingFact *fact = data;

    g_free(fact->name);
    g_free(fact->values[LM_BEFORE]);
    g_free(fact->values[LM_AFTER]);
}

static void add_fact(LmDiff *diff, GArray *facts, LmFact fact, LmIndex first, LmIndex second)
{
    g_autofree char *before = lm_fact_read(diff->sims[LM_BEFORE], fact, first);
    g_autofree char *after = lm_fact_read(diff->sims[LM_AFTER], fact, second);
    const char *owner = second == LM_NONE ? NULL : lm_element_id(lm_sim_world(diff->sims[LM_AFTER]), second);

    if (g_str_equal(before, after) || (lm_has_automatic_id(before) && lm_has_automatic_id(after)))
        return;

    LmDifferingFact entry = {g_strjoin(" ", lm_fact_name(fact), owner, NULL),
                             {g_steal_pointer(&before), g_steal_pointer(&after)}};
    g_array_append_val(facts, entry);
}

static void add_variables(const LmWorld *before, const LmWorld *after, GArray *facts)
{
    for (LmIndex each = 0; each < after->document->n_variables; each++) {
        const char *name = after->document->variables[each].name;
        LmIndex former = lm_document_find_variable(before->document, name);

        if (former == LM_NONE ||
            g_str_equal(lm_variable_value(before, former), lm_variable_value(after, each)))
            continue;

        LmDifferingFact entry = {
            g_strdup(name),
            {g_strdup(lm_variable_value(before, former)), g_strdup(lm_variable_value(after, each))}};
        g_array_append_val(facts, entry);
    }
}

static GArray *list_facts(LmDiff *diff)
{
    const LmWorld *before = lm_sim_world(diff->sims[LM_BEFORE]), *after = lm_sim_world(diff->sims[LM_AFTER]);
    GArray *facts = g_array_new(FALSE, FALSE, sizeof(LmDifferingFact));

    g_array_set_clear_func(facts, clear_fact);
    for (LmIndex each = 0; each < after->document->n_elements; each++) {
        if (!lm_is_container(after, each))
            continue;

        LmIndex former = lm_document_find_element(before->document, lm_element_id(after, each));
        if (former != LM_NONE && lm_element_matcher_match(diff->matcher, former, each))
            add_fact(diff, facts, LM_FACT_STACK, former, each);
    }
    add_variables(before, after, facts);
    for (gsize i = 0; i < G_N_ELEMENTS(shown_facts); i++)
        add_fact(diff, facts, shown_facts[i], LM_NONE, LM_NONE);
    return facts;
}

/* Prefers the place of the `do` command that caused the step, which is more exact than its element's. */
static LmPlace blame(const LmWorld *world, LmIndex step)
{
    LmIndex cause = lm_step_enclosing(world, step, LM_STEP_DO);
    LmPlace place = lm_step_place(world, cause == LM_NONE ? step : cause);

    for (const char *const *source = world->document->sources; *source; source++) {
        if (g_strcmp0(*source, place.file) == 0)
            return (LmPlace){*source, place.line, place.column};
    }
    return (LmPlace){0};
}

static LmDifferenceSide describe(const LmSim *sim, LmIndex step)
{
    const LmWorld *world = lm_sim_world(sim);
    LmDifferenceSide side = {lm_input_outcome(sim, lm_sim_count_inputs(sim) - 1, LM_PLAIN), .step = step};

    if (!*side.outcome) {
        g_free(side.outcome);
        side.outcome = g_strdup(_("nothing of note"));
    }
    if (step == LM_NONE) {
        side.step = world->history.length - 1;
        return side;
    }
    side.sentence = lm_step_sentence(world, step, LM_PLAIN);
    side.rule = lm_step(world, step)->rule;
    side.place = blame(world, step);
    return side;
}

LmDifference *lm_diff_compare(LmDiff *diff)
{
    LmIndex steps[LM_N_VERSIONS];

    find_parting(diff, steps);

    bool steps_differ = steps[LM_BEFORE] != LM_NONE || steps[LM_AFTER] != LM_NONE;
    if (!steps_differ && !bars_differ(diff))
        return NULL;

    const LmCommand *command = last_input(diff->sims[LM_AFTER])->command;
    LmDifference *difference = g_new0(LmDifference, 1);

    difference->input = command ? g_strdup(command->text) : NULL;
    difference->number = lm_sim_count_inputs(diff->sims[LM_AFTER]) - 1;
    difference->line = command ? command->place.line : 0;
    difference->facts = list_facts(diff);
    for (LmVersion version = 0; version < LM_N_VERSIONS; version++) {
        difference->sides[version] = describe(diff->sims[version], steps[version]);
        if (steps_differ && steps[version] == LM_NONE)
            difference->sides[version].sentence = g_strdup(_("Nothing more happens."));
    }
    return difference;
}

void lm_difference_free(LmDifference *difference)
{
    for (LmVersion version = 0; version < LM_N_VERSIONS; version++) {
        g_free(difference->sides[version].outcome);
        g_free(difference->sides[version].sentence);
    }
    g_array_unref(difference->facts);
    g_free(difference->input);
    g_free(difference);
}

static void write_side(GString *text, const LmDifference *difference, LmVersion version, const char *name)
{
    const LmDifferenceSide *side = &difference->sides[version];
    char sign = version == LM_BEFORE ? '-' : '+';

    lm_terminal_append_line(text, "%c %s: %s", sign, name, side->outcome);
    if (side->sentence) {
        g_autoptr(GString) line = g_string_new(side->sentence);
        if (side->rule != LM_NO_RULE)
            g_string_append_printf(line, " [%s]", lm_rule_code(side->rule));
        if (side->place.line)
            g_string_append_printf(line, " %s:%u", side->place.file, side->place.line);
        lm_terminal_append_line(text, "%c   %s", sign, line->str);
    }
    for (guint i = 0; i < difference->facts->len; i++) {
        const LmDifferingFact *fact = &g_array_index(difference->facts, LmDifferingFact, i);
        lm_terminal_append_line(text, "%c   %s = %s", sign, fact->name, fact->values[version]);
    }
}

char *lm_difference_write(const LmDifference *difference, const char *const names[LM_N_VERSIONS])
{
    GString *text = g_string_new(NULL);

    if (difference->input)
        lm_terminal_append_line(text, _("Behaviour differs at line %u of the scenario: %s"), difference->line,
                                difference->input);
    else
        lm_terminal_append_line(text, "%s", _("Behaviour differs on loading, before any input."));
    for (LmVersion version = 0; version < LM_N_VERSIONS; version++)
        write_side(text, difference, version, names[version]);
    return g_string_free(text, FALSE);
}
