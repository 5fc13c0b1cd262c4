/* Opens Leafmost's own layout files. */
#include "document/lm-reader.h"
#include "import/lm-importer.h"
#include "import/lm-unsupported.h"

/* It also takes XML that is empty or broken before its first tag, so that the parser says what is wrong. */
static bool probe(const LmImport *import)
{
    if (import->root_tag)
        return g_ascii_strcasecmp(import->root_tag, "layout") == 0;
    return import->is_xml && !lm_unsupported_has_extension(import->path);
}

static LmDocument *load(const LmImport *import)
{
    return lm_layout_read_with_progress(import->path, import->bytes, import->progress, import->diagnostics);
}

const LmImporter lm_layout_importer = {
    .name = "layout",
    .format = LM_FORMAT_LAYOUT,
    .extensions = (const char *const[]){"xml", NULL},
    .probe = probe,
    .load = load,
};
