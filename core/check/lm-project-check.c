#include "check/lm-project-check.h"

#include <glib/gi18n-lib.h>

#include "check/lm-screen-sizes.h"
#include "import/lm-load.h"
#include "import/lm-project.h"

typedef struct {
    LmCheck *check;
    GHashTable *files; /* that declare its elements */
    GHashTable *keys;  /* of its findings, withheld ones too */
} Screen;

static void clear_screen(gpointer data)
{
    g_hash_table_unref(((Screen *)data)->files);
    g_hash_table_unref(((Screen *)data)->keys);
}

/* An element's id depends on the screen that holds it, so the place tells findings apart wherever it can. */
static char *make_key(LmCheckCode code, LmPlace place, const char *element)
{
    return g_strdup_printf("%d %u %u %s\n%s", code, place.line, place.column, place.file,
                           place.line || place.column ? "" : element);
}

static char *key_of_finding(gconstpointer data)
{
    const LmFinding *finding = data;

    return make_key(finding->code, lm_finding_place(finding), finding->element);
}

static char *key_of_withheld(gconstpointer data)
{
    const LmWithheld *withheld = data;

    return make_key(withheld->code, (LmPlace){withheld->file, withheld->line, withheld->column},
                    withheld->element);
}

static Screen describe_screen(LmCheck *check, const LmDocument *document)
{
    Screen screen = {check, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};

    for (LmIndex i = 0; i < document->n_elements; i++) {
        if (!g_hash_table_contains(screen.files, document->elements[i].place.file))
            g_hash_table_add(screen.files, g_strdup(document->elements[i].place.file));
    }
    for (guint i = 0; i < check->findings->len; i++)
        g_hash_table_add(screen.keys, key_of_finding(check->findings->pdata[i]));
    for (guint i = 0; i < check->withheld->len; i++)
        g_hash_table_add(screen.keys, key_of_withheld(check->withheld->pdata[i]));
    return screen;
}

/* These findings say that something never happens. They are false if it happens from another first screen. */
static bool is_refuted(const GArray *screens, LmCheckCode code, const char *file, const char *key)
{
    if (code != LM_CHECK_DEAD_BINDING && code != LM_CHECK_UNREACHABLE_SCREEN)
        return false;
    for (guint i = 0; i < screens->len; i++) {
        const Screen *other = &g_array_index(screens, Screen, i);

        if (g_hash_table_contains(other->files, file) && !g_hash_table_contains(other->keys, key))
            return true;
    }
    return false;
}

/* Several instances within one screen may share a key, so a key counts as seen only after its screen. */
static void note_keys(GHashTable *seen, const GPtrArray *list, char *(*key_of)(gconstpointer))
{
    for (guint i = 0; i < list->len; i++)
        g_hash_table_add(seen, key_of(list->pdata[i]));
}

static void remove_repeats(const GArray *screens)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint screen = 0; screen < screens->len; screen++) {
        GPtrArray *findings = g_array_index(screens, Screen, screen).check->findings;

        for (guint i = findings->len; i-- > 0;) {
            const LmFinding *finding = findings->pdata[i];
            g_autofree char *key = key_of_finding(finding);

            if (g_hash_table_contains(seen, key) || is_refuted(screens, finding->code, finding->file, key))
                g_ptr_array_remove_index(findings, i);
        }
        note_keys(seen, findings, key_of_finding);
    }
    for (guint screen = 0; screen < screens->len; screen++) {
        GPtrArray *list = g_array_index(screens, Screen, screen).check->withheld;

        for (guint i = list->len; i-- > 0;) {
            const LmWithheld *withheld = list->pdata[i];
            g_autofree char *key = key_of_withheld(withheld);

            if (g_hash_table_contains(seen, key) || is_refuted(screens, withheld->code, withheld->file, key))
                g_ptr_array_remove_index(list, i);
        }
        note_keys(seen, list, key_of_withheld);
    }
}

