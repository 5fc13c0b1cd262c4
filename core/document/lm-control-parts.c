/* The parts of each control, with the types, names and classes that they have in Unity. */
#include "document/lm-control-settings.h"

#define BOX "VisualElement"
#define FIELD_LABEL "label", "Label", NULL, LM_SHOWS_LABEL, LM_PART_NEEDS_TEXT, .tag = LM_TAG_LABEL

static const LmControlPart radio_choices[] = {
    {"choice", "RadioButton", .flags = LM_PART_FOR_EACH_CHOICE, .tag = LM_TAG_RADIO},
    {NULL},
};

const LmControlPart lm_radio_group_parts[] = {
    {FIELD_LABEL},
    {"input", BOX, .flags = LM_PART_HOLDS_CONTENT, .parts = radio_choices},
    {NULL},
};

const LmControlPart lm_text_field_parts[] = {
    {FIELD_LABEL},
    {"input", "TextInput", "unity-text-input", .flags = LM_PART_FOCUSABLE | LM_PART_LISTENS},
    {NULL},
};

static const LmControlPart track[] = {
    {"tracker", BOX, "unity-tracker"},
    {"dragger", BOX, "unity-dragger"},
    {NULL},
};

static const LmControlPart slider_input[] = {
    {"drag-container", BOX, "unity-drag-container", .flags = LM_PART_LISTENS, .parts = track},
    {NULL},
};

const LmControlPart lm_slider_parts[] = {
    {FIELD_LABEL},
    {"input", BOX, .parts = slider_input},
    {NULL},
};

static const LmControlPart dropdown_input[] = {
    {"text", "TextElement", NULL, LM_SHOWS_CHOICE, LM_PART_IGNORES_POINTER, .tag = LM_TAG_LABEL},
    {"arrow", BOX, .flags = LM_PART_IGNORES_POINTER},
    {NULL},
};

static const LmControlPart menu_items[] = {
    {"menu-item", BOX, .flags = LM_PART_IS_UNNUMBERED | LM_PART_FOR_EACH_CHOICE,
     .classes = "unity-base-dropdown__item"},
    {NULL},
};

static const LmControlPart menu[] = {
    {"menu-list", BOX, .flags = LM_PART_IS_UNNUMBERED | LM_PART_FOCUSABLE, .parts = menu_items,
     .classes = "unity-base-dropdown__container-outer unity-base-dropdown__container-inner"},
    {NULL},
};

const LmControlPart lm_dropdown_parts[] = {
    {FIELD_LABEL},
    {"input", BOX, .flags = LM_PART_LISTENS, .parts = dropdown_input},
    {"menu", BOX, .flags = LM_PART_IS_UNNUMBERED | LM_PART_LISTENS | LM_PART_STARTS_DETACHED, .parts = menu,
     .classes = "unity-base-dropdown"},
    {NULL},
};

/* A list's rows come from a script in Unity, so they are drawn but are not elements. */
const LmControlPart lm_list_parts[] = {
    {"scroll-view", "ScrollView"},
    {NULL},
};

static const LmControlPart scrolled[] = {
    {"content-container", BOX, "unity-content-container", .flags = LM_PART_HOLDS_CONTENT},
    {NULL},
};

static const LmControlPart viewport[] = {
    {"content-viewport", BOX, "unity-content-viewport", .flags = LM_PART_IGNORES_POINTER, .parts = scrolled},
    {NULL},
};

const LmControlPart lm_scroll_view_parts[] = {
    {"content-and-vertical-scroll-container", BOX, "unity-content-and-vertical-scroll-container",
     .parts = viewport},
    {NULL},
};

const LmControlPart lm_foldout_parts[] = {
    {"toggle", "Toggle", NULL, LM_SHOWS_TEXT, .tag = LM_TAG_TOGGLE},
    {"content", BOX, "unity-content", .flags = LM_PART_HOLDS_CONTENT},
    {NULL},
};

static const LmControlPart headers[] = {
    {"header", BOX, "unity-tab__header",
     .flags = LM_PART_IS_UNNUMBERED | LM_PART_FOR_EACH_CHOICE | LM_PART_LISTENS,
     .classes = "unity-tab__header"},
    {NULL},
};

const LmControlPart lm_tabs_parts[] = {
    {"header-container", BOX, "unity-tab-view__header-container", .flags = LM_PART_IS_UNNUMBERED,
     .parts = headers},
    {"content-container", BOX, "unity-tab-view__content-container",
     .flags = LM_PART_IS_UNNUMBERED | LM_PART_HOLDS_CONTENT},
    {NULL},
};

/* Under Unreal a text box takes focus itself, a list's rows are elements, and tabs are buttons. */

const LmControlPart lm_slate_text_field_parts[] = {
    {FIELD_LABEL},
    {"input", "TextInput", "unity-text-input"},
    {NULL},
};

const LmControlPart lm_slate_list_parts[] = {
    {"row", "TableRow", .flags = LM_PART_HOLDS_CONTENT | LM_PART_FOCUSABLE, .classes = "slate-row"},
    {NULL},
};

const LmControlPart lm_slate_tabs_parts[] = {
    {"tab", "CommonButton", .flags = LM_PART_FOR_EACH_CHOICE, .tag = LM_TAG_BUTTON, .classes = "slate-tab"},
    {NULL},
};
