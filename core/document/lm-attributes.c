#include "document/lm-attributes.h"

#include <glib/gi18n-lib.h>

#define ONLY(tag) (1U << LM_MARKUP_##tag)
#define TEXTS (ONLY(WIDGET) | ONLY(LABEL) | ONLY(BUTTON) | ONLY(TOGGLE))
#define CONTAINERS (ONLY(STACK) | ONLY(QUEUE))
#define NAMED (TEXTS | CONTAINERS | ONLY(ACTIVATABLE) | ONLY(ACTION_BAR))
#define ELEMENTS (NAMED | ONLY(LAYOUT))
#define LISTENERS (ONLY(ON) | ONLY(BINDING))
#define DECLARATIONS (ONLY(SETTINGS) | ONLY(ACTION) | ONLY(DOMAIN) | ONLY(SCREENS) | ONLY(GAME))
#define FIELD(record, type, member) LM_RECORD_##record, offsetof(type, member), G_SIZEOF_MEMBER(type, member)

static const LmMarkupInfo markups[LM_N_MARKUPS] = {
    [LM_MARKUP_LAYOUT] = {"layout", NAMED | LISTENERS | DECLARATIONS},
    [LM_MARKUP_WIDGET] = {"widget", NAMED | LISTENERS},
    [LM_MARKUP_LABEL] = {"label", NAMED | LISTENERS},
    [LM_MARKUP_BUTTON] = {"button", NAMED | LISTENERS},
    [LM_MARKUP_TOGGLE] = {"toggle", NAMED | LISTENERS},
    [LM_MARKUP_ACTIVATABLE] = {"activatable", NAMED | LISTENERS},
    [LM_MARKUP_STACK] = {"stack", ONLY(ACTIVATABLE) | LISTENERS},
    [LM_MARKUP_QUEUE] = {"queue", LISTENERS},
    [LM_MARKUP_ACTION_BAR] = {"action-bar", NAMED | LISTENERS},
    [LM_MARKUP_SETTINGS] = {"settings"},
    [LM_MARKUP_ACTION] = {"action"},
    [LM_MARKUP_DOMAIN] = {"domain"},
    [LM_MARKUP_SCREENS] = {"screens", ONLY(ACTIVATABLE)},
    [LM_MARKUP_GAME] = {"game", ONLY(BINDING)},
    [LM_MARKUP_ON] = {"on"},
    [LM_MARKUP_BINDING] = {"binding"},
};

