/* The editor's file on the disk: saving it, and noticing what other programs do to it. */
#include <glib/gi18n-lib.h>

#include "base/lm-save.h"
#include "base/lm-text-file.h"
#include "ui/session/lm-editor-private.h"

static void take_from_disk(LmEditor *self, GBytes *bytes)
{
    set_bytes(&self->saved, bytes);
    set_bytes(&self->conflict, NULL);
    lm_editor_fill_buffer(self, false);
    lm_editor_end_round(self);
    lm_editor_reload(self);
}

/* NULL if the file is as it was, or is gone. A pipe is not read a second time. */
static GBytes *read_if_changed(LmEditor *self)
{
    g_autoptr(LmDiagnostics) ignored = lm_diagnostics_new();
    g_autoptr(GBytes) bytes = self->is_companion ? lm_editor_read_companion(self)
                              : self->is_on_disk && g_file_test(self->file, G_FILE_TEST_IS_REGULAR)
                                  ? lm_file_read(self->file, ignored)
                                  : NULL;

    return bytes && !(self->saved && g_bytes_equal(bytes, self->saved)) ? g_steal_pointer(&bytes) : NULL;
}

void lm_editor_on_files_changed(gpointer editor, bool only_first)
{
    LmEditor *self = editor;

    /* A reload would cancel the load that is under way, and a log that keeps growing would never load. */
    if (lm_session_is_busy(self->session)) {
        lm_file_watch_check(self->watch, only_first);
        return;
    }

    g_autoptr(GBytes) bytes = read_if_changed(self);
    self->is_deleted = self->is_on_disk && !self->is_companion && self->saved &&
                       !g_file_test(self->file, G_FILE_TEST_EXISTS);
    /* A log that has grown past the limit is loaded by its path, and its bytes are not kept. */
    if ((bytes || (self->is_on_disk && lm_file_is_too_large(self->file))) && !lm_editor_is_modified(self)) {
        take_from_disk(self, bytes);
        return;
    }
    set_bytes(&self->conflict, bytes);
    lm_editor_announce(self);
    if (!only_first) {
        lm_editor_end_round(self);
        lm_editor_reload(self);
    }
}

void lm_editor_watch_sources(LmEditor *self)
{
    const LmDocument *document = self->document;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    /* The first source is the open file. The companion is watched even before it exists. */
    for (const char *const *source = document->sources + !self->is_companion; *source; source++) {
        if (!g_file_test(*source, G_FILE_TEST_IS_DIR))
            g_strv_builder_add(builder, *source);
    }
    if (document->companion)
        g_strv_builder_add(builder, document->companion);

    g_auto(GStrv) others = g_strv_builder_end(builder);
    lm_file_watch_set(self->watch, self->is_on_disk ? self->file : NULL, (const char *const *)others);
}

bool lm_editor_save(LmEditor *self, const char *file, GError **error)
{
    g_autoptr(GBytes) bytes = lm_editor_encode(self, error);
    bool is_same_file = self->is_on_disk && g_str_equal(file, self->file);
    g_autoptr(GBytes) theirs = is_same_file ? read_if_changed(self) : NULL;

    if (!self->saved)
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                            _("The file is too large to save here"));
    if (!bytes)
        return false;
    if (theirs || (is_same_file && lm_file_is_too_large(file))) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_EXIST, _("Another program has changed it"));
        lm_editor_on_files_changed(self, true);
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
    lm_editor_watch_sources(self);
    if (!is_same_file || !self->is_current)
        lm_editor_reload(self);
    else
        lm_editor_end_round(self);
    lm_editor_announce(self);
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
    lm_editor_announce(self);
}

bool lm_editor_has_conflict(LmEditor *self)
{
    return self->conflict;
}
