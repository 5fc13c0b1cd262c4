#include "import/unity/lm-unity-sprite.h"

#include <math.h>
#include <string.h>

enum {
    TEXTURE_ID = 2800000,
    REFERENCE_PIXELS_PER_UNIT = 100,
};

/* Values of the import settings. */
enum {
    TYPE_DEFAULT = 0,
    FILTER_POINT = 0,
    ROUND_TO_NEAREST = 1,
    ROUND_UP = 2,
    ROUND_DOWN = 3,
    SPRITES_MULTIPLE = 2,
};

/* Unity stretches a default texture to a power of two, which changes its proportions. */
static float round_side(int side, gint64 rounding)
{
    float lower = exp2f(floorf(log2f((float)side)));
    bool goes_up = rounding == ROUND_UP || (rounding == ROUND_TO_NEAREST && (float)side >= lower * 1.5F);

    if (rounding < ROUND_TO_NEAREST || rounding > ROUND_DOWN || lower == (float)side)
        return (float)side;
    return goes_up ? 2 * lower : lower;
}

static const LmYaml *find_in_sheet(const LmYaml *settings, gint64 id, const char *name)
{
    const LmYaml *named = NULL;

    for (const LmYaml *sprite = lm_yaml_items(lm_yaml_get(settings, "spriteSheet"), "sprites"); sprite;
         sprite = sprite->next) {
        if (id != 0 && lm_yaml_integer(sprite, "internalID", 0) == id)
            return sprite;
        if (name && g_strcmp0(lm_yaml_text(sprite, "name"), name) == 0)
            named = sprite;
    }
    return named;
}

/* Unity measures from the bottom left corner. */
static void cut_out(LmImage *image, const LmYaml *rect)
{
    double whole_width = image->file->width, whole_height = image->file->height;
    double left = CLAMP(lm_yaml_number(rect, "x", 0), 0, whole_width - 1);
    double bottom = CLAMP(lm_yaml_number(rect, "y", 0), 0, whole_height - 1);

    image->width = (float)CLAMP(lm_yaml_number(rect, "width", whole_width), 1, whole_width - left);
    image->height = (float)CLAMP(lm_yaml_number(rect, "height", whole_height), 1, whole_height - bottom);
    image->area = (LmRect){(float)(left / whole_width), (float)(1 - (bottom + image->height) / whole_height),
                           (float)(image->width / whole_width), (float)(image->height / whole_height)};
}

static void read_border(LmImage *image, const LmYaml *settings, const LmYaml *border)
{
    static const char *const keys[] = {"x", "w", "z", "y"};
    double pixels_per_unit = lm_yaml_number(settings, "spritePixelsToUnits", REFERENCE_PIXELS_PER_UNIT);

    for (gsize edge = 0; edge < G_N_ELEMENTS(keys); edge++)
        image->border[edge] = (float)MAX(lm_yaml_number(border, keys[edge], 0), 0);
    image->slice_scale = (float)(REFERENCE_PIXELS_PER_UNIT / MAX(pixels_per_unit, 0.001));
}

LmImage lm_unity_sprite_find(const LmImageFile *file, const LmUnityFile *meta, const char *reference)
{
    const LmYaml *settings =
        meta ? lm_yaml_get(lm_unity_file_record(meta, 0)->fields, "TextureImporter") : NULL;
    const char *id_text = strstr(reference, "fileID=");
    const char *fragment = strchr(reference, '#');
    gint64 id = id_text ? g_ascii_strtoll(id_text + strlen("fileID="), NULL, 10) : 0;
    LmImage image = {
        file,
        {0, 0, 1, 1},
        (float)file->width,
        (float)file->height,
        .slice_scale = 1,
        .is_pixelated =
            lm_yaml_integer(lm_yaml_get(settings, "textureSettings"), "filterMode", 1) == FILTER_POINT,
    };

    if (id == TEXTURE_ID || (id == 0 && !fragment)) {
        bool is_default = lm_yaml_integer(settings, "textureType", TYPE_DEFAULT) == TYPE_DEFAULT;
        gint64 rounding = is_default ? lm_yaml_integer(settings, "nPOTScale", 0) : 0;

        image.width = round_side(file->width, rounding);
        image.height = round_side(file->height, rounding);
    } else if (lm_yaml_integer(settings, "spriteMode", 0) == SPRITES_MULTIPLE) {
        const LmYaml *sprite = find_in_sheet(settings, id, fragment ? fragment + 1 : NULL);

        cut_out(&image, lm_yaml_get(sprite, "rect"));
        read_border(&image, settings, lm_yaml_get(sprite, "border"));
    } else {
        read_border(&image, settings, lm_yaml_get(settings, "spriteBorder"));
    }
    return image;
}
