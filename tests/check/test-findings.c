/* Each finding on its pair of cases, and at the edges of its rule. */
#include "import/lm-load.h"
#include "tests/check/check-helpers.h"

#define PAUSE(attributes, content)                                                                           \
    "<activatable id='Pause' input-mode='menu' " attributes ">" content "</activatable>"
#define PAUSE_WITH_MORE                                                                                      \
    PAUSE("focus-target='More'", "<button id='More' text='More' do='push Menus Options'/>")
#define SCREENS(content) GAME "<screens>" content "</screens>"
#define OPTIONS "<activatable id='Options' input-mode='menu' back-handler='true'/>"
#define MENU(content)                                                                                        \
    "<activatable id='Menu' auto-activate='true' input-mode='menu'>" content "</activatable>"
#define ACTIONS "<action name='A' keys='E Pad_X'/><action name='B' keys='E Pad_X'/>"
#define HOLDS "<action name='Long' keys='E' hold='1'/><action name='Short' keys='E' hold='0.5'/>"
#define OVER "style='position: absolute; left: 0; top: 0; width: 1920px; height: 1080px"
#define BAG(key, attributes, content)                                                                        \
    "<action name='Bag' keys='" key "'/><game><binding action='Bag' do='push Menus Pause'/></game>"          \
    "<activatable id='HUD' auto-activate='true' input-mode='game' mouse-capture='permanent'/>"               \
    "<stack id='Menus'/><screens>" PAUSE(attributes, content) "</screens>"

typedef struct {
    LmCheckCode code;
    const char *name;
    const char *element; /* NULL where there must be no finding */
    const char *layout;
} Variation;

