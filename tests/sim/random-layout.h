/* Seeded random layouts and scenarios, which mix every feature with every other. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    RANDOM_SCREENS = 3
};

/* Every layout has these elements, each exactly once, so any command may name any of them. */
typedef struct {
    const char *tag;
    char prefix;
    int count;
} RandomKind;

enum {
    RANDOM_WIDGET,
    RANDOM_BUTTON,
    RANDOM_TOGGLE,
    RANDOM_NODE,
    RANDOM_STACK,
    RANDOM_QUEUE,
    RANDOM_BAR,
    RANDOM_KINDS
};

static const RandomKind random_kinds[RANDOM_KINDS] = {
    {"widget", 'w', 5}, {"button", 'b', 5}, {"toggle", 't', 2},     {"activatable", 'n', 7},
    {"stack", 's', 2},  {"queue", 'q', 1},  {"action-bar", 'r', 1},
};

enum {
    RANDOM_HANDLERS = 14
};

typedef struct {
    GRand *rand;
    GString *text;
    bool changes_handlers; /* handlers may register others, which is where D22 lets pruning show */
    int made[RANDOM_KINDS];
    int handlers;
    bool has_domains;
} Generator;

static inline int roll(Generator *generator, int sides)
{
    return g_rand_int_range(generator->rand, 0, sides);
}

/* One of the words that `choices` has between bars. */
static inline void put_choice(Generator *generator, const char *choices)
{
    g_auto(GStrv) words = g_strsplit(choices, "|", -1);

    g_string_append(generator->text, words[roll(generator, (int)g_strv_length(words))]);
}

static inline void put_name(Generator *generator, int kind)
{
    g_string_append_printf(generator->text, "%c%d", random_kinds[kind].prefix,
                           roll(generator, random_kinds[kind].count));
}

static inline void put_placeholder(Generator *generator, char letter)
{
    switch (letter) {
    case 'E':
        put_name(generator, roll(generator, RANDOM_KINDS));
        break;
    case 'N':
        if (roll(generator, 3))
            put_name(generator, RANDOM_NODE);
        else
            g_string_append_printf(generator->text, "S%d", roll(generator, RANDOM_SCREENS));
        break;
    case 'C':
        put_name(generator, roll(generator, 3) ? RANDOM_STACK : RANDOM_QUEUE);
        break;
    case 'T':
        put_name(generator, RANDOM_TOGGLE);
        break;
    case 'S':
        g_string_append_printf(generator->text, "S%d", roll(generator, RANDOM_SCREENS));
        break;
    case 'H':
        g_string_append_printf(generator->text, "h%d", roll(generator, RANDOM_HANDLERS));
        break;
    case 'P':
        g_string_append_printf(generator->text, "%d %d", roll(generator, 420), roll(generator, 320));
        break;
    case 'B':
        put_choice(generator, "true|true|false");
        break;
    case 'V':
        put_choice(generator, "visible|visible|self-hit-test-invisible|hit-test-invisible|hidden|collapsed");
        break;
    case 'K':
        put_choice(generator, "Escape|Enter|Tab|Down|Right|W|X|Pad_A|Pad_B|LeftMouseButton|RightMouseButton");
        break;
    case 'A':
        put_choice(generator, "Back|Use|Walk|Scrap|Zoom");
        break;
    default:
        put_choice(generator, "KeyDown|KeyUp|PointerDown|PointerDown|MouseDown|PointerUp|Click|PointerEnter|"
                              "FocusIn|FocusOut|Blur|Change|"
                              "NavigationMove|NavigationSubmit|PointerCaptureOut|AttachToPanel|"
                              "DetachFromPanel|GeometryChanged");
    }
}

/* One of the forms between bars, with each % and its letter filled in. */
static inline void put_form(Generator *generator, const char *forms)
{
    g_auto(GStrv) choices = g_strsplit(forms, "|", -1);

    for (const char *each = choices[roll(generator, (int)g_strv_length(choices))]; *each; each++) {
        if (*each == '%')
            put_placeholder(generator, *++each);
        else
            g_string_append_c(generator->text, *each);
    }
}

