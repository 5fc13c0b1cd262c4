#include "document/lm-control-settings.h"

/* One set of defaults serves every tag, except where a direction differs. */
#define DEFAULT_SETTINGS                                                                                     \
    .transition = 0.4, .next_action = LM_NONE, .previous_action = LM_NONE, .columns = 1, .step = 0.01F,      \
    .listens = true, .wraps = true, .requires_lock = true, .has_frame = true, .clears_focus = true,          \
    .item_height = 22, .max_length = -1, .switcher = {LM_NONE, 0, LM_NONE}, .is_selectable = true

static const LmControlSettings defaults = {DEFAULT_SETTINGS, .high = 10};
static const LmControlSettings slate_slider = {DEFAULT_SETTINGS, .high = 1};
static const LmControlSettings vertical = {DEFAULT_SETTINGS, .direction = LM_RUNS_VERTICALLY};

#define SETTINGS(values) .settings = &(values), .settings_size = sizeof(values)

enum {
    CHECKABLE = LM_IS_CONTROL | LM_IS_CLICKABLE | LM_IS_FOCUSABLE | LM_HAS_TEXT,
    FIELD = LM_IS_CONTROL | LM_IS_FOCUSABLE | LM_HAS_STATE,
    /* Focus goes to the parts and the controls inside it. */
    GROUP = LM_IS_CONTROL | LM_IS_FOCUSABLE | LM_DELEGATES_FOCUS,
};

const LmTagInfo lm_tags[LM_N_TAGS] = {
    [LM_TAG_LAYOUT] = {"layout"},
    [LM_TAG_WIDGET] = {"widget", LM_HAS_TEXT},
    [LM_TAG_LABEL] = {"label", LM_HAS_TEXT},
    [LM_TAG_BUTTON] = {"button", LM_IS_CONTROL | LM_IS_CLICKABLE | LM_IS_FOCUSABLE | LM_HAS_TEXT,
                       .classes = "unity-text-element unity-button", .attributes = lm_button_attributes,
                       SETTINGS(lm_default_button), .look = {1.0F, 0.375F, .has_face = true}},
    [LM_TAG_TOGGLE] = {"toggle", CHECKABLE, LM_HOLDS_BOOLEAN, .classes = "unity-base-field unity-toggle",
                       .attributes = lm_toggle_attributes, .look = {0.25F, 0.25F, LM_MARK_CHECK_BOX}},
    [LM_TAG_RADIO] = {"radio", CHECKABLE, LM_HOLDS_BOOLEAN, .classes = "unity-base-field unity-radio-button",
                      .attributes = lm_toggle_attributes, .look = {0.25F, 0.25F, LM_MARK_RADIO}},
    [LM_TAG_RADIO_GROUP] = {"radio-group", GROUP | LM_IS_COMPOSITE, LM_HOLDS_INDEX, LM_NONE,
                            "unity-base-field unity-radio-button-group", lm_radio_group_attributes,
                            SETTINGS(defaults), lm_radio_group_parts},
    [LM_TAG_TEXT_FIELD] = {"text-field", GROUP | LM_IS_COMPOSITE | LM_HAS_STATE | LM_IGNORES_POINTER,
                           LM_HOLDS_TEXT, 0, "unity-base-field unity-base-text-field unity-text-field",
                           lm_text_field_attributes, SETTINGS(defaults), lm_text_field_parts},
    [LM_TAG_SLIDER] = {"slider", FIELD | LM_IGNORES_POINTER, LM_HOLDS_NUMBER, 0,
                       "unity-base-field unity-base-slider unity-slider", lm_slider_attributes,
                       SETTINGS(defaults), lm_slider_parts},
    [LM_TAG_DROPDOWN] = {"dropdown", FIELD, LM_HOLDS_INDEX, LM_NONE,
                         "unity-base-field unity-base-popup-field unity-popup-field", lm_dropdown_attributes,
                         SETTINGS(defaults), lm_dropdown_parts},
    [LM_TAG_LIST] = {"list",
                     FIELD | LM_IGNORES_POINTER,
                     LM_HOLDS_INDEX,
                     LM_NONE,
                     "unity-collection-view unity-list-view",
                     lm_list_attributes,
                     SETTINGS(defaults),
                     lm_list_parts,
                     {.mark = LM_MARK_ROWS}},
    [LM_TAG_SCROLL_VIEW] = {"scroll-view", LM_IS_CONTROL, LM_HOLDS_NUMBER, 0, "unity-scroll-view",
                            lm_scroll_view_attributes, SETTINGS(vertical), lm_scroll_view_parts},
    [LM_TAG_FOLDOUT] = {"foldout", GROUP | LM_IS_OUTSIDE_RING, LM_HOLDS_BOOLEAN, true, "unity-foldout",
                        lm_foldout_attributes, SETTINGS(defaults), lm_foldout_parts},
    [LM_TAG_TABS] = {"tabs", LM_IS_CONTROL, LM_HOLDS_INDEX, 0, "unity-tab-view", lm_tabs_attributes,
                     SETTINGS(defaults), lm_tabs_parts},
    [LM_TAG_SWITCHER] = {"switcher", LM_IS_CONTROL | LM_HAS_STATE | LM_IGNORES_POINTER, LM_HOLDS_INDEX,
                         .attributes = lm_switcher_attributes, SETTINGS(defaults)},
    [LM_TAG_ACTIVATABLE] = {"activatable", LM_IGNORES_POINTER | LM_NEEDS_ROUTER},
    [LM_TAG_STACK] = {"stack", LM_IGNORES_POINTER | LM_NEEDS_ROUTER},
    [LM_TAG_QUEUE] = {"queue", LM_IGNORES_POINTER | LM_NEEDS_ROUTER},
    [LM_TAG_ACTION_BAR] = {"action-bar", LM_IGNORES_POINTER | LM_NEEDS_ROUTER},
    [LM_TAG_BAR_BUTTON] = {"bar-button", LM_IS_CONTROL | LM_IS_CLICKABLE,
                           .look = {0.5F, 0.25F, LM_MARK_KEY_CAP}},
};

