#include "language/lm-text-file.h"
#include "ui/lm-session-private.h"

enum {
    /* A job that ends within this is never seen to be under way. */
    PATIENCE_MS = 100,
    PROGRESS_INTERVAL_MS = 100,
};

/* The worker alone uses the request and the results until it sets `is_done`. */
struct LmLoadJob {
    LmSession *session; /* NULL once it is cancelled or taken; for the main thread only */
    LmLoadRequest request;
    LmDocument *document; /* given for a replay */
    bool is_replay;
    LmIndex cursor; /* where to pause afterwards, or LM_NONE */

    LmSim *sim; /* NULL after a failure */
    LmDiagnostics *warnings, *errors;
    gint n_commands, n_done, is_cancelled;

    GMutex lock;
    GCond done;
    bool is_done;
};

void lm_load_request_clear(LmLoadRequest *request)
{
    g_free((char *)request->file);
    g_free((char *)request->options.theme);
    g_free((char *)request->options.input_ini);
    g_free((char *)request->scenario_file);
    g_free((char *)request->scenario);
    g_clear_pointer(&request->bytes, g_bytes_unref);
    *request = (LmLoadRequest){0};
}

LmLoadRequest lm_load_request_copy(const LmLoadRequest *request)
{
    LmLoadRequest copy = *request;

    copy.file = g_strdup(request->file);
    copy.bytes = request->bytes ? g_bytes_ref(request->bytes) : NULL;
    copy.options = (LmLoadOptions){g_strdup(request->options.theme), g_strdup(request->options.input_ini)};
    copy.scenario_file = g_strdup(request->scenario_file);
    copy.scenario = g_strdup(request->scenario);
    return copy;
}

static void free_job(gpointer data)
{
    LmLoadJob *job = data;

    lm_load_request_clear(&job->request);
    g_clear_pointer(&job->sim, lm_sim_free);
    g_clear_pointer(&job->document, lm_document_unref);
    g_clear_pointer(&job->warnings, lm_diagnostics_free);
    g_clear_pointer(&job->errors, lm_diagnostics_free);
    g_mutex_clear(&job->lock);
    g_cond_clear(&job->done);
    g_free(job);
}

static bool read_document(LmLoadJob *job)
{
    LmLoadRequest *request = &job->request;

    job->warnings = lm_diagnostics_new();
    if (!request->bytes)
        request->bytes = lm_file_read(request->file, job->warnings);
    if (request->bytes)
        job->document = lm_load_bytes(request->file, request->bytes, &request->options, job->warnings);
    if (!job->document)
        job->errors = g_steal_pointer(&job->warnings);
    return job->document != NULL;
}

static void run_what_fits(LmLoadJob *job, LmSim *sim)
{
    g_auto(GStrv) lines = g_strsplit(job->request.scenario, "\n", -1);

    g_atomic_int_set(&job->n_commands, g_strv_length(lines));
    for (char **line = lines; *line && !g_atomic_int_get(&job->is_cancelled); line++) {
        g_autoptr(LmDiagnostics) ignored = lm_diagnostics_new();
        const LmScript *script = lm_scope_parse(lm_sim_scope(sim), NULL, *line, strlen(*line), ignored);

        if (script && script->n_commands > 0)
            lm_sim_run(sim, script->commands);
        g_atomic_int_inc(&job->n_done);
    }
}

static bool run_scenario(LmLoadJob *job, LmSim *sim)
{
    LmLoadRequest *request = &job->request;

    job->errors = lm_diagnostics_new();
    if (request->is_edit) {
        run_what_fits(job, sim);
        return true;
    }
    if (!request->scenario && !request->scenario_file)
        return true;
    if (!request->scenario)
        request->scenario = lm_text_file_read(request->scenario_file, NULL, job->errors);
    if (!request->scenario)
        return false;

    const LmScript *script = lm_scope_parse(lm_sim_scope(sim), request->scenario_file, request->scenario,
                                            strlen(request->scenario), job->errors);
    if (!script)
        return false;
    g_atomic_int_set(&job->n_commands, script->n_commands);
    for (guint i = 0; i < script->n_commands && !g_atomic_int_get(&job->is_cancelled); i++) {
        /* A scenario ends at a bad command. What the user injected went on after it. */
        if (lm_sim_run(sim, &script->commands[i]) == LM_OUTCOME_BAD_COMMAND && request->scenario_file)
            break;
        g_atomic_int_inc(&job->n_done);
    }
    return true;
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    LmLoadJob *job = data;

    if ((job->is_replay || read_document(job)) && !g_atomic_int_get(&job->is_cancelled)) {
        g_autoptr(LmSim) sim = lm_sim_new(job->document);
        if (run_scenario(job, sim))
            job->sim = g_steal_pointer(&sim);
    }
    g_mutex_lock(&job->lock);
    job->is_done = true;
    g_cond_signal(&job->done);
    g_mutex_unlock(&job->lock);
    g_task_return_boolean(task, TRUE);
}

/* The step of `sim` that is as far into the same input as the cursor is now. */
static LmIndex same_place(LmSession *self, const LmSim *sim)
{
    guint input = lm_sim_input_at(self->sim, self->cursor);

    if (self->pace == LM_PACE_RUNNING || input >= lm_sim_count_inputs(sim))
        return LM_NONE;

    const LmInput *former = lm_sim_input(self->sim, input);
    const LmInput *latter = lm_sim_input(sim, input);
    if (self->cursor == former->end_step - 1)
        return latter->end_step - 1;
    return MIN(latter->first_step + self->cursor - former->first_step, latter->end_step - 1);
}

