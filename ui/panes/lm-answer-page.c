#include "ui/panes/lm-answer-page.h"

#include <glib/gi18n-lib.h>

#include "base/lm-text-file.h"

enum {
    CONTEXT_LINES = 3,
    MAX_LINE_CHARS = 240,
    MAX_LINKS = 60,
};

/* One of the three is given; a step may come with an element to select. */
typedef struct {
    LmIndex step, element;
    LmRule rule;
    LmPlace place;
} Target;

static LmAnswerPage *page_new(const char *title)
{
    LmAnswerPage *page = g_new(LmAnswerPage, 1);

    *page = (LmAnswerPage){g_strdup(title), g_string_new(NULL), g_string_new(NULL),
                           g_array_new(FALSE, FALSE, sizeof(Target)), g_string_chunk_new(256)};
    return page;
}

void lm_answer_page_free(LmAnswerPage *page)
{
    g_free(page->title);
    g_string_free(page->markup, TRUE);
    g_string_free(page->text, TRUE);
    g_array_unref(page->targets);
    g_string_chunk_free(page->files);
    g_free(page);
}

void lm_answer_page_follow_link(const LmAnswerPage *page, LmSession *session, const char *address)
{
    Target target = g_array_index(page->targets, Target, g_ascii_strtoull(address, NULL, 10));

    if (target.rule != LM_NO_RULE) {
        lm_session_show_rule(session, target.rule);
    } else if (target.place.line) {
        lm_session_show_source(session, target.place);
    } else if (lm_history_has(lm_session_get_world(session), target.step)) {
        lm_session_seek(session, target.step);
        if (target.element != LM_NONE)
            lm_session_select(session, target.element);
    } else {
        lm_session_notify(session, _("That step is no longer in the trace."));
    }
}

/* `wrapper` is markup with a %s for the text. */
static void add(LmAnswerPage *page, const char *wrapper, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *markup = g_markup_printf_escaped(wrapper, valid);

    g_string_append(page->markup, markup);
    g_string_append(page->text, valid);
}

static void add_link(LmAnswerPage *page, const char *text, Target target)
{
    g_autofree char *wrapper = g_strdup_printf("<a href='%u'>%%s</a>", page->targets->len);

    if (target.place.file)
        target.place.file = g_string_chunk_insert_const(page->files, target.place.file);
    g_array_append_val(page->targets, target);
    add(page, wrapper, text);
}

static char *name_place(LmPlace place)
{
    g_autofree char *file = g_filename_display_basename(place.file);
    return place.line ? g_strdup_printf("%s:%u", file, place.line) : g_steal_pointer(&file);
}

static void add_statement(LmAnswerPage *page, const LmLink *link)
{
    g_string_append(page->markup, link->markup);
    g_string_append(page->text, link->text);
    if (link->step != LM_NONE) {
        g_autofree char *text = g_strdup_printf(_("step\u00a0%d"), link->step);
        add(page, "%s", "  ");
        add_link(page, text, (Target){link->step, link->element});
    }
    if (link->rule != LM_NO_RULE) {
        add(page, "%s", "  ");
        add_link(page, lm_rule_code(link->rule), (Target){.rule = link->rule});
    }
    if (link->place.line && link->place.file) {
        g_autofree char *text = name_place(link->place);
        add(page, "%s", "  ");
        add_link(page, text, (Target){.place = link->place});
    }
}

LmAnswerPage *lm_answer_page_of_text(const char *title, const char *text, bool is_table)
{
    LmAnswerPage *page = page_new(title);

    add(page, is_table ? "<tt><small>%s</small></tt>" : "%s", text);
    return page;
}

