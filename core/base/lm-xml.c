#include "base/lm-xml.h"

#include "base/lm-text-file.h"
#include "base/lm-xml-places.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError XmlError;
#else
typedef xmlError XmlError;
#endif

/* libxml2 gives an attribute as five pointers. */
enum {
    SAX_NAME,
    SAX_PREFIX,
    SAX_URI,
    SAX_VALUE,
    SAX_VALUE_END,
    SAX_FIELDS
};

typedef struct {
    const char *file;
    const LmXmlCallbacks *callbacks;
    gpointer data;
    LmDiagnostics *diagnostics;
    xmlParserCtxt *context;
    const char *unread, *end;
    bool stopped;
    bool in_text;
    guint depth;
    GString *values;
    LmXmlPlaces places; /* one tag ahead of libxml2 */
    LmXmlAttribute attributes[LM_MAX_ATTRIBUTES];
} Parser;

static LmPlace current_place(const Parser *parser)
{
    return (LmPlace){parser->file, xmlSAX2GetLineNumber(parser->context)};
}

static void stop(Parser *parser)
{
    parser->stopped = true;
    xmlStopParser(parser->context);
}

/* libxml2 takes quadratic time over a tag's attributes, so they are counted before it gets there. */
static bool look_ahead(Parser *parser)
{
    lm_xml_places_find_next_tag(&parser->places);
    if (parser->places.has_too_many_attributes)
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, parser->places.tag,
                           _("this tag has more than the limit of %d attributes"), LM_MAX_ATTRIBUTES);
    return !parser->places.has_too_many_attributes;
}

static void take_attributes(Parser *parser, LmXmlTag *tag, const xmlChar **fields)
{
    const LmXmlPlaces *places = &parser->places;
    /* The search for places does not parse a DOCTYPE, so one can mislead it. Then only the line is given. */
    LmPlace line = current_place(parser);
    bool in_step = places->last_line == line.line && places->n_attributes == tag->n_attributes;
    tag->place = in_step ? places->tag : line;

    gsize size = 0;
    for (gsize i = 0; i < tag->n_attributes; i++)
        size += fields[i * SAX_FIELDS + SAX_VALUE_END] - fields[i * SAX_FIELDS + SAX_VALUE] + 1;
    char *value = g_string_set_size(parser->values, size)->str;

    for (guint i = 0; i < tag->n_attributes; i++, fields += SAX_FIELDS) {
        gsize length = fields[SAX_VALUE_END] - fields[SAX_VALUE];
        memcpy(value, fields[SAX_VALUE], length);
        value[length] = '\0';
        parser->attributes[i] = (LmXmlAttribute){
            .name = (const char *)fields[SAX_NAME],
            .prefix = (const char *)fields[SAX_PREFIX],
            .value = value,
            .place = in_step ? places->names[i] : line,
            .value_place = in_step ? places->values[i] : line,
        };
        value += length + 1;
    }
}

static void on_open(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                    int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
                    const xmlChar **fields)
{
    Parser *parser = data;
    if (parser->stopped)
        return;
    LmXmlTag tag = {(const char *)name, (const char *)prefix, (const char *)uri,
                    .attributes = parser->attributes,
                    .n_attributes = MIN(n_attributes - n_defaulted, LM_MAX_ATTRIBUTES)};
    take_attributes(parser, &tag, fields);
    parser->in_text = false;

    /* Allow for the root, <screens> and <on>, which are not levels of the tree. The builder checks the exact
     * limit. */
    if (++parser->depth > LM_MAX_LEVELS + 3) {
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, tag.place,
                           _("elements are nested deeper than the limit of %d levels"), LM_MAX_LEVELS);
        stop(parser);
    } else if (!parser->callbacks->open(parser->data, &tag) || !look_ahead(parser)) {
        stop(parser);
    }
}

static void on_close(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Parser *parser = data;
    parser->depth--;
    parser->in_text = false;
    if (!parser->stopped && parser->callbacks->close)
        parser->callbacks->close(parser->data);
}