/* What the threads that check a project's screens share. Each writes only its own screen's places. */
typedef struct {
    const LmLoadOptions *options;
    const LmLimits *limits;
    LmJobProgress *progress;
    LmReport *reports;
    Screen *screens; /* one for each report; its `check` is NULL if the screen could not be loaded */
    guint n_screens;
    gint n_states; /* of the screens that are done */
} Batch;

static void check_screen(gpointer item, gpointer data)
{
    Batch *batch = data;
    LmReport *report = item;
    LmJobProgress own = {.cancellable = batch->progress ? batch->progress->cancellable : NULL};
    LmJobProgress *progress = batch->n_screens == 1 ? batch->progress : &own;
    LmDiagnostics *loading = lm_diagnostics_new();
    g_autoptr(LmDocument) document = lm_load(report->file, NULL, batch->options, progress, loading);
    LmCheck *check =
        document ? lm_check_sizes(document, report->file, batch->options, batch->limits, progress, loading)
                 : NULL;

    *report = (LmReport){report->file, loading, check};
    if (!check)
        return;
    batch->screens[report - batch->reports] = describe_screen(check, document);
    lm_report_bad_start(document, &check->coverage, loading);

    guint states = check->coverage.states;
    lm_job_progress_note(batch->progress, (guint)g_atomic_int_add(&batch->n_states, (gint)states) + states,
                         0);
}

static gint count_threads(void)
{
    const char *wanted = g_getenv("LEAFMOST_THREADS");
    guint64 count = 0;

    return wanted && g_ascii_string_to_unsigned(wanted, 10, 1, G_MAXINT, &count, NULL)
               ? (gint)count
               : (gint)g_get_num_processors();
}

/* The reports and screens are appended in the project's order, whichever is done first. */
static void check_screens(LmProject *project, Batch batch, GArray *reports, GArray *screens)
{
    g_autofree LmReport *own_reports = batch.reports = g_new0(LmReport, batch.n_screens);
    g_autofree Screen *own_screens = batch.screens = g_new0(Screen, batch.n_screens);
    GThreadPool *pool = g_thread_pool_new(check_screen, &batch, count_threads(), FALSE, NULL);

    for (guint i = 0; i < batch.n_screens; i++) {
        own_reports[i].file = lm_project_entry_path(project, i);
        g_thread_pool_push(pool, &own_reports[i], NULL);
    }
    g_thread_pool_free(pool, FALSE, TRUE);
    g_array_append_vals(reports, own_reports, batch.n_screens);
    for (guint i = 0; i < batch.n_screens; i++)
        if (own_screens[i].check)
            g_array_append_val(screens, own_screens[i]);
}

static LmCheck *empty_check_new(const char *file)
{
    LmCheck *check = g_new(LmCheck, 1);

    *check = (LmCheck){.file = g_strdup(file),
                       .findings = g_ptr_array_new(),
                       .withheld = g_ptr_array_new(),
                       .map = lm_map_new()};
    return check;
}

void lm_check_project(const char *path, const LmLoadOptions *options, const LmLimits *limits,
                      LmJobProgress *progress, GArray *reports)
{
    LmDiagnostics *listing = lm_diagnostics_new();
    g_autoptr(LmProject) project = lm_project_open(path, progress, listing);
    g_autoptr(GArray) screens = g_array_new(FALSE, FALSE, sizeof(Screen));
    LmReport whole = {g_strdup(path), listing, .n_screens = project ? lm_project_count_screens(project) : 0};

    g_array_set_clear_func(screens, clear_screen);
    check_screens(project, (Batch){options, limits, progress, .n_screens = whole.n_screens}, reports,
                  screens);
    remove_repeats(screens);
    if (whole.n_screens > 0)
        whole.check = empty_check_new(path);
    else if (project)
        lm_diagnostics_add(listing, LM_SEVERITY_ERROR, (LmPlace){path},
                           _("this project has no UI that Leafmost can read"));
    g_array_append_val(reports, whole);
}
