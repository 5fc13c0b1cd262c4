#include <glib/gi18n-lib.h>

#include "base/lm-text-file.h"
#include "ui/session/lm-session-private.h"

typedef struct {
    LmSession *session; /* for the main thread only */
    LmLoadRequest request;
    LmDocument *document; /* given for a replay */
    bool is_replay;
    LmIndex cursor; /* where to pause afterwards, or LM_NONE */

    LmSim *sim; /* NULL after a failure */
    LmDiagnostics *warnings, *errors;
} LmLoadJob;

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

void lm_run_what_fits(LmSim *sim, const char *inputs, LmJobProgress *progress)
{
    g_auto(GStrv) lines = g_strsplit(inputs, "\n", -1);
    guint n_lines = g_strv_length(lines);

    for (guint i = 0; i < n_lines && lm_job_progress_note(progress, i, n_lines); i++) {
        g_autoptr(LmDiagnostics) ignored = lm_diagnostics_new();
        const LmScript *script =
            lm_script_context_parse(lm_sim_script_context(sim), NULL, lines[i], strlen(lines[i]), ignored);

        if (script && script->n_commands > 0)
            lm_sim_run(sim, script->commands);
    }
}

static bool run_scenario(LmLoadJob *job, LmSim *sim, LmJobProgress *progress)
{
    LmLoadRequest *request = &job->request;

    job->errors = lm_diagnostics_new();
    if (request->is_edit) {
        lm_run_what_fits(sim, request->scenario, progress);
        return true;
    }
    if (!request->scenario && !request->scenario_file)
        return true;
    if (!request->scenario)
        request->scenario = lm_text_file_read(request->scenario_file, NULL, job->errors);
    if (!request->scenario)
        return false;

    const LmScript *script =
        lm_script_context_parse(lm_sim_script_context(sim), request->scenario_file, request->scenario,
                                strlen(request->scenario), job->errors);
    if (!script)
        return false;
    for (guint i = 0; i < script->n_commands && lm_job_progress_note(progress, i, script->n_commands); i++) {
        /* A scenario ends at a bad command. What the user injected went on after it. */
        if (lm_sim_run(sim, &script->commands[i]) == LM_OUTCOME_BAD_COMMAND && request->scenario_file)
            break;
    }
    return true;
}

static void work(gpointer data, LmJobProgress *progress)
{
    LmLoadJob *job = data;

    if ((job->is_replay || read_document(job)) && lm_job_progress_note(progress, 0, 0)) {
        g_autoptr(LmSim) sim = lm_sim_new(job->document);
        if (run_scenario(job, sim, progress))
            job->sim = g_steal_pointer(&sim);
    }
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

/* The text and the layout have parted, as they do after an edit that has an error. */
static void report_cancelled_edit(LmSession *self, const char *file)
{
    g_autoptr(LmDiagnostics) errors = lm_diagnostics_new();

    lm_diagnostics_add(errors, LM_SEVERITY_ERROR, (LmPlace){file, 1, 1}, "%s",
                       _("the reload was cancelled; edit or save the file to start it again"));
    g_signal_emit_by_name(self, "broken", errors);
}

static void end(gpointer data, bool is_cancelled)
{
    LmLoadJob *job = data;
    LmSession *self = job->session;

    self->load_job = NULL;
    if (is_cancelled) {
        if (job->request.is_edit)
            report_cancelled_edit(self, job->request.file);
    } else if (job->sim) {
        adopt(self, job);
    } else {
        g_signal_emit_by_name(self, job->request.is_edit ? "broken" : "refused", job->errors);
    }
}

static void start(LmSession *self, const LmLoadRequest *request, LmDocument *document, LmIndex cursor)
{
    static const LmJobKind kind = {work, end, free_job};
    LmLoadJob *job = g_new(LmLoadJob, 1);

    *job = (LmLoadJob){self, lm_load_request_copy(request), document ? lm_document_ref(document) : NULL,
                       document != NULL, cursor};
    g_clear_pointer(&self->load_job, lm_job_abandon);
    self->load_job = lm_job_start(self, &kind, document ? _("Replaying") : _("Loading"), job);
    lm_job_wait_briefly(self->load_job);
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
    return self->load_job != NULL;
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
