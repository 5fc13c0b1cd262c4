#include "import/lm-load.h"

#include "base/lm-text-file.h"
#include "base/lm-xml.h"
#include "document/lm-reader.h"
#include "import/unity/lm-uxml-tree.h"
#include "import/unity/lm-uxml.h"
#include "import/unreal/lm-unreal.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* A kind of file that people may take for one that Leafmost opens. */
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
    {".prefab", N_("this is a Unity prefab")},
    {".unity", N_("this is a Unity scene")},
    {".uasset", N_("this is an Unreal asset")},
    {NULL},
};

static const char *describe(const UnsupportedFormat *unsupported_formats, const char *mark)
{
    for (; mark && unsupported_formats->mark; unsupported_formats++) {
        if (g_ascii_strcasecmp(unsupported_formats->mark, mark) == 0)
            return _(unsupported_formats->description);
    }
    return NULL;
}

static LmDocument *refuse(LmPlace place, const char *description, LmDiagnostics *diagnostics)
{
    lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, place,
                       /* Translators: %s is a whole sentence, such as "this is an SVG image". */
                       _("%s. Leafmost reads its own <layout> files, Unity's UXML, and the output of "
                         "Unreal's CommonUI.DumpActivatableTree"),
                       description);
    return NULL;
}

typedef struct {
    char *name;
    LmPlace place;
} RootTag;

static bool note_root(gpointer data, const LmXmlTag *tag)
{
    *(RootTag *)data = (RootTag){g_strdup(tag->name), tag->place};
    return false;
}

/* Parses no further than the first tag. The name is NULL if the bytes do not start as XML. */
static RootTag find_root_tag(const char *file, GBytes *bytes)
{
    static const LmXmlCallbacks callbacks = {note_root};
    g_autoptr(LmDiagnostics) unheard = lm_diagnostics_new();
    RootTag root = {NULL};
    lm_xml_parse(file, bytes, &callbacks, &root, unheard);
    return root;
}

static LmDocument *refuse_xml(RootTag root, LmDiagnostics *diagnostics)
{
    const char *known = describe(by_root_tag, root.name);
    g_autofree char *unknown = g_strdup_printf(_("this is XML that starts with <%s>"), root.name);
    return refuse(root.place, known ? known : unknown, diagnostics);
}

static LmDocument *load_text(const char *file, GBytes *bytes, const LmLoadOptions *options,
                             LmDiagnostics *diagnostics)
{
    LmPlace place = {file, 1, 1};
    const char *known = describe(by_extension, strrchr(file, '.'));
    if (known)
        return refuse(place, known, diagnostics);
    g_autofree char *text = lm_text_decode(file, bytes, NULL, diagnostics);
    if (!text)
        return NULL;
    /* The XML reader says what is wrong with an empty file or a broken first tag. */
    char first = text[strspn(text, " \t\r\n")];
    if (first == '<' || first == '\0')
        return lm_layout_read(file, bytes, diagnostics);
    if (lm_unreal_is_dump(text))
        return lm_unreal_read(file, text, options->input_ini, diagnostics);
    if (lm_unreal_is_input_ini(text))
        return refuse(place,
                      _("this is Unreal's input settings: open a dump, and give this file with --input-ini"),
                      diagnostics);
    return refuse(place, _("this is text, but neither XML nor a dump"), diagnostics);
}

LmDocument *lm_load_bytes(const char *file, GBytes *bytes, const LmLoadOptions *options,
                          LmDiagnostics *diagnostics)
{
    static const LmLoadOptions none = {NULL};
    if (!options)
        options = &none;
    RootTag root = find_root_tag(file, bytes);
    g_autofree char *name = root.name;
    if (!name)
        return load_text(file, bytes, options, diagnostics);
    if (lm_uxml_is_root_tag(name))
        return lm_uxml_read(file, bytes, options->theme, diagnostics);
    if (g_ascii_strcasecmp(name, "layout") == 0)
        return lm_layout_read(file, bytes, diagnostics);
    return refuse_xml(root, diagnostics);
}

LmDocument *lm_load_file(const char *file, const LmLoadOptions *options, LmDiagnostics *diagnostics)
{
    g_autoptr(GBytes) bytes = lm_file_read(file, diagnostics);
    return bytes ? lm_load_bytes(file, bytes, options, diagnostics) : NULL;
}