LmAnswerPage *lm_answer_page_of_answer(const char *title, const LmAnswer *answer, LmIndex last_change)
{
    static const char *const bullets[] = {
        [LM_LINK_CAUSE] = "\n  ←  ", [LM_LINK_CONTENDER] = "\n  •  ", [LM_LINK_NOTE] = "\n  ※  "};
    LmAnswerPage *page = page_new(title);
    guint n_shown = MIN(answer->links->len, MAX_LINKS);

    add_statement(page, &(LmLink){LM_LINK_CAUSE, answer->text, answer->markup, answer->step, answer->rule,
                                  answer->place, answer->culprit});
    for (guint i = 0; i < n_shown; i++) {
        const LmLink *link = &g_array_index(answer->links, LmLink, i);
        add(page, "<span alpha='55%%'>%s</span>", bullets[link->kind]);
        add_statement(page, link);
    }
    if (n_shown < answer->links->len)
        add(page, "%s", "\n  …");
    if (last_change != LM_NONE) {
        g_autofree char *text = g_strdup_printf(_("Go to its last change, at step %d"), last_change);
        add(page, "%s", "\n");
        add_link(page, text, (Target){last_change, LM_NONE});
    }
    return page;
}

LmAnswerPage *lm_answer_page_of_rule(LmRule rule)
{
    g_autofree char *title = g_strdup_printf(_("Rule %s: %s"), lm_rule_code(rule), lm_rule_title(rule));
    LmAnswerPage *page = lm_answer_page_of_text(title, lm_rule_text(rule), false);

    add(page, "%s", "\n");
    add(page, "<span alpha='66%%'>%s</span>", lm_rule_origin(rule));
    return page;
}

static char *read_source(LmSession *session, const char *file, LmDiagnostics *diagnostics)
{
    const LmLoadRequest *source = lm_session_get_source(session);

    if (g_str_equal(file, source->file))
        return lm_text_decode(file, source->bytes, NULL, diagnostics);
    return lm_text_file_read(file, NULL, diagnostics);
}

static void add_source_line(LmAnswerPage *page, guint number, const char *start, gsize length, bool is_marked)
{
    g_autofree char *line = g_strchomp(g_strndup(start, length));
    g_autofree char *cut = g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), MAX_LINE_CHARS));
    g_autofree char *text =
        g_strdup_printf("%s%s%5u  %s", page->text->len ? "\n" : "", is_marked ? "▸" : " ", number, cut);

    add(page,
        is_marked ? "<tt><small><b>%s</b></small></tt>"
                  : "<tt><small><span alpha='66%%'>%s</span></small></tt>",
        text);
}

LmAnswerPage *lm_answer_page_of_source(LmSession *session, LmPlace place)
{
    g_autoptr(LmDiagnostics) errors = lm_diagnostics_new();

    if (!place.file)
        return lm_answer_page_of_text(_("Console"), _("This was typed or injected in the window."), false);

    g_autofree char *title = name_place(place);
    g_autofree char *text = read_source(session, place.file, errors);
    if (!text)
        return lm_answer_page_of_text(title, lm_diagnostics_get(errors, 0)->message, false);

    LmAnswerPage *page = page_new(title);
    const char *line = text;
    for (guint number = 1; *line && number <= place.line + CONTEXT_LINES; number++) {
        gsize length = strcspn(line, "\n");
        if (number + CONTEXT_LINES >= place.line)
            add_source_line(page, number, line, length, number == place.line);
        line += length + (line[length] == '\n');
    }
    return page;
}

LmAnswerPage *lm_answer_page_of_diagnostics(const char *title, const LmDiagnostics *diagnostics,
                                            bool has_links)
{
    const char *const severities[] = {_("Note:"), _("Warning:"), _("Error:")};
    LmAnswerPage *page = page_new(title);

    for (guint i = 0; i < lm_diagnostics_count(diagnostics); i++) {
        const LmDiagnostic *diagnostic = lm_diagnostics_get(diagnostics, i);
        LmPlace place = diagnostic->place;

        add(page, "%s", i > 0 ? "\n" : "");
        if (place.file) {
            g_autofree char *name = name_place(place);
            g_autofree char *where =
                place.column ? g_strdup_printf("%s:%u", name, place.column) : g_strdup(name);
            if (has_links && place.line)
                add_link(page, where, (Target){.place = place});
            else
                add(page, "<span alpha='66%%'>%s</span>", where);
            add(page, "%s", "  ");
        }
        add(page, "<b>%s</b>", severities[diagnostic->severity]);
        add(page, "%s", " ");
        add(page, "%s", diagnostic->message);
    }
    return page;
}
