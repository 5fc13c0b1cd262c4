#include "base/lm-place.h"

/* Every element and attribute has a place, so the object path takes no room of its own: it is interned, and
 * its quark is kept in the column, under a flag that no real column reaches. */
#define OBJECT_FLAG 0x80000000U
G_STATIC_ASSERT(LM_MAX_FILE_BYTES < OBJECT_FLAG);
G_STATIC_ASSERT(sizeof(LmPlace) == sizeof(char *) + 2 * sizeof(guint32));

LmPlace lm_place_of_object(const char *file, const char *object_path)
{
    g_return_val_if_fail(object_path, (LmPlace){file});

    return (LmPlace){file, 0, g_quark_from_string(object_path) | OBJECT_FLAG};
}

const char *lm_place_object(LmPlace place)
{
    return place.column & OBJECT_FLAG ? g_quark_to_string(place.column & ~OBJECT_FLAG) : NULL;
}

char *lm_place_format(LmPlace place)
{
    g_return_val_if_fail(place.file, NULL);

    const char *object = lm_place_object(place);
    if (object)
        return g_strconcat(place.file, ":", object, NULL);
    if (place.line && place.column)
        return g_strdup_printf("%s:%u:%u", place.file, place.line, place.column);
    return place.line ? g_strdup_printf("%s:%u", place.file, place.line) : g_strdup(place.file);
}
