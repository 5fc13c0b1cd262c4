#include "import/unity/lm-unity-controls.h"

#define PARTS(...) ((const LmControlPart[]){__VA_ARGS__, {NULL}})
#define BOX(role, name, flags, parts)                                                                        \
    {                                                                                                        \
        role, "VisualElement", name, LM_SHOWS_NOTHING, flags, parts                                          \
    }
#define FIELD_LABEL                                                                                          \
    {                                                                                                        \
        "label", "Label", NULL, LM_SHOWS_LABEL, LM_PART_NEEDS_TEXT                                           \
    }

/* These types are drawn with their parts, but have no behaviour of their own here. */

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

static const LmControlPart button_group_parts[] = {
    FIELD_LABEL,
    BOX("container", NULL, LM_PART_HOLDS_CONTENT, NULL),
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

enum {
    FIELD = LM_CONTROL_IGNORES_POINTER | LM_CONTROL_FOCUSABLE,
    CHECK = LM_CONTROL_FOCUSABLE | LM_CONTROL_CHECKABLE,
    DELEGATES = LM_CONTROL_FOCUSABLE | LM_CONTROL_DELEGATES_FOCUS,
    /* The controls inside it are the stops for Tab. */
    GROUP = LM_CONTROL_FOCUSABLE | LM_CONTROL_DELEGATES_FOCUS | LM_CONTROL_OUTSIDE_RING,
};

#define COMPOSITE(type, flags, classes, ...)                                                                 \
    {                                                                                                        \
        type, LM_TAG_WIDGET, LM_SHOWS_NOTHING, flags, classes, __VA_ARGS__                                   \
    }
/* A type whose parts and behaviour are those of a tag. */
#define CONTROL(type, tag, flags, ...)                                                                       \
    {                                                                                                        \
        type, LM_TAG_##tag, LM_SHOWS_NOTHING, flags, __VA_ARGS__                                             \
    }
#define NUMBER_FIELD(type, class)                                                                            \
    CONTROL(type, TEXT_FIELD, DELEGATES, "unity-base-field unity-base-text-field " class)
#define SLIDER(type, class)                                                                                  \
    CONTROL(type, SLIDER, FIELD, "unity-base-field unity-base-slider " class, NULL, "direction", "horizontal")

static const LmControl controls[] = {
    COMPOSITE("VisualElement", 0, "", NULL),
    {"Label", LM_TAG_LABEL, LM_SHOWS_TEXT, LM_CONTROL_OUTSIDE_RING, "unity-text-element unity-label"},
    {"TextElement", LM_TAG_LABEL, LM_SHOWS_TEXT, LM_CONTROL_OUTSIDE_RING, "unity-text-element"},
    {"Button", LM_TAG_BUTTON, LM_SHOWS_TEXT, LM_CONTROL_FOCUSABLE},
    {"RepeatButton", LM_TAG_BUTTON, LM_SHOWS_TEXT, LM_CONTROL_OUTSIDE_RING,
     "unity-text-element unity-repeat-button"},
    {"Toggle", LM_TAG_TOGGLE, LM_SHOWS_LABEL_AND_TEXT, CHECK},
    {"RadioButton", LM_TAG_RADIO, LM_SHOWS_LABEL_AND_TEXT, CHECK},
    {"HelpBox", LM_TAG_WIDGET, LM_SHOWS_TEXT, 0, "unity-help-box"},
    COMPOSITE("Image", 0, "unity-image", NULL),
    COMPOSITE("Box", 0, "unity-box", NULL),
    COMPOSITE("GroupBox", 0, "unity-group-box", group_box_parts),
    COMPOSITE("ProgressBar", 0, "unity-progress-bar", progress_parts),
    CONTROL("ScrollView", SCROLL_VIEW, 0, NULL, NULL, "mode", "vertical"),
    COMPOSITE("TwoPaneSplitView", 0, "unity-two-pane-split-view", NULL, "orientation", "horizontal"),
    CONTROL("Foldout", FOLDOUT, GROUP | LM_CONTROL_CHECKABLE | LM_CONTROL_CHECKED, NULL),
    CONTROL("RadioButtonGroup", RADIO_GROUP, DELEGATES, NULL),
    CONTROL("TabView", TABS, 0, NULL),
    COMPOSITE("Tab", 0, "unity-tab", NULL),
    COMPOSITE("ToggleButtonGroup", GROUP, "unity-base-field unity-toggle-button-group", button_group_parts),
    CONTROL("DropdownField", DROPDOWN, LM_CONTROL_FOCUSABLE, NULL),
    CONTROL("EnumField", DROPDOWN, LM_CONTROL_FOCUSABLE, "unity-base-field unity-enum-field"),
    CONTROL("TextField", TEXT_FIELD, DELEGATES | LM_CONTROL_IGNORES_POINTER, NULL),
    NUMBER_FIELD("IntegerField", "unity-integer-field"),
    NUMBER_FIELD("LongField", "unity-long-field"),
    NUMBER_FIELD("UnsignedIntegerField", "unity-unsigned-integer-field"),
    NUMBER_FIELD("UnsignedLongField", "unity-unsigned-long-field"),
    NUMBER_FIELD("FloatField", "unity-float-field"),
    NUMBER_FIELD("DoubleField", "unity-double-field"),
    SLIDER("Slider", "unity-slider"),
    SLIDER("SliderInt", "unity-slider-int"),
    COMPOSITE("MinMaxSlider", FIELD, "unity-base-field unity-base-slider unity-min-max-slider", slider_parts,
              "direction", "horizontal"),
    CONTROL("ListView", LIST, FIELD, NULL),
    CONTROL("MultiColumnListView", LIST, FIELD, NULL),
    CONTROL("TreeView", LIST, LM_CONTROL_FOCUSABLE, "unity-collection-view unity-tree-view"),
    CONTROL("MultiColumnTreeView", LIST, LM_CONTROL_FOCUSABLE, "unity-collection-view unity-tree-view"),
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
