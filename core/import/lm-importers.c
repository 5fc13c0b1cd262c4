#include "import/lm-importer.h"

/* A log has no signature, so its importer accepts any text and comes last. */
static const LmImporter *const importers[] = {
    &lm_unreal_importer, &lm_layout_importer, &lm_uxml_importer, &lm_dump_importer, NULL,
};

const LmImporter *const *lm_importers(void)
{
    return importers;
}

LmBuilder *lm_import_new_builder(const LmImport *import, LmFormat format)
{
    LmBuilder *builder = lm_builder_new(import->path, format, import->diagnostics);

    lm_builder_set_companion(builder, import->companion);
    return builder;
}

bool lm_load_option_applies(LmLoadOptionId id, LmFormat format)
{
    g_return_val_if_fail(id < LM_N_LOAD_OPTIONS, false);

    if (id == LM_LOAD_OPTION_SCREEN)
        return true;
    for (const LmImporter *const *importer = importers; *importer; importer++)
        if ((*importer)->format == format && (*importer)->options & 1U << id)
            return true;
    return false;
}

GStrv lm_importers_list_extensions(void)
{
    g_autoptr(GStrvBuilder) extensions = g_strv_builder_new();
    for (const LmImporter *const *importer = importers; *importer; importer++)
        g_strv_builder_addv(extensions, (const char **)(*importer)->extensions);
    for (LmLoadOptionId id = 0; id < LM_N_LOAD_OPTIONS; id++)
        if (lm_load_option(id)->extensions)
            g_strv_builder_addv(extensions, (const char **)lm_load_option(id)->extensions);
    return g_strv_builder_end(extensions);
}
