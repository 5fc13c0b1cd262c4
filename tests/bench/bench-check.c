/* The whole search of a generated game: a HUD, and a tree of menus that share one confirm dialog.
 * With --print it writes the layout and measures nothing. */
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "check/lm-check.h"
#include "document/lm-reader.h"

enum {
    N_MENUS = 50,
    N_BRANCHES = 4,
    N_BUTTONS = 10,
    N_TOGGLES = 5,
    N_OTHERS = 25,
};

static void append_menu(GString *layout, guint menu)
{
    g_string_append_printf(
        layout,
        "<activatable id='Menu%u' input-mode='menu' back-handler='true' restore-focus='true' "
        "focus-target='Button%u_0' style='font-size: 14px'>\n",
        menu, menu);
    for (guint i = 0; i < N_BUTTONS; i++) {
        guint child = menu * N_BRANCHES + 1 + i;

        g_string_append_printf(layout, "<button id='Button%u_%u' text='Button'", menu, i);
        if (i < N_BRANCHES && child < N_MENUS)
            g_string_append_printf(layout, " do='push Menus Menu%u'", child);
        else if (i == N_BUTTONS - 1)
            g_string_append(layout, " do='push Dialogs Confirm'");
        g_string_append(layout, "/>\n");
    }
    for (guint i = 0; i < N_TOGGLES; i++)
        g_string_append(layout, "<toggle text='Toggle'/>\n");
    for (guint i = 0; i < N_OTHERS; i++)
        g_string_append(layout, "<label text='Label'/>\n");
    g_string_append(layout, "</activatable>\n");
}

static GString *generate(void)
{
    GString *layout = g_string_new(
        "<layout version='1'>\n<settings back-action='Back'/>\n"
        "<action name='Back' keys='Escape Pad_B'/>\n<action name='Open' keys='Escape Pad_Start'/>\n"
        "<activatable id='HUD' auto-activate='true' input-mode='all' mouse-capture='permanent'>"
        "<binding action='Open' do='push Menus Menu0'/></activatable>\n"
        "<stack id='Menus'/>\n<stack id='Dialogs'/>\n<screens>\n"
        "<activatable id='Confirm' input-mode='menu' back-handler='true' focus-target='No' "
        "on-activated='set Menus enabled false' on-deactivated='set Menus enabled true'>"
        "<button id='Yes' text='Yes' do='deactivate Confirm'/><button id='No' text='No' do='deactivate "
        "Confirm'/>"
        "</activatable>\n");

    for (guint menu = 0; menu < N_MENUS; menu++)
        append_menu(layout, menu);
    return g_string_append(layout, "</screens>\n</layout>\n");
}

int main(int argc, char **argv)
{
    g_autoptr(GString) layout = generate();

    if (argc > 1 && g_str_equal(argv[1], "--print"))
        return fputs(layout->str, stdout) < 0;

    g_autoptr(GBytes) bytes = g_bytes_new_static(layout->str, layout->len);
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(LmDocument) document = lm_layout_read("game.xml", bytes, diagnostics);
    g_autoptr(LmCheck) check = lm_check_run(document, &LM_DEFAULT_LIMITS, NULL);
    struct rusage usage;

    getrusage(RUSAGE_SELF, &usage);
    printf("%u states, %u boxes on the map, %u findings: %.2f s of CPU time, %ld MB\n",
           check->coverage.states, check->map->boxes->len, check->findings->len,
           (double)clock() / CLOCKS_PER_SEC, usage.ru_maxrss / 1024);
    return check->coverage.cuts != 0;
}
