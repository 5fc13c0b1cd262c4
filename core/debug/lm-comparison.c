#include "debug/lm-comparison.h"

#include <glib/gi18n-lib.h>

LmComparison *lm_comparison_new(LmDocument *before, LmDocument *after)
{
    LmComparison *comparison = g_new0(LmComparison, 1);

    comparison->documents[LM_BEFORE] = lm_document_ref(before);
    comparison->documents[LM_AFTER] = lm_document_ref(after);
    comparison->differences = g_ptr_array_new_with_free_func((GDestroyNotify)lm_difference_free);
    comparison->left_out = g_ptr_array_new_with_free_func(g_free);
    return comparison;
}

void lm_comparison_free(LmComparison *comparison)
{
    g_ptr_array_unref(comparison->differences);
    g_ptr_array_unref(comparison->left_out);
    lm_document_unref(comparison->documents[LM_BEFORE]);
    lm_document_unref(comparison->documents[LM_AFTER]);
    g_free(comparison);
}

/* The command that ran, or NULL if the line does not fit that version. */
static const LmCommand *run_line(LmComparison *comparison, LmDiff *diff, LmVersion version, const char *line)
{
    g_autoptr(LmDiagnostics) errors = lm_diagnostics_new();
    LmSim *sim = lm_diff_sim(diff, version);
    const LmScript *script =
        lm_script_context_parse(lm_sim_script_context(sim), NULL, line, strlen(line), errors);

    if (!script && version == LM_AFTER)
        g_ptr_array_add(comparison->left_out, g_strdup_printf(_("“%s” no longer applies: %s"), line,
                                                              lm_diagnostics_first_error(errors)));
    if (!script || script->n_commands == 0)
        return NULL;
    comparison->n_failed[version] += lm_sim_run(sim, script->commands) == LM_OUTCOME_FAILED_EXPECT;
    return script->commands;
}

static void compare(LmComparison *comparison, LmDiff *diff, guint line)
{
    LmDifference *difference =
        comparison->differences->len < LM_MAX_DIFFERENCES ? lm_diff_compare(diff) : NULL;

    if (difference) {
        difference->line = line;
        g_ptr_array_add(comparison->differences, difference);
    }
}

void lm_comparison_run(LmComparison *comparison, const char *inputs, LmJobProgress *progress)
{
    g_autoptr(LmDiff) diff = lm_diff_new(comparison->documents[LM_BEFORE], comparison->documents[LM_AFTER]);
    g_auto(GStrv) lines = g_strsplit(inputs, "\n", -1);

    compare(comparison, diff, 0);
    for (guint i = 0, count = g_strv_length(lines); i < count && lm_job_progress_note(progress, i, count);
         i++) {
        const LmCommand *before =
            i < comparison->n_changes ? NULL : run_line(comparison, diff, LM_BEFORE, lines[i]);
        const LmCommand *after = run_line(comparison, diff, LM_AFTER, lines[i]);

        if (before && after) {
            comparison->n_inputs += lm_command_group(after->kind) != LM_GROUP_QUERY;
            compare(comparison, diff, i + 1);
        }
    }
}
