#include "tests/document/reading.h"

static void test_tree(void)
{
    g_autoptr(LmDocument) document =
        read_layout("<layout><widget><label id='a'/><label/></widget>"
                    "<screens><activatable id='S'><label/></activatable></screens><label "
                    "id='label@2@2'/><label id='label@6'/><label/></layout>");
    const char *ids[] = {"@root",   "widget@1",  "a",       "label@2",  "S",
                         "label@3", "label@2@2", "label@6", "label@6@2"};
    const LmIndex parents[] = {LM_NONE, 0, 1, 1, LM_NONE, 4, 0, 0, 0};
    const LmIndex ends[] = {9, 4, 3, 4, 6, 6, 7, 8, 9};
    g_assert_cmpint(document->n_elements, ==, G_N_ELEMENTS(ids));
    for (LmIndex i = 0; i < document->n_elements; i++) {
        g_assert_cmpstr(document->elements[i].id, ==, ids[i]);
        g_assert_cmpint(document->elements[i].parent, ==, parents[i]);
        g_assert_cmpint(document->elements[i].end, ==, ends[i]);
        g_assert_cmpint(document->elements[i].screen, ==, i == 4 || i == 5 ? 0 : LM_NONE);
    }
    g_assert_true(document->routed);
    g_assert_cmpint(document->screens[0], ==, 4);
}

static void test_dependent_defaults(void)
{
    g_autoptr(LmDocument) document =
        read_layout("<layout><domain name='plain'/><domain name='menu' input-mode='menu'/><domain name='all' "
                    "input-mode='all'/>"
                    "<domain name='free' mouse-capture='none'/>"
                    "<activatable id='a' mouse-capture=' PERMANENT ' input-mode='game'/>"
                    "<activatable id='b' mouse-lock='none' mouse-capture='permanent' input-mode='game'/>"
                    "<widget id='c' style='display: none' visibility='hidden'/><widget id='d' "
                    "style='display: none'/></layout>");
    const LmDomainDecl *domains = document->domains;
    g_assert_cmpint(domains[0].config.mode, ==, LM_MODE_UNSET);
    g_assert_cmpint(domains[1].config.capture, ==, LM_CAPTURE_NONE);
    g_assert_cmpint(domains[2].config.capture, ==, LM_CAPTURE_PERMANENT);
    g_assert_cmpint(domains[2].config.lock, ==, LM_LOCK_ON_CAPTURE);
    g_assert_cmpint(domains[3].config.mode, ==, LM_MODE_GAME);
    g_assert_cmpint(element_of(document, "a")->activatable->config.lock, ==, LM_LOCK_ON_CAPTURE);
    g_assert_cmpint(element_of(document, "a")->visibility, ==, LM_SELF_HIT_TEST_INVISIBLE);
    g_assert_cmpint(element_of(document, "b")->activatable->config.lock, ==, LM_LOCK_NONE);
    g_assert_true(lm_document_style(document, element_of(document, "c"))->display_none);
    g_assert_true(element_of(document, "c")->style == element_of(document, "d")->style);
}

static void test_listeners_are_grouped(void)
{
    g_autoptr(LmDocument) document = read_layout(
        "<layout><game><binding action='A'/></game>"
        "<activatable id='outer' back-handler='true' back-label='Leave'>"
        "<button id='inner' action='A'><binding action='B'/><on event='Click' do='register late'/></button>"
        "<on id='late' event='Click'/><binding action='A'/></activatable>"
        "<action name='A'/><action name='B'/><settings back-action='B'/></layout>");
    const LmBindingKind kinds[] = {LM_BINDING_BACK, LM_BINDING_PLAIN, LM_BINDING_TRIGGER, LM_BINDING_PLAIN,
                                   LM_BINDING_PLAIN};
    const LmIndex owners[] = {1, 1, 2, 2, LM_NONE};
    g_assert_cmpint(document->n_bindings, ==, G_N_ELEMENTS(kinds));
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_assert_cmpint(document->bindings[i].kind, ==, kinds[i]);
        g_assert_cmpint(document->bindings[i].element, ==, owners[i]);
    }
    g_assert_cmpint(document->first_game_binding, ==, 4);
    g_assert_cmpstr(document->bindings[0].label, ==, "Leave");
    g_assert_false(document->bindings[0].in_bar);
    g_assert_cmpstr(document->handlers[1].id, ==, "on@1");
    g_assert_true(document->handlers[1].script->commands[0].handler == &document->handlers[0]);
}

