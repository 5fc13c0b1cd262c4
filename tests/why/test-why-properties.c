/* What must hold of every answer, for any layout, input and cursor. LEAFMOST_SEEDS=N tries more. */
#include "state/lm-element-names.h"
#include "tests/sim/random-controls.h"
#include "tests/sim/running.h"
#include "why/lm-why.h"

enum {
    USUAL_SEEDS = 20,
    N_COMMANDS = 25,
    LONG_RUN = 5000
};

static void check_answer(LmSim *sim, LmAnswer *given)
{
    g_autoptr(LmAnswer) answer = given;
    const LmWorld *world = lm_sim_world(sim);

    if (g_test_verbose())
        g_test_message("%s", answer->text);
    g_assert_cmpint(answer->culprit, >=, 0);
    g_assert_nonnull(strstr(answer->text, lm_element_id(world, answer->culprit)));
    g_assert_null(strpbrk(answer->text, "{}\x01\x02"));
    g_assert_true(answer->step == LM_NONE || lm_history_has(world, answer->step));
    for (guint i = 0; i < answer->links->len; i++) {
        const LmLink *link = &g_array_index(answer->links, LmLink, i);

        g_assert_true(g_str_has_suffix(link->text, "."));
        g_assert_true(link->step == LM_NONE || lm_history_has(world, link->step));
    }
}

static bool takes(const LmWorld *world, LmFact fact, LmIndex element)
{
    const LmFactInfo *info = lm_fact_info(fact);

    if (element == LM_NONE)
        return info->argument == LM_NEED_NOTHING || info->argument_is_optional;
    return info->argument == LM_NEED_ELEMENT ||
           (info->argument == LM_NEED_ACTIVATABLE && lm_is_activatable(world, element)) ||
           (info->argument == LM_NEED_CONTAINER && lm_is_container(world, element)) ||
           (info->argument == LM_NEED_VALUE && lm_has_value(world, element));
}

static void ask_everything(LmSim *sim)
{
    const LmWorld *world = lm_sim_world(sim);
    LmIndex cursor = world->history.position;

    for (LmIndex element = LM_NONE; element < (LmIndex)world->elements->len; element++) {
        if (element != LM_NONE)
            check_answer(sim, lm_why_element(sim, element));
        for (LmFact fact = 0; fact < LM_N_FACTS; fact++) {
            if (takes(world, fact, element))
                check_answer(sim, lm_why_fact(sim, fact, element));
        }
    }
    for (LmIndex handler = 0; handler < (LmIndex)world->handlers->len; handler++)
        check_answer(sim, lm_why_handler(sim, handler));
    for (LmIndex binding = 0; binding < (LmIndex)world->bindings->len; binding++)
        check_answer(sim, lm_why_binding(sim, binding));
    for (LmIndex action = 0; action < world->document->n_actions; action++) {
        check_answer(sim, lm_why_action(sim, action));
        check_answer(sim, lm_why_bar_action(sim, action));
    }
    for (LmKey key = LM_KEY_ESCAPE; key <= LM_KEY_PAD_RIGHT; key++)
        check_answer(sim, lm_why_key(sim, key));
    g_assert_cmpint(world->history.position, ==, cursor);
}

static void ask_anywhere(LmSim *sim, GRand *rand)
{
    LmWorld *world = lm_sim_world(sim);

    if (g_rand_int_range(rand, 0, 3) == 0)
        ask_everything(sim);
    if (g_rand_int_range(rand, 0, 3) == 0) {
        lm_history_seek(world, g_rand_int_range(rand, world->history.first, world->history.length));
        ask_everything(sim);
    }
}

static void ask_with_a_short_trace(LmSim *sim, GRand *rand)
{
    lm_sim_set_trace_limit(sim, 4096);
    if (g_rand_int_range(rand, 0, 3) == 0)
        ask_everything(sim);
}

static bool fact_lists(const LmSim *sim, LmFact fact, const char *name)
{
    g_autofree char *value = lm_fact_read(sim, fact, LM_NONE);
    g_auto(GStrv) items = g_strsplit(value, " ", -1);

    return g_strv_contains((const char *const *)items, name);
}

