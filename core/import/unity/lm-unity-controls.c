#include "import/unity/lm-unity-controls.h"

/* Unity reports a field as focused while its inner input is. So a field takes focus itself here, and its
 * parts only take clicks: it is one stop for Tab, and a press on a part focuses it (D41). */

#define PARTS(...) ((const LmControlPart[]){__VA_ARGS__, {NULL}})
#define BOX(role, name, flags, parts)                                                                        \
    {                                                                                                        \
        role, "VisualElement", name, LM_SHOWS_NOTHING, flags, parts                                          \
    }
#define FIELD_LABEL                                                                                          \
    {                                                                                                        \
        "label", "Label", NULL, LM_SHOWS_LABEL, LM_PART_NEEDS_TEXT                                           \
    }

static const LmControlPart text_parts[] = {
    FIELD_LABEL,
    {"input", "TextInput", "unity-text-input", LM_SHOWS_VALUE},
    {NULL},
};

static const LmControlPart number_parts[] = {
    FIELD_LABEL,
    {"input", "TextInput", "unity-text-input", LM_SHOWS_NUMBER},
    {NULL},
};

static const LmControlPart popup_parts[] = {
    FIELD_LABEL,
    BOX("input", NULL, 0,
        PARTS({"text", "TextElement", NULL, LM_SHOWS_CHOICE, LM_PART_IGNORES_POINTER},
              BOX("arrow", NULL, LM_PART_IGNORES_POINTER, NULL))),
    {NULL},
};

static const LmControlPart track_parts[] = {
    BOX("tracker", "unity-tracker", 0, NULL),
    BOX("dragger", "unity-dragger", LM_PART_PLACED_BY_VALUE, NULL),
    {NULL},
};

static const LmControlPart slider_parts[] = {
    FIELD_LABEL,
    BOX("input", NULL, 0, PARTS(BOX("drag-container", "unity-drag-container", 0, track_parts))),
    {NULL},
};

static const LmControlPart radio_group_parts[] = {
    FIELD_LABEL,
    BOX("input", NULL, LM_PART_HOLDS_CONTENT,
        PARTS({"choice", "RadioButton", NULL, LM_SHOWS_NOTHING, LM_PART_FOR_EACH_CHOICE})),
    {NULL},
};

static const LmControlPart button_group_parts[] = {
    FIELD_LABEL,
    BOX("container", NULL, LM_PART_HOLDS_CONTENT, NULL),
    {NULL},
};

static const LmControlPart foldout_parts[] = {
    {"toggle", "Toggle", NULL, LM_SHOWS_TEXT},
    BOX("content", "unity-content", LM_PART_HOLDS_CONTENT, NULL),
    {NULL},
};

static const LmControlPart group_box_parts[] = {
    {"label", "Label", NULL, LM_SHOWS_TEXT, LM_PART_NEEDS_TEXT},
    {NULL},
};

static const LmControlPart progress_fill_parts[] = {
    BOX("progress", NULL, LM_PART_SIZED_BY_VALUE, NULL),
    {"title", "Label", NULL, LM_SHOWS_TITLE, LM_PART_NEEDS_TEXT},
    {NULL},
};

static const LmControlPart progress_parts[] = {
    BOX("container", "unity-progress-bar", 0, PARTS(BOX("background", NULL, 0, progress_fill_parts))),
    {NULL},
};

static const LmControlPart viewport_parts[] = {
    BOX("content-viewport", "unity-content-viewport", LM_PART_IGNORES_POINTER,
        PARTS(BOX("content-container", "unity-content-container", LM_PART_HOLDS_CONTENT, NULL))),
    {NULL},
};

static const LmControlPart scroll_parts[] = {
    BOX("content-and-vertical-scroll-container", "unity-content-and-vertical-scroll-container", 0,
        viewport_parts),
    {NULL},
};

static const LmControlPart list_parts[] = {
    {"scroll-view", "ScrollView"},
    {NULL},
};

enum {
    FIELD = LM_CONTROL_IGNORES_POINTER | LM_CONTROL_FOCUSABLE,
    CHECK = LM_CONTROL_FOCUSABLE | LM_CONTROL_CHECKABLE,
    /* The controls inside it are the stops for Tab. */
    GROUP = LM_CONTROL_FOCUSABLE | LM_CONTROL_DELEGATES_FOCUS | LM_CONTROL_OUTSIDE_RING,
};

#define COMPOSITE(type, flags, classes, ...)                                                                 \
    {                                                                                                        \
        type, LM_TAG_WIDGET, LM_SHOWS_NOTHING, flags, classes, __VA_ARGS__                                   \
    }
