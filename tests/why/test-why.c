/* One problem that people get stuck on in each row, with the culprit and the words that must be there. */
#include "tests/sim/running.h"
#include "why/lm-why.h"

#define AT(x, y) " style='position: absolute; left: " #x "px; top: " #y "px; width: 100px; height: 50px'"
#define KEYS "<action name='Back' keys='Escape Pad_B'/><action name='Use' keys='E'/>"
#define BACK "<settings back-action='Back'/>" KEYS

static const char screens[] =
    "<layout start='push Game HUD'>" BACK "<action name='Walk' keys='W'/><action name='Map' keys='M'/>"
    "<game><binding action='Walk'/></game>"
    "<stack id='Under' transition='0'/><stack id='Game' transition='0'/><stack id='Menus' transition='0'/>"
    "<stack id='Slow' transition='1'/><queue id='Toasts' transition='0'/><screens>"
    "<activatable id='HUD' input-mode='game' mouse-capture='permanent'><binding action='Use'/>"
    "<binding action='Map' mode='all'/><button id='Ping'" AT(
        0, 300) "/></activatable>"
                "<activatable id='Pause' input-mode='menu' back-handler='true' focus-target='Options'>"
                "<button id='Options' do='deactivate Pause; push Menus Settings'" AT(
                    0, 0) "/></activatable>"
                          "<activatable id='Settings' back-handler='true' focus-target='Music'><toggle "
                          "id='Music'" AT(
                              200, 0) "/></activatable>"
                                      "<activatable id='Toast' activation-focus='false'/></screens></layout>";

static const char tabs[] =
    "<layout>" BACK "<action name='Sort' keys='S'/><action name='Scrap' keys='X' hold='1'/>"
    "<action name='Equip' keys='X'/><action name='Scroll' keys='Down'/><action name='Idle' keys='I'/>"
    "<widget id='Loose'><binding action='Idle'/></widget>"
    "<activatable id='Bag' auto-activate='true' input-mode='menu' back-handler='true' focus-target='Sell'>"
    "<binding action='Scrap'/><binding action='Equip'/><binding action='Scroll'/>"
    "<on id='swallow' event='KeyDown' key='E' registered='false' do='stop'/><on id='keys' event='KeyDown'/>"
    "<button id='Sell'" AT(0, 0) "/><button id='Skip' tab-index='-1'" AT(
        0, 100) "/>"
                "<widget id='Footer'><label id='Hint'><binding action='Use'/></label></widget>"
                "<activatable id='Stash' auto-activate='true'><binding action='Sort'/></activatable>"
                "<activatable id='Tip' activation-focus='false'/>"
                "<activatable id='Gear' auto-activate='true' back-handler='true' "
                "focus-target='Sell'/></activatable>"
                "<activatable id='Ask' modal='true' focus-target='Yes'><button id='Yes'" AT(
                    200, 0) "/></activatable></layout>";

static const char domains[] =
    "<layout>" KEYS "<domain name='Dialogs'/><domain name='World'/>"
    "<activatable id='Prompt' domain='Dialogs' auto-activate='true' back-handler='true'/>"
    "<activatable id='Compass' domain='World' auto-activate='true'><binding "
    "action='Use'/></activatable></layout>";

static const char no_flush[] =
    "<layout><settings back-action='Back' flush-keys='false'/>" KEYS
    "<activatable id='Pause' input-mode='menu' back-handler='true'><button id='Play'" AT(
        0, 0) "/></activatable></layout>";

static const char form[] =
    "<layout><widget id='Page'><on id='up' event='PointerUp'/><on id='enter' event='PointerEnter'/>"
    "<on id='changed' event='Change'/><on id='gained' event='FocusIn'/><on id='lost' event='FocusOut'/>"
    "<button id='Play'" AT(
        0, 0) "><on id='late' event='PointerDown'/>"
              "<on id='halt' event='NavigationMove' do='stop'/></button><toggle id='Music'" AT(
                  0, 100) "/>"
                          "<widget id='Card'" AT(
                              200,
                              0) "><on id='typed' event='KeyDown'/><on id='tapped' event='Click'/></widget>"
                                 "</widget><widget id='Veil' visibility='collapsed'/></layout>";

