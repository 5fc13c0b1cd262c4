/* Loads layouts and runs scenarios that are given as text. */
#pragma once

#include "document/lm-reader.h"
#include "sim/lm-sim.h"

#include <string.h>

static inline void fail_on_errors(const LmDiagnostics *diagnostics, const char *text)
{
    for (guint i = 0; i < lm_diagnostics_count(diagnostics); i++)
        if (lm_diagnostics_get(diagnostics, i)->severity == LM_SEVERITY_ERROR)
            g_error("%s\n%s", lm_diagnostic_format(lm_diagnostics_get(diagnostics, i)), text);
}

static inline LmSim *load_sim(const char *layout)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(GBytes) bytes = g_bytes_new(layout, strlen(layout));
    g_autoptr(LmDocument) document = lm_layout_read("layout.xml", bytes, diagnostics);

    fail_on_errors(diagnostics, layout);
    return lm_sim_new(document);
}

static inline const LmScript *parse_scenario(LmSim *sim, const char *scenario)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    const LmScript *script = lm_script_context_parse(lm_sim_script_context(sim), "scenario", scenario,
                                                     strlen(scenario), diagnostics);

    fail_on_errors(diagnostics, scenario);
    return script;
}

/* Returns the outcome of the last command. */
static inline LmOutcome run_scenario(LmSim *sim, const char *scenario)
{
    const LmScript *script = parse_scenario(sim, scenario);
    LmOutcome outcome = LM_OUTCOME_OK;

    for (guint i = 0; i < script->n_commands; i++)
        outcome = lm_sim_run(sim, &script->commands[i]);
    return outcome;
}

static inline void assert_fact(const LmSim *sim, LmFact fact, const char *expected)
{
    g_autofree char *value = lm_fact_read(sim, fact, LM_NONE);

    g_assert_cmpstr(value, ==, expected);
}
