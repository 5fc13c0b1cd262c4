#include "ui/session/lm-editor.h"

#include <glib/gi18n-lib.h>

#include "base/lm-save.h"
#include "base/lm-text-encoding.h"
#include "base/lm-text-file.h"
#include "ui/session/lm-file-watch.h"

struct _LmEditor {
    GObject parent_instance;
    LmSession *session;
    LmFileWatch *watch;

    char *file;
    bool is_on_disk, is_deleted;
    GBytes *saved;    /* the file as it was last read or written */
    GBytes *conflict; /* what another program has made of it since, or NULL */
    LmSourceText *buffer;
    LmTextEncoding encoding;
    bool is_editable, is_filling, is_current;
    guint typing_timer;
    LmDiagnostics *errors;

    LmDocument *document; /* the session's, to tell a reload from a replay */
    /* A round of edits lasts until the user saves or injects. */
    LmDocument *baseline; /* the layout before the round, or NULL between rounds */
    char *wanted;         /* the inputs to replay, including those that do not fit the present layout */
    char *replayed;       /* those of them that ran in the last reload */
    bool had_layout;
};

G_DEFINE_FINAL_TYPE(LmEditor, lm_editor, G_TYPE_OBJECT)

static void announce(LmEditor *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void set_bytes(GBytes **field, GBytes *bytes)
{
    g_autoptr(GBytes) former = *field;
    *field = bytes ? g_bytes_ref(bytes) : NULL;
}

static void set_text(char **field, const char *text)
{
    g_autofree char *former = *field;
    *field = g_strdup(text);
}

static void clear_errors(LmEditor *self)
{
    g_clear_pointer(&self->errors, lm_diagnostics_free);
    self->errors = lm_diagnostics_new();
}

static void end_round(LmEditor *self)
{
    g_clear_pointer(&self->baseline, lm_document_unref);
}

/* Unmodified text gives the file's own bytes, which are NULL for a log that is too large to keep. */
static GBytes *encode(LmEditor *self, GError **error)
{
    if (!lm_editor_is_modified(self))
        return self->saved ? g_bytes_ref(self->saved) : NULL;

    g_autofree char *text = lm_editor_get_text(self);
    return lm_text_for_saving(text, self->encoding, error);
}

char *lm_editor_write_inputs(LmEditor *self)
{
    g_autofree char *inputs = lm_session_write_inputs(self->session);

    return self->replayed && g_str_has_prefix(inputs, self->replayed)
               ? g_strconcat(self->wanted, inputs + strlen(self->replayed), NULL)
               : g_steal_pointer(&inputs);
}

static void gather_inputs(LmEditor *self)
{
    g_autofree char *inputs = lm_session_write_inputs(self->session);
    g_autofree char *former = self->wanted;

    if (g_strcmp0(inputs, self->replayed) != 0)
        end_round(self);
    self->wanted = lm_editor_write_inputs(self);
    set_text(&self->replayed, inputs);
}

static void reload(LmEditor *self)
{
    LmLoadRequest request = *lm_session_get_source(self->session);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = encode(self, &error);

    g_clear_handle_id(&self->typing_timer, g_source_remove);
    self->is_current = false;
    if (error) {
        clear_errors(self);
        lm_diagnostics_add(self->errors, LM_SEVERITY_ERROR, (LmPlace){self->file, 1, 1}, "%s",
                           error->message);
        announce(self);
        return;
    }
    gather_inputs(self);
    request.file = self->file;
    request.is_file = self->is_on_disk;
    request.bytes = bytes;
    request.scenario = self->wanted;
    request.keeps_place = request.is_edit = true;
    lm_session_load(self->session, &request);
}

static void on_typing_paused(gpointer editor)
{
    LM_EDITOR(editor)->typing_timer = 0;
    reload(editor);
}

static void on_typed(LmEditor *self)
{
    if (self->is_filling)
        return;
    self->is_current = false;
    g_clear_handle_id(&self->typing_timer, g_source_remove);
    self->typing_timer = g_timeout_add_once(LM_TYPING_PAUSE_MS, on_typing_paused, self);
    g_signal_emit_by_name(self, "typed");
}

static void fill_buffer(LmEditor *self, bool is_another_file)
{
    if (!self->buffer)
        return;

    bool was_editable = self->is_editable;
    gsize size = self->saved ? g_bytes_get_size(self->saved) : 0;
    g_autofree char *text = self->saved ? lm_text_for_editing(self->saved, &self->encoding) : NULL;

    self->is_editable = text;
    if (!text)
        text = g_utf8_make_valid(size ? g_bytes_get_data(self->saved, NULL) : "", (gssize)size);
    self->is_filling = true;
    /* Text that cannot be edited must not be reachable by Undo or Redo either. */
    if (is_another_file || !self->is_editable || !was_editable)
        lm_source_text_open(self->buffer, text);
    else
        lm_source_text_replace(self->buffer, text);
    gtk_text_buffer_set_modified(GTK_TEXT_BUFFER(self->buffer), FALSE);
    self->is_filling = false;
}

static void take_from_disk(LmEditor *self, GBytes *bytes)
{
    set_bytes(&self->saved, bytes);
    set_bytes(&self->conflict, NULL);
    fill_buffer(self, false);
    end_round(self);
    reload(self);
}

/* NULL if the file is as it was, or is gone. A pipe is not read a second time. */
static GBytes *read_if_changed(LmEditor *self)
{
    g_autoptr(LmDiagnostics) ignored = lm_diagnostics_new();
    g_autoptr(GBytes) bytes = self->is_on_disk && g_file_test(self->file, G_FILE_TEST_IS_REGULAR)
                                  ? lm_file_read(self->file, ignored)
                                  : NULL;

    return bytes && !(self->saved && g_bytes_equal(bytes, self->saved)) ? g_steal_pointer(&bytes) : NULL;
}

static void on_files_changed(gpointer editor, bool only_first)
{
    LmEditor *self = editor;
    g_autoptr(GBytes) bytes = read_if_changed(self);

    self->is_deleted = self->is_on_disk && self->saved && !g_file_test(self->file, G_FILE_TEST_EXISTS);
    /* A log that has grown past the limit is loaded by its path, and its bytes are not kept. */
    if ((bytes || (self->is_on_disk && lm_file_is_too_large(self->file))) && !lm_editor_is_modified(self)) {
        take_from_disk(self, bytes);
        return;
    }
    set_bytes(&self->conflict, bytes);
    announce(self);
    if (!only_first) {
        end_round(self);
        reload(self);
    }
}

static void watch_sources(LmEditor *self)
{
    const char *const *sources = self->document->sources;
    lm_file_watch_set(self->watch, self->is_on_disk ? self->file : NULL, sources + (sources[0] != NULL));
}

static void open_source(LmEditor *self, const LmLoadRequest *source)
{
    set_text(&self->file, source->file);
    set_text(&self->wanted, NULL);
    set_text(&self->replayed, NULL);
    if (source->scenario) {
        self->wanted =
            g_strconcat(source->scenario, g_str_has_suffix(source->scenario, "\n") ? "" : "\n", NULL);
        self->replayed = lm_session_write_inputs(self->session);
    }
    set_bytes(&self->saved, source->bytes);
    set_bytes(&self->conflict, NULL);
    g_clear_handle_id(&self->typing_timer, g_source_remove);
    self->is_on_disk = source->is_file;
    self->is_deleted = false;
    self->is_current = lm_session_has_layout(self->session);
    end_round(self);
    clear_errors(self);
    fill_buffer(self, true);
    if (source->unsaved_text)
        lm_source_text_replace(lm_editor_get_buffer(self), source->unsaved_text);
    if (source->is_restored)
        lm_file_watch_check(self->watch);
    g_signal_emit_by_name(self, "opened");
}

static void accept_edit(LmEditor *self, LmDocument *former)
{
    g_free(self->replayed);
    self->replayed = lm_session_write_inputs(self->session);
    self->is_current = !self->typing_timer;
    clear_errors(self);
    /* A newer dump in a log shows another moment of the game, so it is not compared as an edit would be. */
    if (!self->had_layout ||
        (self->document->format == LM_FORMAT_UNREAL_DUMP && !lm_editor_is_modified(self)))
        return;
    if (!self->baseline)
        self->baseline = lm_document_ref(former);
    g_signal_emit_by_name(self, "replayed", self->baseline, self->wanted);
    if (!lm_editor_is_modified(self))
        end_round(self);
}

static void on_loaded(LmEditor *self)
{
    const LmLoadRequest *source = lm_session_get_source(self->session);
    g_autoptr(LmDocument) former = self->document;

    self->document = lm_document_ref(lm_session_get_document(self->session));
    if (self->document == former)
        set_text(&self->replayed, NULL);
    else if (source->is_edit)
        accept_edit(self, former);
    else if (!source->keeps_place || g_strcmp0(source->file, self->file) != 0)
        open_source(self, source);
    self->had_layout = lm_session_has_layout(self->session);
    watch_sources(self);
    announce(self);
}

static void on_broken(LmEditor *self, const LmDiagnostics *diagnostics)
{
    clear_errors(self);
    for (guint i = 0; i < lm_diagnostics_count(diagnostics); i++) {
        const LmDiagnostic *each = lm_diagnostics_get(diagnostics, i);
        if (each->severity == LM_SEVERITY_ERROR)
            lm_diagnostics_add(self->errors, each->severity, each->place, "%s", each->message);
    }
    announce(self);
}

bool lm_editor_save(LmEditor *self, const char *file, GError **error)
{
    g_autoptr(GBytes) bytes = encode(self, error);
    bool is_same_file = self->is_on_disk && g_str_equal(file, self->file);
    g_autoptr(GBytes) theirs = is_same_file ? read_if_changed(self) : NULL;

    if (!self->saved)
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                            _("The file is too large to save here"));
    if (!bytes)
        return false;
    if (theirs) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_EXIST, _("Another program has changed it"));
        on_files_changed(self, true);
        return false;
    }
    if (is_same_file && self->is_deleted) {
        g_autofree char *folder = g_path_get_dirname(file);
        g_mkdir_with_parents(folder, 0777);
    }
    if (!lm_file_save(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
        return false;

    set_text(&self->file, file);
    set_bytes(&self->saved, bytes);
    set_bytes(&self->conflict, NULL);
    self->is_on_disk = true;
    self->is_deleted = false;
    if (self->buffer)
        gtk_text_buffer_set_modified(GTK_TEXT_BUFFER(self->buffer), FALSE);
    watch_sources(self);
    if (!is_same_file || !self->is_current)
        reload(self);
    else
        end_round(self);
    announce(self);
    return true;
}

void lm_editor_resolve_conflict(LmEditor *self, bool keeps_text)
{
    g_autoptr(GBytes) theirs = g_steal_pointer(&self->conflict);

    if (theirs && keeps_text) {
        set_bytes(&self->saved, theirs);
        gtk_text_buffer_set_modified(GTK_TEXT_BUFFER(self->buffer), TRUE);
    } else if (theirs) {
        take_from_disk(self, theirs);
    }
    announce(self);
}

LmSourceText *lm_editor_get_buffer(LmEditor *self)
{
    if (self->buffer)
        return self->buffer;
    self->buffer = lm_source_text_new();
    fill_buffer(self, true);
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->buffer, "modified-changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    return self->buffer;
}

char *lm_editor_get_text(LmEditor *self)
{
    return lm_source_text_get(lm_editor_get_buffer(self));
}

GBytes *lm_editor_get_saved(LmEditor *self)
{
    return self->saved;
}

bool lm_editor_is_editable(LmEditor *self)
{
    return self->is_editable;
}

bool lm_editor_is_modified(LmEditor *self)
{
    return self->buffer && self->is_editable && gtk_text_buffer_get_modified(GTK_TEXT_BUFFER(self->buffer));
}

bool lm_editor_is_unsaved(LmEditor *self)
{
    return self->is_deleted || lm_editor_is_modified(self);
}

bool lm_editor_is_current(LmEditor *self)
{
    return self->is_current && !self->is_filling;
}

const char *lm_editor_get_file(LmEditor *self)
{
    return self->file;
}

bool lm_editor_is_on_disk(LmEditor *self)
{
    return self->is_on_disk;
}

const LmDiagnostics *lm_editor_get_errors(LmEditor *self)
{
    return self->errors;
}

bool lm_editor_has_conflict(LmEditor *self)
{
    return self->conflict;
}

static void lm_editor_finalize(GObject *object)
{
    LmEditor *self = LM_EDITOR(object);

    g_clear_handle_id(&self->typing_timer, g_source_remove);
    lm_file_watch_free(self->watch);
    end_round(self);
    lm_document_unref(self->document);
    lm_diagnostics_free(self->errors);
    set_bytes(&self->saved, NULL);
    set_bytes(&self->conflict, NULL);
    g_free(self->file);
    g_free(self->wanted);
    g_free(self->replayed);
    g_clear_object(&self->buffer);
    g_object_unref(self->session);
    G_OBJECT_CLASS(lm_editor_parent_class)->finalize(object);
}

static void lm_editor_class_init(LmEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lm_editor_finalize;
    g_signal_new("changed", LM_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("typed", LM_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("opened", LM_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("replayed", LM_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_POINTER, G_TYPE_POINTER);
}

static void lm_editor_init(LmEditor *self)
{
    self->watch = lm_file_watch_new(on_files_changed, self);
}

LmEditor *lm_editor_new(LmSession *session)
{
    LmEditor *self = g_object_new(LM_TYPE_EDITOR, NULL);

    self->session = g_object_ref(session);
    on_loaded(self);
    g_signal_connect_object(session, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "broken", G_CALLBACK(on_broken), self, G_CONNECT_SWAPPED);
    return self;
}
