/* An Unreal project in a folder of the test's own. It starts as the sample game. */
#pragma once

#include "document/lm-writer.h"
#include "import/lm-load.h"
#include "tests/check/check-helpers.h"
#include "tests/import/unreal/sample-game.h"

typedef struct {
    char *root;
    const char *screen; /* the option */
    LmDocument *document;
    char *layout;   /* the document, converted */
    char *messages; /* of the last load, one a line */
} Project;

static inline void project_set_up(Project *project, gconstpointer version)
{
    project->root = g_dir_make_tmp("leafmost-XXXXXX", NULL);
    save_sample_game(version, project->root);
}

static inline void unload(Project *project)
{
    g_clear_pointer(&project->document, lm_document_unref);
    g_clear_pointer(&project->layout, g_free);
    g_clear_pointer(&project->messages, g_free);
}

static inline void project_tear_down(Project *project, gconstpointer version)
{
    unload(project);
    remove_folder(project->root);
    g_free(project->root);
}

#define ADD_TEST(path, test) g_test_add(path, Project, ASSET_NEWEST, project_set_up, test, project_tear_down)
#define TEST(name) static void name(Project *project, gconstpointer version)

static inline void load(Project *project, const char *name)
{
    g_autofree char *path = g_build_filename(project->root, name, NULL);
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    GString *messages = g_string_new(NULL);
    unload(project);
    project->document = lm_load_file(path, &(LmLoadOptions){.screen = project->screen}, diagnostics);
    for (guint i = 0; i < lm_diagnostics_count(diagnostics); i++) {
        g_autofree char *line = lm_diagnostic_format(lm_diagnostics_get(diagnostics, i));
        g_string_append_printf(messages, "%s\n", line);
    }
    project->messages = g_string_free(messages, FALSE);
    project->layout = project->document ? lm_layout_write(project->document) : NULL;
}

static inline Asset *new_screen(const char *defaults)
{
    Asset *asset = blueprint_new(ASSET_NEWEST, "Widget", "W", ACTIVATABLE, defaults);
    asset_add_widget(asset, NULL, "Root", "Overlay", "", NULL);
    return asset;
}

/* Saves the asset as W and opens it. */
static inline void open_asset(Project *project, Asset *asset)
{
    asset_save(asset, project->root, "Content/W");
    load(project, "Content/W.uasset");
    if (!project->document)
        g_error("%s", project->messages);
}

#define assert_has(text, part)                                                                               \
    G_STMT_START                                                                                             \
    {                                                                                                        \
        if (!strstr(text, part))                                                                             \
            g_error("%s: no “%s” in:\n%s", G_STRLOC, part, text);                                            \
    }                                                                                                        \
    G_STMT_END

/* Runs a scenario, a line at a time, whose expectations must hold. */
static inline void assert_plays(const LmDocument *document, const char *scenario)
{
    g_autoptr(LmSim) sim = lm_sim_new((LmDocument *)document);
    g_auto(GStrv) lines = g_strsplit(scenario, "\n", -1);
    for (char **line = lines; *line; line++)
        if (play(sim, *line) != LM_OUTCOME_OK)
            g_error("“%s” failed", *line);
}

static inline bool finds(const Project *project, LmCheckCode code)
{
    g_autoptr(LmCheck) check = lm_check_run(project->document, &LM_DEFAULT_LIMITS, NULL);
    return find_code(check, code) != NULL;
}
