#include "lesson/lm-lesson-tags.h"

#include "base/lm-text-file.h"
#include "base/lm-xml.h"

#include <glib/gi18n-lib.h>

struct LmLessonTagInfo {
    const char *name;
    const char *attributes[LM_MAX_LESSON_ATTRIBUTES + 1];
    guint most; /* how many a parent may hold */
    const char *const *children;
};

static const char *const no_tags[] = {NULL};
static const char *const lesson_tags[] = {"title", "summary", "layout", "page", NULL};
static const char *const page_tags[] = {"title",    "layout",   "text",        "setup", "run",
                                        "question", "choice",   "explanation", "check", "goal",
                                        "hint",     "solution", NULL};

static const LmLessonTagInfo tag_infos[] = {
    {"lesson", {"version", "layout"}, 1, lesson_tags},
    {"page", {"layout", "look", "cover"}, LM_MAX_PAGES, page_tags},
    {"layout", {NULL}, 1},
    {"title", {NULL}, 1},
    {"summary", {NULL}, 1},
    {"text", {NULL}, LM_MAX_CHOICES},
    {"setup", {"stop-at"}, 1},
    {"run", {"stop-at"}, 1},
    {"question", {"fact", "after"}, 1},
    {"choice", {"value"}, LM_MAX_CHOICES},
    {"explanation", {NULL}, LM_MAX_CHOICES},
    {"check", {NULL}, 1},
    {"goal", {NULL}, 1},
    {"hint", {NULL}, 1},
    {"solution", {"find", "replace"}, 1},
};

typedef struct {
    LmArena *arena;
    LmDiagnostics *diagnostics;
    LmLessonTag *root;
    GPtrArray *open;    /* LmLessonTag, outermost first */
    guint n_skipped;    /* open tags that are in a layout, or that were refused */
    GString *text;      /* of the innermost open tag */
    const char *source; /* the file's text from `place` on */
    LmPlace place;
} Parser;

static const LmLessonTagInfo *find_info(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(tag_infos); i++)
        if (g_str_equal(tag_infos[i].name, name))
            return &tag_infos[i];
    return NULL;
}

static LmLessonTag *innermost(const Parser *parser)
{
    return parser->open->len > 0 ? g_ptr_array_index(parser->open, parser->open->len - 1) : NULL;
}

static void advance(Parser *parser)
{
    bool ends_line = *parser->source == '\n';

    parser->place.line += ends_line;
    parser->place.column = ends_line ? 1 : parser->place.column + 1;
    parser->source = g_utf8_next_char(parser->source);
}

static void advance_to(Parser *parser, LmPlace place)
{
    while (*parser->source && (parser->place.line < place.line ||
                               (parser->place.line == place.line && parser->place.column < place.column)))
        advance(parser);
}

static void advance_past_tag(Parser *parser)
{
    while (*parser->source && *parser->source != '>')
        advance(parser);
    if (*parser->source)
        advance(parser);
}

/* The first "</layout" that is in no comment, or NULL. */
static const char *find_end_of_layout(const char *text)
{
    for (const char *at = strchr(text, '<'); at; at = at ? strchr(at + 1, '<') : NULL) {
        if (strncmp(at, "</layout", strlen("</layout")) == 0)
            return at;
        if (strncmp(at, "<!--", strlen("<!--")) == 0)
            at = strstr(at, "-->");
    }
    return NULL;
}

static const char *cut_out_layout(Parser *parser, bool is_empty)
{
    const char *closing = is_empty ? NULL : find_end_of_layout(parser->source);
    const char *end = strchr(closing ? closing : parser->source, '>');

    return lm_arena_strndup(parser->arena, parser->source, end ? end + 1 - parser->source : 0);
}

static void take_attributes(Parser *parser, LmLessonTag *tag, const LmXmlTag *xml)
{
    const char *const *names = tag->info->attributes;

    for (guint i = 0; i < xml->n_attributes; i++) {
        const LmXmlAttribute *attribute = &xml->attributes[i];
        guint slot = 0;

        while (names[slot] && !g_str_equal(names[slot], attribute->name))
            slot++;
        if (names[slot])
            tag->attributes[slot] =
                (LmExcerpt){lm_arena_strdup(parser->arena, attribute->value), attribute->value_place};
        else
            lm_diagnostics_add_unknown(parser->diagnostics, attribute->place,
                                       lm_nearest_spelling(attribute->name, names),
                                       _("<%s> has no attribute \"%s\""), tag->name, attribute->name);
    }
}

static bool may_hold(Parser *parser, const LmLessonTag *parent, const LmXmlTag *xml)
{
    const char *const *allowed = parent->info->children ? parent->info->children : no_tags;

    if (!g_strv_contains(allowed, xml->name)) {
        lm_diagnostics_add_unknown(parser->diagnostics, xml->place, lm_nearest_spelling(xml->name, allowed),
                                   _("<%s> cannot hold <%s>"), parent->name, xml->name);
        return false;
    }

    const LmLessonTagInfo *info = find_info(xml->name);
    guint count = 0;
    for (guint i = 0; i < parent->children->len; i++)
        count += ((LmLessonTag *)g_ptr_array_index(parent->children, i))->info == info;
    if (count == info->most)
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, xml->place,
                           _("<%s> can hold only %u of <%s>"), parent->name, info->most, info->name);
    return count < info->most;
}

