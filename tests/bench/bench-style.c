/* A change of class or hover that moves nothing, in a small and a big layout. */
#include "tests/bench/bench.h"
#include "tests/sim/running.h"

enum {
    N_TURNS = 2000,
    N_ROUNDS = 15
};

static LmSim *load_styled(int n_panels)
{
    g_autofree char *plain = big_layout(n_panels);
    g_autoptr(GString) text = g_string_new(plain);

    g_string_replace(text, "</layout>",
                     "<sheet>button { background-color: gray } button:hover { background-color: white }"
                     ".chosen { color: red } .dim button { opacity: 0.5 } #p0 > widget:hover { color: blue "
                     "}</sheet></layout>",
                     1);
    return load_sim(text->str);
}

static double time_script(LmSim *sim, const LmScript *script)
{
    double start = cpu_seconds();

    for (guint i = 0; i < N_TURNS * script->n_commands; i++)
        lm_sim_run(sim, &script->commands[i % script->n_commands]);
    return (cpu_seconds() - start) / N_TURNS / script->n_commands;
}

static bool compare(LmSim *const sims[2], const char *what, const char *scenario)
{
    const LmScript *scripts[2] = {parse_scenario(sims[0], scenario), parse_scenario(sims[1], scenario)};
    double best[2] = {G_MAXDOUBLE, G_MAXDOUBLE};

    for (int round = 0; round < 2 * N_ROUNDS; round++) {
        double seconds = time_script(sims[round % 2], scripts[round % 2]);

        best[round % 2] = MIN(best[round % 2], seconds);
    }
    printf("%.2f µs among 100 elements, %.2f µs among 100,000\n", best[0] * 1e6, best[1] * 1e6);
    return report(what, best[1] / best[0], "times", 2);
}

int main(void)
{
    g_autoptr(LmSim) small = load_styled(1);
    g_autoptr(LmSim) big = load_styled(BIG_LAYOUT_PANELS);
    LmSim *const sims[2] = {small, big};
    bool met = true;

    met &= compare(sims, "A class on one button", "toggle-class b0_4_4 chosen");
    met &= compare(sims, "A class that restyles a panel's 90 buttons", "toggle-class p0 dim");
    met &= compare(sims, "The pointer moves to another button", "move b0_0_0\nmove b0_8_9");
    return met ? 0 : 1;
}
