#include "scene/lm-scene-image.h"

#include "scene/lm-scene-private.h"

#include <math.h>
#include <string.h>

/* `part` is in fractions of the image. */
static void add_piece(LmScene *scene, const LmImage *image, LmRect part, LmRect rect, LmColor tint)
{
    const LmRect *area = &image->area;
    LmShape shape = {
        .kind = LM_SHAPE_IMAGE,
        .n_points = 2,
        .points = {{area->x + part.x * area->width, area->y + part.y * area->height},
                   {part.width * area->width, part.height * area->height}},
        .rect = rect,
        .fill = tint,
        .image = image,
    };

    if (rect.width > 0 && rect.height > 0 && part.width >= 0 && part.height >= 0)
        lm_scene_add(scene, shape);
}

/* The four edges of the three bands on one axis. */
typedef struct {
    float from[4]; /* in fractions of the image */
    float to[4];   /* in the picture */
} Bands;

/* Slices that do not fit shrink together. Edges fall on whole pixels, so that the pieces leave no seam. */
static Bands cut(float near, float far, float texels, float start, float length, float scale)
{
    float in_image = MIN(1, texels / MAX(near + far, 1)) / texels;
    float in_picture = MIN(scale, length / MAX(near + far, 1));

    return (Bands){{0, near * in_image, MAX(near * in_image, 1 - far * in_image), 1},
                   {start, roundf(start + near * in_picture), roundf(start + length - far * in_picture),
                    start + length}};
}

static void add_slices(LmScene *scene, const LmImage *image, const float slice[4], float scale, LmRect rect,
                       LmColor tint)
{
    Bands x = cut(slice[LM_EDGE_LEFT], slice[LM_EDGE_RIGHT], image->width, rect.x, rect.width, scale);
    Bands y = cut(slice[LM_EDGE_TOP], slice[LM_EDGE_BOTTOM], image->height, rect.y, rect.height, scale);

    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            add_piece(
                scene, image,
                (LmRect){x.from[column], y.from[row], x.from[column + 1] - x.from[column],
                         y.from[row + 1] - y.from[row]},
                (LmRect){x.to[column], y.to[row], x.to[column + 1] - x.to[column], y.to[row + 1] - y.to[row]},
                tint);
}

static float to_picture(LmLength length, float whole, float scale)
{
    return lm_length_in_pixels(length, whole / scale) * scale;
}

/* Where the whole image goes. It may reach past the element. */
static LmRect place(const LmImage *image, const LmStyle *style, LmRect rect, float scale)
{
    const LmLength *given = style->image_size.size;
    float across = rect.width / image->width, down = rect.height / image->height;

    if (style->image_size.fit == LM_IMAGE_COVERS) {
        across = down = MAX(across, down);
    } else if (style->image_size.fit == LM_IMAGE_CONTAINED) {
        across = down = MIN(across, down);
    } else if (style->image_size.fit == LM_IMAGE_SIZED) {
        bool has_width = given[LM_AXIS_X].unit != LM_UNIT_AUTO,
             has_height = given[LM_AXIS_Y].unit != LM_UNIT_AUTO;
        float by_width = to_picture(given[LM_AXIS_X], rect.width, scale) / image->width;
        float by_height = to_picture(given[LM_AXIS_Y], rect.height, scale) / image->height;

        across = has_width ? by_width : has_height ? by_height : scale;
        down = has_height ? by_height : across;
    }

    float size[2] = {image->width * across, image->height * down};
    float spare[2] = {rect.width - size[LM_AXIS_X], rect.height - size[LM_AXIS_Y]};
    float start[2] = {rect.x, rect.y};
    for (LmAxis axis = LM_AXIS_X; axis <= LM_AXIS_Y; axis++) {
        const LmImagePlace *where = &style->image_place[axis];
        float offset = to_picture(where->offset, spare[axis], scale);

        start[axis] += spare[axis] * where->share + (where->share == 1 ? -offset : offset);
    }
    return (LmRect){start[LM_AXIS_X], start[LM_AXIS_Y], size[LM_AXIS_X], size[LM_AXIS_Y]};
}

