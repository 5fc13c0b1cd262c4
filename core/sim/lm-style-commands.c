/* The commands that change an element's classes, style, text and pseudo-states, and the facts that read them.
 */
#include "sim/lm-pipeline.h"
#include "state/lm-element-style.h"
#include "style/lm-inline-style.h"
#include "style/lm-name-list.h"

void lm_run_class_command(LmWorld *world, const LmCommandCall *call)
{
    const LmCommand *command = call->command;
    bool had_class = lm_element_has_class(world, call->element, command->string);
    bool adds = command->kind == LM_COMMAND_TOGGLE_CLASS ? !had_class : command->kind == LM_COMMAND_ADD_CLASS;

    if (adds == had_class) {
        lm_record_no_effect(world, LM_P(26), LM_REASON_ALREADY, call->element);
        return;
    }
    lm_record(world, LM_STEP(CLASS, LM_P(26), LM_REASON_NONE, call->element,
                             lm_world_add_text(world, command->string), adds));
    lm_element_put_class(world, call->element, command->string, adds);
}

void lm_run_style_setting(LmWorld *world, const LmCommandCall *call)
{
    const LmCommand *command = call->command;

    lm_record(world, LM_STEP(EDIT, LM_P(26), LM_REASON_NONE, call->element,
                             lm_world_add_text(world, command->string), command->option));
    if (command->option == LM_SET_STYLE)
        lm_element_put_style(world, call->element, command->string);
    else if (command->option == LM_SET_TEXT)
        lm_element_put_text(world, call->element, command->string);
    else
        lm_element_force_states(world, call->element, command->number);
}

static void list_classes(const LmWorld *world, LmIndex element, GString *value)
{
    g_autoptr(GString) name = g_string_new(NULL);

    for (const char *rest = lm_element_classes(world, element);
         lm_name_list_next(&rest, g_string_assign(name, " "));)
        if (!g_str_has_prefix(name->str, " unity-"))
            g_string_append(value, name->str);
}

static void list_states(guint states, GString *value)
{
    for (int bit = 0; bit < LM_N_PSEUDO_STATES; bit++)
        if (states & 1U << bit)
            g_string_append(g_string_append_c(value, ' '), lm_pseudo_state_names[bit]);
}

void lm_write_style_fact(const LmWorld *world, LmFact fact, LmIndex element, GString *value)
{
    g_autofree char *text = NULL;

    if (fact == LM_FACT_CLASSES)
        list_classes(world, element, value);
    else if (fact == LM_FACT_STATES)
        list_states(lm_element_states(world, element), value);
    else if (fact == LM_FACT_STYLE)
        text = lm_inline_style_merge("", lm_element_inline_style(world, element));
    else
        text = g_strdup(lm_element_text(world, element));
    /* On one line, as an `expect` has to write it. */
    if (text)
        g_string_append(value, g_strstrip(g_strdelimit(text, "\t\r\n", ' ')));
    else
        lm_name_list_sort(value);
}