static const Variation variations[] = {
    {LM_CHECK_STUCK_IN_MENU, "child-keeps-its-flag", "Pause",
     "<activatable id='Pause' auto-activate='true' input-mode='menu'><activatable auto-activate='true'/>"
     "<button text='Resume' do='deactivate Pause'/></activatable>"},
    {LM_CHECK_STUCK_IN_MENU, "last-root-destroyed", NULL,
     "<action name='Open' keys='P'/><game><binding action='Open' do='push Menus Pause'/></game><stack "
     "id='Menus'/>"
     "<screens>" PAUSE("", "<button text='Resume' do='deactivate Pause'/>") "</screens>"},
    {LM_CHECK_STUCK_IN_MENU, "domain-table", NULL,
     "<domain name='Toasts'/>" MENU("<button text='Close' do='deactivate Menu'/>")},

    {LM_CHECK_NO_WAY_BACK, "button-without-focus", "Pause",
     SCREENS(PAUSE("", "<button text='Resume' do='deactivate Pause'/>"))},
    {LM_CHECK_NO_WAY_BACK, "button-with-focus", NULL,
     SCREENS(PAUSE("focus-target='Resume'", "<button id='Resume' text='Resume' do='deactivate Pause'/>"))},
    {LM_CHECK_NO_WAY_BACK, "submenu-only-leads-back", "Pause", SCREENS(PAUSE_WITH_MORE OPTIONS)},
    {LM_CHECK_NO_WAY_BACK, "second-menu-with-a-submenu", "Audio",
     SCREENS("<activatable id='Audio' input-mode='menu'><button text='More' do='push Menus "
             "Options'/></activatable>" OPTIONS PAUSE("back-handler='true'",
                                                      "<button text='Audio' do='push Menus Audio'/>"))},
    {LM_CHECK_NO_WAY_BACK, "submenu-closes-all", NULL,
     SCREENS(PAUSE_WITH_MORE
             "<activatable id='Options' input-mode='menu' back-handler='true' on-back='clear Menus'/>")},
    {LM_CHECK_NO_WAY_BACK, "left-for-the-game", NULL,
     SCREENS(PAUSE_WITH_MORE "<activatable id='Options' input-mode='game'/>")},
    {LM_CHECK_NO_WAY_BACK, "front-end-left-by-a-push", NULL,
     "<settings back-action='Back'/><action name='Back' keys='Escape Pad_B'/><stack id='Menus'>"
     "<activatable input-mode='menu'><button text='Start' do='push Menus Pause'/></activatable></stack>"
     "<screens>" PAUSE_WITH_MORE OPTIONS "</screens>"},
    {LM_CHECK_NO_WAY_BACK, "tabs-do-not-leave", "Pause",
     "<action name='Tab' keys='Q Pad_LB'/>" SCREENS(PAUSE(
         "", "<activatable id='One' auto-activate='true'><binding action='Tab' do='deactivate One; activate "
             "Two'/>"
             "</activatable><activatable id='Two'><binding action='Tab' do='deactivate Two; activate One'/>"
             "</activatable>"))},
    {LM_CHECK_NO_WAY_BACK, "nested-popup-eats-back", "Popup",
     "<action name='Ask' keys='Q'/>" SCREENS(PAUSE("back-handler='true'",
                                                   "<binding action='Ask' do='activate Popup'/><activatable "
                                                   "id='Popup'><binding action='Back'/></activatable>"))},
    {LM_CHECK_NO_WAY_BACK, "closed-by-a-hold", NULL,
     "<action name='Leave' keys='Q Pad_Y' hold='0.7'/>" SCREENS(
         PAUSE("", "<binding action='Leave' do='pop Menus'/>"))},
    {LM_CHECK_NO_WAY_BACK, "closed-by-a-repeat", NULL,
     SCREENS(PAUSE("", "<binding action='Back' event='repeat' do='pop Menus'/>"))},
    {LM_CHECK_NO_WAY_BACK, "closed-by-the-right-button", NULL,
     "<action name='Leave' keys='RMB Pad_Y'/>" SCREENS(
         PAUSE("", "<binding action='Leave' do='pop Menus'/>"))},
    {LM_CHECK_NO_WAY_BACK, "closed-beside-the-dialog", NULL,
     "<action name='Leave' keys='Pad_Y'/>" SCREENS(
         PAUSE("", "<binding action='Leave' do='pop Menus'/>"
                   "<widget " OVER "'><on event='Click' do='pop Menus'/></widget>"
                   "<label text='Paused' style='position: absolute; left: 0; top: 0; width: 1920px; height: "
                   "1000px'/>"))},
    {LM_CHECK_NO_WAY_BACK, "there-from-the-load", NULL, MENU("<button text='Play'/>")},
    {LM_CHECK_NO_WAY_BACK, "allowed", NULL, SCREENS(PAUSE("allow='no-way-back'", ""))},

    {LM_CHECK_FOCUS_LOST, "first-screen", "Menu", MENU("<button text='Play'/>")},
    {LM_CHECK_FOCUS_LOST, "button-hides-itself", "Pause",
     SCREENS(
         PAUSE("focus-target='Claim'",
               "<button id='Claim' text='Claim' do='set Claim visibility hidden'/><button text='Other'/>"))},
    {LM_CHECK_FOCUS_LOST, "nothing-can-take-it", NULL,
     SCREENS(PAUSE("", "<button text='Save' enabled='false'/>"))},
    {LM_CHECK_FOCUS_LOST, "not-menu-mode", NULL,
     "<activatable auto-activate='true' input-mode='all'><button text='Map'/></activatable>"},

    {LM_CHECK_BACK_SKIPS_SCREEN, "from-on-deactivated", "Pause",
     SCREENS(PAUSE("back-handler='true' on-deactivated='push Menus Options'", "") OPTIONS)},
    {LM_CHECK_BACK_SKIPS_SCREEN, "pop", NULL,
     SCREENS(PAUSE("", "<button text='More' do='pop Menus; push Menus Options'/>") OPTIONS)},
    {LM_CHECK_BACK_SKIPS_SCREEN, "clear", NULL,
     SCREENS(PAUSE("", "<button text='More' do='clear Menus; push Menus Options'/>") OPTIONS)},
    {LM_CHECK_BACK_SKIPS_SCREEN, "remove", NULL,
     SCREENS(PAUSE("", "<button text='More' do='remove Pause; push Menus Options'/>") OPTIONS)},
    {LM_CHECK_BACK_SKIPS_SCREEN, "another-stack", NULL,
     SCREENS(PAUSE("", "<button text='More' do='deactivate Pause; push Other Options'/>")
                 OPTIONS) "<stack id='Other'/>"},
    {LM_CHECK_BACK_SKIPS_SCREEN, "no-back-binding", NULL,
     SCREENS(
         PAUSE("", "<button text='More' do='deactivate Pause; push Menus End'/>") "<activatable id='End'/>")},

    {LM_CHECK_TOGGLE_CANNOT_CLOSE, "navigation-takes-it", "Pause",
     BAG("Tab", "focus-target='Use'", "<button id='Use' text='Use'/>")},
    {LM_CHECK_TOGGLE_CANNOT_CLOSE, "closes-on-release", NULL,
     BAG("I", "", "<binding action='Bag' event='released' do='deactivate Pause'/>")},
    {LM_CHECK_TOGGLE_CANNOT_CLOSE, "closes-without-consuming", NULL,
     BAG("I", "", "<binding action='Bag' consume='false' do='deactivate Pause'/>")},

    {LM_CHECK_HIDDEN_SCREEN_ACTIVE, "at-load", "Menu",
     "<activatable id='Menu' auto-activate='true' visibility='hidden'/>"},
    {LM_CHECK_HIDDEN_SCREEN_ACTIVE, "stack-is-hidden", "Pause",
     SCREENS(PAUSE("", "<button text='Hide' do='set Menus visibility collapsed'/>"))},
    {LM_CHECK_HIDDEN_SCREEN_ACTIVE, "inside-a-covered-screen", NULL,
     SCREENS(
         PAUSE("", "<stack><activatable><button text='More' do='push Menus Options'/></activatable></stack>")
             OPTIONS)},

    {LM_CHECK_SHADOWED_BINDING, "by-a-child", "Menu",
     ACTIONS MENU(
         "<binding action='A'/><activatable auto-activate='true'><binding action='B'/></activatable>")},
    {LM_CHECK_SHADOWED_BINDING, "of-the-game", "game",
     ACTIONS "<game><binding action='A'/></game>"
             "<activatable auto-activate='true' input-mode='all'><binding action='B'/></activatable>"},
    {LM_CHECK_SHADOWED_BINDING, "two-holds", "Menu",
     HOLDS MENU("<binding action='Long'/><binding action='Short'/>")},
    {LM_CHECK_SHADOWED_BINDING, "tap-and-hold", NULL,
     HOLDS ACTIONS MENU("<binding action='Long'/><binding action='A'/>")},
    {LM_CHECK_SHADOWED_BINDING, "not-consumed", NULL,
     ACTIONS MENU("<binding action='A' consume='false'/><binding action='B'/>")},
    {LM_CHECK_SHADOWED_BINDING, "one-key-is-free", NULL,
     ACTIONS "<action name='C' keys='E Pad_Y'/>" MENU("<binding action='A'/><binding action='C'/>")},
    {LM_CHECK_SHADOWED_BINDING, "the-other-goes-away", NULL,
     ACTIONS MENU("<binding action='A'/><activatable id='Tip' auto-activate='true'>"
                  "<binding action='B' do='deactivate Tip'/></activatable>")},

    {LM_CHECK_DEAD_BINDING, "no-node", "Loose",
     ACTIONS "<widget id='Loose'><binding action='A'/></widget>" MENU("")},
    {LM_CHECK_DEAD_BINDING, "persistent", NULL,
     ACTIONS "<widget><binding action='A' persistent='true'/></widget>" MENU("")},
    {LM_CHECK_DEAD_BINDING, "suspended-branch", "Side",
     ACTIONS MENU("<activatable id='Side' auto-activate='true' activation-focus='false'><binding "
                  "action='A'/></activatable>")},
    {LM_CHECK_DEAD_BINDING, "disabled", "Buy", ACTIONS MENU("<button id='Buy' action='A' enabled='false'/>")},
    {LM_CHECK_DEAD_BINDING, "enabled-by-a-toggle", NULL,
     ACTIONS MENU("<toggle text='Agree'><on event='Change' do='set Buy enabled true'/></toggle>"
                  "<button id='Buy' action='A' enabled='false'/>")},
    {LM_CHECK_DEAD_BINDING, "never-active", NULL,
     ACTIONS MENU("<activatable><binding action='A' mode='game'/></activatable>")},
    {LM_CHECK_DEAD_BINDING, "blocked-domain", "Low",
     ACTIONS
     "<domain name='Top'/><domain name='Bottom'/><activatable domain='Top' auto-activate='true'/>"
     "<activatable id='Low' domain='Bottom' auto-activate='true'><binding action='A'/></activatable>"},

    {LM_CHECK_UNREACHABLE_SCREEN, "behind-a-disabled-button", "Options",
     SCREENS(PAUSE("", "<button text='More' enabled='false' do='push Menus Options'/>") OPTIONS)},
    {LM_CHECK_UNREACHABLE_SCREEN, "by-the-wheel", NULL,
     SCREENS(PAUSE("", "<label text='Scroll'><on event='Wheel' do='push Menus Options'/></label>") OPTIONS)},
    {LM_CHECK_UNREACHABLE_SCREEN, "by-a-set-that-changes", NULL,
     SCREENS(PAUSE("", "<toggle id='T' value='true' visibility='hidden'><on event='Change' do='push Menus "
                       "Options'/></toggle>"
                       "<button text='Off' do='set T value false'/>") OPTIONS)},
    {LM_CHECK_UNREACHABLE_SCREEN, "by-a-handler-that-is-registered-later", NULL,
     SCREENS(PAUSE("", "<button text='Arm' do='register cheat'/>"
                       "<on id='cheat' event='KeyDown' key='K' registered='false' do='push Menus Options'/>")
                 OPTIONS)},
    {LM_CHECK_UNREACHABLE_SCREEN, "by-a-queue", NULL,
     "<queue id='Tips'/>" SCREENS(PAUSE("on-activated='push Tips Options'", "") OPTIONS)},

    {LM_CHECK_SCOPE_DIFFERS, "suspended-branch", "Side",
     ACTIONS MENU("<activatable id='Side' auto-activate='true' activation-focus='false'><binding "
                  "action='A'/></activatable>")},
    {LM_CHECK_NO_BACK_ACTION, "never-active", "Popup", "<activatable id='Popup' back-handler='true'/>"},

    {LM_CHECK_EVENT_LOOP, "immediate", "Go",
     "<button id='Go' text='Go'><on event='Click' do='send Click Go immediate'/></button>"},
    {LM_CHECK_EVENT_LOOP, "at-load", "Echo",
     "<widget id='Echo'><on event='AttachToPanel' do='send Change Echo'/><on event='Change' do='send Change "
     "Echo'/></widget>"},
    {LM_CHECK_EVENT_LOOP, "values-agree", NULL,
     "<toggle id='X' text='X'><on event='Change' do='set Y value true'/></toggle>"
     "<toggle id='Y' text='Y'><on event='Change' do='set X value true'/></toggle>"},

    {LM_CHECK_BEHIND_CLICKABLE, "toggle", "T",
     "<toggle id='T' text='T'><on event='PointerDown' key='LMB'/></toggle>"},
    {LM_CHECK_BEHIND_CLICKABLE, "never-shown", "B",
     "<button id='B' visibility='collapsed'><on event='PointerDown'/></button>"},
    {LM_CHECK_BEHIND_CLICKABLE, "right-button", NULL,
     "<button text='B'><on event='PointerDown' key='RMB'/></button>"},
    {LM_CHECK_BEHIND_CLICKABLE, "default-action", NULL,
     "<button text='B'><on event='PointerDown' kind='default'/></button>"},
    {LM_CHECK_BEHIND_CLICKABLE, "disabled", NULL,
     "<button text='B' enabled='false'><on event='PointerDown' include-disabled='true'/></button>"},

    {LM_CHECK_RELEASE_LOST, "explicit-capture", "Pad",
     "<widget id='Pad'><on event='PointerDown'/><on event='PointerUp'/><label id='Knob' text='Knob'>"
     "<on event='PointerDown' do='capture Knob'/><on event='PointerUp' do='release Knob'/></label></widget>"},
    {LM_CHECK_RELEASE_LOST, "no-release-handler", NULL,
     "<widget><on event='PointerDown' phase='trickle'/><button text='Jump'/></widget>"},

    {LM_CHECK_INVISIBLE_BLOCKER, "unrouted", "Veil", "<button text='Play'/><widget id='Veil' " OVER "'/>"},
    {LM_CHECK_INVISIBLE_BLOCKER, "transparent-colour", "Veil",
     "<button text='Play'/><widget id='Veil' " OVER "; background-color: rgba(0, 0, 0, 0)'/>"},
    {LM_CHECK_INVISIBLE_BLOCKER, "over-a-tab", "Veil",
     MENU("<activatable auto-activate='true'><button text='Play'/></activatable><widget id='Veil' " OVER
          "'/>")},
    {LM_CHECK_INVISIBLE_BLOCKER, "over-a-page", "Veil",
     MENU("<stack><activatable><button text='Play'/></activatable></stack><widget id='Veil' " OVER "'/>")},
    {LM_CHECK_INVISIBLE_BLOCKER, "nested-popup", NULL,
     MENU("<button text='Play'/><activatable auto-activate='true' input-mode='menu' " OVER "'><widget " OVER
          "'/></activatable>")},
    {LM_CHECK_INVISIBLE_BLOCKER, "painted", NULL,
     "<button text='Play'/><widget " OVER "; background-color: #0008'/>"},
    {LM_CHECK_INVISIBLE_BLOCKER, "inside-a-painted-panel", NULL,
     "<button text='Play'/><widget " OVER "; background-color: #000'><widget " OVER "'/></widget>"},
    {LM_CHECK_INVISIBLE_BLOCKER, "handler", NULL,
     "<button text='Play'/><widget " OVER "'><on event='Click'/></widget>"},
    {LM_CHECK_INVISIBLE_BLOCKER, "own-child", NULL,
     "<button text='Play' style='height: 50px'><widget " OVER "'/></button>"},
    {LM_CHECK_INVISIBLE_BLOCKER, "modal-scrim", NULL,
     MENU("<button text='Play'/><activatable modal='true' auto-activate='true' " OVER "'><widget " OVER
          "'/></activatable>")},

    {LM_CHECK_STOP_MOVES_FOCUS, "press", "Grip",
     "<button text='Name'/><label id='Grip' text='Grip'><on event='PointerDown' "
     "do='stop-immediate'/></label>"},
    {LM_CHECK_STOP_MOVES_FOCUS, "nothing-to-focus", NULL,
     "<label text='Grip'><on event='PointerDown' do='stop'/></label>"},
    {LM_CHECK_STOP_MOVES_FOCUS, "nowhere-to-go", NULL,
     "<activatable auto-activate='true' focus-target='Only'><button id='Only' text='Only'>"
     "<on event='NavigationMove' do='stop'/></button></activatable>"},
};

