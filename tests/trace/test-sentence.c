#include "router/lm-router-rules.h"
#include "tests/sim/random-controls.h"
#include "tests/sim/running.h"
#include "trace/lm-wording.h"

enum {
    N_SEEDS = 60,
    N_COMMANDS = 40,
    LONG_RUN = 20000
};

static const char menus[] =
    "<layout start='push Game HUD'><settings back-action='Back'/>"
    "<action name='Back' keys='Escape'/><action name='OpenMenu' keys='Escape'/>"
    "<stack id='Game' transition='0'/><stack id='Menus' transition='0'/><screens>"
    "<activatable id='HUD' input-mode='all'><binding action='OpenMenu' do='push Menus Pause'/></activatable>"
    "<activatable id='Pause' input-mode='menu' back-handler='true'/></screens></layout>";

static void assert_valid_markup(const char *markup)
{
    static const GMarkupParser parser = {0};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, NULL, NULL);
    g_autofree char *document = g_strconcat("<markup>", markup, "</markup>", NULL);

    g_assert_true(g_markup_parse_context_parse(context, document, -1, NULL));
    g_assert_true(g_markup_parse_context_end_parse(context, NULL));
}

static bool has_fallback(const LmWording *table, LmStepKind kind)
{
    for (; table->label; table++) {
        if (table->kind == kind && table->reason == LM_REASON_NONE && table->condition == LM_ALWAYS)
            return true;
    }
    return false;
}

static void test_every_kind_has_words(void)
{
    for (LmStepKind kind = 0; kind < LM_N_STEP_KINDS; kind++) {
        /* A control words its own responses. */
        g_assert_true(kind == LM_STEP_BUILTIN || has_fallback(lm_logic_wordings, kind) ||
                      has_fallback(lm_command_wordings, kind) || has_fallback(lm_dispatch_wordings, kind) ||
                      has_fallback(lm_router_wordings, kind) || has_fallback(lm_slate_wordings, kind));
    }
}

static void test_no_kind_has_an_empty_row(void)
{
    for (LmStepKind kind = 0; kind < LM_N_STEP_KINDS; kind++) {
        const LmStepKindInfo *info = lm_step_kind_info(kind);

        g_assert_nonnull(info->name);
        g_assert_cmpstr(info->name, !=, "");
        /* A change that no pane would redraw for, or that no filter would find, is a forgotten column. */
        if (info->changes & ~(LM_FACT_BIT(LM_FACT_RESULT) | LM_FACT_BIT(LM_FACT_FIRED)))
            g_assert_true(info->group || info->flags & LM_KIND_STRUCTURAL);
    }
}

static void test_every_reason_has_its_own_name(void)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);

    for (LmReason reason = 0; reason < LM_N_REASONS; reason++) {
        g_assert_nonnull(lm_reason_name(reason));
        g_assert_true(g_hash_table_add(names, (gpointer)lm_reason_name(reason)));
    }
}

/* A slot that nothing fills is a fatal critical. */
static void check_step(const LmWorld *world, LmIndex step)
{
    g_autofree char *sentence = lm_step_sentence(world, step, LM_PLAIN);
    g_autofree char *label = lm_step_label(world, step, LM_PLAIN);
    g_autofree char *markup = lm_step_sentence(world, step, LM_MARKUP);

    g_assert_true(g_str_has_suffix(sentence, "."));
    g_assert_cmpstr(label, !=, "");
    g_assert_null(strpbrk(sentence, "{}\x01\x02"));
    g_assert_null(strpbrk(label, "{}\x01\x02"));
    assert_valid_markup(markup);
    g_assert_cmpint(lm_step_stage(world, step), <, LM_N_STAGES);
    g_assert_cmpint(lm_step_element(world, step), <, (LmIndex)world->elements->len);
}

static char *join_sentences(const LmWorld *world)
{
    GString *all = g_string_new(NULL);

    for (LmIndex step = 0; step < MIN(world->history.length, LONG_RUN); step++)
        lm_step_append_sentence(all, world, step, LM_PLAIN);
    return g_string_free(all, FALSE);
}

