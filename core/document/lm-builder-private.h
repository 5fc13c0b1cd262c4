/* What the builder's two halves share: gathering tags, and linking them. For this folder only. */
#pragma once

#include "document/lm-builder.h"
#include "document/lm-parser.h"

/* An attribute that has to wait until every name is declared. */
typedef struct {
    const LmAttribute *attribute;
    LmIndex index; /* of its record; of the element for an activatable's */
    LmSource value;
} LmPendingAttribute;

typedef struct {
    LmMarkup markup;
    LmIndex index;   /* of its record, or LM_NONE */
    LmIndex element; /* itself or the nearest one round it */
    LmPlace place;
    guint levels;
    guint n_elements; /* directly inside it */
    bool is_unknown;  /* it stands in for a tag that was refused, and draws no further errors */
} LmOpenTag;

enum {
    LM_MAX_OPEN_TAGS = LM_MAX_LEVELS + 4
};

struct LmBuilder {
    LmDocument *document;
    LmParser parser;
    guint first_diagnostic;
    bool is_past_limit;
    bool has_settings;

    GArray *records[LM_N_RECORDS]; /* NULL for the document and for activatables */
    GArray *screens;
    GArray *pending;
    GArray *sources;
    GHashTable *source_names;
    GHashTable *origin_words;
    GHashTable *styles; /* text to LmStyle */
    const char *last_source;
    const LmStyle *plain_style;
    LmAttributeList attributes[LM_N_MARKUPS];

    LmOpenTag open[LM_MAX_OPEN_TAGS];
    guint depth;
    /* Of the innermost tag, until its attributes have been checked as a whole. */
    bool takes_attributes;
    guint32 given;
    LmPlace given_places[LM_MAX_TAG_ATTRIBUTES];
};

/* It moves when another record of its kind is added. */
gpointer lm_builder_record(LmBuilder *builder, LmRecord record, LmIndex index);
/* Gives out automatic ids, resolves what is pending and hands the records to the document. */
void lm_builder_link(LmBuilder *builder);
