#include "document/lm-attributes.h"

#include <glib/gi18n-lib.h>

static const LmAttribute button_attributes[] = {
    {"action", 0, LM_VALUE_ACTION, N_("The action that triggers it"),
     LM_FIELD(ELEMENT, LmElementDecl, action)},
    {"do", 0, LM_VALUE_SCRIPT, N_("Commands that run when it fires"),
     LM_FIELD(ELEMENT, LmElementDecl, script)},
    {NULL},
};

static const LmAttribute toggle_attributes[] = {
    {"value", 0, LM_VALUE_BOOLEAN, N_("Whether it is on"), LM_FIELD(ELEMENT, LmElementDecl, value),
     .words = lm_boolean_names},
    {NULL},
};

const LmTagInfo lm_tags[LM_N_TAGS] = {
    [LM_TAG_LAYOUT] = {"layout"},
    [LM_TAG_WIDGET] = {"widget", LM_HAS_TEXT},
    [LM_TAG_LABEL] = {"label", LM_HAS_TEXT},
    [LM_TAG_BUTTON] = {"button", LM_IS_CONTROL | LM_IS_CLICKABLE | LM_IS_FOCUSABLE | LM_HAS_TEXT,
                       .classes = "unity-text-element unity-button", .attributes = button_attributes,
                       .look = {1.0F, 0.375F, .has_face = true}},
    [LM_TAG_TOGGLE] = {"toggle", LM_IS_CONTROL | LM_IS_CLICKABLE | LM_IS_FOCUSABLE | LM_HAS_TEXT,
                       LM_HOLDS_BOOLEAN, .classes = "unity-base-field unity-toggle",
                       .attributes = toggle_attributes, .look = {0.25F, 0.25F, LM_MARK_CHECK_BOX}},
    [LM_TAG_ACTIVATABLE] = {"activatable", LM_IGNORES_POINTER | LM_NEEDS_ROUTER},
    [LM_TAG_STACK] = {"stack", LM_IGNORES_POINTER | LM_NEEDS_ROUTER},
    [LM_TAG_QUEUE] = {"queue", LM_IGNORES_POINTER | LM_NEEDS_ROUTER},
    [LM_TAG_ACTION_BAR] = {"action-bar", LM_IGNORES_POINTER | LM_NEEDS_ROUTER},
    [LM_TAG_BAR_BUTTON] = {"bar-button", LM_IS_CONTROL | LM_IS_CLICKABLE,
                           .look = {0.5F, 0.25F, LM_MARK_KEY_CAP}},
};

const LmControlPart *lm_parts_find(const LmControlPart *parts, const char *role)
{
    for (const LmControlPart *part = parts; part && part->role; part++) {
        const LmControlPart *found = g_str_equal(part->role, role) ? part : lm_parts_find(part->parts, role);

        if (found)
            return found;
    }
    return NULL;
}
