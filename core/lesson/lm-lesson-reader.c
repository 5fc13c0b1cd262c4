/* Builds a lesson from the tags of its file. */
#include "base/lm-text-file.h"
#include "document/lm-reader.h"
#include "import/lm-load.h"
#include "lesson/lm-lesson-tags.h"

#include <glib/gi18n-lib.h>

typedef struct {
    LmLesson *lesson;
    bool translates;
    LmDiagnostics *diagnostics;
} Reader;

static void refuse(Reader *reader, LmPlace place, const char *message)
{
    lm_diagnostics_add(reader->diagnostics, LM_SEVERITY_ERROR, place, "%s", message);
}

/* Spaces are collapsed as xgettext collapses them, so that the text matches its entry in the catalogue. */
static void append_paragraph(Reader *reader, GString *prose, const char *text)
{
    g_autoptr(GString) tidy = g_string_new(NULL);

    for (const char *each = text; *each; each++) {
        if (!g_ascii_isspace(*each))
            g_string_append_c(tidy, *each);
        else if (tidy->len > 0 && each[1] && !g_ascii_isspace(each[1]))
            g_string_append_c(tidy, ' ');
    }
    if (tidy->len == 0)
        return;
    if (prose->len > 0)
        g_string_append(prose, "\n\n");
    g_string_append(prose, reader->translates ? g_dgettext(GETTEXT_PACKAGE, tidy->str) : tidy->str);
}

static const char *keep_prose(Reader *reader, const GString *prose)
{
    return prose->len > 0 ? lm_arena_strdup(reader->lesson->arena, prose->str) : NULL;
}

/* The text of the child tags with that name, each as a paragraph. */
static const char *read_prose(Reader *reader, const LmLessonTag *parent, const char *name)
{
    g_autoptr(GString) prose = g_string_new(NULL);

    for (guint i = 0; i < parent->children->len; i++) {
        const LmLessonTag *child = g_ptr_array_index(parent->children, i);

        if (g_str_equal(child->name, name))
            append_paragraph(reader, prose, child->content.text);
    }
    return keep_prose(reader, prose);
}

static const char *read_title(Reader *reader, const LmLessonTag *tag)
{
    const char *title = read_prose(reader, tag, "title");

    if (!title)
        lm_diagnostics_add(reader->diagnostics, LM_SEVERITY_ERROR, tag->place, _("<%s> needs a <title>"),
                           tag->name);
    return title;
}

static LmExcerpt read_content(const LmLessonTag *parent, const char *name)
{
    const LmLessonTag *tag = lm_lesson_tag_child(parent, name);

    return tag ? tag->content : (LmExcerpt){NULL};
}

/* The learner sees the layout as a file of its own. */
static GBytes *unindent(LmExcerpt excerpt)
{
    GString *text = g_string_new(NULL);

    for (const char *each = excerpt.text; *each; each++) {
        if (*each != '\r')
            g_string_append_c(text, *each);
        if (*each == '\n')
            each += MIN(strspn(each + 1, " \t"), excerpt.place.column - 1);
    }
    return g_string_free_to_bytes(g_string_append_c(text, '\n'));
}

static void read_inline_layout(Reader *reader, LmLessonLayout *layout, LmExcerpt excerpt)
{
    g_autofree char *base = g_path_get_basename(reader->lesson->file);
    g_autofree char *stem = g_strndup(base, strcspn(base, "."));
    g_autofree char *name = g_strconcat(stem, ".xml", NULL);
    g_autoptr(GBytes) written = g_bytes_new(excerpt.text, strlen(excerpt.text));
    g_autoptr(LmDiagnostics) inner = lm_diagnostics_new();

    layout->file = lm_arena_strdup(reader->lesson->arena, name);
    layout->bytes = unindent(excerpt);
    layout->document = lm_layout_read(name, written, inner);
    lm_excerpt_relay(excerpt, inner, reader->diagnostics);
}