static void test_all_errors_at_once(void)
{
    g_autofree char *errors = layout_errors("<layout start='push Menus Puase'>\n"
                                            "<!-- <a b='c'> --><action name='A' keys='Esc Entr'/>\n"
                                            "<stack id='Menus'/><buton id='设置' txt='a'/>\n"
                                            "<screens><activatable id='Pause'\n"
                                            "   modal = 'ture'/></screens></layout>");
    g_assert_cmpstr(errors, ==,
                    "t.xml:1:27: error: unknown screen \"Puase\"; did you mean \"Pause\"?\n"
                    "t.xml:2:46: error: unknown key \"Entr\"; did you mean \"Enter\"?\n"
                    "t.xml:3:20: error: unknown tag <buton>; did you mean \"button\"?\n"
                    "t.xml:3:35: error: <button> has no attribute \"txt\"; did you mean \"text\"?\n"
                    "t.xml:5:13: error: \"ture\" is not one of: false, true; did you mean \"true\"?");
}

static void test_faults(void)
{
    static const char *const cases[][2] = {
        {"<widget id='a'/><widget id='a'/>", "\"a\" is also used"},
        {"<widget id='a'><on id='a' event='Click'/></widget>", "\"a\" is also used"},
        {"<widget id=' '/>", "cannot be empty"},
        {"<action name='A'/><action name='A'/>", "declared twice"},
        {"<settings/><settings/>", "only one"},
        {"<on/>", "needs the attribute \"event\""},
        {"<activatable hide-cursor='false'/>", "needs \"input-mode\""},
        {"<stack><activatable/><activatable/></stack>", "at most one"},
        {"<queue><activatable/></queue>", "cannot be inside <queue>"},
        {"<stack transition='0,5'/>", "not a number"},
        {"<stack transition='nan'/>", "not a number"},
        {"<widget domain='D'/>", "unknown domain"},
        {"<widget allow='focus-los'/>", "did you mean \"focus-lost\""},
        {"<widget style='width: wide'/>", "wide"},
        {"<button do='press A'/>", "only in a scenario"},
        {"<button do='stop'/>", "\"on\" handler"},
        {"<var name='mode'/>", "is the name of a fact"},
        {"<var name='v' values='a A'/>", "listed twice"},
        {"<var name='v' values=''/>", "at least one value"},
        {"<var name='v'/><button do='let v maybe'/>", "not one of: false, true"},
        {"<var name='v'/><button do='if w = true: blur; else: blur'/>", "unknown fact or variable \"w\""},
        {"<button do='if mode = menu blur'/>", "a colon and a space must follow"},
        {"<button do='if mode = menu: blur; else blur'/>", "a colon must follow \"else\""},
        {"<button do='blur; end'/>", "has no \"if\" before it"},
        {"<button do='if mode = menu: press A'/>", "cannot be inside an \"if\""},
        {"<activatable context='C'/>", "unknown context"},
        {"<mapping action='A'/><action name='A'/>", "cannot be inside <layout>"},
        {"<widget id='a'><binding id='a' action='A'/></widget><action name='A'/>", "\"a\" is also used"},
        {"<button do='input-mode game @root'/>", "focuses the viewport"},
        {"<stack id='S'/><screens><widget id='W'/></screens><button do='push S W'/>", "not a screen"},
        {"<screens><widget id='W'/></screens><button do='add-to-viewport W yes=blur YES=blur'/>",
         "given twice"},
        {"<label>Hello</label>", "no text between"},
        {"<widget>", "does not close <widget>"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *xml = g_strdup_printf("<layout>%s</layout>", cases[i][0]);
        g_autofree char *errors = layout_errors(xml);
        assert_holds(errors, cases[i][1]);
        g_assert_null(strchr(errors, '\n'));
    }
}

static void test_other_files(void)
{
    static const char *const cases[][2] = {
        {"", "empty"},
        {"press A", "not XML"},
        {"<layout>\n<label>", "ends before <label> of line 2"},
        {"<layout><label text='Save & Quit'/></layout>", "&amp;"},
        {"<svg/>", "starts with <layout>"},
        {"<layout version='2'/>", "version \"2\""},
        {"<!DOCTYPE layout [<!ENTITY a 'b'>]><layout><label text='&a;'/></layout>", "expands no entities"},
        {"<!DOCTYPE layout [<!ENTITY a SYSTEM 'missing.txt'>]><layout>&a;</layout>", "expands no entities"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *errors = layout_errors(cases[i][0]);
        assert_holds(errors, cases[i][1]);
    }
}

static void test_encodings(void)
{
    static const char *const cases[][2] = {
        {"UTF-8", "\uFEFF"},
        {"UTF-16LE", "\uFEFF"},
        {"UTF-16BE", "\uFEFF<?xml version='1.0' encoding='UTF-16'?>"},
        {"UTF-16LE", "\uFEFF<?xml version='1.0' encoding='UTF-8'?>"},
        {"UTF-16LE", "<?xml version='1.0' encoding='UTF-16'?>"},
        {"GBK", "<?xml version='1.0' encoding='GBK'?>"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *xml =
            g_strconcat(cases[i][1], "<layout>\r\n<label id='设置' text='&lt;&amp;'/>\r\n</layout>", NULL);
        gsize size = 0;
        g_autofree char *bytes = g_convert(xml, -1, cases[i][0], "UTF-8", NULL, &size, NULL);
        g_autofree char *messages = NULL;
        g_autoptr(LmDocument) document = try_bytes(bytes, size, &messages);
        g_assert_cmpstr(messages, ==, "");
        g_assert_cmpstr(element_of(document, "设置")->text, ==, "<&");
        g_assert_cmpuint(element_of(document, "设置")->place.line, ==, 2);
    }
}

static char *repeated(const char *open, const char *close, guint count)
{
    GString *xml = g_string_new("<layout>");
    for (guint i = 0; i < count; i++)
        g_string_append(xml, open);
    for (guint i = 0; i < count; i++)
        g_string_append(xml, close);
    return g_string_free(g_string_append(xml, "</layout>"), FALSE);
}

static void test_depth_limit(void)
{
    g_autofree char *deepest = repeated("<widget><on event='Click'/>", "</widget>", LM_MAX_LEVELS);
    g_autoptr(LmDocument) document = read_layout(deepest);
    g_assert_cmpint(document->n_handlers, ==, LM_MAX_LEVELS);
    g_autofree char *too_deep = repeated("<widget>", "</widget>", LM_MAX_LEVELS + 1);
    g_autofree char *errors = layout_errors(too_deep);
    assert_holds(errors, "limit of 256 levels");
}

static void test_element_limit(void)
{
    g_autofree char *xml = repeated("<label/>\n", "", LM_MAX_ELEMENTS + 1);
    g_autofree char *errors = layout_errors(xml);
    assert_holds(errors, "t.xml:1000001:1: error: there are more elements than the limit");
}

static void test_attribute_limit(void)
{
    g_autoptr(GString) xml = g_string_new("<layout><label");
    for (guint i = 0; i < 1000; i++)
        g_string_append_printf(xml, " a%u=''", i);
    g_autofree char *errors = layout_errors(g_string_append(xml, "/></layout>")->str);
    assert_holds(errors, "limit of 256 attributes");
}

static void test_errors_are_capped(void)
{
    g_autofree char *xml = repeated("<button do='focus nobody'/>", "", 1000);
    g_autofree char *errors = layout_errors(xml);
    g_auto(GStrv) lines = g_strsplit(errors, "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, LM_MAX_MESSAGES + 1);
    assert_holds(lines[LM_MAX_MESSAGES], "more errors");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reader/tree", test_tree);
    g_test_add_func("/reader/dependent-defaults", test_dependent_defaults);
    g_test_add_func("/reader/listeners-are-grouped", test_listeners_are_grouped);
    g_test_add_func("/reader/all-errors-at-once", test_all_errors_at_once);
    g_test_add_func("/reader/faults", test_faults);
    g_test_add_func("/reader/other-files", test_other_files);
    g_test_add_func("/reader/encodings", test_encodings);
    g_test_add_func("/reader/depth-limit", test_depth_limit);
    g_test_add_func("/reader/element-limit", test_element_limit);
    g_test_add_func("/reader/attribute-limit", test_attribute_limit);
    g_test_add_func("/reader/errors-are-capped", test_errors_are_capped);
    return g_test_run();
}