static const char shop[] =
    "<layout start='push Menus Shop'><settings back-action='Back'/><action name='Back' keys='Escape'/>"
    "<action name='Buy' keys='B'/><action name='Open' keys='Escape'/>"
    "<action name='Sell' keys='Pad_A'/><game><binding action='Open' event='released' do='push Menus "
    "Shop'/></game>"
    "<activatable id='HUD' auto-activate='true' input-mode='all' mouse-capture='permanent' "
    "focus-target='Ping'>"
    "<button id='Ping' text='Ping'/></activatable>"
    "<stack id='Menus' transition='0'/><stack id='Slow'/><activatable id='Ghost' "
    "visibility='collapsed'/><screens>"
    "<activatable id='Shop' input-mode='menu' back-handler='true' restore-focus='true' focus-target='First'>"
    "<binding action='Buy' event='released'/><binding action='Buy'/><button id='First' text='First'>"
    "<on id='keyed' event='KeyDown'/></button>"
    "<button id='Second' text='Second'/><button id='Leave' text='Leave' do='deactivate Shop'>"
    "<on id='moved' event='PointerMove'/><on id='typed' event='KeyDown'/></button><action-bar id='Bar'/>"
    "<activatable id='Sale'><binding action='Sell'/><binding action='Buy'/></activatable>"
    "<stack id='Pages' transition='0' style='height: 10px'/></activatable>"
    "<activatable id='Page'/><activatable id='Quiz' input-mode='menu' back-handler='true' "
    "restore-focus='true' on-back='blur'>"
    "<button id='Yes' text='Yes'/></activatable></screens></layout>";

static const char covering[] =
    "<layout start='push Menus HUD'><action name='Poke' keys='Touch1'/><stack id='Menus' "
    "transition='0'/><screens>"
    "<activatable id='HUD' input-mode='all' mouse-capture='permanent'><button id='Ping' text='Ping'/>"
    "<binding action='Poke' do='push Menus Map'/></activatable><activatable id='Map'/></screens></layout>";

typedef struct {
    const char *name;
    const char *layout;
    const char *scenario; /* it ends with the question */
    const char *culprit;
    const char *words;
} Case;

