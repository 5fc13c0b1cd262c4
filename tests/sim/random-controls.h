/* Seeded random layouts with every control, under each engine, and scenarios that operate them. */
#pragma once

#include "tests/sim/random-layout.h"

typedef struct {
    char *layout, *scenario;
} RandomRun;

static inline void random_run_clear(RandomRun *run)
{
    g_free(run->layout);
    g_free(run->scenario);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RandomRun, random_run_clear)

static inline void put_control_name(Generator *generator)
{
    put_choice(generator, "slider|field|choice|list|view|fold|tabs|pages|radios|inner|page0|page1");
}

static inline void put_control_effect(Generator *generator)
{
    if (roll(generator, 2)) {
        put_choice(generator, "set slider value 1|set field value abc|set choice value 2|set list value 1|"
                              "set list items 2|set list items 0|set view value 30|set fold value false|"
                              "set tabs value 1|set pages value 0|set pages value 1|set radios value 1|blur");
        return;
    }
    int form = roll(generator, 12);

    g_string_append(generator->text, form < 8 ? "focus " : form < 11 ? "set " : "remove ");
    put_control_name(generator);
    if (form >= 8 && form < 11)
        put_form(generator, " enabled %B| visibility %V");
}

/* `start` is the start tag without its bracket, and one of `attributes` is added to it. */
static inline void put_control(Generator *generator, const char *start, const char *attributes,
                               const char *rest)
{
    int left = roll(generator, 300);
    int top = roll(generator, 240);

    g_string_append_printf(generator->text,
                           "%s style='position: absolute; left: %dpx; top: %dpx; width: 100px; height: 60px'",
                           start, left, top);
    put_form(generator, attributes);
    g_string_append_c(generator->text, '>');
    if (roll(generator, 3) == 0) {
        put_form(generator, "<on event='%e' do='|<on event='Change' do='|<on event='FocusOut' do='");
        put_control_effect(generator);
        put_choice(generator, "'/>|; stop'/>");
    }
    g_string_append(generator->text, rest);
}

static inline void put_controls(Generator *generator, bool is_unreal)
{
    put_control(generator, "<slider id='slider'",
                is_unreal ? " step='0.25'| requires-lock='false'| analog='true'"
                          : " page-size='2'| integer='true'| direction='vertical' inverted='true'",
                "</slider>\n");
    put_control(generator, "<text-field id='field'",
                is_unreal ? " frame='%B' clears-focus='%B'| multiline='true'"
                          : " is-delayed='%B'| multiline='true'| max-length='3'",
                "</text-field>\n");
    put_control(generator, "<dropdown id='choice' choices='A,B,C'", "| value='1'", "</dropdown>\n");
    put_control(generator, "<list id='list' items='6'", is_unreal ? "| columns='2' wrap='%B'" : "| value='2'",
                is_unreal ? "<button/></list>\n" : "</list>\n");
    put_control(generator, "<scroll-view id='view'", "| direction='both'",
                "<button id='inner' style='height: 90px'/><toggle style='height: 90px'/></scroll-view>\n");
    put_control(generator, "<foldout id='fold' text='More'", " value='%B'", "<button/></foldout>\n");
    put_control(generator, "<radio-group id='radios' choices='A,B'", "| value='0'", "</radio-group>\n");
    put_control(generator, "<tabs id='tabs' choices='A,B' switcher='pages'",
                is_unreal ? " next='Use' previous='Walk' wrap='%B'" : "| value='1'", "</tabs>\n");
    put_control(generator, "<switcher id='pages'",
                is_unreal ? " transition='0.1'| transition='0'| kind='plain'| kind='visibility'"
                          : "| value='1'",
                is_unreal ? "<activatable id='page0' input-mode='menu'><button/></activatable>"
                            "<activatable id='page1'><button selectable='true' hold='0.1'/></activatable>"
                            "</switcher>\n"
                          : "<button id='page0'/><toggle id='page1'/></switcher>\n");
}

/* Unity has no router, so its layouts hold only the controls. The others hold a whole random layout too. */
static inline RandomRun random_control_run(GRand *rand, const char *engine, int n_commands)
{
    bool has_router = !g_str_equal(engine, "unity");
    g_autofree char *around = has_router ? random_layout(rand, false)
                                         : g_strdup("<layout width='400' height='300'><settings /></layout>");
    g_autofree char *settings = g_strdup_printf("<settings engine='%s' ", engine);
    Generator layout = {rand, g_string_new(around)};
    Generator scenario = {rand, g_string_new(NULL)};

    g_string_replace(layout.text, "<settings ", settings, 1);
    g_string_replace(layout.text, "</layout>", "", 1);
    put_controls(&layout, g_str_equal(engine, "unreal"));
    g_string_append(layout.text, "</layout>\n");
    for (int i = 0; i < n_commands; i++) {
        if (has_router && roll(&scenario, 6) == 0)
            put_effect(&scenario);
        else if (roll(&scenario, 3) == 0)
            put_control_effect(&scenario);
        else
            put_form(&scenario,
                     "press %K|press %K|press Enter|press Down|press Right|press End|down %K|up %K|"
                     "click %P|click %P|drag %P %P|move %P|wheel 1|type a1|wait 0.1");
        g_string_append_c(scenario.text, '\n');
    }
    return (RandomRun){g_string_free(layout.text, FALSE), g_string_free(scenario.text, FALSE)};
}

/* Half the seeds give a layout without controls, and the rest take the engines in turn. */
static inline RandomRun random_run(GRand *rand, guint32 seed, bool changes_handlers, int n_commands)
{
    static const char *const engines[] = {"combined", "unity", "unreal"};

    if (seed % 2)
        return random_control_run(rand, engines[seed / 2 % G_N_ELEMENTS(engines)], n_commands);

    char *layout = random_layout(rand, changes_handlers);
    return (RandomRun){layout, random_scenario(rand, n_commands)};
}
