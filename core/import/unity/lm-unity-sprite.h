/* What an image's import settings make of it: a texture, or one of its sprites. */
#pragma once

#include "import/unity/lm-unity-yaml.h"
#include "media/lm-media.h"

/* `meta` is the file's .meta, or NULL. `reference` picks a sprite by its "fileID=" or by the name after "#".
 */
LmImage lm_unity_sprite_find(const LmImageFile *file, const LmUnityFile *meta, const char *reference);
