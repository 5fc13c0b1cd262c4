/* Places in binary files, which have objects instead of lines. */
#pragma once

#include "base/lm-base.h"

/* The place of the object with a path such as "W_Menu.WidgetTree.Play". */
LmPlace lm_place_of_object(const char *file, const char *object_path);
/* The object's path, which is never freed, or NULL for a place in a text file. */
const char *lm_place_object(LmPlace place);
/* Whether the place names a line or an object, and not just a file. */
static inline bool lm_place_is_exact(LmPlace place)
{
    return place.file && (place.line || lm_place_object(place));
}

/* "FILE:LINE:COLUMN" or "FILE:OBJECT", as far as those are known. The place must have a file. */
char *lm_place_format(LmPlace place);
