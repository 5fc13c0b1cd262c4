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
    bool is_on_disk;
    GBytes *saved;    /* the file as it was last read or written */
    GBytes *conflict; /* what another program has made of it since, or NULL */
    GtkSourceBuffer *buffer;
    LmTextEncoding encoding;
    bool is_editable, is_filling, is_current;
    guint typing_timer;
    LmDiagnostics *errors;

    LmDocument *document; /* the session's, to tell a reload from a replay */
    /* A round of edits lasts until the user saves or injects. */
    LmDocument *baseline; /* the layout before the round, or NULL between rounds */
    char *wanted;         /* the inputs to replay, with those that an edit has made void for now */
    char *replayed;       /* what the last reload made of them */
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

static GBytes *encode(LmEditor *self, GError **error)
{
    g_autofree char *text = NULL;

    if (!lm_editor_is_modified(self))
        return g_bytes_ref(self->saved);
    g_object_get(self->buffer, "text", &text, NULL);
    return lm_text_for_saving(text, self->encoding, error);
}

static void gather_inputs(LmEditor *self)
{
    g_autofree char *inputs = lm_session_write_inputs(self->session);
    g_autofree char *former = self->wanted;

    if (g_strcmp0(inputs, self->replayed) != 0)
        end_round(self);
    self->wanted = self->replayed && g_str_has_prefix(inputs, self->replayed)
                       ? g_strconcat(former, inputs + strlen(self->replayed), NULL)
                       : g_strdup(inputs);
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
}

/* Replaces only the part that differs, so that the caret and the scrolling stay, and Undo takes it back. */
static void replace_text(GtkTextBuffer *buffer, const char *text)
{
    g_autofree char *former = NULL;
    GtkTextIter start, end;

    g_object_get(buffer, "text", &former, NULL);

    const char *from = former, *former_end = former + strlen(former), *text_end = text + strlen(text);
    while (*from && g_utf8_get_char(from) == g_utf8_get_char(text)) {
        from = g_utf8_next_char(from);
        text = g_utf8_next_char(text);
    }
    while (former_end > from && text_end > text &&
           g_utf8_get_char(g_utf8_prev_char(former_end)) == g_utf8_get_char(g_utf8_prev_char(text_end))) {
        former_end = g_utf8_prev_char(former_end);
        text_end = g_utf8_prev_char(text_end);
    }
    gtk_text_buffer_get_iter_at_offset(buffer, &start, (int)g_utf8_pointer_to_offset(former, from));
    gtk_text_buffer_get_iter_at_offset(buffer, &end, (int)g_utf8_pointer_to_offset(former, former_end));
    gtk_text_buffer_begin_user_action(buffer);
    gtk_text_buffer_delete(buffer, &start, &end);
    gtk_text_buffer_insert(buffer, &start, text, (int)(text_end - text));
    gtk_text_buffer_end_user_action(buffer);
}

static void fill_buffer(LmEditor *self, bool is_another_file)
{
    if (!self->buffer)
        return;

    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self->buffer);
    gsize size = 0;
    const char *data = g_bytes_get_data(self->saved, &size);
    g_autofree char *text = lm_text_for_editing(self->saved, &self->encoding);
    GtkTextIter start;

    self->is_editable = text;
    if (!text)
        text = g_utf8_make_valid(size ? data : "", (gssize)size);
    self->is_filling = true;
    if (is_another_file) {
        gtk_text_buffer_set_text(buffer, text, -1);
        gtk_text_buffer_get_start_iter(buffer, &start);
        gtk_text_buffer_place_cursor(buffer, &start);
    } else {
        replace_text(buffer, text);
    }
    gtk_text_buffer_set_modified(buffer, FALSE);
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

    return bytes && !g_bytes_equal(bytes, self->saved) ? g_steal_pointer(&bytes) : NULL;
}

static void on_files_changed(gpointer editor, bool only_first)
{
    LmEditor *self = editor;
    g_autoptr(GBytes) bytes = read_if_changed(self);

    if (bytes && !lm_editor_is_modified(self)) {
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
    set_text(&self->replayed, NULL);
    set_bytes(&self->saved, source->bytes);
    set_bytes(&self->conflict, NULL);
    g_clear_handle_id(&self->typing_timer, g_source_remove);
    self->is_on_disk = source->is_file;
    self->is_current = true;
    end_round(self);
    clear_errors(self);
    fill_buffer(self, true);
    g_signal_emit_by_name(self, "opened");
}

static void accept_edit(LmEditor *self, LmDocument *former)
{
    g_free(self->replayed);
    self->replayed = lm_session_write_inputs(self->session);
    self->is_current = !self->typing_timer;
    clear_errors(self);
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

    if (!bytes)
        return false;
    if (theirs) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_EXIST, _("Another program has changed it"));
        on_files_changed(self, true);
        return false;
    }
    if (!lm_file_save(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
        return false;

    set_text(&self->file, file);
    set_bytes(&self->saved, bytes);
    set_bytes(&self->conflict, NULL);
    self->is_on_disk = true;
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

GtkSourceBuffer *lm_editor_get_buffer(LmEditor *self)
{
    if (self->buffer)
        return self->buffer;
    gtk_source_init();
    self->buffer = gtk_source_buffer_new(NULL);
    fill_buffer(self, true);
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->buffer, "modified-changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    return self->buffer;
}

char *lm_editor_get_text(LmEditor *self)
{
    char *text = NULL;

    g_object_get(lm_editor_get_buffer(self), "text", &text, NULL);
    return text;
}

bool lm_editor_is_editable(LmEditor *self)
{
    return self->is_editable;
}

bool lm_editor_is_modified(LmEditor *self)
{
    return self->buffer && gtk_text_buffer_get_modified(GTK_TEXT_BUFFER(self->buffer));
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
