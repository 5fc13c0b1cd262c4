#include "controls/lm-text-edit.h"

#include "controls/lm-control-helpers.h"

static bool is_select_all(const LmEvent *event)
{
    return (event->flags & LM_EVENT_CTRL) && lm_event_has_key(event, "A");
}

static bool deletes(const LmEvent *event)
{
    return lm_event_has_key(event, "BackSpace") || lm_event_has_key(event, "Delete");
}

bool lm_text_edit_takes_key(const LmEvent *event)
{
    return !(event->flags & LM_EVENT_ALT) &&
           (lm_key_is_arrow(event->key) || lm_event_has_key(event, "Home") ||
            lm_event_has_key(event, "End") || deletes(event) || is_select_all(event));
}

static gint32 length_of(const LmTextEdit *edit)
{
    return (gint32)g_utf8_strlen(edit->text->str, -1);
}

static gssize byte_at(const LmTextEdit *edit, gint32 position)
{
    return g_utf8_offset_to_pointer(edit->text->str, position) - edit->text->str;
}

static void delete_selection(LmTextEdit *edit)
{
    gint32 first = MIN(edit->caret, edit->anchor);
    gssize start = byte_at(edit, first);

    g_string_erase(edit->text, start, byte_at(edit, MAX(edit->caret, edit->anchor)) - start);
    edit->caret = edit->anchor = first;
}

/* One character further in the direction of `step`, or with Ctrl one word. */
static gint32 advance(const LmTextEdit *edit, const LmEvent *event, gint32 step)
{
    glong length = 0;
    g_autofree gunichar *characters = g_utf8_to_ucs4_fast(edit->text->str, -1, &length);
    gint32 position = (gint32)CLAMP(edit->caret + step, 0, length);

    while ((event->flags & LM_EVENT_CTRL) && position > 0 && position < length &&
           !(g_unichar_isspace(characters[position - 1]) && !g_unichar_isspace(characters[position])))
        position += step;
    return position;
}

static gint32 destination(const LmTextEdit *edit, const LmEvent *event)
{
    bool collapses = edit->caret != edit->anchor && !(event->flags & (LM_EVENT_SHIFT | LM_EVENT_CTRL));

    if (event->key == LM_KEY_LEFT)
        return collapses ? MIN(edit->caret, edit->anchor) : advance(edit, event, -1);
    if (event->key == LM_KEY_RIGHT)
        return collapses ? MAX(edit->caret, edit->anchor) : advance(edit, event, 1);
    return event->key == LM_KEY_UP || lm_event_has_key(event, "Home") ? 0 : length_of(edit);
}

void lm_text_edit_apply_key(LmTextEdit *edit, const LmEvent *event)
{
    if (is_select_all(event)) {
        edit->anchor = 0;
        edit->caret = length_of(edit);
    } else if (deletes(event)) {
        if (edit->caret == edit->anchor)
            edit->caret = advance(edit, event, lm_event_has_key(event, "Delete") ? 1 : -1);
        delete_selection(edit);
    } else {
        edit->caret = destination(edit, event);
        if (!(event->flags & LM_EVENT_SHIFT))
            edit->anchor = edit->caret;
    }
}

void lm_text_edit_insert(LmTextEdit *edit, gunichar character, gint32 max_length)
{
    if (max_length >= 0 && length_of(edit) - ABS(edit->caret - edit->anchor) >= max_length)
        return;
    delete_selection(edit);
    g_string_insert_unichar(edit->text, byte_at(edit, edit->caret), character);
    edit->anchor = ++edit->caret;
}