static void compare_with_calls(LmSim *sim, GRand *rand)
{
    const LmWorld *world = lm_sim_world(sim);
    bool continues_press = false;

    /* The answer for a release or a repeat takes in its press, which `calls` does not. */
    for (guint i = 1; i < lm_sim_count_inputs(sim); i++) {
        LmCommandKind kind = lm_sim_input(sim, i)->command->kind;

        if (lm_command_group(kind) == LM_GROUP_INPUT || kind == LM_COMMAND_SEND)
            continues_press = kind == LM_COMMAND_UP || kind == LM_COMMAND_REPEAT;
    }
    for (LmIndex handler = 0; handler < (LmIndex)world->handlers->len && !continues_press; handler++) {
        g_autoptr(LmAnswer) answer = lm_why_handler(sim, handler);
        const LmHandler *info = lm_handler(world, handler);
        g_autofree char *ran =
            g_str_has_prefix(info->id, "on@")
                ? g_strdup_printf("The %s handler on %s ran:", lm_event_table[info->decl->event].name,
                                  lm_element_name(world, info->element))
                : g_strconcat(info->id, " ran:", NULL);

        g_assert_cmpint(g_str_has_prefix(answer->text, ran), ==,
                        fact_lists(sim, LM_FACT_CALLS, lm_handler(world, handler)->id));
    }
}

static bool has_value_at(LmSim *sim, LmIndex step, LmFact fact, const char *value)
{
    lm_history_seek(lm_sim_world(sim), step);

    g_autofree char *read = lm_fact_read(sim, fact, LM_NONE);
    return g_str_equal(read, value);
}

static void compare_last_change(LmSim *sim, GRand *rand)
{
    LmWorld *world = lm_sim_world(sim);
    LmIndex cursor = world->history.position;
    LmFact fact = g_rand_int_range(rand, 0, LM_N_FACTS);

    if (!takes(world, fact, LM_NONE))
        return;

    g_autofree char *value = lm_fact_read(sim, fact, LM_NONE);
    LmIndex found = lm_fact_last_change(sim, fact, LM_NONE);
    LmIndex since = cursor;

    g_assert_cmpint(world->history.position, ==, cursor);
    while (since > 0 && has_value_at(sim, since - 1, fact, value))
        since--;
    if (found != (since > 0 ? since : LM_NONE))
        g_error("%s last changed at step %d, not %d", lm_fact_name(fact), since, found);
}

typedef struct {
    void (*after_command)(LmSim *sim, GRand *rand);
} Property;

static void run_property(gconstpointer data)
{
    const char *wanted = g_getenv("LEAFMOST_SEEDS");
    guint32 n_seeds = wanted ? g_ascii_strtoull(wanted, NULL, 10) : USUAL_SEEDS;

    for (guint32 seed = 0; seed < n_seeds; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_auto(RandomRun) run = random_run(rand, seed, true, N_COMMANDS);
        const char *layout = run.layout, *scenario = run.scenario;
        g_autoptr(LmSim) sim = load_sim(layout);
        const LmScript *script = parse_scenario(sim, scenario);

        if (g_test_verbose())
            g_test_message("seed %u\n%s\n%s", seed, layout, scenario);
        for (guint i = 0; i < script->n_commands && lm_sim_world(sim)->history.length < LONG_RUN; i++) {
            lm_sim_run(sim, &script->commands[i]);
            if (lm_sim_world(sim)->history.length < LONG_RUN)
                ((const Property *)data)->after_command(sim, rand);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/why/any-question-at-any-cursor", &(Property){ask_anywhere}, run_property);
    g_test_add_data_func("/why/any-question-with-steps-dropped", &(Property){ask_with_a_short_trace},
                         run_property);
    g_test_add_data_func("/why/agrees-with-calls", &(Property){compare_with_calls}, run_property);
    g_test_add_data_func("/why/last-change-is-exact", &(Property){compare_last_change}, run_property);
    return g_test_run();
}
