#include "import/lm-unsupported.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* A kind of file that people may mistake for one that Leafmost opens. */
typedef struct {
    const char *mark;
    const char *description;
} UnsupportedFormat;

static const UnsupportedFormat by_root_tag[] = {
    {"interface", N_("this is a GtkBuilder interface")},
    {"svg", N_("this is an SVG image")},
    {"html", N_("this is an HTML page")},
    {"ui", N_("this is a Qt Designer form")},
    {"schema", N_("this is an XML schema")},
    {NULL},
};

static const UnsupportedFormat by_extension[] = {
    {".uss", N_("this is a style sheet: open a .uxml file that uses it, or give it with --theme")},
    {".tss", N_("this is a theme: open a .uxml file, and give the theme with --theme")},
    {".scenario", N_("this is a scenario: give it after the layout that it is for")},
    {".meta", N_("this is Unity's record of an asset: open the file beside it, without “.meta”")},
    {".umap", N_("this is an Unreal level: open the project, or one of its Widget Blueprints")},
    {NULL},
};

static const char *describe(const UnsupportedFormat *formats, const char *mark)
{
    for (; mark && formats->mark; formats++) {
        if (g_ascii_strcasecmp(formats->mark, mark) == 0)
            return _(formats->description);
    }
    return NULL;
}

void lm_unsupported_refuse(LmPlace place, const char *description, LmDiagnostics *diagnostics)
{
    lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, place,
                       /* Translators: %s is a whole sentence, such as "this is an SVG image". */
                       _("%s. Leafmost reads Unreal and Unity projects, its own <layout> files, Unity's "
                         "UXML, and the output of "
                         "Unreal's CommonUI.DumpActivatableTree"),
                       description);
}

bool lm_unsupported_has_extension(const char *path)
{
    return describe(by_extension, strrchr(path, '.')) != NULL;
}

void lm_unsupported_explain(const LmImport *import)
{
    if (!import->root_tag) {
        const char *known = describe(by_extension, strrchr(import->path, '.'));
        lm_unsupported_refuse((LmPlace){import->path, 1, 1},
                              known ? known : _("this file is neither XML nor a dump"), import->diagnostics);
        return;
    }
    const char *known = describe(by_root_tag, import->root_tag);
    g_autofree char *unknown = g_strdup_printf(_("this is XML that starts with <%s>"), import->root_tag);
    lm_unsupported_refuse(import->root_place, known ? known : unknown, import->diagnostics);
}
