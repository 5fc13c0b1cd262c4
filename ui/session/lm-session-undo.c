/* Undo and Redo of everything that replaces the inputs, and whether the inputs are saved. */
#include <glib/gi18n-lib.h>

#include "debug/lm-scenario-text.h"
#include "ui/session/lm-session-private.h"

typedef struct {
    LmLoadRequest request; /* brings back the inputs, and their file if another has been opened since */
    LmIndex cursor;
    guint opening;
} Entry;

static void free_entry(gpointer data)
{
    lm_load_request_clear(&((Entry *)data)->request);
    g_free(data);
}

GPtrArray *lm_undo_stack_new(void)
{
    return g_ptr_array_new_with_free_func(free_entry);
}

static void push(LmSession *self, GPtrArray *stack)
{
    const LmLoadRequest *source = &self->source;
    g_autofree char *inputs = lm_session_write_inputs(self);
    LmLoadRequest request = {source->file,        source->bytes,          source->is_file,
                             source->options,     .scenario = inputs,     .is_exercise = source->is_exercise,
                             .is_restored = true, .origin = self->origin, .undo_id = ++self->last_id};
    Entry *entry = g_new(Entry, 1);

    *entry = (Entry){lm_load_request_copy(&request), self->cursor, self->opening};
    g_ptr_array_add(stack, entry);
}

void lm_session_keep_for_undo(LmSession *self)
{
    push(self, self->undo_stack);
    g_ptr_array_set_size(self->redo_stack, 0);
}

void lm_session_offer_undo(LmSession *self, guint n_dropped)
{
    g_autofree char *text = g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u input removed from History",
                                                        "%u inputs removed from History", n_dropped),
                                            n_dropped);

    g_signal_emit_by_name(self, "notice", text, TRUE);
}

void lm_session_start_opening(LmSession *self)
{
    self->opening = ++self->last_id;
    g_ptr_array_set_size(self->redo_stack, 0);
    for (guint i = self->undo_stack->len; i-- > 0;) {
        const LmLoadRequest *request = &((Entry *)self->undo_stack->pdata[i])->request;

        if (!request->origin.is_unsaved || request->is_exercise)
            g_ptr_array_remove_index(self->undo_stack, i);
    }
}

static bool swap_with_entry(LmSession *self, guint undo_id, GPtrArray *from, GPtrArray *to)
{
    for (guint i = from->len; i-- > 0;) {
        const Entry *entry = from->pdata[i];

        if (entry->request.undo_id == undo_id) {
            push(self, to);
            self->opening = entry->opening;
            g_ptr_array_remove_index(from, i);
            return true;
        }
    }
    return false;
}

bool lm_session_finish_undo(LmSession *self, guint undo_id)
{
    return undo_id != 0 && (swap_with_entry(self, undo_id, self->undo_stack, self->redo_stack) ||
                            swap_with_entry(self, undo_id, self->redo_stack, self->undo_stack));
}

/* The entry stays on its stack until the load ends, so a load that is cancelled loses nothing. */
static void restore_last(LmSession *self, GPtrArray *stack)
{
    if (stack->len == 0)
        return;

    const Entry *entry = stack->pdata[stack->len - 1];
    if (entry->opening == self->opening)
        lm_session_start_replay(self, &entry->request, entry->cursor);
    else
        g_signal_emit_by_name(self, "reopen", &entry->request);
}

bool lm_session_can_undo(LmSession *self)
{
    return self->undo_stack->len > 0;
}

void lm_session_undo(LmSession *self)
{
    restore_last(self, self->undo_stack);
}

bool lm_session_can_redo(LmSession *self)
{
    return self->redo_stack->len > 0;
}

void lm_session_redo(LmSession *self)
{
    restore_last(self, self->redo_stack);
}

void lm_session_cut_origin(LmSession *self, LmInputsOrigin *origin, guint first_dropped)
{
    g_autoptr(GBytes) whole = origin->written;

    origin->written = whole ? lm_scenario_text_cut(whole, self->sim, first_dropped) : NULL;
}

const LmInputsOrigin *lm_session_get_origin(LmSession *self)
{
    return &self->origin;
}

guint lm_session_get_revision(LmSession *self)
{
    return self->revision;
}

/* These entries were saved in a file that now holds other inputs. */
static void mark_overwritten(GPtrArray *stack, const char *file)
{
    for (guint i = 0; i < stack->len; i++) {
        LmInputsOrigin *origin = &((Entry *)stack->pdata[i])->request.origin;

        origin->is_unsaved |= g_strcmp0(origin->file, file) == 0;
    }
}

void lm_session_mark_saved(LmSession *self, guint revision, const char *file, GBytes *bytes)
{
    g_autofree char *path = g_canonicalize_filename(file, NULL);

    mark_overwritten(self->undo_stack, path);
    mark_overwritten(self->redo_stack, path);
    if (revision != self->revision)
        return;

    LmInputsOrigin former = self->origin;
    self->origin = lm_inputs_origin_copy(&(LmInputsOrigin){path, bytes, former.written});
    lm_inputs_origin_clear(&former);
    g_signal_emit_by_name(self, "saved");
}