static const Case cases[] = {
    {"mode-outlives-menu", no_flush, "activate Pause\npress Escape\npress W\nwhy W", "Pause",
     "Pause has closed, and no active screen offers another config"},
    {"game-binding-in-menu", screens, "push Menus Pause\npress W\nwhy game.Walk", "Pause",
     "the mode is Menu, set by Pause"},
    {"menu-binding-in-game", screens, "press E\nwhy Use", "HUD", "bound for mode Menu, and the mode is Game"},
    {"mode-all-binding", screens, "press M\nwhy M", "HUD", "works only while the mode is All"},
    {"default-config", screens, "push Menus Settings\nwhy mode", "Settings", "set by default"},
    {"not-the-active-root", screens, "push Menus Pause\npress E\nwhy HUD.Use", "Pause",
     "Pause is the active root"},
    {"pushed-behind", screens, "push Under Pause\nwhy mode", "HUD", "Pause was activated later"},
    {"hidden-but-active", screens, "push Menus Pause\nset Pause visibility collapsed\nwhy active-root",
     "Pause", "hiding a screen does not deactivate it"},
    {"covered", screens, "push Menus Pause\npush Menus Settings\npress Escape\nwhy Pause.Back", "Settings",
     "Settings covers Pause"},
    {"waiting-in-queue", screens, "push Toasts Pause\npush Toasts Settings\nwhy active Settings", "Pause",
     "waits in the queue Toasts"},
    {"deactivated-before-push", screens, "push Menus Pause\nclick Options\npress Escape\nwhy stack Menus",
     "Options", "before Settings was pushed"},
    {"pooled-value", screens,
     "push Menus Settings\nclick Music\npop Menus\npush Menus Settings\nwhy value Music", "Music",
     "a pooled screen keeps its values"},
    {"transition", screens, "settle off\npush Slow Pause\ntick 3\nclick Options\nwhy Options", "Slow",
     "is in transition"},
    {"viewport-capture", screens, "click Ping\nwhy Ping", "HUD", "the viewport has captured the mouse"},
    {"flushed", screens, "down W\npush Menus Pause\nwhy game-keys", "Pause", "W was flushed"},
    {"stuck-key", no_flush, "down W\nactivate Pause\nup W\nwhy W", "Pause", "W is stuck down in the game"},
    {"suspended", screens, "suspend-input on\npress W\nwhy W", "@root", "input has been suspended"},
    {"no-activation-focus", screens, "push Menus Pause\npush Toasts Toast\nwhy focus", "Toast",
     "activation-focus off"},
    {"disabled-focus-target", screens, "set Options enabled false\npush Menus Pause\nwhy focus", "Options",
     "the focus target of Pause, could not take focus"},
    {"game-binding-fires", screens, "press W\nwhy Walk", "HUD", "the mode is Game, set by HUD"},
    {"not-pushed", screens, "why Pause.Back", "Pause", "has not been pushed"},

    {"tab-takes-back", tabs, "press Escape\nwhy Bag.Back", "Gear",
     "Gear.Back was asked first and consumed Escape"},
    {"suspended-branch", tabs, "press S\nwhy Stash.Sort", "Gear",
     "Under binding-scope receiving, S would fire Stash.Sort"},
    {"other-scope-unpressed", tabs, "why Sort", "Gear", "Under binding-scope receiving it would fire"},
    {"unreachable", tabs, "set Footer enabled false\npress E\nwhy Use", "Footer", "unreachable"},
    {"never-leafmost", tabs, "activate Tip\nwhy leafmost", "Tip", "Tip has activation-focus off"},
    {"no-node", tabs, "press I\nwhy Idle", "Loose", "inside no activatable"},
    {"stopped-key", tabs, "register swallow\npress E\nwhy Hint.Use", "Bag", "swallow on Bag stopped KeyDown"},
    {"move-key", tabs, "press Down\nwhy Scroll", "Sell", "taken as navigation"},
    {"negative-tab-index", tabs, "press Down\nwhy Skip", "Skip", "tab-index"},
    {"hold-too-short", tabs, "hold X 0.5\nwhy Scrap", "Bag", "has to be held for 1 s"},
    {"hold-takes-key", tabs, "hold X 0.5\nwhy Equip", "Bag", "Bag.Scrap took X to start a hold"},
    {"accept-is-a-click", tabs, "press Pad_A\nwhy keys", "Sell",
     "gamepad accept became a left click on Sell"},
    {"focus-escapes", tabs, "activate Ask\npress Left\nwhy focus", "Sell",
     "Focus has left the active root, Ask"},
    {"back-not-in-bar", tabs, "deactivate Gear\nwhy action-bar Back", "Bag", "back-in-bar is off on Bag"},
    {"no-gamepad-key", tabs, "press Pad_X\nwhy action-bar Scrap", "Bag", "has no gamepad key"},
    {"no-focus-target", no_flush, "activate Pause\npress Down\nwhy Play", "Pause", "no focus target"},

    {"method-change-moves-focus", tabs,
     "deactivate Gear\ndeactivate Stash\nclick Skip\npress Pad_A\nwhy Skip", "Bag",
     "because the input method had changed"},
    {"key-tells-of-its-hold", tabs, "hold X 0.5\nwhy X", "Bag", "X was released before that"},
    {"release-of-an-earlier-key", no_flush, "down W\nsuspend-input on\npress A\nup W\nwhy game-keys", "@root",
     "the game got the release of W"},
    {"domain-root-leads", domains, "why active-root", "Prompt", "is a domain root"},
    {"unbound-back-with-a-handler", domains, "on Prompt Click\npress Escape\nwhy Prompt", "Prompt",
     "the settings name no back-action"},
    {"domain-blocks", domains, "press E\nwhy Compass.Use", "Prompt", "behavior is block-if-active"},
    {"no-back-action", domains, "press Escape\nwhy Escape", "Prompt", "the settings name no back-action"},

    {"button-stops-press", form, "click Play\nwhy late", "Play", "A trickle handler would hear it"},
    {"capture-hides-release", form, "click Play\nwhy up", "Play", "Play captured the pointer"},
    {"does-not-bubble", form, "move 900 900\nmove Play\nwhy enter", "Page", "PointerEnter does not bubble"},
    {"invisible-blocker", form, "set Veil visibility visible\nclick Play\nwhy Play", "Veil",
     "Veil is in front of it at (50, 25), and is pickable though it draws nothing"},
    {"blocked-click-event", form, "set Veil visibility visible\nclick Card\nwhy tapped", "Veil",
     "in front of it"},
    {"disabled-ancestor", form, "set Page enabled false\nclick Music\nwhy changed", "Page",
     "passes over disabled elements"},
    {"same-value", form, "set Music value false\nwhy changed", "Music", "the value that it had already"},
    {"released-outside", form, "move Play\ndown LeftMouseButton\nmove Card\nup LeftMouseButton\nwhy Play",
     "Card", "outside Play"},
    {"not-focusable", form, "click Card\npress A\nwhy typed", "Card",
     "neither Card nor anything in it is focusable"},
    {"press-drops-focus", form, "focus Play\nclick Card\nwhy focus", "Card",
     "nor any ancestor can take focus"},
    {"submit-without-focus", form, "focus Play\nclick Card\npress Enter\nwhy Play", "Card",
     "nothing had focus"},
    {"no-focus-in-on-clearing", form, "focus Play\nclick Card\nwhy gained", "Card", "there was no FocusIn"},
    {"silent-detach", form, "focus Play\npress A\nremove Play\nwhy lost", "Play",
     "Detaching sends no focus events"},
    {"stop-moves-focus", form, "focus Play\npress Down\nwhy focus", "Play", "ignore-event does"},
    {"click-reaches-game", form, "click Card\nwhy LeftMouseButton", "Card", "no handler stopped it"},
    {"behind-the-gate", form, "close-gate\nsend Change Music\nwhy changed", "@root",
     "Change waits in the queue"},
    {"pressed-element-goes", form,
     "on Play PointerDown phase=trickle do=\"remove Play\"\non Page Click id=clicked\nclick Play\nwhy "
     "clicked",
     "Play", "the press on Play was forgotten"},
    {"already-inside", form, "move Play\nmove 900 900\nwhy enter", "Page", "its children included"},
    {"not-lined-up", form, "set Card focusable true\nfocus Music\npress Right\nwhy Card", "Music",
     "Card is not in line"},
    {"call-for-that-event", form,
     "focus Play\non Page KeyDown id=heard\non Page KeyUp id=later\npress A\nwhy Page", "Page",
     "Its handler heard ran"},

    {"bindings-share-a-name", shop, "down B\nwhy Shop.Buy", "Shop", "Shop.Buy fired on B"},
    {"bar-runs-the-parent", shop, "activate Sale\nclick Bar.Buy\nwhy Sale.Buy", "Shop",
     "its button ran Shop.Buy"},
    {"accept-consumed", shop, "activate Sale\npress Pad_A\nwhy First", "Sale", "did not become a click"},
    {"accept-consumed-makes-no-key", shop, "activate Sale\npress Pad_A\nwhy keyed", "Sale",
     "goes to the router with no KeyDown"},
    {"accept-under-capture", shop, "pop Menus\npress Pad_A\nwhy Ping", "HUD",
     "an ordinary key, and no click"},
    {"accept-without-a-cursor", no_flush, "activate Pause\npress Pad_A\nwhy Play", "Pause",
     "clicks at the cursor, which follows focus, and nothing had focus"},

    {"tap-makes-no-move", shop, "tap Leave\nwhy moved", "Leave", "with no PointerMove"},
    {"closing-is-not-the-cause", shop, "click Leave\nwhy typed", "Leave", "led to none"},
    {"config-at-the-press", covering, "tap Ping\nwhy Ping", "HUD", "set by HUD at step 14. While it has"},
    {"wheel-under-capture", shop, "pop Menus\nwheel 1\nwhy calls", "HUD",
     "the viewport has captured the mouse"},
    {"release-reopens", shop, "hold Escape 0.1\nwhy stack Menus", "Shop", "Shop was pushed"},
    {"emptied-container", shop, "push Pages Page\npop Menus\nwhy stack Pages", "Shop", "Pages was emptied"},
    {"entry-of-emptied-container", shop, "push Pages Page\npop Menus\nwhy active Page", "Shop",
     "Pages was emptied"},
    {"being-covered", shop,
     "push Slow Quiz\nremove HUD\npop Menus\nsettle off\npush Slow Page\ntick\nwhy mode", "Quiz",
     "Quiz is being covered"},
    {"never-drawn", shop, "activate Ghost\nwhy active-root", "Shop",
     "Ghost was activated later, but has never been drawn"},
    {"on-back", shop, "push Menus Quiz\npress Escape\nwhy active Quiz", "Quiz",
     "ran in place of deactivating"},
    {"remembered-is-disabled", shop,
     "focus Second\npush Menus Page\nset Second enabled false\npop Menus\nwhy focus", "Shop",
     "Shop remembered Second, which could not take focus"},
    {"only-choice-is-disabled", shop,
     "push Menus Quiz\nfocus Yes\npush Menus Page\nset Yes enabled false\npop Menus\nwhy focus", "Quiz",
     "Yes, which it remembered, could not take focus"},
    {"pool-forgets-focus", shop, "focus Second\npop Menus\npush Menus Shop\nwhy focus", "Shop",
     "remembers nothing from before"},
};