#define NUMBER_FIELD(type, class)                                                                            \
    COMPOSITE(type, LM_CONTROL_FOCUSABLE, "unity-base-field unity-base-text-field " class, number_parts)
#define SLIDER(type, class)                                                                                  \
    COMPOSITE(type, FIELD, "unity-base-field unity-base-slider " class, slider_parts, "direction",           \
              "horizontal")

static const LmControl controls[] = {
    COMPOSITE("VisualElement", 0, "", NULL),
    {"Label", LM_TAG_LABEL, LM_SHOWS_TEXT, LM_CONTROL_OUTSIDE_RING, "unity-text-element unity-label"},
    {"TextElement", LM_TAG_LABEL, LM_SHOWS_TEXT, LM_CONTROL_OUTSIDE_RING, "unity-text-element"},
    {"Button", LM_TAG_BUTTON, LM_SHOWS_TEXT, LM_CONTROL_FOCUSABLE},
    {"RepeatButton", LM_TAG_BUTTON, LM_SHOWS_TEXT, LM_CONTROL_OUTSIDE_RING,
     "unity-text-element unity-repeat-button"},
    {"Toggle", LM_TAG_TOGGLE, LM_SHOWS_LABEL_AND_TEXT, CHECK},
    {"RadioButton", LM_TAG_TOGGLE, LM_SHOWS_LABEL_AND_TEXT, CHECK, "unity-base-field unity-radio-button"},
    {"HelpBox", LM_TAG_WIDGET, LM_SHOWS_TEXT, 0, "unity-help-box"},
    COMPOSITE("Image", 0, "unity-image", NULL),
    COMPOSITE("Box", 0, "unity-box", NULL),
    COMPOSITE("GroupBox", 0, "unity-group-box", group_box_parts),
    COMPOSITE("ProgressBar", 0, "unity-progress-bar", progress_parts),
    COMPOSITE("ScrollView", 0, "unity-scroll-view", scroll_parts, "mode", "vertical"),
    COMPOSITE("TwoPaneSplitView", 0, "unity-two-pane-split-view", NULL, "orientation", "horizontal"),
    COMPOSITE("Foldout", GROUP | LM_CONTROL_CHECKABLE | LM_CONTROL_CHECKED, "unity-foldout", foldout_parts),
    COMPOSITE("RadioButtonGroup", GROUP, "unity-base-field unity-radio-button-group", radio_group_parts),
    COMPOSITE("ToggleButtonGroup", GROUP, "unity-base-field unity-toggle-button-group", button_group_parts),
    COMPOSITE("DropdownField", LM_CONTROL_FOCUSABLE,
              "unity-base-field unity-base-popup-field unity-popup-field", popup_parts),
    COMPOSITE("EnumField", LM_CONTROL_FOCUSABLE, "unity-base-field unity-enum-field", popup_parts),
    COMPOSITE("TextField", FIELD, "unity-base-field unity-base-text-field unity-text-field", text_parts),
    NUMBER_FIELD("IntegerField", "unity-integer-field"),
    NUMBER_FIELD("LongField", "unity-long-field"),
    NUMBER_FIELD("UnsignedIntegerField", "unity-unsigned-integer-field"),
    NUMBER_FIELD("UnsignedLongField", "unity-unsigned-long-field"),
    NUMBER_FIELD("FloatField", "unity-float-field"),
    NUMBER_FIELD("DoubleField", "unity-double-field"),
    SLIDER("Slider", "unity-slider"),
    SLIDER("SliderInt", "unity-slider-int"),
    SLIDER("MinMaxSlider", "unity-min-max-slider"),
    COMPOSITE("ListView", FIELD, "unity-collection-view unity-list-view", list_parts),
    COMPOSITE("MultiColumnListView", FIELD, "unity-collection-view unity-list-view", list_parts),
    COMPOSITE("TreeView", LM_CONTROL_FOCUSABLE, "unity-collection-view unity-tree-view", list_parts),
    COMPOSITE("MultiColumnTreeView", LM_CONTROL_FOCUSABLE, "unity-collection-view unity-tree-view",
              list_parts),
};

/* What a custom type draws is in its code; its text is the best hint that there is. */
static const LmControl plain = {NULL, LM_TAG_WIDGET, LM_SHOWS_LABEL_AND_TEXT, 0, ""};

const LmControl *lm_unity_control_find(const char *type)
{
    for (gsize i = 0; type && i < G_N_ELEMENTS(controls); i++) {
        if (controls[i].type[0] == type[0] && g_str_equal(controls[i].type, type))
            return &controls[i];
    }
    return &plain;
}
