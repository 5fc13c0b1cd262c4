/* Opens lessons for the tests. */
#pragma once

#include "lesson/lm-lesson.h"

#define LAYOUT                                                                                               \
    "  <layout>\n"                                                                                           \
    "    <widget id='Box'><on id='down' event='PointerDown' phase='trickle'/>\n"                             \
    "      <on id='up' event='PointerDown'/><toggle id='Mute' style='flex-grow: 1'/></widget>\n"             \
    "  </layout>\n"

/* The page's own tags start on line 7. */
#define LESSON(page) "<lesson><title>T</title>\n" LAYOUT "<page><title>P</title>\n" page "</page></lesson>"

/* NULL after an error. `messages` gets each on a line. */
static inline LmLesson *open_bytes(const char *file, GBytes *bytes, GString *messages)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(LmLesson) lesson = lm_lesson_read(file, bytes, false, diagnostics);
    bool works = lesson && lm_lesson_run(lesson, diagnostics);

    for (guint i = 0; i < lm_diagnostics_count(diagnostics); i++) {
        g_autofree char *line = lm_diagnostic_format(lm_diagnostics_get(diagnostics, i));
        g_string_append_printf(messages, "%s\n", line);
    }
    return works ? g_steal_pointer(&lesson) : NULL;
}

static inline LmLesson *open_sound(const char *file, const char *text, gsize length)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, length);
    g_autoptr(GString) messages = g_string_new(NULL);
    LmLesson *lesson = open_bytes(file, bytes, messages);

    g_assert_cmpstr(messages->str, ==, "");
    g_assert_nonnull(lesson);
    return lesson;
}

static inline LmLesson *open_text(const char *text)
{
    return open_sound("a.lesson", text, strlen(text));
}
