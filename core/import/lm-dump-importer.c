/* Opens what Unreal's CommonUI.DumpActivatableTree prints, alone or within a log. */
#include "base/lm-text-file.h"
#include "import/lm-importer.h"
#include "import/lm-unsupported.h"
#include "import/unreal/lm-unreal-notes.h"
#include "import/unreal/lm-unreal.h"

#include <glib/gi18n-lib.h>

/* Only reading all of a log shows whether it holds a dump, so load() has the last word. */
static bool probe(const LmImport *import)
{
    return !import->is_folder && !import->is_xml && !lm_unsupported_has_extension(import->path);
}

static void refuse_text_without_dump(const LmImport *import, const LmUnrealLog *log)
{
    const char *description = _("this file is neither XML nor a dump");
    if (log->is_input_ini)
        description = _("this is Unreal's input settings: open a dump, and give this file with --input-ini");
    else if (log->messages->len > 0)
        description = _("this log has no dump: run CommonUI.DumpActivatableTree in the game's console");
    lm_unsupported_refuse((LmPlace){import->path, 1, 1}, description, import->diagnostics);
}

static LmInputIni *read_ini(const char *file, LmDiagnostics *diagnostics)
{
    g_autofree char *text = lm_text_file_read(file, NULL, diagnostics);
    return text ? lm_input_ini_parse(file, text, diagnostics) : NULL;
}

static LmDump *read_dump(const LmImport *import)
{
    g_autoptr(LmUnrealLog) log =
        lm_unreal_log_read(import->path, import->bytes, import->progress, import->diagnostics);
    if (!log)
        return NULL;
    lm_unreal_log_report(log, import->diagnostics);
    if (log->n_dumps > 0)
        return lm_dump_parse(log, import->diagnostics);
    refuse_text_without_dump(import, log);
    return NULL;
}

static LmDocument *load(const LmImport *import)
{
    const char *ini_file = import->options->input_ini;
    g_autoptr(LmDump) dump = read_dump(import);
    g_autoptr(LmInputIni) ini = dump && ini_file ? read_ini(ini_file, import->diagnostics) : NULL;
    if (!dump || (ini_file && !ini))
        return NULL;
    g_auto(LmDumpActions) actions = lm_dump_actions_collect(dump, ini, import->diagnostics);
    g_autoptr(GPtrArray) notes = lm_dump_notes(dump, &actions, ini != NULL, import->diagnostics);

    g_autoptr(LmBuilder) builder = lm_builder_new(import->path, LM_FORMAT_UNREAL_DUMP, import->diagnostics);
    if (ini_file)
        lm_builder_add_source(builder, ini_file);
    lm_dump_build(builder, dump, &actions, notes);
    return lm_builder_finish(builder);
}

const LmImporter lm_dump_importer = {
    .name = "unreal-dump",
    .format = LM_FORMAT_UNREAL_DUMP,
    .extensions = (const char *const[]){"log", "txt", NULL},
    .options = 1U << LM_LOAD_OPTION_INPUT_INI,
    .streams = true,
    .probe = probe,
    .load = load,
};
