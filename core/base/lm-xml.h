/* Streams an XML file's tags with their places, within the limits on size and depth. It loads nothing else
 * and expands no entity but XML's own. */
#pragma once

#include "base/lm-diagnostics.h"

typedef struct {
    const char *name;   /* without its prefix */
    const char *prefix; /* or NULL */
    const char *value;
    LmPlace place;
    LmPlace value_place; /* its column is 0 if the value has an entity or a line break */
} LmXmlAttribute;

/* Valid during the call only. Namespace declarations are not among the attributes. */
typedef struct {
    const char *name;   /* without its prefix */
    const char *prefix; /* or NULL */
    const char *uri;    /* of its namespace, or NULL */
    LmPlace place;
    const LmXmlAttribute *attributes;
    guint n_attributes;
} LmXmlTag;

typedef struct {
    /* Returns false to stop. */
    bool (*open)(gpointer data, const LmXmlTag *tag);
    /* May be NULL. */
    void (*close)(gpointer data);
    /* Called once for each run of text that is not blank. May be NULL. */
    void (*text)(gpointer data, LmPlace place);
    /* Receives all text, piece by piece. May be NULL. */
    void (*characters)(gpointer data, const char *text, gsize length);
} LmXmlCallbacks;

/* Decodes and parses `bytes`. Places point at `file`, which is not copied. Returns false if `open` stopped
 * it, or after adding an error. */
bool lm_xml_parse(const char *file, GBytes *bytes, const LmXmlCallbacks *callbacks, gpointer data,
                  LmDiagnostics *diagnostics);
/* lm_xml_parse() for text that lm_text_decode() has already decoded. */
bool lm_xml_parse_text(const char *file, const char *text, gsize size, const LmXmlCallbacks *callbacks,
                       gpointer data, LmDiagnostics *diagnostics);
