/* Saving the source, and asking before unsaved work is dropped. */
#include <glib/gi18n-lib.h>

#include "base/lm-save.h"
#include "base/lm-text-file.h"
#include "document/lm-writer.h"
#include "ui/source/lm-recovery-bar.h"
#include "ui/window/lm-window-export.h"
#include "ui/window/lm-window-private.h"

bool lm_window_report_save(LmWindow *self, const char *path, const GError *error)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *notice = error ? g_strdup_printf(_("%s was not saved: %s"), name, error->message)
                                    : g_strdup_printf(_("Saved %s"), name);

    lm_session_notify(self->session, notice);
    return !error;
}

static bool save_source(LmWindow *self, const char *path)
{
    g_autofree char *file = g_strdup(path);
    g_autoptr(GError) error = NULL;

    lm_editor_save(self->editor, file, &error);
    return lm_window_report_save(self, file, error);
}

bool lm_window_save_bytes(LmWindow *self, const char *path, GBytes *bytes)
{
    g_autoptr(GError) error = NULL;

    lm_file_save(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error);
    return lm_window_report_save(self, path, error);
}

void lm_window_choose_target(LmWindow *self, const char *title, const char *extension, LmFileChosen chosen)
{
    g_autofree char *name = lm_window_name_beside(self, extension);
    const char *scenario =
        g_str_equal(extension, ".scenario") ? lm_session_get_origin(self->session)->file : NULL;

    lm_compat_save_file(GTK_WINDOW(self), title, scenario ? scenario : name, chosen);
}

/* Opens the file, or closes the window, that was waiting for the answer. */
static void leave(LmWindow *self)
{
    if (self->held_request.file) {
        lm_session_load(self->session, &self->held_request);
    } else {
        self->may_close = true;
        gtk_window_close(GTK_WINDOW(self));
    }
}

static void save_and_stay(GtkWindow *window, const char *path)
{
    save_source(LM_WINDOW(window), path);
}

/* Inputs that began from a scenario file are part of a document. Others may be mere trials, which Undo and
 * the recovery copy protect without a question. A reload keeps the inputs. */
static bool would_lose_scenario(LmWindow *self)
{
    const LmInputsOrigin *origin = lm_session_get_origin(self->session);

    return origin->file && origin->is_unsaved && !self->held_request.keeps_place;
}

static void save_scenario_and_leave(GtkWindow *window, const char *path)
{
    lm_window_save_scenario(LM_WINDOW(window), path, leave);
}

static void save_inputs_and_leave(LmWindow *self)
{
    const LmInputsOrigin *origin = lm_session_get_origin(self->session);

    if (!would_lose_scenario(self)) {
        leave(self);
        return;
    }

    g_autoptr(LmDiagnostics) ignored = lm_diagnostics_new();
    g_autoptr(GBytes) on_disk =
        g_file_test(origin->file, G_FILE_TEST_IS_REGULAR) ? lm_file_read(origin->file, ignored) : NULL;
    /* If another program has changed the file, the user chooses whether to replace it. */
    if (on_disk && origin->on_disk && g_bytes_equal(on_disk, origin->on_disk))
        save_scenario_and_leave(GTK_WINDOW(self), origin->file);
    else
        lm_window_choose_target(self, _("Save Scenario"), ".scenario", save_scenario_and_leave);
}

static void save_and_leave(GtkWindow *window, const char *path)
{
    if (save_source(LM_WINDOW(window), path))
        save_inputs_and_leave(LM_WINDOW(window));
}

static void save_then(LmWindow *self, LmFileChosen chosen)
{
    bool is_dump = lm_session_get_document(self->session)->format == LM_FORMAT_UNREAL_DUMP;

    if (lm_editor_is_on_disk(self->editor))
        chosen(GTK_WINDOW(self), lm_editor_get_file(self->editor));
    else
        lm_window_choose_target(self, _("Save"), is_dump ? ".txt" : ".xml", chosen);
}

