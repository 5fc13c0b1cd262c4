/* The attributes that belong to one control's tag. */
#include "document/lm-control-settings.h"

#include <glib/gi18n-lib.h>

#define SETTING(member) LM_FIELD(CONTROL, LmControlSettings, member)
#define OWN(member) LM_FIELD(ELEMENT, LmElementDecl, member)

static const char *const accepts_names[] = {"text", "integer", "number", NULL};
static const char *const slider_directions[] = {"horizontal", "vertical", NULL};
static const char *const scroll_directions[] = {"horizontal", "vertical", "both", NULL};

const LmAttribute lm_button_attributes[] = {
    {"action", 0, LM_VALUE_ACTION, N_("The action that triggers it"), OWN(action)},
    {"do", 0, LM_VALUE_SCRIPT, N_("Commands that run when it fires"), OWN(script)},
    {NULL},
};

const LmAttribute lm_toggle_attributes[] = {
    {"value", 0, LM_VALUE_BOOLEAN, N_("Whether it is on"), OWN(value), .words = lm_boolean_names},
    {NULL},
};

const LmAttribute lm_radio_group_attributes[] = {
    {"label", 0, LM_VALUE_TEXT, N_("The text that stands before it"), SETTING(label)},
    {"choices", 0, LM_VALUE_TEXT, N_("Its choices, with commas between"), SETTING(choices)},
    {"value", 0, LM_VALUE_INTEGER, N_("The index of the chosen item, from 0; -1 for none"), OWN(value)},
    {NULL},
};

const LmAttribute lm_text_field_attributes[] = {
    {"label", 0, LM_VALUE_TEXT, N_("The text that stands before it"), SETTING(label)},
    {"value", 0, LM_VALUE_TEXT, N_("The text in it"), OWN(text_value)},
    {"placeholder", 0, LM_VALUE_TEXT, N_("The text that it shows while it is empty"), SETTING(placeholder)},
    {"accepts", 0, LM_VALUE_WORD, N_("Which characters can be typed into it"), SETTING(accepts),
     .words = accepts_names},
    {"max-length", 0, LM_VALUE_INTEGER, N_("The most characters that it takes; -1 for no limit"),
     SETTING(max_length)},
    {"is-delayed", 0, LM_VALUE_BOOLEAN, N_("Whether its value changes only on Enter or loss of focus"),
     SETTING(is_delayed), .words = lm_boolean_names},
    {"readonly", 0, LM_VALUE_BOOLEAN, N_("Whether it cannot be edited"), SETTING(is_readonly),
     .words = lm_boolean_names},
    {"multiline", 0, LM_VALUE_BOOLEAN, N_("Whether Enter and Tab are typed into it"), SETTING(is_multiline),
     .words = lm_boolean_names},
    {"password", 0, LM_VALUE_BOOLEAN, N_("Whether it hides its characters"), SETTING(is_password),
     .words = lm_boolean_names},
    {NULL},
};

const LmAttribute lm_slider_attributes[] = {
    {"label", 0, LM_VALUE_TEXT, N_("The text that stands before it"), SETTING(label)},
    {"value", 0, LM_VALUE_NUMBER, N_("Its value"), OWN(value)},
    {"low-value", 0, LM_VALUE_NUMBER, N_("The value at its start"), SETTING(low)},
    {"high-value", 0, LM_VALUE_NUMBER, N_("The value at its end"), SETTING(high)},
    {"page-size", 0, LM_VALUE_NUMBER, N_("How far the page keys and a press on the track move it"),
     SETTING(page_size)},
    {"integer", 0, LM_VALUE_BOOLEAN, N_("Whether its value is a whole number"), SETTING(is_integer),
     .words = lm_boolean_names},
    {"direction", 0, LM_VALUE_WORD, N_("The direction of its track"), SETTING(direction),
     .words = slider_directions},
    {"inverted", 0, LM_VALUE_BOOLEAN, N_("Whether its ends are swapped"), SETTING(is_inverted),
     .words = lm_boolean_names},
    {NULL},
};

const LmAttribute lm_dropdown_attributes[] = {
    {"label", 0, LM_VALUE_TEXT, N_("The text that stands before it"), SETTING(label)},
    {"choices", 0, LM_VALUE_TEXT, N_("Its choices, with commas between"), SETTING(choices)},
    {"value", 0, LM_VALUE_INTEGER, N_("The index of the chosen item, from 0; -1 for none"), OWN(value)},
    {NULL},
};

const LmAttribute lm_list_attributes[] = {
    {"items", 0, LM_VALUE_INTEGER, N_("How many rows it has"), SETTING(items)},
    {"item-height", 0, LM_VALUE_SIZE, N_("The height of a row, in pixels"), SETTING(item_height)},
    {"selectable", 0, LM_VALUE_BOOLEAN, N_("Whether a row can be selected"), SETTING(is_selectable),
     .words = lm_boolean_names},
    {"value", 0, LM_VALUE_INTEGER, N_("The index of the chosen item, from 0; -1 for none"), OWN(value)},
    {NULL},
};

const LmAttribute lm_scroll_view_attributes[] = {
    {"direction", 0, LM_VALUE_WORD, N_("The directions in which it scrolls"), SETTING(direction),
     .words = scroll_directions},
    {NULL},
};

const LmAttribute lm_foldout_attributes[] = {
    {"text", 0, LM_VALUE_TEXT, N_("The text that it shows"), SETTING(text)},
    {"value", 0, LM_VALUE_BOOLEAN, N_("Whether it is open"), OWN(value), .words = lm_boolean_names},
    {NULL},
};

const LmAttribute lm_tabs_attributes[] = {
    {"choices", 0, LM_VALUE_TEXT, N_("The texts of its headers, with commas between"), SETTING(choices)},
    {"value", 0, LM_VALUE_INTEGER, N_("The index of the child that it shows, from 0"), OWN(value)},
    {"switcher", 0, LM_VALUE_ELEMENT, N_("A switcher that shows its pages"), SETTING(switcher),
     .need = LM_NEED_SWITCHER},
    {NULL},
};

const LmAttribute lm_switcher_attributes[] = {
    {"value", 0, LM_VALUE_INTEGER, N_("The index of the child that it shows, from 0"), OWN(value)},
    {NULL},
};
