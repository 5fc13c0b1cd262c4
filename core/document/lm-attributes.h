/* The tables of the layout format's tags and attributes. */
#pragma once

#include "document/lm-document.h"

/* Every tag of the format. Those of elements have the numbers of their LmTag. */
typedef enum {
    LM_MARKUP_LAYOUT = LM_TAG_LAYOUT,
    LM_MARKUP_WIDGET = LM_TAG_WIDGET,
    LM_MARKUP_LABEL = LM_TAG_LABEL,
    LM_MARKUP_BUTTON = LM_TAG_BUTTON,
    LM_MARKUP_TOGGLE = LM_TAG_TOGGLE,
    LM_MARKUP_ACTIVATABLE = LM_TAG_ACTIVATABLE,
    LM_MARKUP_STACK = LM_TAG_STACK,
    LM_MARKUP_QUEUE = LM_TAG_QUEUE,
    LM_MARKUP_ACTION_BAR = LM_TAG_ACTION_BAR,
    LM_MARKUP_SETTINGS,
    LM_MARKUP_ACTION,
    LM_MARKUP_DOMAIN,
    LM_MARKUP_SCREENS,
    LM_MARKUP_GAME,
    LM_MARKUP_ON,
    LM_MARKUP_BINDING,
    LM_N_MARKUPS,
} LmMarkup;

typedef struct {
    const char *name;
    guint32 children; /* a bit for each LmMarkup that it may hold */
} LmMarkupInfo;

const LmMarkupInfo *lm_markup_info(LmMarkup markup);
/* LM_NONE if there is none. */
LmIndex lm_markup_find(const char *name);

static inline bool lm_markup_is_element(LmMarkup markup)
{
    return markup <= LM_MARKUP_ACTION_BAR;
}

typedef enum {
    LM_VALUE_VERSION,
    LM_VALUE_NAME,
    LM_VALUE_TEXT,
    LM_VALUE_STYLE,
    LM_VALUE_BOOLEAN,
    LM_VALUE_WORD,
    LM_VALUE_CODES,
    LM_VALUE_INTEGER,
    LM_VALUE_LAYER,
    LM_VALUE_SIZE,
    LM_VALUE_SECONDS,
    LM_VALUE_KEY,
    LM_VALUE_KEYS,
    LM_VALUE_EVENT,
    /* These name things that may be declared further on. */
    LM_VALUE_ACTION,
    LM_VALUE_DOMAIN,
    LM_VALUE_ELEMENT,
    LM_VALUE_SCRIPT,
} LmValueKind;

/* The struct that holds an attribute's value. */
typedef enum {
    LM_RECORD_DOCUMENT,
    LM_RECORD_ELEMENT,
    LM_RECORD_ACTIVATABLE,
    LM_RECORD_ACTION,
    LM_RECORD_DOMAIN,
    LM_RECORD_HANDLER,
    LM_RECORD_BINDING,
    LM_N_RECORDS,
} LmRecord;

typedef struct {
    const char *name;
    guint32 markups; /* a bit for each LmMarkup that has it */
    LmValueKind kind;
    const char *help; /* one line; translate it with _() */
    LmRecord record;
    guint16 offset, size;
    const char *const *words; /* its listed values, ending in NULL; may be NULL */
    bool is_required;
    bool needs_input_mode;
} LmAttribute;

enum {
    LM_MAX_TAG_ATTRIBUTES = 32
};

typedef struct {
    guint count;
    const LmAttribute *items[LM_MAX_TAG_ATTRIBUTES];
    const char *names[LM_MAX_TAG_ATTRIBUTES + 1]; /* ends in NULL */
} LmAttributeList;

LmAttributeList lm_markup_attributes(LmMarkup markup);

/* For a field that is a flag, an enum, an index or an integer. */
gint32 lm_attribute_get_number(const LmAttribute *attribute, gconstpointer record);
void lm_attribute_set_number(const LmAttribute *attribute, gpointer record, gint32 number);
