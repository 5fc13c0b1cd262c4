/* The search leaves out state that it takes to be irrelevant. It must find what a search that keeps it all
 * finds. */
#include "tests/check/check-helpers.h"

enum {
    N_SEEDS = 16,
    MAX_STATES = 4000,
};

static void put_choice(GString *text, GRand *rand, const char *choices)
{
    g_auto(GStrv) each = g_strsplit(choices, "|", -1);

    g_string_append(text, each[g_rand_int_range(rand, 0, (gint32)g_strv_length(each))]);
}

/* In a choice, # stands for the number. */
static void put_numbered(GString *text, GRand *rand, const char *choices, int number)
{
    const char digit[] = {(char)('0' + number), '\0'};

    put_choice(text, rand, choices);
    g_string_replace(text, "#", digit, 0);
}

static void put_shop(GString *text, GRand *rand)
{
    put_choice(text, rand, "<widget>|<widget style='flex-direction: row'>");
    for (int i = 0; i < 5; i++)
        put_numbered(text, rand,
                     "<button id='Buy#' text='Buy' do='focus First; set Buy# enabled false'/>|"
                     "<button id='Buy#' text='Buy' do='focus First; set Buy# visibility collapsed'/>|"
                     "<button id='Buy#' text='Buy' do='let unread true; set Buy# enabled false'/>",
                     i);
    g_string_append(text, "</widget>");
}

static void put_controls(GString *text, GRand *rand)
{
    for (int i = 0; i < 2; i++)
        put_numbered(text, rand,
                     "<toggle/>|<toggle><on event='Change' do='let unread true'/></toggle>|"
                     "<toggle id='T#'/><button text='Go' do='if value T# = true: push Menus Far'/>|"
                     "<slider><on event='Change'/></slider>|"
                     "<widget><radio/><radio><on event='Change' do='let open true'/></radio></widget>|"
                     "<widget><radio/><radio><on event='Change'/></radio></widget>|"
                     "<button id='Key#' text='Key' do='let open true; set Key# enabled false'/>|"
                     "<button id='Buy#' text='Buy' do='set Buy# enabled false'/>|"
                     "<widget><on event='PointerEnter' do='let unread true'/><button text='Tip'/></widget>|"
                     "<widget><on event='PointerLeave' do='let open true'/><button text='Tip'/></widget>",
                     i);
}

static char *make_layout(GRand *rand, bool is_shop)
{
    GString *text = g_string_new(GAME "<var name='open'/><var name='unread'/><screens>"
                                      "<activatable id='Pause' input-mode='menu' focus-target='First'");

    put_choice(text, rand, ">| back-handler='true'>");
    put_choice(text, rand,
               "<button id='First' text='Go' do='if open = true: push Menus Far'/>|"
               "<button id='First' text='Go' do='if open = false: deactivate Pause'/>|"
               "<button id='First' text='Go' do='deactivate Pause'/>");
    if (is_shop)
        put_shop(text, rand);
    else
        put_controls(text, rand);
    g_string_append(text, "</activatable><activatable id='Far' input-mode='menu'");
    put_choice(text, rand, "/></screens>| back-handler='true'/></screens>");
    return g_string_free(text, FALSE);
}

/* Makes the search tell every element's state, every variable and hover apart, and share no click. */
static void keep_everything(LmRelevance *relevance)
{
    const LmDocument *document = relevance->document;

    for (LmIndex screen = 0; screen <= document->n_screens; screen++) {
        g_array_set_size(relevance->changing->pdata[screen], 0);
        g_ptr_array_set_size(relevance->one_shots_by_screen->pdata[screen], 0);
    }
    for (LmIndex i = 0; i < document->n_elements; i++) {
        relevance->flags[i] |=
            LM_ELEMENT_CHANGES | (document->elements[i].tag == LM_TAG_SLIDER ? 0 : LM_ELEMENT_VALUE_MATTERS);
        g_array_append_val(relevance->changing->pdata[document->elements[i].screen + 1], i);
    }
    for (LmIndex i = 0; i < document->n_variables; i++)
        relevance->variables[i] = true;
    relevance->hover_matters = relevance->hover_is_exact = relevance->focus_is_heard = true;
}

/* Lists the findings, or returns NULL if the search is partial. It adds its states to `n_states`. */
static char *list_findings(LmDocument *document, bool is_exhaustive, guint *n_states)
{
    g_autoptr(LmSearch) search =
        lm_search_new(lm_sim_new(document), NULL, lm_budget_start(&(LmLimits){MAX_STATES}, NULL));

    if (is_exhaustive)
        keep_everything(search->relevance);

    g_autoptr(LmCheck) check =
        is_exhaustive ? lm_check_search(search) : lm_check_run(document, &(LmLimits){MAX_STATES}, NULL);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < check->findings->len; i++) {
        const LmFinding *finding = check->findings->pdata[i];

        g_string_append_printf(list, "%s %s\n", lm_check_code_names[finding->code], finding->element);
    }
    *n_states += check->coverage.states;
    return check->coverage.cuts == 0 ? g_strdup(list->str) : NULL;
}

static void test_reduced_agrees_with_exhaustive(void)
{
    guint n_reduced = 0;
    guint n_exhaustive = 0;
    guint n_faulty = 0;

    for (guint32 seed = 0; seed < (g_test_thorough() ? 20 * N_SEEDS : N_SEEDS); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autofree char *layout = make_layout(rand, seed % 4 == 0);
        g_autoptr(LmDocument) document = read_layout(layout);
        g_autofree char *reduced = list_findings(document, false, &n_reduced);
        g_autofree char *exhaustive = list_findings(document, true, &n_exhaustive);

        if (!reduced || g_strcmp0(reduced, exhaustive) != 0)
            g_error("seed %u: %s\nreduced:\n%s\nexhaustive:\n%s", seed, layout, reduced ? reduced : "partial",
                    exhaustive ? exhaustive : "partial");
        n_faulty += *reduced != '\0';
    }
    g_assert_cmpuint(n_reduced, <, n_exhaustive / 2);
    g_assert_cmpuint(n_faulty, >, N_SEEDS / 4);
}

