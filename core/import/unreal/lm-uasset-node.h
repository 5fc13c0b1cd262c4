/* The nodes of a Blueprint's graphs, with their pins and wires. */
#pragma once

#include "import/unreal/lm-uasset-value.h"

typedef struct LmGraphNode LmGraphNode;

typedef struct {
    LmUassetRef node;
    const guint8 *pin_id; /* 16 bytes */
} LmGraphWire;

typedef struct {
    const LmGraphNode *node;
    const guint8 *id;
    const char *name;
    const char *category;      /* "exec", "object", "class"... */
    LmUassetRef type_object;   /* the class or struct of its type */
    const char *default_value; /* "" if it has none */
    LmUassetRef default_object;
    bool is_output;
    GArray *wires; /* LmGraphWire */
} LmGraphPin;

struct LmGraphNode {
    LmUasset *asset;
    LmUassetRef ref;
    const char *kind; /* its class without "K2Node_" */
    LmUassetValue properties;
    GArray *pins; /* LmGraphPin */
};

/* The asset keeps the node. NULL if the export is no node, or cannot be read. */
const LmGraphNode *lm_graph_node(LmUasset *asset, LmUassetRef ref);

/* These two give NULL if there is none. */
const LmGraphPin *lm_graph_input(const LmGraphNode *node, const char *name);
const LmGraphPin *lm_graph_output(const LmGraphNode *node, const char *name);
/* The pin at the other end of a wire. NULL if there is no such wire or pin, or `pin` is NULL. */
const LmGraphPin *lm_graph_follow(const LmGraphPin *pin, guint wire);

static inline const LmGraphPin *lm_graph_pin_at(const LmGraphNode *node, guint index)
{
    return &g_array_index(node->pins, LmGraphPin, index);
}

static inline bool lm_graph_is_exec(const LmGraphPin *pin)
{
    return lm_unreal_same(pin->category, "exec");
}