static inline void put_effect(Generator *generator)
{
    if (roll(generator, 25) == 0)
        put_form(generator,
                 "remove %E|remove %S|set %N layer 40|close-gate|if active n0 = true and flag = true: leave");
    else if (generator->changes_handlers && roll(generator, 8) == 0)
        put_form(generator, "register %H|unregister %H");
    else if (roll(generator, 6) == 0)
        put_form(generator,
                 "let flag %B|add-context Ui|add-context Ui -1|remove-context Ui|remove-context "
                 "Pawn|add-context Pawn|"
                 "input-mode ui|input-mode ui %E|input-mode game|input-mode game-and-ui|add-to-viewport %S|"
                 "add-to-viewport Toast -1|remove Toast|answer yes|push %C %S yes=blur|register "
                 "zoom|unregister zoom|"
                 "register peek|unregister peek|if flag = true: activate %N|if focus != none or mode = menu: "
                 "focus %E");
    else
        put_form(generator,
                 "activate %N|activate %N|deactivate %N|deactivate %N|push %C %S|push %C %S|pop %C|clear "
                 "%C|focus %E|blur|"
                 "capture %E|release %E|set %E enabled %B|set %E visibility %V|set %T value %B|send %e %E|"
                 "send %e %E immediate|send %e %E direct");
}

static inline void put_script(Generator *generator, const char *attribute, bool in_handler)
{
    g_string_append_printf(generator->text, " %s='", attribute);
    for (int left = 1 + roll(generator, 2); left > 0; left--) {
        if (in_handler && roll(generator, 3) == 0)
            put_choice(generator, "stop|stop|stop-immediate|ignore-event|exit-gui");
        else
            put_effect(generator);
        g_string_append(generator->text, left > 1 ? "; " : "'");
    }
}

static inline void maybe_put(Generator *generator, int one_in, const char *forms)
{
    if (roll(generator, one_in) == 0)
        put_form(generator, forms);
}

static inline void put_handler(Generator *generator)
{
    g_string_append_printf(generator->text, "<on id='h%d'", generator->handlers++);
    put_form(generator, " event='%e'| event='%e' phase='trickle'");
    maybe_put(generator, 4, " kind='default'| include-disabled='true'| registered='false'| target='%E'");
    if (roll(generator, 2))
        put_script(generator, "do", true);
    g_string_append(generator->text, "/>\n");
}

static inline void put_binding(Generator *generator)
{
    put_form(generator, "<binding action='%A'");
    maybe_put(
        generator, 2,
        " mode='game'| event='released'| consume='false'| persistent='true'| priority='3'| in-bar='false'");
    if (roll(generator, 2))
        put_script(generator, "do", false);
    g_string_append(generator->text, "/>\n");
}

static inline void put_node_attributes(Generator *generator)
{
    maybe_put(generator, 2, " auto-activate='true'");
    maybe_put(generator, 2,
              " input-mode='menu'| input-mode='all'| input-mode='game' mouse-capture='permanent'| "
              "input-mode='all' mouse-capture='during-mouse-down'");
    maybe_put(generator, 2, " back-handler='true' back-in-bar='%B'");
    maybe_put(generator, 2, " focus-target='%E' restore-focus='%B'");
    maybe_put(generator, 4,
              " modal='true'| activation-focus='false'| activated-visibility='visible' "
              "deactivated-visibility='%V'");
    maybe_put(generator, 6, " context='Ui'| context='Pawn' context-priority='2'");
    if (generator->has_domains)
        maybe_put(generator, 3, " domain='D0'| domain='D1'");
    if (roll(generator, 6) == 0)
        put_script(generator, roll(generator, 2) ? "on-activated" : "on-deactivated", false);
}

static inline int count_unmade(const Generator *generator)
{
    int count = 0;

    for (int kind = 0; kind < RANDOM_KINDS; kind++)
        count += random_kinds[kind].count - generator->made[kind];
    return count;
}

static inline void put_element(Generator *generator, int depth);

static inline void put_content(Generator *generator, int depth, int n_children)
{
    if (generator->handlers < RANDOM_HANDLERS && roll(generator, 2))
        put_handler(generator);
    if (roll(generator, 3) == 0)
        put_binding(generator);
    for (; n_children > 0 && count_unmade(generator) > 0; n_children--)
        put_element(generator, depth + 1);
}

