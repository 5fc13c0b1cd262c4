/* Reads the attributes of a UXML element where it is used, which is within the instances that may
 * override them. */
#pragma once

#include "import/unity/lm-unity-controls.h"
#include "import/unity/lm-uxml-tree.h"

typedef struct LmUxmlFrame LmUxmlFrame;

/* One use of a file. */
struct LmUxmlFrame {
    const LmUxmlFile *file;
    const LmUxmlNode *instance; /* NULL for the file that was opened */
    const LmUxmlFrame *outer;   /* that of `instance` */
    guint depth;                /* of the element that `instance` became */
    GHashTable *slotted;        /* slot -> GPtrArray of the instance's children that go there */
};

typedef struct {
    const LmUxmlNode *node;
    GPtrArray *overrides; /* the AttributeOverrides nodes that apply, weakest first; or NULL */
    GHashTable *warned;   /* the attributes whose bad values have been reported */
    LmDiagnostics *diagnostics;
} LmUxmlAttributes;

/* Fills in `overrides`. */
void lm_uxml_attributes_find_overrides(LmUxmlAttributes *attributes, const LmUxmlFrame *frame);
void lm_uxml_attributes_clear(LmUxmlAttributes *attributes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmUxmlAttributes, lm_uxml_attributes_clear)

/* Whether the element or an override gives the attribute a value, which has not been reported as bad. */
bool lm_uxml_attributes_has(const LmUxmlAttributes *attributes, const char *name);

/* Each gives `fallback` for an attribute that is missing, and with a warning for a bad value. */
LmIndex lm_uxml_attributes_choice(const LmUxmlAttributes *attributes, const char *name,
                                  const char *const *choices, LmIndex fallback);
bool lm_uxml_attributes_flag(const LmUxmlAttributes *attributes, const char *name, bool fallback);
gint32 lm_uxml_attributes_integer(const LmUxmlAttributes *attributes, const char *name, gint32 fallback);
double lm_uxml_attributes_number(const LmUxmlAttributes *attributes, const char *name, double fallback);
const char *lm_uxml_attributes_string(const LmUxmlAttributes *attributes, const char *name,
                                      const char *fallback);

/* What the element's data bindings decide about input, as a value for the attribute `bound`; or NULL. Each
 * gets a note, once. */
char *lm_uxml_attributes_bound(const LmUxmlAttributes *attributes);

/* The items of `choices`. */
GStrv lm_uxml_attributes_list_choices(const LmUxmlAttributes *attributes);
/* Where `value` lies between `low-value` and `high-value`, from 0 to 100. */
int lm_uxml_attributes_percentage(const LmUxmlAttributes *attributes, double default_high);
/* The text as it is drawn, without rich text tags; NULL if there is none. */
char *lm_uxml_attributes_text(const LmUxmlAttributes *attributes, LmShows shows);