/* In the order in which they are written. */
static const LmAttribute attributes[] = {
    {"version", ONLY(LAYOUT), LM_VALUE_VERSION, N_("The version of the format"), LM_RECORD_DOCUMENT},
    {"width", ONLY(LAYOUT), LM_VALUE_SIZE, N_("The width of the viewport, in pixels"),
     FIELD(DOCUMENT, LmDocument, width)},
    {"height", ONLY(LAYOUT), LM_VALUE_SIZE, N_("The height of the viewport, in pixels"),
     FIELD(DOCUMENT, LmDocument, height)},
    {"start", ONLY(LAYOUT), LM_VALUE_SCRIPT, N_("Commands that run after loading"),
     FIELD(DOCUMENT, LmDocument, start)},
    {"back-action", ONLY(SETTINGS), LM_VALUE_ACTION, N_("The action that back handlers bind"),
     FIELD(DOCUMENT, LmDocument, back_action)},
    {"default-config", ONLY(SETTINGS), LM_VALUE_BOOLEAN,
     N_("Whether the default input config applies when no root is active"),
     FIELD(DOCUMENT, LmDocument, default_config), .words = lm_boolean_names},
    {"flush-keys", ONLY(SETTINGS), LM_VALUE_BOOLEAN,
     N_("Whether the game's held keys are released on entering menu mode"),
     FIELD(DOCUMENT, LmDocument, flush_keys), .words = lm_boolean_names},
    {"binding-scope", ONLY(SETTINGS), LM_VALUE_WORD, N_("Which nodes of a root offer their bindings"),
     FIELD(DOCUMENT, LmDocument, binding_scope), .words = lm_binding_scope_names},
    {"input-method", ONLY(SETTINGS), LM_VALUE_WORD, N_("The input method at load"),
     FIELD(DOCUMENT, LmDocument, input_method), .words = lm_input_method_names},
    {"name", ONLY(ACTION), LM_VALUE_NAME, N_("The name that bindings use"), FIELD(ACTION, LmActionDecl, name),
     .is_required = true},
    {"keys", ONLY(ACTION), LM_VALUE_KEYS, N_("The keys that trigger it, with spaces between"),
     FIELD(ACTION, LmActionDecl, keys)},
    {"label", ONLY(ACTION), LM_VALUE_TEXT, N_("Its text in the action bar"),
     FIELD(ACTION, LmActionDecl, label)},
    {"hold", ONLY(ACTION), LM_VALUE_SECONDS, N_("How many seconds its keys must be held"),
     FIELD(ACTION, LmActionDecl, hold)},
    {"rollback", ONLY(ACTION), LM_VALUE_SECONDS, N_("How many seconds an unfinished hold takes to drain"),
     FIELD(ACTION, LmActionDecl, rollback)},
    {"bar-priority", ONLY(ACTION), LM_VALUE_INTEGER, N_("Its place in the order of the action bar"),
     FIELD(ACTION, LmActionDecl, bar_priority)},
    {"name", ONLY(DOMAIN), LM_VALUE_NAME, N_("The name that elements use"), FIELD(DOMAIN, LmDomainDecl, name),
     .is_required = true},
    {"behavior", ONLY(DOMAIN), LM_VALUE_WORD, N_("When input stops before the next domain"),
     FIELD(DOMAIN, LmDomainDecl, behavior), .words = lm_domain_behavior_names},
    {"inner-behavior", ONLY(DOMAIN), LM_VALUE_WORD,
     N_("When input stops before the next root of this domain"), FIELD(DOMAIN, LmDomainDecl, inner_behavior),
     .words = lm_domain_behavior_names},
    {"input-mode", ONLY(DOMAIN), LM_VALUE_WORD, N_("The input mode that it offers"),
     FIELD(DOMAIN, LmDomainDecl, config.mode), .words = lm_mode_names},
    {"mouse-capture", ONLY(DOMAIN), LM_VALUE_WORD, N_("How the viewport captures the mouse"),
     FIELD(DOMAIN, LmDomainDecl, config.capture), .words = lm_mouse_capture_names},
    {"id", NAMED, LM_VALUE_NAME, N_("A name that is unique in the file"), FIELD(ELEMENT, LmElementDecl, id)},
    {"type", ELEMENTS, LM_VALUE_TEXT, N_("The type that it had in an imported file"),
     FIELD(ELEMENT, LmElementDecl, type)},
    {"text", TEXTS, LM_VALUE_TEXT, N_("The text that it shows"), FIELD(ELEMENT, LmElementDecl, text)},
    {"value", ONLY(TOGGLE), LM_VALUE_BOOLEAN, N_("Whether it is on"), FIELD(ELEMENT, LmElementDecl, value),
     .words = lm_boolean_names},
    {"action", ONLY(BUTTON), LM_VALUE_ACTION, N_("The action that triggers it"),
     FIELD(ELEMENT, LmElementDecl, action)},
    {"do", ONLY(BUTTON), LM_VALUE_SCRIPT, N_("Commands that run when it fires"),
     FIELD(ELEMENT, LmElementDecl, script)},
    {"transition", CONTAINERS, LM_VALUE_SECONDS, N_("How many seconds a change of entry takes"),
     FIELD(ELEMENT, LmElementDecl, transition)},
    {"visibility", ELEMENTS, LM_VALUE_WORD, N_("Whether it is drawn and can be picked"),
     FIELD(ELEMENT, LmElementDecl, visibility), .words = lm_visibility_names},
    {"enabled", ELEMENTS, LM_VALUE_BOOLEAN, N_("Whether it is enabled"),
     FIELD(ELEMENT, LmElementDecl, enabled), .words = lm_boolean_names},
    {"focusable", ELEMENTS, LM_VALUE_BOOLEAN, N_("Whether it can take focus"),
     FIELD(ELEMENT, LmElementDecl, focusable), .words = lm_boolean_names},
    {"tab-index", ELEMENTS, LM_VALUE_INTEGER, N_("Its place in the focus ring; a negative one leaves it out"),
     FIELD(ELEMENT, LmElementDecl, tab_index)},
    {"delegates-focus", ELEMENTS, LM_VALUE_BOOLEAN,
     N_("Whether it passes focus to its first focusable descendant"),
     FIELD(ELEMENT, LmElementDecl, delegates_focus), .words = lm_boolean_names},
    {"domain", ELEMENTS, LM_VALUE_DOMAIN, N_("The action domain of the activatables in it"),
     FIELD(ELEMENT, LmElementDecl, domain)},
    {"layer", ELEMENTS, LM_VALUE_LAYER, N_("A fixed paint layer"), FIELD(ELEMENT, LmElementDecl, layer)},
    {"allow", ELEMENTS, LM_VALUE_CODES, N_("The findings of the check command to silence in it"),
     FIELD(ELEMENT, LmElementDecl, allow), .words = lm_check_code_names},
    {"auto-activate", ONLY(ACTIVATABLE), LM_VALUE_BOOLEAN, N_("Whether it activates when it is constructed"),
     FIELD(ACTIVATABLE, LmActivatableDecl, auto_activate), .words = lm_boolean_names},
    {"modal", ONLY(ACTIVATABLE), LM_VALUE_BOOLEAN, N_("Whether it is a root of its own, wherever it is"),
     FIELD(ACTIVATABLE, LmActivatableDecl, modal), .words = lm_boolean_names},
    {"activation-focus", ONLY(ACTIVATABLE), LM_VALUE_BOOLEAN,
     N_("Whether it can be the leafmost node and take focus"),
     FIELD(ACTIVATABLE, LmActivatableDecl, activation_focus), .words = lm_boolean_names},
    {"focus-target", ONLY(ACTIVATABLE), LM_VALUE_ELEMENT, N_("The element to focus when it becomes leafmost"),
     FIELD(ACTIVATABLE, LmActivatableDecl, focus_target)},
    {"restore-focus", ONLY(ACTIVATABLE), LM_VALUE_BOOLEAN,
     N_("Whether focus returns to where it last was in it"),
     FIELD(ACTIVATABLE, LmActivatableDecl, restore_focus), .words = lm_boolean_names},
    {"back-handler", ONLY(ACTIVATABLE), LM_VALUE_BOOLEAN, N_("Whether the back action deactivates it"),
     FIELD(ACTIVATABLE, LmActivatableDecl, back_handler), .words = lm_boolean_names},
    {"back-in-bar", ONLY(ACTIVATABLE), LM_VALUE_BOOLEAN,
     N_("Whether its back handler shows in the action bar"),
     FIELD(ACTIVATABLE, LmActivatableDecl, back_in_bar), .words = lm_boolean_names},
    {"back-label", ONLY(ACTIVATABLE), LM_VALUE_TEXT, N_("The text of its back handler in the action bar"),
     FIELD(ACTIVATABLE, LmActivatableDecl, back_label)},
    {"on-back", ONLY(ACTIVATABLE), LM_VALUE_SCRIPT,
     N_("Commands that the back action runs in place of deactivating it"),
     FIELD(ACTIVATABLE, LmActivatableDecl, on_back)},
    {"on-activated", ONLY(ACTIVATABLE), LM_VALUE_SCRIPT, N_("Commands that run when it activates"),
     FIELD(ACTIVATABLE, LmActivatableDecl, on_activated)},
    {"on-deactivated", ONLY(ACTIVATABLE), LM_VALUE_SCRIPT, N_("Commands that run when it deactivates"),
     FIELD(ACTIVATABLE, LmActivatableDecl, on_deactivated)},
    {"activated-visibility", ONLY(ACTIVATABLE), LM_VALUE_WORD,
     N_("The visibility that it takes when it activates"),
     FIELD(ACTIVATABLE, LmActivatableDecl, activated_visibility), .words = lm_visibility_names},
    {"deactivated-visibility", ONLY(ACTIVATABLE), LM_VALUE_WORD,
     N_("The visibility that it takes when it deactivates"),
     FIELD(ACTIVATABLE, LmActivatableDecl, deactivated_visibility), .words = lm_visibility_names},
    {"input-mode", ONLY(ACTIVATABLE), LM_VALUE_WORD, N_("The input mode that it offers"),
     FIELD(ACTIVATABLE, LmActivatableDecl, config.mode), .words = lm_mode_names},
    {"mouse-capture", ONLY(ACTIVATABLE), LM_VALUE_WORD, N_("How the viewport captures the mouse"),
     FIELD(ACTIVATABLE, LmActivatableDecl, config.capture), .words = lm_mouse_capture_names,
     .needs_input_mode = true},
    {"mouse-lock", ONLY(ACTIVATABLE), LM_VALUE_WORD, N_("When the mouse is locked to the viewport"),
     FIELD(ACTIVATABLE, LmActivatableDecl, config.lock), .words = lm_mouse_lock_names,
     .needs_input_mode = true},
    {"hide-cursor", ONLY(ACTIVATABLE), LM_VALUE_BOOLEAN,
     N_("Whether the cursor is hidden while the viewport has capture"),
     FIELD(ACTIVATABLE, LmActivatableDecl, config.hide_cursor), .needs_input_mode = true,
     .words = lm_boolean_names},
    {"ignore-move", ONLY(ACTIVATABLE), LM_VALUE_BOOLEAN, N_("Whether the game ignores move input"),
     FIELD(ACTIVATABLE, LmActivatableDecl, config.ignore_move), .needs_input_mode = true,
     .words = lm_boolean_names},
    {"ignore-look", ONLY(ACTIVATABLE), LM_VALUE_BOOLEAN, N_("Whether the game ignores look input"),
     FIELD(ACTIVATABLE, LmActivatableDecl, config.ignore_look), .needs_input_mode = true,
     .words = lm_boolean_names},
    {"style", ELEMENTS, LM_VALUE_STYLE, N_("Its geometry and look, in USS inline syntax"),
     FIELD(ELEMENT, LmElementDecl, style)},
    {"id", ONLY(ON), LM_VALUE_NAME, N_("A name that is unique in the file"),
     FIELD(HANDLER, LmHandlerDecl, id)},
    {"event", ONLY(ON), LM_VALUE_EVENT, N_("The event that it hears"), FIELD(HANDLER, LmHandlerDecl, event),
     .is_required = true},
    {"phase", ONLY(ON), LM_VALUE_WORD, N_("The phase in which it runs"), FIELD(HANDLER, LmHandlerDecl, phase),
     .words = lm_phase_names},
    {"kind", ONLY(ON), LM_VALUE_WORD, N_("Whether it is a callback or a default action"),
     FIELD(HANDLER, LmHandlerDecl, kind), .words = lm_handler_kind_names},
    {"include-disabled", ONLY(ON), LM_VALUE_BOOLEAN, N_("Whether it runs on a disabled element too"),
     FIELD(HANDLER, LmHandlerDecl, include_disabled), .words = lm_boolean_names},
    {"registered", ONLY(ON), LM_VALUE_BOOLEAN, N_("Whether it listens from the start"),
     FIELD(HANDLER, LmHandlerDecl, registered), .words = lm_boolean_names},
    {"key", ONLY(ON), LM_VALUE_KEY, N_("The only key or mouse button that it hears"),
     FIELD(HANDLER, LmHandlerDecl, key)},
    {"target", ONLY(ON), LM_VALUE_ELEMENT, N_("The only target whose events it hears"),
     FIELD(HANDLER, LmHandlerDecl, target)},
    {"do", ONLY(ON), LM_VALUE_SCRIPT, N_("Commands that it runs"), FIELD(HANDLER, LmHandlerDecl, script)},
    {"action", ONLY(BINDING), LM_VALUE_ACTION, N_("The action that it binds"),
     FIELD(BINDING, LmBindingDecl, action), .is_required = true},
    {"mode", ONLY(BINDING), LM_VALUE_WORD, N_("The input mode in which it works"),
     FIELD(BINDING, LmBindingDecl, mode), .words = lm_mode_names},
    {"event", ONLY(BINDING), LM_VALUE_WORD, N_("What the key must do"), FIELD(BINDING, LmBindingDecl, event),
     .words = lm_key_event_names},
    {"consume", ONLY(BINDING), LM_VALUE_BOOLEAN, N_("Whether the key goes no further"),
     FIELD(BINDING, LmBindingDecl, consume), .words = lm_boolean_names},
    {"persistent", ONLY(BINDING), LM_VALUE_BOOLEAN, N_("Whether it works whichever root is active"),
     FIELD(BINDING, LmBindingDecl, persistent), .words = lm_boolean_names},
    {"in-bar", ONLY(BINDING), LM_VALUE_BOOLEAN, N_("Whether it shows in the action bar"),
     FIELD(BINDING, LmBindingDecl, in_bar), .words = lm_boolean_names},
    {"priority", ONLY(BINDING), LM_VALUE_INTEGER, N_("Its priority"),
     FIELD(BINDING, LmBindingDecl, priority)},
    {"label", ONLY(BINDING), LM_VALUE_TEXT, N_("Its text in the action bar"),
     FIELD(BINDING, LmBindingDecl, label)},
    {"do", ONLY(BINDING), LM_VALUE_SCRIPT, N_("Commands that it runs"),
     FIELD(BINDING, LmBindingDecl, script)},
};