const LmTagInfo *lm_tag_row(LmTag tag, LmEngine engine)
{
    static const LmTagInfo slate_rows[LM_N_TAGS] = {
        [LM_TAG_TEXT_FIELD] = {"text-field", FIELD,
                               .classes = "unity-base-field unity-base-text-field slate-text",
                               SETTINGS(defaults), lm_slate_text_field_parts},
        [LM_TAG_SLIDER] = {"slider", FIELD,
                           .classes = "unity-base-field unity-base-slider unity-slider slate-slider",
                           SETTINGS(slate_slider), lm_slider_parts},
        [LM_TAG_LIST] = {"list", FIELD, .default_value = LM_NONE, .classes = "slate-list", SETTINGS(defaults),
                         lm_slate_list_parts},
        [LM_TAG_TABS] = {"tabs", LM_IS_CONTROL | LM_IGNORES_POINTER, .classes = "slate-tabs",
                         SETTINGS(defaults), lm_slate_tabs_parts},
        [LM_TAG_SWITCHER] = {"switcher", LM_IS_CONTROL | LM_IGNORES_POINTER, .classes = "slate-switcher",
                             SETTINGS(defaults)},
    };
    return engine == LM_ENGINE_UNREAL && slate_rows[tag].name ? &slate_rows[tag] : &lm_tags[tag];
}

char *lm_value_spell(LmValueType type, gint32 cell)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    if (type == LM_HOLDS_BOOLEAN)
        return g_strdup(lm_boolean_names[cell != 0]);
    if (type == LM_HOLDS_INDEX)
        return g_strdup_printf("%d", cell);

    /* A float has seven good digits, but a large whole number must not get an exponent. */
    float number = lm_cell_to_float(cell);
    return g_strdup(g_ascii_formatd(digits, sizeof digits, ABS(number) >= 1e6F ? "%.0f" : "%.7g", number));
}

const LmControlPart *lm_parts_find(const LmControlPart *parts, const char *role)
{
    for (const LmControlPart *part = parts; part && part->role; part++) {
        const LmControlPart *found = g_str_equal(part->role, role) ? part : lm_parts_find(part->parts, role);

        if (found)
            return found;
    }
    return NULL;
}
