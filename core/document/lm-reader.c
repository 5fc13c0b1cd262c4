#include "document/lm-reader.h"

#include "base/lm-text-file.h"
#include "base/lm-xml.h"
#include "document/lm-builder.h"

#include <string.h>

typedef struct {
    LmBuilder *builder;
    LmJobProgress *progress;
} Reader;

static void read_attribute(Reader *reader, const LmXmlAttribute *attribute)
{
    if (attribute->prefix && strcmp(attribute->name, "noNamespaceSchemaLocation") == 0)
        return;
    g_autofree char *prefixed =
        attribute->prefix ? g_strconcat(attribute->prefix, ":", attribute->name, NULL) : NULL;
    lm_builder_set_at(reader->builder, prefixed ? prefixed : attribute->name, attribute->value,
                      attribute->place, attribute->value_place);
}

static bool on_open(gpointer data, const LmXmlTag *tag)
{
    Reader *reader = data;
    g_autofree char *prefixed = tag->prefix ? g_strconcat(tag->prefix, ":", tag->name, NULL) : NULL;
    if (!lm_job_progress_note(reader->progress, 0, 0) ||
        !lm_builder_open(reader->builder, prefixed ? prefixed : tag->name, tag->place))
        return false;
    for (guint i = 0; i < tag->n_attributes; i++)
        read_attribute(reader, &tag->attributes[i]);
    return true;
}

static void on_close(gpointer data)
{
    lm_builder_close(((Reader *)data)->builder);
}

static void on_text(gpointer data, LmPlace place)
{
    lm_builder_place_text(((Reader *)data)->builder, place);
}

static void on_characters(gpointer data, const char *text, gsize length)
{
    lm_builder_add_text(((Reader *)data)->builder, text, length);
}

static bool seek_settings(gpointer data, const LmXmlTag *tag)
{
    Reader *reader = data;
    if (tag->prefix || strcmp(tag->name, "settings") != 0)
        return lm_job_progress_note(reader->progress, 0, 0);
    for (guint i = 0; i < tag->n_attributes; i++) {
        g_autofree char *value = g_strstrip(g_ascii_strdown(tag->attributes[i].value, -1));
        if (strcmp(tag->attributes[i].name, "engine") == 0 &&
            strcmp(value, lm_engine_names[LM_ENGINE_UNREAL]) == 0)
            lm_builder_expect_engine(reader->builder, LM_ENGINE_UNREAL);
    }
    return false;
}

/* g_strstr_len() would do, but it compares a byte at a time. */
static bool has_settings(const char *text, gsize size)
{
    static const char tag[] = "<settings";
    const char *end = text + size;

    for (const char *at = text; (at = memchr(at, '<', end - at)); at++)
        if ((gsize)(end - at) >= strlen(tag) && memcmp(at, tag, strlen(tag)) == 0)
            return true;
    return false;
}

/* Reads as far as <settings>, which may come after the widgets. The real reading reports any faults. */
static void look_ahead_for_engine(Reader *reader, const char *file, const char *text, gsize size)
{
    static const LmXmlCallbacks callbacks = {seek_settings};
    g_autoptr(LmDiagnostics) unused = lm_diagnostics_new();
    if (has_settings(text, size))
        lm_xml_parse_text(file, text, size, &callbacks, reader, unused);
}

LmDocument *lm_layout_read(const char *file, GBytes *bytes, LmDiagnostics *diagnostics)
{
    return lm_layout_read_with_progress(file, bytes, NULL, diagnostics);
}

LmDocument *lm_layout_read_with_progress(const char *file, GBytes *bytes, LmJobProgress *progress,
                                         LmDiagnostics *diagnostics)
{
    static const LmXmlCallbacks callbacks = {on_open, on_close, on_text, on_characters};
    g_autoptr(LmBuilder) builder = lm_builder_new(file, LM_FORMAT_LAYOUT, diagnostics);
    Reader reader = {builder, progress};
    const char *source = lm_builder_add_source(builder, file);
    g_autoptr(GBytes) decoded = lm_text_decode_bytes(source, bytes, diagnostics);
    if (!decoded)
        return NULL;
    gsize size = 0;
    const char *text = g_bytes_get_data(decoded, &size);
    if (size > 0)
        look_ahead_for_engine(&reader, source, text, size);
    if (!lm_xml_parse_text(source, text, size, &callbacks, &reader, diagnostics))
        return NULL;
    return lm_builder_finish(builder);
}
