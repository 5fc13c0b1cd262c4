/* The members of a JSON object, for the traces. They are written by hand, as a tree of json-glib's nodes for
 * each of millions of steps would cost more than the run. `json` ends inside an object. */
#pragma once

#include <glib.h>

/* The caller appends the value. */
void lm_json_add_key(GString *json, const char *key);
/* These leave out a member with no value: NULL, empty or negative. */
void lm_json_add_string(GString *json, const char *key, const char *value);
void lm_json_add_number(GString *json, const char *key, gint64 value);
