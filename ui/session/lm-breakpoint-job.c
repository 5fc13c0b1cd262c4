#include "ui/session/lm-breakpoint-job.h"

#include <glib/gi18n-lib.h>

#include "debug/lm-breakpoint.h"

enum {
    NEAR_STEPS = 20000
};

typedef struct {
    LmDocument *document;
    char *inputs;
    GStrv texts;
    LmIndex from, to;
    LmSearchEnded ended;
    gpointer data;

    char *hit; /* or NULL */
    LmIndex step;
} Search;

LmIndex lm_search_reach(LmIndex from, LmIndex to)
{
    return CLAMP(to, from - NEAR_STEPS, from + NEAR_STEPS);
}

static void work(gpointer data, LmJobProgress *progress)
{
    Search *search = data;
    g_autoptr(LmSim) sim = lm_sim_new(search->document);
    g_autoptr(LmDiagnostics) ignored = lm_diagnostics_new();
    g_autoptr(GPtrArray) breakpoints = g_ptr_array_new_with_free_func((GDestroyNotify)lm_breakpoint_free);
    LmIndex from = search->from;
    guint hit = 0;

    lm_run_what_fits(sim, search->inputs, progress);
    for (char **text = search->texts; *text; text++) {
        LmBreakpoint *breakpoint = lm_breakpoint_parse(sim, *text, ignored);
        if (breakpoint)
            g_ptr_array_add(breakpoints, breakpoint);
    }
    while (from != search->to && !search->hit && lm_history_has(lm_sim_world(sim), from) &&
           lm_job_progress_note(progress, ABS(from - search->from), ABS(search->to - search->from))) {
        LmIndex near = lm_search_reach(from, search->to);

        lm_history_seek(lm_sim_world(sim), from);
        search->step = lm_breakpoints_find(sim, breakpoints, from, near, &hit);
        if (search->step != LM_NONE)
            search->hit = g_strdup(lm_breakpoint_text(g_ptr_array_index(breakpoints, hit)));
        from = near;
    }
}

static void end(gpointer data, bool is_cancelled)
{
    const Search *search = data;

    if (is_cancelled)
        search->ended(search->data, true, NULL, LM_NONE);
    else
        search->ended(search->data, false, search->hit, search->step);
}

static void free_search(gpointer data)
{
    Search *search = data;

    lm_document_unref(search->document);
    g_free(search->inputs);
    g_strfreev(search->texts);
    g_free(search->hit);
    g_free(search);
}

LmJob *lm_breakpoint_job_start(LmSession *session, GStrv breakpoints, LmIndex from, LmIndex to,
                               LmSearchEnded ended, gpointer data)
{
    static const LmJobKind kind = {work, end, free_search};
    Search *search = g_new(Search, 1);

    *search = (Search){lm_document_ref(lm_session_get_document(session)),
                       lm_session_write_inputs(session),
                       g_strdupv(breakpoints),
                       from,
                       to,
                       ended,
                       data};
    return lm_job_start(session, &kind, _("Searching for a breakpoint"), search);
}