static bool is_layout(const LmLessonTag *tag)
{
    return tag && g_str_equal(tag->name, "layout");
}

static bool on_open(gpointer data, const LmXmlTag *xml)
{
    Parser *parser = data;
    LmLessonTag *parent = innermost(parser);

    if (!parent && !g_str_equal(xml->name, "lesson")) {
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, xml->place,
                           _("a lesson starts with <lesson>, not <%s>"), xml->name);
        return false;
    }
    if (is_layout(parent) && !parent->content.text)
        parent->content.text = cut_out_layout(parser, false);
    if (parser->n_skipped > 0 || is_layout(parent) || (parent && !may_hold(parser, parent, xml))) {
        parser->n_skipped++;
        return true;
    }

    LmLessonTag *tag = g_new(LmLessonTag, 1);
    const LmLessonTagInfo *info = find_info(xml->name);
    *tag = (LmLessonTag){info, info->name, xml->place,
                         .children = g_ptr_array_new_with_free_func((GDestroyNotify)lm_lesson_tag_free)};
    if (parent)
        g_ptr_array_add(parent->children, tag);
    else
        parser->root = tag;
    g_ptr_array_add(parser->open, tag);
    g_string_truncate(parser->text, 0);

    advance_to(parser, xml->place);
    if (!is_layout(tag)) {
        take_attributes(parser, tag, xml);
        advance_past_tag(parser);
    }
    tag->content.place = parser->place;
    return true;
}

static void on_close(gpointer data)
{
    Parser *parser = data;
    LmLessonTag *tag = innermost(parser);

    if (parser->n_skipped > 0) {
        parser->n_skipped--;
        return;
    }
    if (!tag->content.text)
        tag->content.text =
            is_layout(tag) ? cut_out_layout(parser, true) : lm_arena_strdup(parser->arena, parser->text->str);
    g_string_truncate(parser->text, 0);
    g_ptr_array_set_size(parser->open, (int)parser->open->len - 1);
}

static void on_text(gpointer data, LmPlace place)
{
    Parser *parser = data;

    if (parser->n_skipped == 0 && innermost(parser)->info->children)
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, place,
                           _("<%s> has no text of its own; put this in a page's <text>"),
                           innermost(parser)->name);
}

static void on_characters(gpointer data, const char *text, gsize length)
{
    g_string_append_len(((Parser *)data)->text, text, (gssize)length);
}

LmLessonTag *lm_lesson_tags_parse(const char *file, GBytes *bytes, LmArena *arena, LmDiagnostics *diagnostics)
{
    static const LmXmlCallbacks callbacks = {on_open, on_close, on_text, on_characters};
    g_autofree char *source = lm_text_decode(file, bytes, NULL, diagnostics);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    g_autoptr(GString) text = g_string_new(NULL);
    Parser parser = {arena, diagnostics, .open = open, .text = text, .source = source, .place = {file, 1, 1}};

    if (source && !lm_xml_parse_text(file, source, strlen(source), &callbacks, &parser, diagnostics))
        g_clear_pointer(&parser.root, lm_lesson_tag_free);
    return parser.root;
}

void lm_lesson_tag_free(LmLessonTag *tag)
{
    g_ptr_array_unref(tag->children);
    g_free(tag);
}

const LmLessonTag *lm_lesson_tag_child(const LmLessonTag *tag, const char *name)
{
    for (guint i = 0; tag && i < tag->children->len; i++) {
        const LmLessonTag *child = g_ptr_array_index(tag->children, i);

        if (g_str_equal(child->name, name))
            return child;
    }
    return NULL;
}

LmExcerpt lm_lesson_tag_attribute(const LmLessonTag *tag, const char *name)
{
    for (guint slot = 0; tag && tag->info->attributes[slot]; slot++)
        if (g_str_equal(tag->info->attributes[slot], name))
            return tag->attributes[slot];
    return (LmExcerpt){NULL};
}

void lm_excerpt_relay(LmExcerpt excerpt, const LmDiagnostics *inner, LmDiagnostics *diagnostics)
{
    for (guint i = 0; i < lm_diagnostics_count(inner); i++) {
        const LmDiagnostic *each = lm_diagnostics_get(inner, i);
        LmPlace place = excerpt.place;

        if (each->place.line > 1)
            place = (LmPlace){place.file, place.line + each->place.line - 1, each->place.column};
        else if (place.column > 0 && each->place.column > 0)
            place.column += each->place.column - 1;
        lm_diagnostics_add(diagnostics, each->severity, place, "%s", each->message);
    }
}
