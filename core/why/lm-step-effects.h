/* Which steps of a key press do something that the player notices. Answers and findings share these tests. */
#pragma once

#include "state/lm-history.h"

#define LM_COMMAND_BIT(name) ((guint64)1 << LM_COMMAND_##name)

/* An LM_COMMAND_BIT for each kind of command that ran during the step, except those that only steer events.
 */
guint64 lm_step_commands(const LmWorld *world, LmIndex step);
/* Whether the step fires one of the game's bindings. */
bool lm_step_acts_in_game(const LmWorld *world, LmIndex index);
/* Whether the step clicks, types, fires a binding of the UI, or runs a handler's commands. */
bool lm_step_acts_in_ui(const LmWorld *world, LmIndex index);