static LmIndex same_element(LmSession *self, const LmDocument *document)
{
    if (self->selected == LM_NONE)
        return LM_NONE;
    return lm_document_find_element(document, lm_element_id(lm_session_get_world(self), self->selected));
}

static void report_first_failure(LmSession *self)
{
    for (guint input = 0; input < lm_sim_count_inputs(self->sim); input++) {
        if (lm_sim_input(self->sim, input)->outcome != LM_OUTCOME_OK) {
            lm_session_report_input(self, input);
            return;
        }
    }
}

static void adopt(LmSession *self, LmLoadJob *job)
{
    bool keeps_place = job->request.keeps_place;
    LmIndex cursor = keeps_place ? same_place(self, job->sim) : job->cursor;

    self->selected = keeps_place || job->is_replay ? same_element(self, job->document) : LM_NONE;
    lm_sim_free(self->sim);
    self->sim = g_steal_pointer(&job->sim);
    self->replaceable_input = 0;
    if (!job->is_replay) {
        lm_load_request_clear(&self->source);
        self->source = lm_load_request_copy(
            &(LmLoadRequest){job->request.file, job->request.bytes, job->request.is_file,
                             job->request.options, .keeps_place = keeps_place,
                             .is_edit = job->request.is_edit, .is_exercise = job->request.is_exercise});
        lm_diagnostics_free(self->warnings);
        self->warnings = g_steal_pointer(&job->warnings);
        g_clear_pointer(&self->undo_inputs, g_free);
    }
    lm_session_forget_keys(self);
    lm_session_set_pace(self, LM_PACE_RUNNING);
    if (cursor != LM_NONE && (keeps_place || cursor != self->cursor))
        lm_session_seek(self, cursor);
    lm_session_announce(self, LM_CHANGED_ALL);
    g_signal_emit_by_name(self, "loaded");
    if (!job->request.is_edit)
        report_first_failure(self);
}

void lm_session_cancel(LmSession *self)
{
    if (!self->job)
        return;
    g_atomic_int_set(&self->job->is_cancelled, TRUE);
    self->job->session = NULL;
    self->job = NULL;
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    lm_session_announce(self, LM_CHANGED_PROGRESS);
}

static void finish(LmLoadJob *job)
{
    LmSession *self = job->session;

    if (!self)
        return;
    lm_session_cancel(self);
    if (job->sim)
        adopt(self, job);
    else
        g_signal_emit_by_name(self, job->request.is_edit ? "broken" : "refused", job->errors);
}

static void on_work_done(GObject *source, GAsyncResult *result, gpointer job)
{
    finish(job);
}

static gboolean announce_progress(gpointer self)
{
    lm_session_announce(self, LM_CHANGED_PROGRESS);
    return G_SOURCE_CONTINUE;
}

static bool wait_briefly(LmLoadJob *job)
{
    gint64 deadline = g_get_monotonic_time() + PATIENCE_MS * G_TIME_SPAN_MILLISECOND;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&job->lock);

    while (!job->is_done) {
        if (!g_cond_wait_until(&job->done, &job->lock, deadline))
            break;
    }
    return job->is_done;
}

static void start(LmSession *self, const LmLoadRequest *request, LmDocument *document, LmIndex cursor)
{
    LmLoadJob *job = g_new(LmLoadJob, 1);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_work_done, job);

    *job = (LmLoadJob){self, lm_load_request_copy(request), document ? lm_document_ref(document) : NULL,
                       document != NULL, cursor};
    g_mutex_init(&job->lock);
    g_cond_init(&job->done);
    lm_session_cancel(self);
    self->job = job;
    self->progress_timer = g_timeout_add(PROGRESS_INTERVAL_MS, announce_progress, self);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, work);
    if (wait_briefly(job))
        finish(job);
    else
        announce_progress(self);
}

void lm_session_load(LmSession *self, const LmLoadRequest *request)
{
    start(self, request, NULL, LM_NONE);
}

void lm_session_replay(LmSession *self, const char *file, const char *text)
{
    start(self, &(LmLoadRequest){.scenario_file = file, .scenario = text}, lm_session_get_document(self),
          LM_NONE);
}

void lm_session_replay_to(LmSession *self, const char *inputs, LmIndex cursor)
{
    start(self, &(LmLoadRequest){.scenario = inputs}, lm_session_get_document(self), cursor);
}

bool lm_session_is_busy(LmSession *self)
{
    return self->job != NULL;
}

double lm_session_get_progress(LmSession *self)
{
    gint n_commands = self->job ? g_atomic_int_get(&self->job->n_commands) : 0;
    return n_commands ? (double)g_atomic_int_get(&self->job->n_done) / n_commands : -1;
}

const LmLoadRequest *lm_session_get_source(LmSession *self)
{
    return &self->source;
}

const LmDiagnostics *lm_session_get_warnings(LmSession *self)
{
    return self->warnings;
}

char *lm_session_write_inputs(LmSession *self)
{
    GString *text = g_string_new(NULL);

    for (guint input = 1; input < lm_sim_count_inputs(self->sim); input++)
        g_string_append_c(g_string_append(text, lm_sim_input(self->sim, input)->command->text), '\n');
    return g_string_free(text, FALSE);
}
