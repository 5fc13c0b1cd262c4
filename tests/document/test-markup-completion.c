#include "document/lm-markup-completion.h"

#include "document/lm-reader.h"

static void test_offers(void)
{
    static const char layout[] = "<layout><action name='Back' keys='Esc'/><stack id='Menus'/></layout>";
    /* The text, the part of it that is replaced, and what is offered. */
    static const char *const cases[][3] = {
        {"<layout><act", "act", "activatable action-bar action "},
        {"<stack></st", "st", "stack "},
        {"<activatable back-handler='true'\n back-", "back-", "back-in-bar= back-label= "},
        {"<activatable input-mode=\"", "", "menu game all "},
        {"<button text='a > b' enabled='f", "f", "false "},
        {"<binding action='b", "b", "Back "},
        {"<action keys='W Esca", "Esca", "Escape "},
        {"<on event='KeyD", "KeyD", "KeyDown "},
        {"<activatable focus-target='Me", "Me", "Menus "},
        {"<button do='blur; pop M", "M", "Menus "},
        {"<on do='sto", "sto", "stop stop-immediate "},
        {"<button do='pre", "pre", ""},
        {"<button/> te", NULL, ""},
        {"<!-- a", NULL, ""},
    };
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(GBytes) bytes = g_bytes_new_static(layout, strlen(layout));
    g_autoptr(LmDocument) document = lm_layout_read("test.xml", bytes, diagnostics);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LmCompletions) found = lm_markup_complete(document, cases[i][0]);
        g_autoptr(GString) offered = g_string_new(NULL);

        for (guint item = 0; item < found->n_items; item++)
            g_string_append_printf(offered, "%s ", found->items[item].text);
        g_assert_cmpstr(offered->str, ==, cases[i][2]);
        if (cases[i][1])
            g_assert_cmpstr(cases[i][0] + found->start, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/markup-completion/offers", test_offers);
    return g_test_run();
}
