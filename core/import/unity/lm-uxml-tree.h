/* One UXML file as it is written, before templates are expanded. */
#pragma once

#include "base/lm-diagnostics.h"

typedef struct {
    const char *name;
    const char *value;
    LmPlace place;
} LmUxmlAttribute;

typedef struct LmUxmlNode LmUxmlNode;
typedef struct LmUxmlFile LmUxmlFile;

struct LmUxmlNode {
    const char *type; /* the tag without its prefix, and without Unity's namespace */
    bool is_unitys;   /* its namespace is Unity's, or it has none */
    LmPlace place;
    LmUxmlNode *first_child; /* elements only */
    LmUxmlNode *next_sibling;
    GPtrArray *styles;     /* its Style nodes; or NULL */
    GPtrArray *bindings;   /* the nodes in its Bindings; or NULL */
    GHashTable *overrides; /* an element's name -> GPtrArray of AttributeOverrides nodes; or NULL */

    /* Filled in when the file is linked. */
    char *sheets;               /* the names of the sheets that `styles` attach; or NULL */
    const LmUxmlFile *template; /* an Instance's, or NULL if that is missing */

    guint n_attributes;
    LmUxmlAttribute attributes[];
};

struct LmUxmlFile {
    LmUxmlNode *root;
    GHashTable *templates;     /* name -> Template node */
    GHashTable *slots;         /* slot-name -> node */
    const LmUxmlNode *content; /* where an instance's children go; or NULL */
    GPtrArray *nodes;          /* in file order */
    GStringChunk *strings;
};

/* NULL after an error. `file` must outlive the result. */
LmUxmlFile *lm_uxml_file_parse(const char *file, GBytes *bytes, LmDiagnostics *diagnostics);
void lm_uxml_file_free(LmUxmlFile *file);

/* Whether a tag's local name is that of a UXML file's root. */
bool lm_uxml_is_root_tag(const char *name);
/* Whether the node is Unity's own tag of that name. */
bool lm_uxml_node_is(const LmUxmlNode *node, const char *type);
/* Each gives NULL where the node has no such attribute. */
const LmUxmlAttribute *lm_uxml_node_find(const LmUxmlNode *node, const char *name);
const char *lm_uxml_node_get(const LmUxmlNode *node, const char *name);
