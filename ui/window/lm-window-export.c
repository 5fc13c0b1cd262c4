/* Recording a scenario, and exporting the canvas, the tree and the trace. */
#include <glib/gi18n-lib.h>

#include "base/lm-save.h"
#include "debug/lm-recording.h"
#include "export/lm-export.h"
#include "scene/lm-svg.h"
#include "ui/session/lm-shown-path.h"
#include "ui/window/lm-window-private.h"

typedef char *(*WriteSession)(const LmSim *sim, LmJobProgress *progress);

/* What grows with the trace is written from a replay on another thread, and the user may go on meanwhile. */
typedef struct {
    LmWindow *window; /* for the main thread only */
    WriteSession write;
    LmDocument *document;
    char *inputs, *path;
    GError *error;
} Export;

static GBytes *take_text(char *text)
{
    return g_bytes_new_take(text, strlen(text));
}

static GBytes *make_svg(LmWindow *self)
{
    return take_text(lm_svg_export(lm_session_get_world(self->session), lm_shown_route(self->session)));
}

static GBytes *make_png(LmWindow *self)
{
    return lm_canvas_render_png(self->canvas);
}

static GBytes *make_dot(LmWindow *self)
{
    return take_text(lm_export_dot(lm_session_get_world(self->session)));
}

static char *write_trace(const LmSim *sim, LmJobProgress *progress)
{
    return lm_export_trace(sim, lm_sim_world(sim)->history.length, progress);
}

static const struct {
    const char *extension, *title;
    GBytes *(*make)(LmWindow *self); /* from the state at the cursor */
    WriteSession write;              /* or else this */
} exports[] = {
    {".scenario", N_("Save Scenario"), .write = lm_recording_write},
    {".svg", N_("Export the Canvas as SVG"), make_svg},
    {".png", N_("Export the Canvas as PNG"), make_png},
    {".dot", N_("Export the Activatable Tree"), make_dot},
    {".json", N_("Export the Trace"), .write = write_trace},
};

static void work(gpointer data, LmJobProgress *progress)
{
    Export *export = data;
    g_autoptr(LmSim) sim = lm_sim_new(export->document);

    lm_run_what_fits(sim, export->inputs, progress);

    g_autofree char *text = export->write(sim, progress);
    if (lm_job_progress_note(progress, 0, 0))
        lm_file_save(export->path, text, strlen(text), &export->error);
}

static void end(gpointer data, bool is_cancelled)
{
    Export *export = data;
    LmWindow *self = export->window;

    self->n_exports--;
    if (is_cancelled || !lm_window_report_save(self, export->path, export->error))
        self->closes_after_exports = false;
    if (self->closes_after_exports)
        gtk_window_close(GTK_WINDOW(self));
}

static void free_export(gpointer data)
{
    Export *export = data;

    lm_document_unref(export->document);
    g_free(export->inputs);
    g_free(export->path);
    g_clear_error(&export->error);
    g_free(export);
}

static void start_export(LmWindow *self, WriteSession write, const char *path)
{
    static const LmJobKind kind = {work, end, free_export};
    Export *export = g_new(Export, 1);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *title = g_strdup_printf(_("Saving %s"), name);

    *export = (Export){self, write, lm_document_ref(lm_session_get_document(self->session)),
                       lm_session_write_inputs(self->session), g_strdup(path)};
    self->n_exports++;
    lm_job_start(self->session, &kind, title, export);
}

static void export_to(GtkWindow *window, const char *path)
{
    LmWindow *self = LM_WINDOW(window);

    if (exports[self->export_kind].write) {
        start_export(self, exports[self->export_kind].write, path);
        return;
    }
    lm_session_flush(self->session);

    g_autoptr(GBytes) bytes = exports[self->export_kind].make(self);
    lm_window_save_bytes(self, path, bytes);
}

static void set_export_kind(LmWindow *self, const char *kind)
{
    for (guint i = 0; i < G_N_ELEMENTS(exports); i++) {
        if (g_str_equal(exports[i].extension + 1, kind))
            self->export_kind = i;
    }
}

static void choose_target(GSimpleAction *action, GVariant *kind, gpointer window)
{
    LmWindow *self = window;

    set_export_kind(self, g_variant_get_string(kind, NULL));
    lm_window_choose_target(self, _(exports[self->export_kind].title), exports[self->export_kind].extension,
                            export_to);
}

static void export_path(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const char *kind = NULL, *path = NULL;

    g_variant_get(parameter, "(&s^&ay)", &kind, &path);
    set_export_kind(window, kind);
    export_to(window, path);
}

void lm_window_add_exports(LmWindow *self)
{
    static const GActionEntry actions[] = {{"export", choose_target, "s"},
                                           {"export-path", export_path, "(say)"}};

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