const LmMarkupInfo *lm_markup_info(LmMarkup markup)
{
    return &markups[markup];
}

LmIndex lm_markup_find(const char *name)
{
    for (LmIndex markup = 0; markup < LM_N_MARKUPS; markup++)
        if (markups[markup].name[0] == name[0] && strcmp(markups[markup].name, name) == 0)
            return markup;
    return LM_NONE;
}

const char *lm_tag_name(LmTag tag)
{
    return tag == LM_TAG_BAR_BUTTON ? "bar-button" : markups[tag].name;
}

LmAttributeList lm_markup_attributes(LmMarkup markup)
{
    LmAttributeList list = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(attributes); i++) {
        if (attributes[i].markups & 1U << markup) {
            list.items[list.count] = &attributes[i];
            list.names[list.count++] = attributes[i].name;
        }
    }
    return list;
}

gint32 lm_attribute_get_number(const LmAttribute *attribute, gconstpointer record)
{
    gconstpointer field = (const char *)record + attribute->offset;
    return attribute->size == 1 ? *(const guint8 *)field : *(const gint32 *)field;
}

void lm_attribute_set_number(const LmAttribute *attribute, gpointer record, gint32 number)
{
    gpointer field = (char *)record + attribute->offset;
    if (attribute->size == 1)
        *(guint8 *)field = number;
    else
        *(gint32 *)field = number;
}