static bool has_slices(const float slice[4])
{
    return slice[0] + slice[1] + slice[2] + slice[3] > 0;
}

void lm_scene_add_image(LmScene *scene, const LmImage *image, const LmStyle *style, LmRect rect, float radius,
                        float scale, float opacity)
{
    const float *slice = has_slices(style->slice) ? style->slice : image->border;
    LmColor tint = lm_color_fade(style->tint, opacity);

    if (!(tint & 0xff))
        return;
    if (radius > 0)
        lm_scene_add(scene, (LmShape){.kind = LM_SHAPE_CLIP, .rect = rect, .radius = radius});
    if (has_slices(slice)) {
        add_slices(scene, image, slice, scale * style->slice_scale * image->slice_scale, rect, tint);
    } else {
        LmRect whole = place(image, style, rect, scale);
        LmRect seen = lm_rect_clip(whole, rect);

        add_piece(scene, image,
                  (LmRect){(seen.x - whole.x) / whole.width, (seen.y - whole.y) / whole.height,
                           seen.width / whole.width, seen.height / whole.height},
                  seen, tint);
    }
    if (radius > 0)
        lm_scene_add(scene, (LmShape){.kind = LM_SHAPE_UNCLIP});
}

/* Pixels */

/* `pixel` and the result are ARGB, multiplied by their alpha. */
static guint32 multiply(guint32 pixel, LmColor tint)
{
    guint32 alpha = tint & 0xff;
    guint32 result = (pixel >> 24) * alpha / 255 << 24;

    for (int shift = 0; shift < 24; shift += 8)
        result |= (pixel >> shift & 0xff) * (tint >> (shift + 8) & 0xff) * alpha / (255 * 255) << shift;
    return result;
}

/* The whole texels, at least one, that a range in fractions covers. */
static void find_texels(float start, float length, int size, int *first, int *count)
{
    *first = (int)CLAMP(roundf(start * (float)size), 0, (float)size - 1);
    *count = (int)CLAMP(roundf((start + length) * (float)size) - (float)*first, 1, (float)(size - *first));
}

cairo_surface_t *lm_image_shape_pixels(const LmShape *shape, double density)
{
    LmPoint start = shape->points[0], size = shape->points[1];
    cairo_surface_t *whole =
        lm_texture_surface(shape->image->file->texture, shape->rect.width * density / MAX(size.x, 1e-6),
                           shape->rect.height * density / MAX(size.y, 1e-6));
    int whole_width = cairo_image_surface_get_width(whole);
    int left = 0, top = 0, width = 0, height = 0;

    find_texels(start.x, size.x, whole_width, &left, &width);
    find_texels(start.y, size.y, cairo_image_surface_get_height(whole), &top, &height);

    cairo_surface_t *part = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    const guint32 *from = (gpointer)cairo_image_surface_get_data(whole);
    guint32 *to = (gpointer)cairo_image_surface_get_data(part);
    for (gsize y = 0; from && to && y < (gsize)height; y++, to += width) {
        memcpy(to, from + (top + y) * whole_width + left, width * sizeof *to);
        for (int x = 0; shape->fill != LM_WHITE && x < width; x++)
            to[x] = multiply(to[x], shape->fill);
    }
    cairo_surface_mark_dirty(part);
    return part;
}

LmColor lm_image_shape_color(const LmShape *shape)
{
    cairo_surface_t *surface = lm_image_shape_pixels(shape, 0);
    const guint32 *pixels = (gpointer)cairo_image_surface_get_data(surface);
    guint count = cairo_image_surface_get_width(surface) * cairo_image_surface_get_height(surface);
    guint32 red = 0, green = 0, blue = 0, alpha = 0;

    for (guint i = 0; i < count; i++) {
        alpha += pixels[i] >> 24;
        red += pixels[i] >> 16 & 0xff;
        green += pixels[i] >> 8 & 0xff;
        blue += pixels[i] & 0xff;
    }
    cairo_surface_destroy(surface);
    if (alpha == 0)
        return 0;
    return red * 255 / alpha << 24 | green * 255 / alpha << 16 | blue * 255 / alpha << 8 | alpha / count;
}
