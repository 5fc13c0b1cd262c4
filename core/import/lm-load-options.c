#include "import/lm-load-options.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const LmLoadOption table[] = {
    [LM_LOAD_OPTION_THEME] = {"theme", N_("A theme in place of the Unity panel's own"), N_("FILE"),
                              (const char *const[]){"tss", "uss", NULL}, offsetof(LmLoadOptions, theme)},
    [LM_LOAD_OPTION_INPUT_INI] = {"input-ini", N_("The DefaultInput.ini that gives an Unreal dump its keys"),
                                  N_("FILE"), (const char *const[]){"ini", NULL},
                                  offsetof(LmLoadOptions, input_ini)},
    [LM_LOAD_OPTION_SCREEN] = {"screen", N_("The size of the screen in pixels, such as 1280x720"), N_("WxH"),
                               NULL, offsetof(LmLoadOptions, screen)},
    [LM_LOAD_OPTION_DPI] = {"dpi", N_("The screen's dots per inch, for Unity's panels (default: 96)"),
                            N_("N"), NULL, offsetof(LmLoadOptions, dpi)},
};
G_STATIC_ASSERT(G_N_ELEMENTS(table) == LM_N_LOAD_OPTIONS);
G_STATIC_ASSERT(sizeof(LmLoadOptions) == LM_N_LOAD_OPTIONS * sizeof(char *));

const LmLoadOption *lm_load_option(LmLoadOptionId id)
{
    g_assert(id < LM_N_LOAD_OPTIONS);
    return &table[id];
}

bool lm_path_has_extension(const char *path, const char *const *extensions)
{
    const char *dot = strrchr(path, '.');
    for (; dot && *extensions; extensions++)
        if (g_ascii_strcasecmp(dot + 1, *extensions) == 0)
            return true;
    return false;
}

LmIndex lm_load_option_for_file(const char *path)
{
    for (LmIndex id = 0; id < LM_N_LOAD_OPTIONS; id++)
        if (table[id].extensions && lm_path_has_extension(path, table[id].extensions))
            return id;
    return LM_NONE;
}

const char *lm_load_options_get(const LmLoadOptions *options, LmLoadOptionId id)
{
    return G_STRUCT_MEMBER(const char *, options, lm_load_option(id)->offset);
}

void lm_load_options_set(LmLoadOptions *options, LmLoadOptionId id, const char *value)
{
    G_STRUCT_MEMBER(const char *, options, lm_load_option(id)->offset) = value;
}

LmLoadOptions lm_load_options_copy(const LmLoadOptions *options)
{
    LmLoadOptions copy = {NULL};
    for (LmLoadOptionId id = 0; id < LM_N_LOAD_OPTIONS; id++)
        lm_load_options_set(&copy, id, g_strdup(lm_load_options_get(options, id)));
    return copy;
}

void lm_load_options_clear(LmLoadOptions *options)
{
    for (LmLoadOptionId id = 0; id < LM_N_LOAD_OPTIONS; id++)
        g_free((char *)lm_load_options_get(options, id));
    *options = (LmLoadOptions){NULL};
}

static void add_flags(LmLoadOptions *options, char ***screens, GOptionContext *context)
{
    GOptionEntry entries[LM_N_LOAD_OPTIONS + 1] = {G_OPTION_ENTRY_NULL};
    for (LmLoadOptionId id = 0; id < LM_N_LOAD_OPTIONS; id++)
        entries[id] = (GOptionEntry){
            .long_name = table[id].flag,
            .arg = G_OPTION_ARG_FILENAME,
            .arg_data = G_STRUCT_MEMBER_P(options, table[id].offset),
            .description = table[id].description,
            .arg_description = table[id].placeholder,
        };
    if (screens) {
        entries[LM_LOAD_OPTION_SCREEN].arg = G_OPTION_ARG_FILENAME_ARRAY;
        entries[LM_LOAD_OPTION_SCREEN].arg_data = screens;
    }
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

void lm_load_options_add_flags(LmLoadOptions *options, GOptionContext *context)
{
    add_flags(options, NULL, context);
}

void lm_load_options_add_flags_with_screens(LmLoadOptions *options, char ***screens, GOptionContext *context)
{
    add_flags(options, screens, context);
}

char *lm_load_options_describe(void)
{
    GString *lines = g_string_new(NULL);
    for (LmLoadOptionId id = 0; id < LM_N_LOAD_OPTIONS; id++) {
        g_autofree char *usage = g_strconcat(table[id].flag, "=", _(table[id].placeholder), NULL);
        g_string_append_printf(lines, "  --%-16s %s\n", usage, _(table[id].description));
    }
    return g_string_free(lines, FALSE);
}