static LmAnswer *ask(LmSim *sim, const char *scenario)
{
    g_assert_cmpint(run_scenario(sim, scenario), ==, LM_OUTCOME_OK);
    return lm_why(sim, lm_sim_input(sim, lm_sim_count_inputs(sim) - 1)->command->query);
}

static void test_case(gconstpointer data)
{
    const Case *wanted = data;
    g_autoptr(LmSim) sim = load_sim(wanted->layout);
    g_autoptr(LmAnswer) answer = ask(sim, wanted->scenario);
    const char *culprit = lm_element_id(lm_sim_world(sim), answer->culprit);

    g_test_message("%s", answer->text);
    if (!g_str_equal(culprit, wanted->culprit) || !strstr(answer->text, wanted->words))
        g_test_fail_printf("it blames %s; wanted %s, and \"%s\"", culprit, wanted->culprit, wanted->words);
}

static char *list_links(const LmSim *sim, const LmAnswer *answer, LmLinkKind kind)
{
    GString *ids = g_string_new(NULL);

    for (guint i = 0; i < answer->links->len; i++) {
        const LmLink *link = &g_array_index(answer->links, LmLink, i);

        if (link->kind == kind)
            g_string_append_printf(ids, "%s ", lm_element_id(lm_sim_world(sim), link->element));
    }
    return g_strchomp(g_string_free(ids, FALSE));
}

