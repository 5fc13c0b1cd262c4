#include "language/lm-command.h"

#include <glib/gi18n-lib.h>

const char *const lm_settable_names[] = {"enabled",     "visibility", "value",        "layer", "focusable",
                                         "interactive", "locked",     "selected",     "style", "text",
                                         "force",       "items",      "picking-mode", NULL};
const char *const lm_send_mode_names[] = {"immediate", "direct", NULL};
static const char *const switches[] = {"off", "on", NULL};

static const LmCommandInfo commands[LM_N_COMMANDS] = {
    [LM_COMMAND_PRESS] =
        {"press", "press KEY", N_("Press a key and release it"), LM_GROUP_INPUT, {LM_OPERAND_KEY}},
    [LM_COMMAND_DOWN] =
        {"down", "down KEY", N_("Press a key and keep it down"), LM_GROUP_INPUT, {LM_OPERAND_KEY}},
    [LM_COMMAND_REPEAT] =
        {"repeat", "repeat KEY", N_("Repeat a key that is down"), LM_GROUP_INPUT, {LM_OPERAND_KEY}},
    [LM_COMMAND_UP] = {"up", "up KEY", N_("Release a key"), LM_GROUP_INPUT, {LM_OPERAND_KEY}},
    [LM_COMMAND_HOLD] = {"hold",
                         "hold KEY SECONDS",
                         N_("Press a key, wait, and release it"),
                         LM_GROUP_INPUT,
                         {LM_OPERAND_KEY, LM_OPERAND_SECONDS}},
    [LM_COMMAND_TYPE] = {"type",
                         "type TEXT",
                         N_("Type the text, one character at a time"),
                         LM_GROUP_INPUT,
                         {LM_OPERAND_TEXT}},
    [LM_COMMAND_MOVE] = {"move",
                         "move POINT",
                         N_("Move the pointer to X Y, or to the centre of an element"),
                         LM_GROUP_INPUT,
                         {LM_OPERAND_POINT}},
    [LM_COMMAND_CLICK] = {"click",
                          "click POINT",
                          N_("Move the pointer, then press and release the left button"),
                          LM_GROUP_INPUT,
                          {LM_OPERAND_POINT}},
    [LM_COMMAND_TAP] =
        {"tap", "tap POINT", N_("Touch the screen and let go"), LM_GROUP_INPUT, {LM_OPERAND_POINT}},
    [LM_COMMAND_DRAG] = {"drag",
                         "drag FROM TO",
                         N_("Press the left button at one point, move to another, and release it"),
                         LM_GROUP_INPUT,
                         {LM_OPERAND_POINT, LM_OPERAND_DESTINATION}},
    [LM_COMMAND_WHEEL] =
        {"wheel", "wheel N", N_("Turn the mouse wheel"), LM_GROUP_INPUT, {LM_OPERAND_NOTCHES}},
    [LM_COMMAND_STICK] = {"stick",
                          "stick X Y",
                          N_("Put the left stick at X Y, each from -1 to 1, where 1 is right or up"),
                          LM_GROUP_INPUT,
                          {LM_OPERAND_AXES}},
    [LM_COMMAND_TICK] =
        {"tick", "tick [N]", N_("Run one frame, or N frames"), LM_GROUP_TIME, {LM_OPERAND_FRAMES}},
    [LM_COMMAND_WAIT] =
        {"wait", "wait SECONDS", N_("Let time pass, in whole frames"), LM_GROUP_TIME, {LM_OPERAND_SECONDS}},
    [LM_COMMAND_SETTLE] = {"settle",
                           "settle on|off",
                           N_("Choose whether frames run after each command until nothing changes"),
                           LM_GROUP_TIME,
                           {LM_OPERAND_WORD},
                           .words = switches},
    [LM_COMMAND_ACTIVATE] = {"activate",
                             "activate ACTIVATABLE",
                             N_("Activate an activatable"),
                             LM_GROUP_ROUTER,
                             {LM_OPERAND_ELEMENT},
                             LM_NEED_ACTIVATABLE},
    [LM_COMMAND_DEACTIVATE] = {"deactivate",
                               "deactivate ACTIVATABLE",
                               N_("Deactivate an activatable"),
                               LM_GROUP_ROUTER,
                               {LM_OPERAND_ELEMENT},
                               LM_NEED_ACTIVATABLE},
    [LM_COMMAND_PUSH] = {"push",
                         "push CONTAINER SCREEN [ANSWER=COMMANDS ...]",
                         N_("Add an instance of a screen to a stack or queue"),
                         LM_GROUP_ROUTER,
                         {LM_OPERAND_ELEMENT, LM_OPERAND_SCREEN, LM_OPERAND_OPENING},
                         LM_NEED_CONTAINER},
    [LM_COMMAND_POP] = {"pop",
                        "pop CONTAINER",
                        N_("Remove the top entry of a stack, or the oldest of a queue"),
                        LM_GROUP_ROUTER,
                        {LM_OPERAND_ELEMENT},
                        LM_NEED_CONTAINER},
    [LM_COMMAND_CLEAR] = {"clear",
                          "clear CONTAINER",
                          N_("Remove every entry but the root content"),
                          LM_GROUP_ROUTER,
                          {LM_OPERAND_ELEMENT},
                          LM_NEED_CONTAINER},
    [LM_COMMAND_ANSWER] = {"answer",
                           "answer ANSWER",
                           N_("Close a dialog, and run what its opener gave for that answer"),
                           LM_GROUP_ROUTER,
                           {LM_OPERAND_ANSWER}},
    [LM_COMMAND_SUSPEND_INPUT] = {"suspend-input",
                                  "suspend-input on|off",
                                  N_("Drop all input, or let it through again"),
                                  LM_GROUP_ROUTER,
                                  {LM_OPERAND_WORD},
                                  .words = switches},
    [LM_COMMAND_BINDING_SCOPE] = {"binding-scope",
                                  "binding-scope leaf-path|receiving",
                                  N_("Choose which nodes of a root offer their bindings"),
                                  LM_GROUP_ROUTER,
                                  {LM_OPERAND_WORD},
                                  .words = lm_binding_scope_names},
    [LM_COMMAND_ADD_TO_VIEWPORT] = {"add-to-viewport",
                                    "add-to-viewport SCREEN [Z-ORDER] [ANSWER=COMMANDS ...]",
                                    N_("Add an instance of a screen to the viewport, outside every stack"),
                                    LM_GROUP_GAME,
                                    {LM_OPERAND_ANY_SCREEN, LM_OPERAND_OPENING}},
    [LM_COMMAND_INPUT_MODE] = {"input-mode",
                               "input-mode ui|game|game-and-ui [ELEMENT]",
                               N_("Call SetInputMode, which changes the viewport without telling the router"),
                               LM_GROUP_GAME,
                               {LM_OPERAND_WORD, LM_OPERAND_FOCUS_ELEMENT},
                               LM_NEED_ELEMENT,
                               lm_input_mode_call_names},
    [LM_COMMAND_ADD_CONTEXT] = {"add-context",
                                "add-context CONTEXT [PRIORITY]",
                                N_("Add a mapping context"),
                                LM_GROUP_GAME,
                                {LM_OPERAND_CONTEXT, LM_OPERAND_PRIORITY}},
    [LM_COMMAND_REMOVE_CONTEXT] = {"remove-context",
                                   "remove-context CONTEXT",
                                   N_("Remove a mapping context"),
                                   LM_GROUP_GAME,
                                   {LM_OPERAND_CONTEXT}},
    [LM_COMMAND_LEAVE] = {"leave", "leave", N_("Quit the game, or open another level"), LM_GROUP_GAME},
    [LM_COMMAND_LET] = {"let",
                        "let VARIABLE VALUE",
                        N_("Give a variable one of its values"),
                        LM_GROUP_LOGIC,
                        {LM_OPERAND_VARIABLE, LM_OPERAND_VARIABLE_VALUE}},
    [LM_COMMAND_IF] = {"if",
                       "if CONDITION: COMMANDS [; else: COMMANDS] [; end]",
                       N_("Run commands only if a condition holds"),
                       LM_GROUP_LOGIC,
                       {LM_OPERAND_BRANCHES}},
    [LM_COMMAND_REMOVE] = {"remove",
                           "remove ELEMENT",
                           N_("Detach an element and all that it holds"),
                           LM_GROUP_TREE,
                           {LM_OPERAND_ELEMENT},
                           LM_NEED_REMOVABLE},
    [LM_COMMAND_SET] = {"set",
                        "set ELEMENT ATTRIBUTE VALUE",
                        N_("Change enabled, visibility, value, items, layer, focusable, style, text or a "
                           "button's flags, or force pseudo-states"),
                        LM_GROUP_TREE,
                        {LM_OPERAND_ELEMENT, LM_OPERAND_SETTING},
                        LM_NEED_ELEMENT},
    [LM_COMMAND_ADD_CLASS] = {"add-class",
                              "add-class ELEMENT CLASS",
                              N_("Give an element a style class"),
                              LM_GROUP_TREE,
                              {LM_OPERAND_ELEMENT, LM_OPERAND_CLASS},
                              LM_NEED_ELEMENT},
    [LM_COMMAND_REMOVE_CLASS] = {"remove-class",
                                 "remove-class ELEMENT CLASS",
                                 N_("Take a style class from an element"),
                                 LM_GROUP_TREE,
                                 {LM_OPERAND_ELEMENT, LM_OPERAND_CLASS},
                                 LM_NEED_ELEMENT},
    [LM_COMMAND_TOGGLE_CLASS] = {"toggle-class",
                                 "toggle-class ELEMENT CLASS",
                                 N_("Add a style class, or remove it if the element has it"),
                                 LM_GROUP_TREE,
                                 {LM_OPERAND_ELEMENT, LM_OPERAND_CLASS},
                                 LM_NEED_ELEMENT},
    [LM_COMMAND_SELECT] = {"select",
                           "select SWITCHER|TABS PAGE",
                           N_("Show a page of a switcher, or select a tab"),
                           LM_GROUP_TREE,
                           {LM_OPERAND_ELEMENT, LM_OPERAND_PAGE},
                           LM_NEED_PAGES},
    [LM_COMMAND_REGISTER] = {"register",
                             "register ID",
                             N_("Make a handler or a binding listen"),
                             LM_GROUP_TREE,
                             {LM_OPERAND_HANDLER}},
    [LM_COMMAND_UNREGISTER] = {"unregister",
                               "unregister ID",
                               N_("Make a handler or a binding stop listening"),
                               LM_GROUP_TREE,
                               {LM_OPERAND_HANDLER}},
    [LM_COMMAND_ON] = {"on",
                       "on ELEMENT EVENT [ATTRIBUTE=VALUE ...]",
                       N_("Add a handler to an element"),
                       LM_GROUP_TREE,
                       {LM_OPERAND_ELEMENT, LM_OPERAND_EVENT, LM_OPERAND_ATTRIBUTES},
                       LM_NEED_ELEMENT},
    [LM_COMMAND_OPAQUE] = {"opaque",
                           "opaque [NOTE [PLACE]]",
                           N_("Stand for code whose effects are not known"),
                           LM_GROUP_TREE,
                           {LM_OPERAND_OPAQUE}},
    [LM_COMMAND_CALL] = {"call",
                         "call [NAME [PLACE]]",
                         N_("Name the game's code that the commands after it stand for"),
                         LM_GROUP_TREE,
                         {LM_OPERAND_OPAQUE}},
    [LM_COMMAND_SEND] = {"send",
                         "send EVENT [TARGET] [immediate|direct]",
                         N_("Send an event through the dispatcher"),
                         LM_GROUP_DISPATCHER,
                         {LM_OPERAND_EVENT, LM_OPERAND_DELIVERY}},
    [LM_COMMAND_FOCUS] = {"focus",
                          "focus ELEMENT",
                          N_("Give an element the focus"),
                          LM_GROUP_DISPATCHER,
                          {LM_OPERAND_ELEMENT},
                          LM_NEED_ELEMENT},
    [LM_COMMAND_BLUR] = {"blur", "blur", N_("Clear the focus"), LM_GROUP_DISPATCHER},
    [LM_COMMAND_CAPTURE] = {"capture",
                            "capture ELEMENT",
                            N_("Make an element capture the pointer"),
                            LM_GROUP_DISPATCHER,
                            {LM_OPERAND_ELEMENT},
                            LM_NEED_ELEMENT},
    [LM_COMMAND_RELEASE] = {"release",
                            "release ELEMENT",
                            N_("Make an element release the pointer"),
                            LM_GROUP_DISPATCHER,
                            {LM_OPERAND_ELEMENT},
                            LM_NEED_ELEMENT},
    [LM_COMMAND_CLOSE_GATE] = {"close-gate", "close-gate",
                               N_("Close the gate, so that events wait in the queue"), LM_GROUP_DISPATCHER},
    [LM_COMMAND_OPEN_GATE] = {"open-gate", "open-gate",
                              N_("Open the gate; the last opening drains the queue"), LM_GROUP_DISPATCHER},
    [LM_COMMAND_PUSH_CONTEXT] = {"push-context", "push-context",
                                 N_("Set the gate count and the queue aside, and start afresh"),
                                 LM_GROUP_DISPATCHER},
    [LM_COMMAND_POP_CONTEXT] = {"pop-context", "pop-context",
                                N_("Bring back the gate count and the queue that were set aside"),
                                LM_GROUP_DISPATCHER},
    [LM_COMMAND_DISPOSE_PANEL] = {"dispose-panel", "dispose-panel",
                                  N_("Dispose of the panel, so that its events are skipped"),
                                  LM_GROUP_DISPATCHER},
    [LM_COMMAND_STOP] = {"stop", "stop", N_("Stop the event once this element has finished this phase"),
                         LM_GROUP_HANDLER},
    [LM_COMMAND_STOP_IMMEDIATE] = {"stop-immediate", "stop-immediate", N_("Stop the event at once"),
                                   LM_GROUP_HANDLER},
    [LM_COMMAND_IGNORE_EVENT] = {"ignore-event", "ignore-event", N_("Keep the event from moving the focus"),
                                 LM_GROUP_HANDLER},
    [LM_COMMAND_EXIT_GUI] = {"exit-gui", "exit-gui", N_("Abandon the event and all that encloses it"),
                             LM_GROUP_HANDLER},
    [LM_COMMAND_EXPECT] = {"expect",
                           "expect FACT [ARGUMENT] =|!= VALUE",
                           N_("Check the value of a fact or a variable"),
                           LM_GROUP_QUERY,
                           {LM_OPERAND_FACT, LM_OPERAND_COMPARISON}},
    [LM_COMMAND_SHOW] = {"show",
                         "show FACT [ARGUMENT]",
                         N_("Print the value of a fact or a variable"),
                         LM_GROUP_QUERY,
                         {LM_OPERAND_FACT}},
    [LM_COMMAND_WHY] = {"why",
                        "why NAME",
                        N_("Explain a handler, binding, element, action, key, context, variable or fact"),
                        LM_GROUP_QUERY,
                        {LM_OPERAND_SUBJECT}},
};

