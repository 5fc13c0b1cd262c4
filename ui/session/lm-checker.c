#include "ui/session/lm-checker.h"

#include <glib/gi18n-lib.h>

#include "why/lm-why.h"

enum {
    PROGRESS_INTERVAL_MS = 250
};

typedef struct {
    LmChecker *checker; /* NULL once its result is not wanted; for the main thread only */
    LmDocument *document;
    gint states;
} Job;

struct _LmChecker {
    GObject parent_instance;
    LmSession *session;
    LmDocument *document;
    LmCheck *check;
    GTask *task; /* the search that is under way, or NULL */
    guint progress_timer;
    const LmFinding *replaying;
};

G_DEFINE_FINAL_TYPE(LmChecker, lm_checker, G_TYPE_OBJECT)

static void free_job(gpointer data)
{
    Job *job = data;

    lm_document_unref(job->document);
    g_free(job);
}

static void note_progress(guint states, gpointer job)
{
    g_atomic_int_set(&((Job *)job)->states, (gint)states);
}

static void search(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    LmLimits limits = {LM_DEFAULT_MAX_STATES, LM_DEFAULT_MAX_SECONDS, cancellable, note_progress, job};

    g_task_return_pointer(task, lm_check_run(job->document, &limits), (GDestroyNotify)lm_check_free);
}

static void abandon_search(LmChecker *self)
{
    if (!self->task)
        return;
    lm_checker_cancel(self);
    ((Job *)g_task_get_task_data(self->task))->checker = NULL;
    g_clear_object(&self->task);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
}

static void on_searched(GObject *source, GAsyncResult *result, gpointer job)
{
    LmChecker *self = ((Job *)job)->checker;

    if (!self)
        return;
    self->check = g_task_propagate_pointer(G_TASK(result), NULL);
    abandon_search(self);
    g_signal_emit_by_name(self, "checked");
}

static gboolean announce_progress(gpointer self)
{
    g_signal_emit_by_name(self, "progressed");
    return G_SOURCE_CONTINUE;
}

void lm_checker_start(LmChecker *self)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(LmCheck) former = g_steal_pointer(&self->check);
    Job *job = g_new(Job, 1);

    abandon_search(self);
    self->replaying = NULL;
    g_clear_pointer(&self->document, lm_document_unref);
    self->document = lm_document_ref(lm_session_get_document(self->session));

    *job = (Job){self, lm_document_ref(self->document)};
    self->task = g_task_new(NULL, cancellable, on_searched, job);
    g_task_set_task_data(self->task, job, free_job);
    g_task_set_check_cancellable(self->task, FALSE);
    g_task_run_in_thread(self->task, search);
    self->progress_timer = g_timeout_add(PROGRESS_INTERVAL_MS, announce_progress, self);
    g_signal_emit_by_name(self, "checked");
}

void lm_checker_cancel(LmChecker *self)
{
    if (self->task)
        g_cancellable_cancel(g_task_get_cancellable(self->task));
}

static const LmCommand *parse_question(LmSim *sim, const LmFinding *finding)
{
    if (!finding->question)
        return NULL;

    g_autofree char *text = g_strconcat("why ", finding->question, NULL);
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    const LmScript *script =
        lm_script_context_parse(lm_sim_script_context(sim), finding->file, text, strlen(text), diagnostics);
    return script ? script->commands : NULL;
}

/* Where the finding names no step of its own, the answer to its question does. */
static LmIndex find_deciding_step(LmSim *sim, const LmFinding *finding, const LmCommand *question)
{
    LmIndex step = lm_finding_locate(finding, lm_sim_world(sim));

    if (!question || (step != LM_NONE && finding->step_kind != LM_STEP_END))
        return step;

    g_autoptr(LmAnswer) answer = lm_why(sim, question->query);
    return answer->step != LM_NONE ? answer->step : step;
}

/* The question is asked at the end of the scenario, where all that the finding rests on has happened. */
static void explain(LmChecker *self, const LmFinding *finding)
{
    LmSim *sim = lm_session_get_sim(self->session);
    const LmCommand *question = parse_question(sim, finding);
    LmIndex step = find_deciding_step(sim, finding, question);

    if (question)
        lm_session_run(self->session, question);
    else
        lm_session_show_source(self->session, lm_finding_place(finding));
    if (step != LM_NONE)
        lm_session_seek(self->session, step);
    lm_session_select(self->session, lm_document_find_element(self->document, finding->element));
}

static void on_loaded(LmChecker *self)
{
    const LmFinding *finding = g_steal_pointer(&self->replaying);

    if (lm_session_get_document(self->session) != self->document) {
        lm_checker_start(self);
    } else if (finding) {
        /* The replay may have been cancelled, and this be another. */
        g_autofree char *inputs = lm_session_write_inputs(self->session);

        if (g_str_equal(inputs, finding->scenario ? finding->scenario : ""))
            explain(self, finding);
    }
}

void lm_checker_show_finding(LmChecker *self, const LmFinding *finding)
{
    self->replaying = finding;
    lm_session_replace_inputs(self->session, finding->scenario ? finding->scenario : "");
}

void lm_checker_go_to_box(LmChecker *self, LmIndex box)
{
    self->replaying = NULL;
    lm_session_replace_inputs(self->session, lm_map_box(self->check->map, box)->scenario);
}

LmSession *lm_checker_get_session(LmChecker *self)
{
    return self->session;
}

const LmCheck *lm_checker_get_check(LmChecker *self)
{
    return self->check;
}

char *lm_checker_describe(LmChecker *self)
{
    if (self->check)
        return lm_coverage_describe(&self->check->coverage);

    guint states = g_atomic_int_get(&((Job *)g_task_get_task_data(self->task))->states);
    return g_strdup_printf(ngettext("Searching: %u state so far", "Searching: %u states so far", states),
                           states);
}

static void lm_checker_dispose(GObject *object)
{
    LmChecker *self = LM_CHECKER(object);

    abandon_search(self);
    g_clear_pointer(&self->check, lm_check_free);
    g_clear_pointer(&self->document, lm_document_unref);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(lm_checker_parent_class)->dispose(object);
}

static void lm_checker_class_init(LmCheckerClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = lm_checker_dispose;
    g_signal_new("checked", LM_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("progressed", LM_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lm_checker_init(LmChecker *self)
{
}

LmChecker *lm_checker_new(LmSession *session)
{
    LmChecker *self = g_object_new(LM_TYPE_CHECKER, NULL);

    self->session = g_object_ref(session);
    g_signal_connect_object(session, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    lm_checker_start(self);
    return self;
}