static LmCheck *check_shop(const char *attributes, const char *effect, int count)
{
    g_autoptr(GString) text = g_string_new(GAME);

    g_string_append_printf(
        text,
        "<var name='rich'/><screens><activatable id='Pause' input-mode='menu' focus-target='Next' %s>"
        "<button id='Next' text='Next' do='if rich = false: push Menus Done'/>",
        attributes);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "<button id='Buy%d' text='Buy' do='%s; set Buy%d enabled false'/>", i,
                               effect, i);
    g_string_append(text, "</activatable><activatable id='Done' input-mode='menu'/></screens>");
    return check_layout(text->str);
}

static void test_one_shot_buttons_do_not_multiply(void)
{
    g_autoptr(LmCheck) check = check_shop("back-handler='true'", "focus Next", 16);

    g_assert_cmpuint(check->coverage.cuts, ==, 0);
    g_assert_cmpuint(check->coverage.states, <, 2000);
    g_assert_cmpstr(find_code(check, LM_CHECK_NO_WAY_BACK)->element, ==, "Done");
}

static void test_buttons_that_a_condition_depends_on_stay_apart(void)
{
    g_autoptr(LmCheck) folded = check_shop("back-handler='true'", "focus Next", 6);
    g_autoptr(LmCheck) apart = check_shop("back-handler='true'", "let rich true; focus Next", 6);

    g_assert_cmpuint(apart->coverage.states, >, (guint64)2 * folded->coverage.states);
}

static void test_uneven_one_shots_are_all_tried_or_reported(void)
{
    /* Without a fixed focus when the screen opens, it may matter which buttons are used. */
    const char *attributes = "back-handler='true' restore-focus='true'";
    g_autoptr(LmCheck) few = check_shop(attributes, "focus Next", 5);
    g_autoptr(LmCheck) many = check_shop(attributes, "focus Next", 11);
    g_autoptr(LmDiagnostics) loading = lm_diagnostics_new();
    g_autofree char *summary = lm_coverage_describe(&many->coverage, loading);

    g_assert_cmpuint(few->coverage.cuts, ==, 0);
    g_assert_cmpuint(many->coverage.cuts, ==, LM_CUT_ONE_SHOTS);
    g_assert_nonnull(strstr(summary, "partial"));
    g_assert_nonnull(strstr(summary, "every combination of the buttons in Pause"));
    g_assert_cmpstr(find_code(many, LM_CHECK_NO_WAY_BACK)->element, ==, "Done");
}

static LmCheck *check_dialog(const char *settings, const char *attributes)
{
    g_autofree char *layout = g_strdup_printf(
        "<settings back-action='Back' %s/><action name='Back' keys='Escape Pad_B'/>"
        "<activatable id='HUD' auto-activate='true' input-mode='all' on-activated='push Menus Pause'/>"
        "<stack id='Menus'/><stack id='Dialogs'/><screens>"
        "<activatable id='Pause' input-mode='menu' focus-target='Quit'><button id='Quit' text='Quit' "
        "do='push Dialogs Ask'/></activatable>"
        "<activatable id='Ask' input-mode='menu' back-handler='true' focus-target='No' "
        "style='justify-content: center' %s>"
        "<button id='No' text='No' do='deactivate Ask'/></activatable></screens>",
        settings, attributes);

    return check_layout(layout);
}

static void assert_only_escape(const char *settings, const char *attributes, const char *symptom)
{
    g_autoptr(LmCheck) check = check_dialog(settings, attributes);

    g_assert_cmpuint(check->coverage.cuts, ==, 0);
    g_assert_cmpuint(check->findings->len, ==, symptom ? 1 : 0);
    if (symptom)
        g_assert_true(g_str_has_prefix(find_code(check, LM_CHECK_FOCUS_ESCAPES)->symptom, symptom));
}

static void test_search_ends_at_an_escape(void)
{
    assert_only_escape("", "", "Navigation leaves Ask");
    assert_only_escape("engine='unreal'", "navigation='stop'", "A click passes through Ask");
    assert_only_escape("engine='unreal'", "navigation='stop' visibility='visible'", NULL);
    assert_only_escape("", "on-activated='set Menus enabled false' on-deactivated='set Menus enabled true'",
                       NULL);
}

static void test_allowed_escape_is_followed(void)
{
    g_autoptr(LmCheck) check = check_dialog("", "allow='focus-escapes'");

    g_assert_cmpuint(check->coverage.cuts, ==, LM_CUT_INSTANCES);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reduction/agrees-with-exhaustive", test_reduced_agrees_with_exhaustive);
    g_test_add_func("/reduction/one-shot-buttons", test_one_shot_buttons_do_not_multiply);
    g_test_add_func("/reduction/buttons-that-matter", test_buttons_that_a_condition_depends_on_stay_apart);
    g_test_add_func("/reduction/uneven-one-shots", test_uneven_one_shots_are_all_tried_or_reported);
    g_test_add_func("/reduction/ends-at-an-escape", test_search_ends_at_an_escape);
    g_test_add_func("/reduction/allowed-escape", test_allowed_escape_is_followed);
    return g_test_run();
}
