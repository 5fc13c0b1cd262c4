/* Advice names the settings of the file that the user can edit, which may not be a layout. */
#pragma once

#include "state/lm-world.h"

/* Whether the UI was read from a Blueprint or a dump, so that its user works in Unreal's editor. */
static inline bool lm_is_from_unreal(const LmWorld *world)
{
    return world->document->format == LM_FORMAT_UNREAL_ASSET ||
           world->document->format == LM_FORMAT_UNREAL_DUMP;
}