const char *const *lm_settable_words(LmSettable settable)
{
    static const char *const unpinned[] = {"none", NULL};
    static const char *const picking_modes[] = {"position", "ignore", NULL};
    if (settable == LM_SET_STYLE || settable == LM_SET_TEXT || settable == LM_SET_ITEMS)
        return NULL;
    if (settable == LM_SET_PICKING_MODE)
        return picking_modes;
    if (settable == LM_SET_FORCE)
        return lm_fact_info(LM_FACT_STATES)->words;
    if (settable == LM_SET_LAYER)
        return unpinned;
    return settable == LM_SET_VISIBILITY ? lm_visibility_names : lm_boolean_names;
}

const LmCommandInfo *lm_command_info(LmCommandKind kind)
{
    return &commands[kind];
}

LmIndex lm_command_find(const char *name)
{
    for (LmIndex kind = 0; kind < LM_N_COMMANDS; kind++)
        if (lm_same_word(commands[kind].name, name))
            return kind;
    return LM_NONE;
}

const char *lm_command_name(LmCommandKind kind)
{
    return commands[kind].name;
}

LmCommandGroup lm_command_group(LmCommandKind kind)
{
    return commands[kind].group;
}

char *lm_command_quote_value(const char *value)
{
    g_auto(GStrv) words = g_strsplit(value, " ", -1);

    for (char **word = words; *word; word++) {
        g_autofree char *quoted = lm_command_quote(*word);
        if (!g_str_equal(quoted, *word))
            return lm_command_quote(value);
    }
    return g_strdup(value);
}