static void read_layout_file(Reader *reader, LmLessonLayout *layout, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(reader->lesson->file);
    g_autofree char *path = g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(folder, name, NULL);

    layout->file = lm_arena_strdup(reader->lesson->arena, path);
    layout->is_file = true;
    layout->bytes = lm_file_read(path, reader->diagnostics);
    if (layout->bytes)
        layout->document = lm_load_bytes(path, layout->bytes, NULL, reader->diagnostics);
}

/* The layout of a lesson or a page; NULL if it gives none. */
static const LmLessonLayout *read_layout(Reader *reader, const LmLessonTag *tag)
{
    LmExcerpt name = lm_lesson_tag_attribute(tag, "layout");
    LmExcerpt written = read_content(tag, "layout");

    if (!name.text && !written.text)
        return NULL;

    LmLessonLayout *layout = g_new0(LmLessonLayout, 1);
    g_ptr_array_add(reader->lesson->layouts, layout);
    if (name.text && written.text)
        refuse(reader, name.place, _("give either the attribute \"layout\" or a <layout>, not both"));
    else if (name.text)
        read_layout_file(reader, layout, name.text);
    else
        read_inline_layout(reader, layout, written);
    return layout;
}

/* A bit for each pane that is named. */
static guint read_panes(Reader *reader, LmExcerpt list)
{
    g_auto(GStrv) names = g_strsplit(list.text ? list.text : "", " ", -1);
    guint panes = 0;

    for (char **name = names; *name; name++) {
        guint pane = 0;

        while (pane < LM_N_PANES && g_ascii_strcasecmp(lm_pane_names[pane], *name) != 0)
            pane++;
        if (pane < LM_N_PANES)
            panes |= 1U << pane;
        else if (**name)
            lm_diagnostics_add_unknown(reader->diagnostics, list.place,
                                       lm_nearest_spelling(*name, lm_pane_names),
                                       _("there is no pane \"%s\""), *name);
    }
    return panes;
}

static LmIndex read_look(Reader *reader, LmExcerpt name)
{
    guint panes = read_panes(reader, name);

    if (panes & (panes - 1))
        refuse(reader, name.place, _("\"look\" names one pane"));
    return g_bit_nth_lsf(panes, -1);
}

static LmLessonScript read_script(const LmLessonTag *page, const char *name)
{
    return (LmLessonScript){read_content(page, name),
                            lm_lesson_tag_attribute(lm_lesson_tag_child(page, name), "stop-at"),
                            .stop = LM_NONE};
}

static void read_choice(Reader *reader, LmLessonQuestion *question, const LmLessonTag *tag)
{
    g_autoptr(GString) label = g_string_new(NULL);

    append_paragraph(reader, label, tag->content.text);

    LmChoice choice = {lm_lesson_tag_attribute(tag, "value"), keep_prose(reader, label)};
    if (!choice.value.text)
        refuse(reader, tag->place, _("<choice> needs the attribute \"value\""));
    g_array_append_val(question->choices, choice);
}

static LmLessonQuestion read_question(Reader *reader, const LmLessonTag *page)
{
    const LmLessonTag *tag = lm_lesson_tag_child(page, "question");
    LmLessonQuestion question = {
        .prompt = read_prose(reader, page, "question"),
        .place = tag ? tag->place : page->place,
        .fact = lm_lesson_tag_attribute(tag, "fact"),
        .after = lm_lesson_tag_attribute(tag, "after"),
        .choices = g_array_new(FALSE, FALSE, sizeof(LmChoice)),
        .right = LM_NONE,
    };

    for (guint i = 0; i < page->children->len; i++) {
        const LmLessonTag *child = g_ptr_array_index(page->children, i);

        if (g_str_equal(child->name, "choice"))
            read_choice(reader, &question, child);
    }
    if (!question.prompt && (tag || question.choices->len > 0))
        refuse(reader, question.place, _("the page needs a <question> with some text"));
    else if (tag && !question.fact.text == !question.after.text)
        refuse(reader, tag->place, _("<question> needs either the attribute \"fact\" or \"after\""));
    return question;
}

