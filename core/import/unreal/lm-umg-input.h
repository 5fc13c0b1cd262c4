/* Shared by the files that declare actions, mapping contexts and domains. */
#pragma once

#include "import/unreal/lm-umg.h"

struct LmUmgInput {
    bool uses_enhanced_input;
    GHashTable *names;    /* of all that is declared */
    GHashTable *declared; /* each one's LmUmgTag, by file and object or row */
    GPtrArray *enhanced;  /* LmUmgTag of each Enhanced Input action that a binding names */
    GArray *contexts;     /* LmUnrealObject of each context that an activatable adds */
};

/* The key under which an object of an asset is declared. `row` may be NULL. */
const char *lm_umg_input_key(LmUmg *ui, LmUnrealObject object, const char *row);
/* Adds a tag to the layout, with a name like `wanted`. */
LmUmgTag *lm_umg_input_declare(LmUmg *ui, const char *name, const char *key, const char *wanted,
                               LmPlace place);
/* The object that a property refers to. One that cannot be read is reported. Its file is NULL if there is
 * none. */
LmUnrealObject lm_umg_input_open(LmUmg *ui, LmUassetValue value);
/* Appends a key to a list with spaces between, unless it is None or is there. Returns whether it did. */
bool lm_umg_input_add_key(LmUmg *ui, GString *keys, const char *name, LmPlace place);
/* The action for an InputAction that a property refers to, or NULL. */
const char *lm_umg_input_enhanced_action(LmUmg *ui, LmUassetValue value);
