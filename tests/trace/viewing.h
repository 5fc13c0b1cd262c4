/* A simulation to look at, for the tests of what the panes show. */
#pragma once

#include "document/lm-reader.h"
#include "sim/lm-sim.h"

#include <string.h>

#define MENU_LAYOUT                                                                                          \
    "<layout width='800' height='600' start='push Game HUD'>"                                                \
    "  <settings back-action='Back'/>"                                                                       \
    "  <action name='Back' keys='Escape'/><action name='Open' keys='Escape'/>"                               \
    "  <action name='Walk' keys='W'/><action name='Reset' keys='R' hold='1'/>"                               \
    "  <game><binding action='Walk'/></game>"                                                                \
    "  <stack id='Game' transition='0'/><stack id='Menus' transition='0'/>"                                  \
    "  <screens>"                                                                                            \
    "    <activatable id='HUD' input-mode='all' mouse-capture='permanent'>"                                  \
    "      <binding action='Open' do='push Menus Pause'/>"                                                   \
    "    </activatable>"                                                                                     \
    "    <activatable id='Pause' input-mode='menu' back-handler='true' focus-target='Resume'>"               \
    "      <on id='down' event='KeyDown' phase='trickle'/><on id='up' event='KeyDown'/>"                     \
    "      <on id='twin' event='MouseDown' phase='trickle'/><on id='deaf' event='PointerDown'/>"             \
    "      <binding action='Reset'/>"                                                                        \
    "      <widget id='Panel'><button id='Resume' text='Resume' do='deactivate Pause'/></widget>"            \
    "      <action-bar id='Bar'/>"                                                                           \
    "    </activatable>"                                                                                     \
    "  </screens>"                                                                                           \
    "</layout>"

static inline void view_run(LmSim *sim, const char *scenario)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    const LmScript *script =
        lm_script_context_parse(lm_sim_script_context(sim), "test", scenario, strlen(scenario), diagnostics);
    g_assert_nonnull(script);
    for (guint i = 0; i < script->n_commands; i++)
        lm_sim_run(sim, &script->commands[i]);
}

static inline LmSim *view_new(const char *layout, const char *scenario)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(GBytes) bytes = g_bytes_new(layout, strlen(layout));
    g_autoptr(LmDocument) document = lm_layout_read("test.xml", bytes, diagnostics);
    g_assert_nonnull(document);
    LmSim *sim = lm_sim_new(document);
    view_run(sim, scenario);
    return sim;
}

static inline LmIndex view_last_step(const LmSim *sim)
{
    return lm_sim_world(sim)->history.length - 1;
}

static inline LmIndex view_find_call(const LmSim *sim, const char *handler)
{
    const LmWorld *world = lm_sim_world(sim);
    for (LmIndex step = view_last_step(sim); step >= world->history.first; step--)
        if (lm_step(world, step)->kind == LM_STEP_CALL &&
            g_str_equal(lm_handler(world, lm_step(world, step)->subject)->id, handler))
            return step;
    g_assert_not_reached();
}