static LmFix read_fix(Reader *reader, const LmLessonTag *page)
{
    const LmLessonTag *solution = lm_lesson_tag_child(page, "solution");
    LmFix fix = {read_content(page, "goal"), read_prose(reader, page, "hint"),
                 lm_lesson_tag_attribute(solution, "find"),
                 lm_lesson_tag_attribute(solution, "replace").text};

    if (solution && (!fix.find.text || !*fix.find.text || !fix.replacement))
        refuse(reader, solution->place, _("<solution> needs the attributes \"find\" and \"replace\""));
    if (!fix.goal.text && (solution || fix.hint))
        refuse(reader, page->place, _("a page with a <hint> or a <solution> needs a <goal>"));
    if (fix.goal.text && (lm_lesson_tag_child(page, "question") || lm_lesson_tag_child(page, "run")))
        refuse(reader, page->place, _("a page with a <goal> cannot have a <question> or a <run>"));
    return fix;
}

static void read_page(Reader *reader, const LmLessonTag *tag, const LmLessonLayout *shared)
{
    const LmLessonLayout *own = read_layout(reader, tag);
    LmLessonPage page = {.place = tag->place, .layout = own ? own : shared};

    if (!page.layout)
        refuse(reader, tag->place, _("neither the page nor the lesson has a layout"));
    page.title = read_title(reader, tag);
    page.text = read_prose(reader, tag, "text");
    page.explanation = read_prose(reader, tag, "explanation");
    page.look = read_look(reader, lm_lesson_tag_attribute(tag, "look"));
    page.covered = read_panes(reader, lm_lesson_tag_attribute(tag, "cover"));
    page.setup = read_script(tag, "setup");
    page.run = read_script(tag, "run");
    page.check = read_content(tag, "check");
    page.question = read_question(reader, tag);
    page.fix = read_fix(reader, tag);
    g_array_append_val(reader->lesson->pages, page);
}

static void read_lesson(Reader *reader, const LmLessonTag *root)
{
    LmExcerpt version = lm_lesson_tag_attribute(root, "version");
    const LmLessonLayout *layout = read_layout(reader, root);

    if (version.text && !g_str_equal(version.text, "1"))
        refuse(reader, version.place, _("this Leafmost reads only version 1 of the lesson format"));
    reader->lesson->title = read_title(reader, root);
    reader->lesson->summary = read_prose(reader, root, "summary");
    for (guint i = 0; i < root->children->len; i++) {
        const LmLessonTag *child = g_ptr_array_index(root->children, i);

        if (g_str_equal(child->name, "page"))
            read_page(reader, child, layout);
    }
    if (reader->lesson->pages->len == 0)
        refuse(reader, root->place, _("a lesson needs at least one <page>"));
}

static void clear_page(gpointer page)
{
    g_array_unref(((LmLessonPage *)page)->question.choices);
}

static void free_layout(gpointer data)
{
    LmLessonLayout *layout = data;

    g_clear_pointer(&layout->bytes, g_bytes_unref);
    g_clear_pointer(&layout->document, lm_document_unref);
    g_free(layout);
}

LmLesson *lm_lesson_read(const char *file, GBytes *bytes, bool is_built_in, LmDiagnostics *diagnostics)
{
    guint n_errors = lm_diagnostics_count_errors(diagnostics);
    g_autoptr(LmLesson) lesson = g_new0(LmLesson, 1);

    lesson->arena = lm_arena_new();
    lesson->file = lm_arena_strdup(lesson->arena, file);
    lesson->layouts = g_ptr_array_new_with_free_func(free_layout);
    lesson->pages = g_array_new(FALSE, FALSE, sizeof(LmLessonPage));
    g_array_set_clear_func(lesson->pages, clear_page);

    g_autoptr(LmLessonTag) root = lm_lesson_tags_parse(lesson->file, bytes, lesson->arena, diagnostics);
    if (!root)
        return NULL;
    read_lesson(&(Reader){lesson, is_built_in, diagnostics}, root);
    return lm_diagnostics_count_errors(diagnostics) == n_errors ? g_steal_pointer(&lesson) : NULL;
}

void lm_lesson_free(LmLesson *lesson)
{
    if (!lesson)
        return;
    g_array_unref(lesson->pages);
    g_ptr_array_unref(lesson->layouts);
    lm_arena_free(lesson->arena);
    g_free(lesson);
}