static void test_variation(gconstpointer data)
{
    const Variation *variation = data;
    g_autoptr(LmCheck) check = check_layout(variation->layout);
    const LmFinding *finding = find_code(check, variation->code);

    g_assert_cmpstr(finding ? finding->element : NULL, ==, variation->element);
    if (!finding)
        g_assert_cmpuint(check->coverage.cuts, ==, 0);
}

static void test_one_loop_is_one_finding(void)
{
    g_autoptr(LmCheck) check =
        check_layout("<toggle id='X' text='X'><on event='Change' do='send Change Y'/></toggle>"
                     "<toggle id='Y' text='Y'><on event='Change' do='send Change X'/></toggle>");

    g_assert_cmpuint(check->findings->len, ==, 1);
}

static void assert_remedy(const char *layout, LmCheckCode code, const char *words)
{
    g_autoptr(LmCheck) check = check_layout(layout);

    g_assert_nonnull(strstr(find_code(check, code)->remedy, words));
}

static void test_remedies_fit(void)
{
    assert_remedy(SCREENS(PAUSE("back-handler='true' on-back='blur'", "")), LM_CHECK_NO_WAY_BACK, "on-back");
    assert_remedy("<widget><on event='PointerDown' phase='trickle'/><on event='PointerUp'/><button "
                  "text='Jump'/></widget>",
                  LM_CHECK_RELEASE_LOST, "in the bubble phase");
    assert_remedy("<widget><on event='PointerDown'/><on event='PointerUp'/><label id='Knob' text='Knob'><on "
                  "event='PointerDown' do='capture Knob'/></label></widget>",
                  LM_CHECK_RELEASE_LOST, "Stop the press");
}

