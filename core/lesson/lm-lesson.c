#include "lesson/lm-lesson.h"

#include "base/lm-text-encoding.h"
#include "base/lm-text-file.h"

const char *const lm_pane_names[] = {"canvas", "source", "tree",  "elements", "config", "bindings",
                                     "queue",  "path",   "trace", "game",     NULL};

bool lm_is_lesson_file(const char *file)
{
    const char *suffix = strrchr(file, '.');

    return suffix && g_ascii_strcasecmp(suffix, ".lesson") == 0;
}

char *lm_lesson_scenario(const LmLessonPage *page, bool revealed)
{
    const char *setup = page->setup.commands.text;

    return g_strconcat(setup ? setup : "", "\n", revealed ? page->run.commands.text : NULL, NULL);
}

char *lm_lesson_markup(const char *prose)
{
    g_auto(GStrv) parts = g_strsplit(prose, "`", -1);
    GString *markup = g_string_new(NULL);

    for (guint i = 0; parts[i]; i++) {
        g_autofree char *escaped = g_markup_escape_text(parts[i], -1);

        if (i % 2 == 0)
            g_string_append(markup, escaped);
        else if (parts[i + 1])
            g_string_append_printf(markup, "<span weight='bold' allow_breaks='false'>%s</span>", escaped);
        else
            g_string_append_printf(markup, "`%s", escaped);
    }
    return g_string_free(markup, FALSE);
}

GBytes *lm_lesson_solve(const LmLessonPage *page)
{
    LmTextEncoding encoding;
    g_autofree char *broken = lm_text_for_editing(page->layout->bytes, &encoding);
    g_autoptr(LmDiagnostics) ignored = lm_diagnostics_new();

    /* The result is never saved, so stray bytes may be replaced. */
    if (!broken)
        broken = lm_text_decode(page->layout->file, page->layout->bytes, NULL, ignored);

    g_autoptr(GString) text = g_string_new(broken);

    if (!page->fix.find.text || g_string_replace(text, page->fix.find.text, page->fix.replacement, 1) == 0)
        return NULL;
    return lm_text_for_saving(text->str, encoding, NULL);
}
