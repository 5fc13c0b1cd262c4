/* The members of `inspect --format json` that tie an element to the project's files. */
#pragma once

#include <json-glib/json-glib.h>

#include "state/lm-world.h"

/* Sets "tag", "name", "file" and "handlers". */
void lm_element_add_origin_to_json(JsonObject *object, const LmWorld *world, LmIndex element);