static void assert_contenders(const char *layout, const char *scenario, const char *expected)
{
    g_autoptr(LmSim) sim = load_sim(layout);
    g_autoptr(LmAnswer) answer = ask(sim, scenario);
    g_autofree char *contenders = list_links(sim, answer, LM_LINK_CONTENDER);

    g_assert_cmpstr(contenders, ==, expected);
}

static void test_contests(void)
{
    assert_contenders(screens, "push Under Settings\npush Menus Pause\nwhy active-root",
                      "Pause HUD Settings");
    assert_contenders(tabs, "why leafmost", "Gear Stash Tip");
    assert_contenders(form, "set Veil visibility visible\nmove Play\nwhy picked", "Veil Play Page @root");
}

static void test_chain(void)
{
    g_autoptr(LmSim) sim = load_sim(screens);
    g_autoptr(LmAnswer) answer = ask(sim, "push Menus Pause\nclick Options\nwhy active Settings");
    g_autofree char *causes = list_links(sim, answer, LM_LINK_CAUSE);
    const LmLink *last = &g_array_index(answer->links, LmLink, answer->links->len - 1);

    g_assert_cmpstr(causes, ==, "Settings Options Options none");
    g_assert_cmpint(lm_step(lm_sim_world(sim), answer->step)->kind, ==, LM_STEP_ACTIVATE);
    g_assert_cmpint(answer->rule, ==, LM_R(55));
    g_assert_cmpint(last->step, ==, lm_sim_input(sim, 2)->first_step);
    g_assert_cmpstr(last->place.file, ==, "scenario");
    g_assert_cmpuint(last->place.line, ==, 2);
}

static void test_answers_for_the_cursor(void)
{
    g_autoptr(LmSim) sim = load_sim(screens);
    LmWorld *world = lm_sim_world(sim);

    run_scenario(sim, "press W\npush Menus Pause\npress W");
    lm_history_seek(world, lm_sim_input(sim, 1)->end_step - 1);
    g_autoptr(LmAnswer) earlier = lm_why_key(sim, lm_key_find("W"));
    lm_history_seek(world, lm_sim_input(sim, 3)->first_step + 1);
    g_autoptr(LmAnswer) under_way = lm_why_key(sim, lm_key_find("W"));

    g_assert_true(g_str_has_prefix(earlier->text, "W reached the game"));
    g_assert_true(g_str_has_prefix(under_way->text, "This is still to come"));
    g_assert_cmpint(world->history.position, ==, lm_sim_input(sim, 3)->first_step + 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/why/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/why/contests", test_contests);
    g_test_add_func("/why/chain", test_chain);
    g_test_add_func("/why/answers-for-the-cursor", test_answers_for_the_cursor);
    return g_test_run();
}