static void on_text(void *data, const xmlChar *text, int length)
{
    Parser *parser = data;
    if (!parser->stopped && parser->callbacks->characters)
        parser->callbacks->characters(parser->data, (const char *)text, length);
    if (parser->stopped || parser->in_text || !parser->callbacks->text)
        return;
    int first = 0;
    while (first < length && text[first] <= ' ')
        first++;
    if (first == length)
        return;
    LmPlace place = current_place(parser);
    for (int i = first; i < length; i++)
        place.line -= text[i] == '\n' && place.line > 1;
    parser->in_text = true;
    parser->callbacks->text(parser->data, place);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libxml2 sets the signature */
static void on_entity(void *data, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    Parser *parser = data;
    lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, current_place(parser),
                       _("the entity \"%s\" is declared here, but Leafmost expands no entities"), name);
    stop(parser);
}

static char *explain(XmlError *error)
{
    g_autofree char *detail =
        g_strstrip(g_strdelimit(g_strdup(error->message ? error->message : ""), "\n", ' '));
    if (error->code == XML_ERR_TAG_NAME_MISMATCH && error->str1 && error->str2)
        return g_strdup_printf(_("</%s> does not close <%s> of line %d"), error->str2, error->str1,
                               error->int1);
    if (error->code == XML_ERR_TAG_NOT_FINISHED && error->str1)
        return g_strdup_printf(_("the file ends before <%s> of line %d is closed"), error->str1, error->int1);
    if (strstr(detail, "EntityRef"))
        return g_strdup(_("in XML, \"&\" has to be written as \"&amp;\""));
    if (error->code == XML_ERR_DOCUMENT_EMPTY)
        return g_strdup(_("this is not XML: it does not start with a tag"));
    /* Translators: %s is the XML parser's own message, in English. */
    return g_strdup_printf(_("the XML is not well-formed: %s"), detail);
}

/* Only the first error is reported, because the rest follow from it. */
static void on_error(void *data, XmlError *error)
{
    Parser *parser = data;
    if (parser->stopped || error->level == XML_ERR_WARNING || error->domain == XML_FROM_NAMESPACE)
        return;
    g_autofree char *message = explain(error);
    LmPlace place = {parser->file, MAX(error->line, 0), MAX(error->int2, 0)};
    lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, place, "%s", message);
    parser->stopped = true;
}

static int read_more(void *data, char *buffer, int room)
{
    Parser *parser = data;
    gsize count = parser->stopped ? 0 : MIN((gsize)room, (gsize)(parser->end - parser->unread));
    memcpy(buffer, parser->unread, count);
    parser->unread += count;
    return (int)count;
}

static bool run(Parser *parser)
{
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_open,
        .endElementNs = on_close,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .entityDecl = on_entity,
        .serror = on_error,
    };
    xmlInitParser();
    parser->context =
        xmlCreateIOParserCtxt(&handler, parser, read_more, NULL, parser, XML_CHAR_ENCODING_NONE);
    /* The text is UTF-8 by now, whatever it declares. Entity declarations are refused, so NOENT decodes only
     * XML's own entities, such as &amp;. */
    xmlCtxtUseOptions(parser->context,
                      XML_PARSE_IGNORE_ENC | XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE);
    /* Some errors go to the thread's handler instead of the context's. */
    xmlSetStructuredErrorFunc(parser, on_error);
    xmlParseDocument(parser->context);
    xmlSetStructuredErrorFunc(NULL, NULL);
    xmlFreeDoc(parser->context->myDoc);
    xmlFreeParserCtxt(parser->context);
    return !parser->stopped;
}

bool lm_xml_parse_text(const char *file, const char *text, gsize size, const LmXmlCallbacks *callbacks,
                       gpointer data, LmDiagnostics *diagnostics)
{
    g_return_val_if_fail(callbacks && callbacks->open, false);

    if (size == 0) {
        lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, (LmPlace){file, 1, 1}, _("the file is empty"));
        return false;
    }

    g_autoptr(GString) values = g_string_new(NULL);
    g_autofree Parser *parser = g_new(Parser, 1);
    *parser =
        (Parser){file, callbacks, data, diagnostics, .unread = text, .end = text + size, .values = values};
    lm_xml_places_init(&parser->places, file, text, size);
    return look_ahead(parser) && run(parser);
}

bool lm_xml_parse(const char *file, GBytes *bytes, const LmXmlCallbacks *callbacks, gpointer data,
                  LmDiagnostics *diagnostics)
{
    g_autoptr(GBytes) text = lm_text_decode_bytes(file, bytes, diagnostics);
    return text && lm_xml_parse_text(file, g_bytes_get_data(text, NULL), g_bytes_get_size(text), callbacks,
                                     data, diagnostics);
}