static LmDocument *load_case(LmCheckCode code, const char *kind)
{
    g_autofree char *name = g_strdup_printf("%s.%s.xml", lm_check_code_names[code], kind);
    g_autofree char *file = g_test_build_filename(G_TEST_DIST, "check", "cases", name, NULL);
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    LmDocument *document = lm_load_file(file, NULL, diagnostics);

    assert_no_errors(diagnostics, file);
    return document;
}

static void test_pair(gconstpointer data)
{
    LmCheckCode code = GPOINTER_TO_INT(data);
    g_autoptr(LmDocument) broken = load_case(code, "broken");
    g_autoptr(LmDocument) fixed = load_case(code, "fixed");
    g_autoptr(LmCheck) of_broken = lm_check_run(broken, &LM_DEFAULT_LIMITS, NULL);
    g_autoptr(LmCheck) of_fixed = lm_check_run(fixed, &LM_DEFAULT_LIMITS, NULL);
    const LmFinding *finding = find_code(of_broken, code);

    g_assert_nonnull(finding);
    g_assert_cmpuint(finding->line, >, 0);
    g_assert_cmpuint(of_fixed->findings->len, ==, 0);
    g_assert_cmpuint(of_fixed->coverage.cuts, ==, 0);

    g_autoptr(LmSim) sim = lm_sim_new(broken);
    g_assert_cmpint(play(sim, finding->scenario), ==, LM_OUTCOME_OK);
    g_assert_cmpint(lm_finding_locate(finding, lm_sim_world(sim)), !=, LM_NONE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (LmCheckCode code = 0; code < LM_N_CHECK_CODES; code++) {
        g_autofree char *path = g_strdup_printf("/check/%s/pair", lm_check_code_names[code]);

        g_test_add_data_func(path, GINT_TO_POINTER(code), test_pair);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(variations); i++) {
        g_autofree char *path =
            g_strdup_printf("/check/%s/%s", lm_check_code_names[variations[i].code], variations[i].name);

        g_test_add_data_func(path, &variations[i], test_variation);
    }
    g_test_add_func("/check/one-loop-is-one-finding", test_one_loop_is_one_finding);
    g_test_add_func("/check/remedies-fit", test_remedies_fit);
    return g_test_run();
}
