#include "ui/widgets/lm-breakpoint-menu.h"

#include "debug/lm-breakpoint.h"

#include <glib/gi18n-lib.h>

void lm_breakpoints_offer_text(GMenu *menu, const char *text)
{
    g_autoptr(GString) label = g_string_new(NULL);

    g_string_printf(label, _("Stop at “%s”"), text);
    g_string_replace(label, "_", "__", 0);

    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.add-breakpoint", "s", text);
    g_menu_append_item(menu, item);
}

static char *word_question(const LmWorld *world, LmQuestion question)
{
    g_autofree char *name = NULL;

    if (question.about == LM_ABOUT_HANDLER || question.about == LM_ABOUT_BINDING) {
        bool is_handler = question.about == LM_ABOUT_HANDLER;
        name = lm_command_quote(is_handler ? lm_handler(world, question.index)->id
                                           : lm_binding(world, question.index)->name);
        return g_strconcat(is_handler ? "handler " : "binding ", name, NULL);
    }
    if (question.about == LM_ABOUT_VARIABLE) {
        name = lm_command_quote(world->document->variables[question.index].name);
        return g_strconcat(name, " changes", NULL);
    }
    if (question.about != LM_ABOUT_FACT)
        return NULL;
    name =
        question.element == LM_NONE ? g_strdup("") : lm_command_quote(lm_element_id(world, question.element));
    return g_strconcat(lm_fact_name(question.index), *name ? " " : "", name, " changes", NULL);
}

void lm_breakpoints_offer(GMenu *menu, const LmWorld *world, const LmRowData *row)
{
    g_auto(GStrv) texts = lm_breakpoints_suggest(world, row->step, row->element);
    g_autofree char *asked = row->has_question ? word_question(world, row->question) : NULL;
    g_autoptr(GMenu) section = g_menu_new();

    if (asked && !g_strv_contains((const char *const *)texts, asked))
        lm_breakpoints_offer_text(section, asked);
    for (char **text = texts; *text; text++)
        lm_breakpoints_offer_text(section, *text);
    if (asked || texts[0])
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}
