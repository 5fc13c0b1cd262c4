#include "base/lm-xml-places.h"

#include <string.h>

static bool looks_at(const LmXmlPlaces *places, const char *text)
{
    gsize length = strlen(text);
    return (gsize)(places->end - places->at) >= length && memcmp(places->at, text, length) == 0;
}

/* Columns count characters. */
static inline void step(LmXmlPlaces *places)
{
    char byte = *places->at++;
    if (byte == '\n') {
        places->place.line++;
        places->place.column = 1;
    } else {
        places->place.column += (byte & 0xC0) != 0x80;
    }
}

static void skip_to(LmXmlPlaces *places, const char *text)
{
    while (places->at < places->end && !(*places->at == text[0] && looks_at(places, text)))
        step(places);
}

static bool skip_to_start_tag(LmXmlPlaces *places)
{
    for (;;) {
        skip_to(places, "<");
        if (places->end - places->at < 2)
            return false;
        char next = places->at[1];
        if (next != '/' && next != '!' && next != '?')
            return true;
        if (next == '?')
            skip_to(places, "?>");
        else if (looks_at(places, "<!--"))
            skip_to(places, "-->");
        else if (looks_at(places, "<![CDATA["))
            skip_to(places, "]]>");
        else
            step(places);
    }
}

static guint32 count_characters(const char *text, gsize length)
{
    guint32 count = 0;
    for (gsize i = 0; i < length; i++)
        count += (text[i] & 0xC0) != 0x80;
    return count;
}

/* From the opening quote to past the closing one. */
static LmPlace skip_value(LmXmlPlaces *places)
{
    char quote = *places->at;
    step(places);
    LmPlace value = places->place;
    const char *closing = memchr(places->at, quote, places->end - places->at);
    gsize length = (closing ? closing : places->end) - places->at;

    if (memchr(places->at, '\n', length)) {
        value.column = 0;
        while (length-- > 0)
            step(places);
    } else {
        if (memchr(places->at, '&', length))
            value.column = 0;
        places->place.column += count_characters(places->at, length);
        places->at += length;
    }
    if (places->at < places->end)
        step(places);
    return value;
}

void lm_xml_places_init(LmXmlPlaces *places, const char *file, const char *text, gsize size)
{
    *places = (LmXmlPlaces){.at = text, .end = text + size, .place = {file, 1, 1}};
}

void lm_xml_places_find_next_tag(LmXmlPlaces *places)
{
    places->n_attributes = 0;
    if (!skip_to_start_tag(places))
        return;
    places->tag = places->place;

    LmPlace name = places->place;
    bool is_namespace = false;
    bool after_space = false;
    guint n_values = 0;
    while (places->at < places->end && *places->at != '>') {
        char byte = *places->at;
        if (byte == '"' || byte == '\'') {
            if (++n_values > LM_MAX_ATTRIBUTES) {
                places->has_too_many_attributes = true;
                break;
            }
            places->values[places->n_attributes] = skip_value(places);
            places->names[places->n_attributes] = name;
            places->n_attributes += !is_namespace;
            continue;
        }
        bool is_space = (guchar)byte <= ' ';
        if (after_space && !is_space && byte != '=') {
            name = places->place;
            is_namespace = byte == 'x' && (looks_at(places, "xmlns:") || looks_at(places, "xmlns="));
        }
        after_space = is_space;
        step(places);
    }
    places->last_line = places->place.line;
}