static inline void put_element(Generator *generator, int depth)
{
    int kind = roll(generator, RANDOM_KINDS);

    while (generator->made[kind] == random_kinds[kind].count)
        kind = (kind + 1) % RANDOM_KINDS;
    g_string_append_printf(generator->text, "<%s id='%c%d'", random_kinds[kind].tag,
                           random_kinds[kind].prefix, generator->made[kind]++);
    if (kind <= RANDOM_TOGGLE) {
        int left = roll(generator, 250);
        int top = roll(generator, 200);

        g_string_append_printf(
            generator->text,
            " style='position: absolute; left: %dpx; top: %dpx; width: 150px; height: 100px'", left, top);
    }
    if (kind == RANDOM_WIDGET)
        maybe_put(generator, 2,
                  " focusable='true'| focusable='true' delegates-focus='true'| enabled='false'");
    else if (kind == RANDOM_BUTTON)
        put_script(generator, "do", false);
    else if (kind == RANDOM_NODE)
        put_node_attributes(generator);
    else if (kind == RANDOM_STACK || kind == RANDOM_QUEUE)
        put_form(generator, " transition='0'| transition='0'| transition='0.1'");
    g_string_append(generator->text, ">\n");
    put_content(generator, depth,
                (kind == RANDOM_WIDGET || kind == RANDOM_NODE) && depth < 4 ? roll(generator, 3) : 0);
    g_string_append_printf(generator->text, "</%s>\n", random_kinds[kind].tag);
}

static inline char *random_layout(GRand *rand, bool changes_handlers)
{
    Generator generator = {rand, g_string_new(NULL), changes_handlers};

    generator.has_domains = roll(&generator, 3) == 0;
    put_form(&generator, "<layout version='1' width='400' height='300' start='push %C %S'>\n<settings "
                         "back-action='Back' default-config='%B'");
    put_form(&generator, "/>\n| binding-scope='receiving'/>\n");
    g_string_append(
        generator.text,
        "<action name='Back' keys='Escape Pad_B'/><action name='Use' keys='X Pad_A'/>\n"
        "<action name='Walk' keys='W'/><action name='Scrap' keys='X' hold='0.1' rollback='0.2'/>\n"
        "<game><binding action='Walk'/><binding action='Walk' event='released'/></game>\n"
        "<var name='flag'/><action name='Zoom' keys='W' generic='false'/><action name='Peek' keys='W X'/>\n"
        "<context id='Pawn' added='true'><binding id='peek' action='Peek'/></context>\n"
        "<context id='Ui' priority='1'><mapping action='Zoom' keys='W'/><binding id='zoom' "
        "action='Zoom'/></context>\n"
        "<screens><widget id='Toast' visibility='hit-test-invisible'/></screens>\n");
    if (generator.has_domains)
        put_form(&generator, "<domain name='D0' input-mode='all'/><domain name='D1'/>\n|<domain name='D0' "
                             "behavior='never-block'/><domain name='D1' inner-behavior='never-block'/>\n");
    g_string_append(generator.text, "<screens>\n");
    for (int screen = 0; screen < RANDOM_SCREENS; screen++) {
        g_string_append_printf(generator.text, "<activatable id='S%d'", screen);
        put_node_attributes(&generator);
        g_string_append(generator.text, ">\n");
        put_content(&generator, 2, 2);
        g_string_append(generator.text, "</activatable>\n");
    }
    g_string_append(generator.text, "</screens>\n");
    while (count_unmade(&generator) > 0)
        put_element(&generator, 0);
    g_string_append(generator.text, "<widget visibility='hit-test-invisible'>\n");
    while (generator.handlers < RANDOM_HANDLERS)
        put_handler(&generator);
    g_string_append(generator.text, "</widget>\n</layout>\n");
    return g_string_free(generator.text, FALSE);
}

static inline char *random_scenario(GRand *rand, int n_commands)
{
    Generator generator = {rand, g_string_new(NULL), true};

    for (int i = 0; i < n_commands; i++) {
        if (roll(&generator, 3) == 0)
            put_effect(&generator);
        else if (roll(&generator, 8) == 0)
            put_form(
                &generator,
                "close-gate|open-gate|open-gate|open-gate|push-context|pop-context|settle off|settle "
                "on|settle on|"
                "suspend-input on|suspend-input off|suspend-input off|binding-scope receiving|show calls");
        else
            put_form(&generator, "press %K|press %K|down %K|up %K|repeat %K|hold %K 0.15|click %P|click "
                                 "%P|move %P|tap %P|wheel 1|tick|wait 0.1");
        g_string_append_c(generator.text, '\n');
    }
    return g_string_free(generator.text, FALSE);
}
