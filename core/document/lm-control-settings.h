/* The attributes and parts that the controls' rows in lm-tags.c point to. */
#pragma once

#include "document/lm-attributes.h"

typedef enum {
    LM_ACCEPTS_TEXT,
    LM_ACCEPTS_INTEGER,
    LM_ACCEPTS_NUMBER,
} LmAccepts;

typedef enum {
    LM_RUNS_HORIZONTALLY,
    LM_RUNS_VERTICALLY,
    LM_RUNS_BOTH_WAYS,
} LmRunDirection;

typedef enum {
    LM_SWITCHER_ACTIVATABLE,
    LM_SWITCHER_ANIMATED,
    LM_SWITCHER_PLAIN,
    LM_SWITCHER_VISIBILITY,
} LmSwitcherKind;

/* The `settings` of a control. Each tag uses only the fields that its attributes name. */
typedef struct {
    const char *label, *text, *choices, *placeholder;
    float low, high, page_size;
    float item_height;
    gint32 items;
    gint32 max_length; /* negative for no limit */
    LmAccepts accepts;
    LmRunDirection direction;
    LmRef switcher;
    bool is_integer, is_inverted;
    bool is_delayed, is_readonly, is_multiline, is_password;
    bool is_selectable;

    /* Unreal's */
    LmSwitcherKind switcher_kind;
    double transition; /* seconds */
    LmIndex next_action, previous_action;
    gint32 columns;
    float step;
    bool listens, wraps, wraps_lines, follows_right_stick;
    bool is_analog, requires_lock;
    bool has_frame, clears_focus;
} LmControlSettings;

/* lm-control-attributes.c */
extern const LmAttribute lm_button_attributes[], lm_toggle_attributes[], lm_radio_group_attributes[],
    lm_text_field_attributes[], lm_slider_attributes[], lm_dropdown_attributes[], lm_list_attributes[],
    lm_scroll_view_attributes[], lm_foldout_attributes[], lm_tabs_attributes[], lm_switcher_attributes[];

/* lm-control-parts.c */
extern const LmControlPart lm_radio_group_parts[], lm_text_field_parts[], lm_slider_parts[],
    lm_dropdown_parts[], lm_list_parts[], lm_scroll_view_parts[], lm_foldout_parts[], lm_tabs_parts[];
extern const LmControlPart lm_slate_text_field_parts[], lm_slate_list_parts[], lm_slate_tabs_parts[];
