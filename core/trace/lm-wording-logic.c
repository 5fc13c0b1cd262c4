/* The words for variables, conditions, dialogs, mapping contexts and the viewport. */
#include "trace/lm-wording.h"

#include <glib/gi18n-lib.h>

const LmWording lm_logic_wordings[] = {
    {LM_STEP_TEST, LM_REASON_NONE, LM_IF_DETAIL + true, N_("{command}: yes"),
     N_("The condition “{command}” holds: the value is {value}.")},
    {LM_STEP_TEST, LM_REASON_NONE, LM_ALWAYS, N_("{command}: no"),
     N_("The condition “{command}” does not hold: the value is {value}.")},
    {LM_STEP_LET, LM_REASON_NONE, LM_ALWAYS, "{fact} = {value}", N_("The variable {fact} is now {value}.")},
    {LM_STEP_DIALOG_ANSWER, LM_REASON_NONE, LM_IF_DETAIL + true, N_("{element} answers {value}"),
     N_("{element} closes with the answer {value}, so the commands that its opener gave for that answer "
        "run.")},
    {LM_STEP_DIALOG_ANSWER, LM_REASON_NONE, LM_ALWAYS, N_("{element} answers {value}"),
     N_("{element} closes with the answer {value}, and no commands wait for that answer.")},
    {LM_STEP_NO_EFFECT, LM_REASON_NO_DIALOG, LM_ALWAYS, N_("No effect: no dialog"),
     N_("The command has no effect: it is written in no screen, and no open screen waits for an answer.")},
    {LM_STEP_REGISTER_BINDING, LM_REASON_ALREADY, LM_IF_DETAIL + true, N_("No effect on {binding}"),
     N_("{binding} is registered already.")},
    {LM_STEP_REGISTER_BINDING, LM_REASON_ALREADY, LM_ALWAYS, N_("No effect on {binding}"),
     N_("{binding} is unregistered already.")},
    {LM_STEP_REGISTER_BINDING, LM_REASON_NONE, LM_IF_DETAIL + true, N_("{binding} registered"),
     N_("The binding {binding} is registered.")},
    {LM_STEP_REGISTER_BINDING, LM_REASON_NONE, LM_ALWAYS, N_("{binding} unregistered"),
     N_("The binding {binding} is unregistered.")},
    {LM_STEP_POP, LM_REASON_IN_TRANSITION, LM_ALWAYS, N_("{element} popped"),
     N_("This push finds {element} deactivated and still fading out, so {container} pops it.")},

    {LM_STEP_ADD_TO_VIEWPORT, LM_REASON_NONE, LM_ALWAYS, N_("{element} added to the viewport"),
     N_("{element} is added to the viewport, with z-order {number}.")},
    {LM_STEP_SET_INPUT_MODE, LM_REASON_NONE, LM_IF_DETAIL + LM_UI_ONLY, "SetInputMode UIOnly",
     N_("SetInputMode UIOnly makes the viewport release the mouse and keep all input from the game, and "
        "leaves the router's config as it is.")},
    {LM_STEP_SET_INPUT_MODE, LM_REASON_NONE, LM_IF_DETAIL + LM_GAME_ONLY, "SetInputMode GameOnly",
     N_("SetInputMode GameOnly gives the viewport the mouse and the focus and lets input reach the game, and "
        "leaves the router's config as it is.")},
    {LM_STEP_SET_INPUT_MODE, LM_REASON_NONE, LM_ALWAYS, "SetInputMode GameAndUI",
     N_("SetInputMode GameAndUI makes the viewport release the mouse and stop ignoring input, and leaves the "
        "router's config as it is.")},
    {LM_STEP_RESULT, LM_REASON_NONE, LM_IF_PLAYER_INPUT, N_("{key}: ignored"),
     N_("The router passes on the {word} of {key}, but since SetInputMode UIOnly the viewport keeps it from "
        "the game.")},
    {LM_STEP_IGNORE_FLAGS, LM_REASON_NONE, LM_IF_PLAYER_INPUT, N_("Requests to ignore move: {x}, look: {y}"),
     N_("The player controller counts requests to ignore input, and now has {x} for move and {y} for look.")},
    {LM_STEP_LEAVE, LM_REASON_NONE, LM_ALWAYS, N_("The player leaves"),
     N_("The player quits or goes to another level, so later input is dropped.")},
    {LM_STEP_BYPASS, LM_REASON_LEFT, LM_ALWAYS, N_("Dropped: the player has left"),
     N_("The player has left, so this input is dropped.")},

    {LM_STEP_ADD_CONTEXT, LM_REASON_NONE, LM_ALWAYS, N_("Context {context} added"),
     N_("The mapping context {context} is added, at priority {number}.")},
    {LM_STEP_REMOVE_CONTEXT, LM_REASON_ALREADY, LM_ALWAYS, N_("No effect: {context} is not added"),
     N_("The mapping context {context} is not added, so there is nothing to remove.")},
    {LM_STEP_REMOVE_CONTEXT, LM_REASON_NONE, LM_IF_ZERO, N_("Context {context} removed"),
     N_("The mapping context {context} is removed.")},
    {LM_STEP_REMOVE_CONTEXT, LM_REASON_NONE, LM_ALWAYS, N_("Context {context} stays"),
     N_("The mapping context {context} counts its registrations, and stays, as the count is still {count}.")},
    {LM_STEP_APPLY_CONTEXTS, LM_REASON_NONE, LM_ALWAYS, N_("Key mappings rebuilt"),
     N_("Enhanced Input rebuilds the key mappings from the contexts that are added.")},
    {LM_STEP_HIDDEN_KEY, LM_REASON_NONE, LM_ALWAYS, N_("{other} hides {key} from {action}"),
     N_("The context {other} hides {key} from {action}: it maps that key to {rival}, and comes before "
        "{context}.")},
    {LM_STEP_INJECT, LM_REASON_NONE, LM_ALWAYS, N_("{action} injected into the game"),
     N_("{binding} takes {key}, but {action} is not generic, so the router injects it into the game and does "
        "not run the binding.")},
    {LM_STEP_FIRE, LM_REASON_NO_MAPPING, LM_ALWAYS, N_("{binding} fires"),
     N_("{binding} fires as for a release, because {key} is down and no longer maps to {action}.")},
    {LM_STEP_FIRE, LM_REASON_INJECTED, LM_ALWAYS, N_("{binding} fires"),
     N_("{binding} fires, as the router has injected {action}.")},
    {0},
};
