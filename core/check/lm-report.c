#include "check/lm-report.h"

#include <glib/gi18n-lib.h>

#include "base/lm-terminal.h"
#include "check/lm-finder.h"

static bool is_bad_input(const LmReport *report)
{
    return !report->check || lm_diagnostics_count_errors(report->loading) > 0;
}

bool lm_report_is_complete(const LmReport *report)
{
    return !is_bad_input(report) && lm_coverage_is_complete(&report->check->coverage, report->loading);
}

LmReportVerdict lm_report_verdict(const LmReport *report)
{
    if (is_bad_input(report))
        return LM_REPORT_BAD_INPUT;
    if (lm_check_count(report->check, LM_SEVERITY_NOTE) < report->check->findings->len ||
        lm_diagnostics_count_caveats(report->loading, LM_CAVEAT_ENGINE_ERROR) > 0)
        return LM_REPORT_FAULTY;
    return lm_report_is_complete(report) ? LM_REPORT_CLEAN : LM_REPORT_PARTIAL;
}

static char *list_skipped_codes(void)
{
    GString *codes = g_string_new(NULL);

    for (LmCheckCode code = 0; code < LM_N_CHECK_CODES; code++) {
        if (lm_finder(code)->needs_whole_search)
            g_string_append_printf(codes, "%s%s", codes->len ? ", " : "", lm_check_code_names[code]);
    }
    return g_string_free(codes, FALSE);
}

char *lm_report_summary(const LmReport *report)
{
    if (is_bad_input(report))
        return g_strdup(_("The file was not checked, because it could not be loaded."));

    g_autofree char *coverage = lm_coverage_describe(&report->check->coverage, report->loading);
    GString *text = g_string_new(coverage);
    guint n_errors = lm_diagnostics_count_caveats(report->loading, LM_CAVEAT_ENGINE_ERROR);

    if (report->check->coverage.cuts) {
        g_autofree char *codes = list_skipped_codes();

        g_string_append_c(text, ' ');
        /* Translators: %s is a list of codes, such as "dead-binding". */
        g_string_append_printf(text, _("These findings need a complete search, and were not looked for: %s."),
                               codes);
    }
    if (lm_diagnostics_count_caveats(report->loading, LM_CAVEAT_NOT_KNOWN) > 0)
        g_string_append_printf(
            text, " %s", _("The result rests on assumptions, because the file does not tell everything."));
    if (n_errors > 0) {
        g_string_append_c(text, ' ');
        g_string_append_printf(
            text, ngettext("The game's log reports %u error.", "The game's log reports %u errors.", n_errors),
            n_errors);
    }
    return g_string_free(text, FALSE);
}

bool lm_report_repeats(const LmDiagnostic *diagnostic)
{
    return diagnostic->severity == LM_SEVERITY_ERROR || diagnostic->caveat != LM_CAVEAT_NONE;
}

static void append_finding(GString *text, const LmFinding *finding)
{
    g_autofree char *message =
        g_strdup_printf("%s [%s]", finding->symptom, lm_check_code_names[finding->code]);
    LmDiagnostic diagnostic = {
        lm_check_code_severity(finding->code),
        lm_finding_place(finding),
        message,
    };
    g_autofree char *heading = lm_diagnostic_format(&diagnostic);

    g_string_append_printf(text, "%s\n", heading);
    lm_terminal_append_line(text, "  %s", finding->remedy);
    if (!finding->scenario)
        return;

    g_auto(GStrv) lines = g_strsplit(finding->scenario, "\n", -1);
    lm_terminal_append_line(text, "  %s", _("This scenario shows it:"));
    for (char **line = lines; *line && **line; line++)
        lm_terminal_append_line(text, "      %s", *line);
}

static char *count_findings(const LmReport *report)
{
    guint count = report->check->findings->len;

    if (count > 0)
        return g_strdup_printf(ngettext("%u finding.", "%u findings.", count), count);
    return g_strdup(lm_report_is_complete(report) ? _("No findings.")
                                                  : _("No findings in the part that was searched."));
}

/* The most serious first. */
static const struct {
    LmCaveat caveat;
    const char *heading;
} caveat_kinds[] = {
    {LM_CAVEAT_ENGINE_ERROR, N_("Error in the log")},
    {LM_CAVEAT_LEFT_OUT, N_("Left out")},
    {LM_CAVEAT_NOT_KNOWN, N_("Not known")},
};

G_STATIC_ASSERT(G_N_ELEMENTS(caveat_kinds) == LM_N_CAVEATS - 1);

const char *lm_caveat_heading(LmCaveat caveat)
{
    for (gsize kind = 0; kind < G_N_ELEMENTS(caveat_kinds); kind++) {
        if (caveat_kinds[kind].caveat == caveat)
            return _(caveat_kinds[kind].heading);
    }
    g_return_val_if_reached("");
}

GPtrArray *lm_report_list_caveats(const LmReport *report)
{
    GPtrArray *caveats = g_ptr_array_new();

    for (gsize kind = 0; kind < G_N_ELEMENTS(caveat_kinds); kind++) {
        for (guint i = 0; i < lm_diagnostics_count(report->loading); i++) {
            const LmDiagnostic *diagnostic = lm_diagnostics_get(report->loading, i);

            if (diagnostic->caveat == caveat_kinds[kind].caveat)
                g_ptr_array_add(caveats, (gpointer)diagnostic);
        }
    }
    return caveats;
}

char *lm_report_text(const LmReport *report)
{
    GString *text = g_string_new(NULL);
    g_autofree char *summary = lm_report_summary(report);

    if (is_bad_input(report)) {
        lm_terminal_append_line(text, "%s: %s", report->file, summary);
        return g_string_free(text, FALSE);
    }

    g_autofree char *total = count_findings(report);
    for (guint i = 0; i < report->check->findings->len; i++)
        append_finding(text, g_ptr_array_index(report->check->findings, i));
    lm_terminal_append_line(text, "%s: %s %s", report->file, total, summary);

    g_autoptr(GPtrArray) caveats = lm_report_list_caveats(report);
    for (guint i = 0; i < caveats->len; i++) {
        const LmDiagnostic *caveat = g_ptr_array_index(caveats, i);
        const char *heading = lm_caveat_heading(caveat->caveat);

        /* A message such as "Permission denied" leaves it to its place to name the file. */
        if (caveat->unread_file && !strstr(caveat->message, caveat->unread_file))
            lm_terminal_append_line(text, "  %s: %s: %s", heading, caveat->unread_file, caveat->message);
        else
            lm_terminal_append_line(text, "  %s: %s", heading, caveat->message);
    }
    return g_string_free(text, FALSE);
}