static void on_answered(LmWindow *self, const char *response, GtkWindow *dialog)
{
    /* The dialog must not outlive a parent that it still points to. */
    gtk_window_set_transient_for(dialog, NULL);
    self->is_asking = false;
    if (g_str_equal(response, "save") && lm_editor_is_unsaved(self->editor))
        save_then(self, save_and_leave);
    else if (g_str_equal(response, "save"))
        save_inputs_and_leave(self);
    else if (g_str_equal(response, "discard"))
        leave(self);
}

static char *describe_loss(LmWindow *self, bool loses_text)
{
    g_autofree char *name = g_filename_display_basename(lm_editor_get_file(self->editor));

    if (would_lose_scenario(self)) {
        g_autofree char *scenario = g_filename_display_basename(lm_session_get_origin(self->session)->file);

        return loses_text
                   ? g_strdup_printf(_("Your changes to %s and %s will be lost unless you save them."), name,
                                     scenario)
                   : g_strdup_printf(_("The inputs that you added to %s will be lost unless you save them."),
                                     scenario);
    }
    if (!lm_editor_is_modified(self->editor))
        return g_strdup_printf(_("%s has been deleted, and will be lost unless you save it again."), name);
    return g_strdup_printf(_("Your changes to %s will be lost unless you save them."), name);
}

/* False if there is nothing to ask. `request` is NULL for closing the window. */
static bool ask_to_save(LmWindow *self, const LmLoadRequest *request)
{
    bool turns_page = request && request->is_exercise && lm_session_get_source(self->session)->is_exercise &&
                      !lm_editor_is_on_disk(self->editor);
    bool keeps_companion = request && request->switches_screen && request->companion;
    bool loses_text = lm_editor_is_unsaved(self->editor) && !turns_page && !keeps_companion;

    lm_load_request_clear(&self->held_request);
    if (request)
        self->held_request = lm_load_request_copy(request);
    if (!loses_text && !would_lose_scenario(self))
        return false;
    if (self->is_asking)
        return true;

    g_autofree char *body = describe_loss(self, loses_text);
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), _("Save Changes?"), body));

    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "discard", _("_Discard"), "save",
                                     _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_answered), self, G_CONNECT_SWAPPED);
    self->is_asking = true;
    gtk_window_present(GTK_WINDOW(dialog));
    return true;
}

void lm_window_load(LmWindow *self, const LmLoadRequest *request)
{
    if (!ask_to_save(self, request))
        lm_session_load(self->session, request);
}

static gboolean on_close_request(LmWindow *self)
{
    self->closes_after_exports = self->n_exports > 0;
    return self->closes_after_exports || (!self->may_close && ask_to_save(self, NULL));
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    save_then(window, save_and_stay);
}

/* A layout is saved as it is written, comments and all. The saved file is then the open one. */
static void save_layout_to(GtkWindow *window, const char *path)
{
    LmWindow *self = LM_WINDOW(window);
    const LmDocument *document = lm_session_get_document(self->session);

    if (document->format == LM_FORMAT_LAYOUT) {
        save_source(self, path);
        return;
    }

    char *text = lm_layout_write(document);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autofree char *inputs = lm_session_write_inputs(self->session);
    if (lm_window_save_bytes(self, path, bytes))
        lm_window_load(self,
                       &(LmLoadRequest){path, bytes, true, lm_session_get_source(self->session)->options,
                                        .scenario = inputs, .keeps_place = true});
}

static void save_layout(GSimpleAction *action, GVariant *path, gpointer window)
{
    if (path)
        save_layout_to(window, g_variant_get_bytestring(path));
    else
        lm_window_choose_target(window, _("Save As Layout"), ".xml", save_layout_to);
}

void lm_window_add_saving(LmWindow *self)
{
    static const GActionEntry actions[] = {
        {"save", save},
        {"save-as", save_layout},
        {"save-path", save_layout, "ay"},
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
    g_signal_connect_swapped(self->session, "reopen", G_CALLBACK(lm_window_load), self);
    self->autosave = lm_autosave_new(self->session, self->editor);
    adw_bin_set_child(self->recovery_slot, lm_recovery_bar_new(self->session, self->autosave));
}