static void test_random_runs(void)
{
    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_auto(RandomRun) run = random_run(rand, seed, true, N_COMMANDS);
        const char *layout = run.layout, *scenario = run.scenario;
        g_autoptr(LmSim) sim = load_sim(layout);
        LmWorld *world = lm_sim_world(sim);
        const LmScript *script = parse_scenario(sim, scenario);

        for (guint i = 0; i < script->n_commands && world->history.length < LONG_RUN; i++) {
            lm_sim_run(sim, &script->commands[i]);
            g_autofree char *outcome = lm_input_outcome(sim, i + 1, LM_MARKUP);
            assert_valid_markup(outcome);
        }
        for (LmIndex step = 0; step < MIN(world->history.length, LONG_RUN); step++)
            check_step(world, step);

        g_autofree char *at_end = join_sentences(world);
        lm_history_seek(world, 0);
        g_autofree char *at_start = join_sentences(world);
        g_assert_true(g_str_equal(at_start, at_end));
    }
}

static LmIndex find_step(const LmWorld *world, LmStepKind kind)
{
    LmIndex step = world->history.length - 1;

    while (lm_step(world, step)->kind != kind)
        step--;
    return step;
}

static void test_names_stay_text(void)
{
    g_autoptr(LmSim) sim = load_sim("<layout>\n<widget id='&lt;i&gt;{key}&amp;'>\n<on id='甲' event='Change' "
                                    "phase='trickle'/></widget></layout>");
    const LmWorld *world = lm_sim_world(sim);

    run_scenario(sim, "send Change <i>{key}&");

    LmIndex call = find_step(world, LM_STEP_CALL);
    g_autofree char *plain = lm_step_label(world, call, LM_PLAIN);
    g_autofree char *markup = lm_step_label(world, call, LM_MARKUP);

    g_assert_cmpstr(plain, ==, "<i>{key}&: 甲");
    g_assert_cmpstr(markup, ==, "<b>&lt;i&gt;{key}&amp;</b>: <b>甲</b>");
    g_assert_cmpint(lm_step_stage(world, call), ==, LM_STAGE_TRICKLE);
    g_assert_cmpuint(lm_step_place(world, call).line, ==, 3);
    g_assert_cmpint(lm_step_element(world, call), ==, 1);
}

static void assert_outcome(LmSim *sim, const char *command, const char *expected)
{
    run_scenario(sim, command);

    g_autofree char *outcome = lm_input_outcome(sim, lm_sim_count_inputs(sim) - 1, LM_PLAIN);
    g_assert_cmpstr(outcome, ==, expected);
}

static void test_outcomes(void)
{
    g_autoptr(LmSim) sim = load_sim(menus);

    assert_outcome(sim, "down W", "Reached the game");
    assert_outcome(sim, "press Escape", "HUD opened Pause. Mode is now Menu. The game was told W is up");
    assert_outcome(sim, "press W", "Blocked by Menu mode");
    assert_outcome(sim, "expect mode = game", "failed: it is menu");
    assert_outcome(sim, "press Escape", "Closed Pause. Mode is now All");
    assert_outcome(sim, "close-gate", "");
    assert_outcome(sim, "press W", "2 events queued");
}

static void test_verdicts(void)
{
    g_autoptr(LmSim) sim = load_sim(menus);
    const LmWorld *world = lm_sim_world(sim);
    LmIndex hud = lm_binding(world, 0)->element;
    g_autofree char *live = lm_verdict_brief(world, lm_binding_verdict(world, 0), hud, LM_PLAIN);

    run_scenario(sim, "press Escape");

    g_autofree char *brief = lm_verdict_brief(world, lm_binding_verdict(world, 0), hud, LM_PLAIN);
    g_autofree char *sentence = lm_verdict_sentence(world, lm_binding_verdict(world, 0), hud, LM_MARKUP);

    g_assert_cmpstr(live, ==, "");
    g_assert_cmpstr(brief, ==, "Behind Pause");
    g_assert_cmpstr(sentence, ==, "The active root is <b>Pause</b>, so <b>HUD</b> receives no input.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sentence/every-kind-has-words", test_every_kind_has_words);
    g_test_add_func("/sentence/no-kind-has-an-empty-row", test_no_kind_has_an_empty_row);
    g_test_add_func("/sentence/every-reason-has-its-own-name", test_every_reason_has_its_own_name);
    g_test_add_func("/sentence/random-runs", test_random_runs);
    g_test_add_func("/sentence/names-stay-text", test_names_stay_text);
    g_test_add_func("/sentence/outcomes", test_outcomes);
    g_test_add_func("/sentence/verdicts", test_verdicts);
    return g_test_run();
}
