#include "language/lm-facts.h"

#include <glib/gi18n-lib.h>

static const char *const none[] = {"none", NULL};
static const char *const modes[] = {"menu", "game", "all", "unset", NULL};
static const char *const sources[] = {"none", "default", "domain-table", NULL};
static const char *const cursors[] = {"shown", "hidden", NULL};
/* In the order of LmPseudoState's bits. */
static const char *const states[] = {"hover", "active", "focus", "checked", "disabled", "none", NULL};
static const char *const mode_tags[] = {"InputMode.Game", "InputMode.Menu", "none", NULL};

static const LmFactInfo facts[LM_N_FACTS] = {
    [LM_FACT_ROOTS] = {"roots", "roots", N_("The ordinary roots, in list order"), none, LM_ITEM_ELEMENT,
                       .is_list = true},
    [LM_FACT_ACTIVE_ROOT] = {"active-root", "active-root", N_("The root that gets input"), none,
                             LM_ITEM_ELEMENT},
    [LM_FACT_LEAFMOST] = {"leafmost", "leafmost [ROOT]",
                          N_("The leafmost active node of the root that gets input, or of the given root"),
                          none, LM_ITEM_ELEMENT, LM_NEED_ACTIVATABLE, true},
    [LM_FACT_PARENT_NODE] = {"parent-node", "parent-node ELEMENT",
                             N_("The node that an element belongs under in the activatable tree"), none,
                             LM_ITEM_ELEMENT, LM_NEED_ELEMENT},
    [LM_FACT_ACTIVE] = {"active", "active ACTIVATABLE", N_("Whether an activatable is activated"),
                        lm_boolean_names, LM_ITEM_WORD, LM_NEED_ACTIVATABLE},
    [LM_FACT_RECEIVING] = {"receiving", "receiving ACTIVATABLE",
                           N_("Whether the node of an activatable receives input"), lm_boolean_names,
                           LM_ITEM_WORD, LM_NEED_ACTIVATABLE},
    [LM_FACT_VISIBILITY] = {"visibility", "visibility ELEMENT",
                            N_("The visibility that an element has itself"), lm_visibility_names,
                            LM_ITEM_WORD, LM_NEED_ELEMENT},
    [LM_FACT_VALUE] = {"value", "value CONTROL", N_("The value of a control"), lm_boolean_names, LM_ITEM_WORD,
                       LM_NEED_VALUE},
    [LM_FACT_ENABLED] = {"enabled", "enabled ELEMENT", N_("Whether an element is enabled"), lm_boolean_names,
                         LM_ITEM_WORD, LM_NEED_ELEMENT},
    [LM_FACT_SELECTED] = {"selected", "selected BUTTON", N_("Whether a button is selected"), lm_boolean_names,
                          LM_ITEM_WORD, LM_NEED_BUTTON},
    [LM_FACT_LAYER] = {"layer", "layer ACTIVATABLE", N_("The paint layer of an activatable"), NULL,
                       LM_ITEM_NUMBER, LM_NEED_ACTIVATABLE},
    [LM_FACT_CLASSES] = {"classes", "classes ELEMENT",
                         N_("The style classes of an element, other than Unity's own"), none,
                         LM_ITEM_FREE_TEXT, LM_NEED_ELEMENT, .is_list = true, .is_unordered = true},
    [LM_FACT_STATES] = {"states", "states ELEMENT", N_("The pseudo-states of an element"), states,
                        LM_ITEM_WORD, LM_NEED_ELEMENT, .is_list = true, .is_unordered = true},
    [LM_FACT_STYLE] = {"style", "style ELEMENT", N_("The inline style of an element"), none,
                       LM_ITEM_DECLARATIONS, LM_NEED_ELEMENT},
    [LM_FACT_TEXT] = {"text", "text ELEMENT", N_("The text that an element shows"), none, LM_ITEM_FREE_TEXT,
                      LM_NEED_ELEMENT},
    [LM_FACT_MODE] = {"mode", "mode", N_("The input mode that was last applied"), modes, LM_ITEM_WORD},
    [LM_FACT_CONFIG_SOURCE] = {"config-source", "config-source",
                               N_("The node or domain whose input config won"), sources, LM_ITEM_SOURCE},
    [LM_FACT_MOUSE_CAPTURE] = {"mouse-capture", "mouse-capture",
                               N_("The mouse capture mode that was last applied"), lm_mouse_capture_names,
                               LM_ITEM_WORD},
    [LM_FACT_MOUSE_LOCK] = {"mouse-lock", "mouse-lock", N_("The mouse lock mode that was last applied"),
                            lm_mouse_lock_names, LM_ITEM_WORD},
    [LM_FACT_IGNORE_MOVE] = {"ignore-move", "ignore-move", N_("Whether the game ignores move input"),
                             lm_boolean_names, LM_ITEM_WORD},
    [LM_FACT_IGNORE_LOOK] = {"ignore-look", "ignore-look", N_("Whether the game ignores look input"),
                             lm_boolean_names, LM_ITEM_WORD},
    [LM_FACT_CURSOR] = {"cursor", "cursor", N_("Whether the cursor is shown"), cursors, LM_ITEM_WORD},
    [LM_FACT_VIEWPORT_CAPTURE] = {"viewport-capture", "viewport-capture",
                                  N_("Whether the viewport has captured the mouse"), lm_boolean_names,
                                  LM_ITEM_WORD},
    [LM_FACT_VIEWPORT_CAPTURE_MODE] =
        {"viewport-capture-mode", "viewport-capture-mode",
         N_("The viewport's mouse capture mode, from the last config or SetInputMode"),
         lm_mouse_capture_names, LM_ITEM_WORD},
    [LM_FACT_IGNORE_INPUT] = {"ignore-input", "ignore-input",
                              N_("Whether the viewport keeps all input from the game"), lm_boolean_names,
                              LM_ITEM_WORD},
    [LM_FACT_ADDED_SCREENS] = {"added-screens", "added-screens",
                               N_("The screens that were added to the viewport, back to front"), none,
                               LM_ITEM_ELEMENT, .is_list = true},
    [LM_FACT_CONTEXTS] = {"contexts", "contexts",
                          N_("The mapping contexts that are added, highest priority first"), none,
                          LM_ITEM_CONTEXT, .is_list = true},
    [LM_FACT_HAS_LEFT] = {"has-left", "has-left", N_("Whether the player has quit or gone to another level"),
                          lm_boolean_names, LM_ITEM_WORD},
    [LM_FACT_POINTER] = {"pointer", "pointer", N_("Where the pointer is, in whole pixels"), none,
                         LM_ITEM_POINT},
    [LM_FACT_MODE_TAGS] = {"mode-tags", "mode-tags", N_("The gameplay tags of the input mode"), mode_tags,
                           LM_ITEM_WORD, .is_list = true},
    [LM_FACT_INPUT_METHOD] = {"input-method", "input-method", N_("The kind of device that was last used"),
                              lm_input_method_names, LM_ITEM_WORD},
    [LM_FACT_FOCUS] = {"focus", "focus", N_("The element that really has focus"), none, LM_ITEM_ELEMENT},
    [LM_FACT_FOCUS_CLEARED] = {"focus-cleared", "focus-cleared",
                               N_("Whether not even the viewport has focus, so that keys reach nothing"),
                               lm_boolean_names, LM_ITEM_WORD},
    [LM_FACT_CAPTOR] = {"captor", "captor", N_("The element that has captured the pointer"), none,
                        LM_ITEM_ELEMENT},
    [LM_FACT_PICKED] = {"picked", "picked", N_("The element under the pointer"), none, LM_ITEM_ELEMENT},
    [LM_FACT_STACK] = {"stack", "stack CONTAINER", N_("The entries of a stack or queue, oldest first"), none,
                       LM_ITEM_ELEMENT, LM_NEED_CONTAINER, .is_list = true},
    [LM_FACT_PAGE] = {"page", "page SWITCHER", N_("The page that a switcher shows"), none, LM_ITEM_ELEMENT,
                      LM_NEED_SWITCHER},
    [LM_FACT_ACTION_BAR] = {"action-bar", "action-bar", N_("The actions in the action bar, in order"), none,
                            LM_ITEM_ACTION, .is_list = true},
    [LM_FACT_GAME_KEYS] = {"game-keys", "game-keys", N_("The keys that the game holds, oldest first"), none,
                           LM_ITEM_KEY, .is_list = true},
    [LM_FACT_RESULT] = {"result", "result", N_("Where the last press ended"), lm_result_names, LM_ITEM_WORD},
    [LM_FACT_FIRED] = {"fired", "fired", N_("The bindings and buttons that ran since the last input"), none,
                       LM_ITEM_FIRED, .is_list = true},
    [LM_FACT_CALLS] = {"calls", "calls", N_("The handlers that ran since the last input or send"), none,
                       LM_ITEM_HANDLER, .is_list = true},
    [LM_FACT_QUEUE] = {"queue", "queue", N_("The waiting events, in the order they will run"), none,
                       LM_ITEM_EVENT, .is_list = true},
    [LM_FACT_GATE] = {"gate", "gate", N_("How many times the gate is closed"), NULL, LM_ITEM_NUMBER},
};

const LmFactInfo *lm_fact_info(LmFact fact)
{
    return &facts[fact];
}

const char *lm_fact_name(LmFact fact)
{
    return facts[fact].name;
}

LmIndex lm_fact_find(const char *name)
{
    for (LmIndex fact = 0; fact < LM_N_FACTS; fact++)
        if (lm_same_word(facts[fact].name, name))
            return fact;
    return LM_NONE;
}
