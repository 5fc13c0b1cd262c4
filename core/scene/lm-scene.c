#include "scene/lm-scene-private.h"

#include "geometry/lm-flex-text.h"
#include "scene/lm-scene-image.h"

#include <math.h>

#define MARGIN 28.0F
#define TAG_FONT_SIZE 11.5F

enum {
    MAX_TAG_CHARACTERS = 48,
    MAX_PLACES = 600,
    MAX_DARK_INK = 90,
};

LmScene *lm_scene_new(void)
{
    LmScene *scene = g_new0(LmScene, 1);
    scene->shapes = g_array_new(FALSE, FALSE, sizeof(LmShape));
    scene->strings = g_string_chunk_new(1024);
    scene->taken = g_array_new(FALSE, FALSE, sizeof(LmRect));
    return scene;
}

void lm_scene_free(LmScene *scene)
{
    g_array_unref(scene->shapes);
    g_string_chunk_free(scene->strings);
    g_array_unref(scene->taken);
    g_clear_pointer(&scene->media, lm_media_unref);
    g_free(scene);
}

static bool shapes_equal(const LmShape *a, const LmShape *b)
{
    for (guint i = 0; i < a->n_points; i++)
        if (a->points[i].x != b->points[i].x || a->points[i].y != b->points[i].y)
            return false;
    return a->kind == b->kind && a->align == b->align && a->n_points == b->n_points &&
           a->dashed == b->dashed && a->bold == b->bold && a->italic == b->italic && a->fill == b->fill &&
           a->stroke == b->stroke && a->line_width == b->line_width && a->radius == b->radius &&
           a->font_size == b->font_size && a->rect.x == b->rect.x && a->rect.y == b->rect.y &&
           a->rect.width == b->rect.width && a->rect.height == b->rect.height && a->font == b->font &&
           a->image == b->image && g_strcmp0(a->text, b->text) == 0;
}

bool lm_scene_equal(const LmScene *a, const LmScene *b)
{
    if (a->shapes->len != b->shapes->len)
        return false;
    for (guint i = 0; i < a->shapes->len; i++)
        if (!shapes_equal(lm_scene_shape(a, i), lm_scene_shape(b, i)))
            return false;
    return true;
}

void lm_scene_add(LmScene *scene, LmShape shape)
{
    shape.radius = MAX(0, MIN(shape.radius, MIN(shape.rect.width, shape.rect.height) / 2));
    g_array_append_val(scene->shapes, shape);
}

void lm_scene_add_box(LmScene *scene, LmRect rect, float radius, LmColor fill, LmColor stroke, float width)
{
    if (width <= 0)
        stroke = 0;
    if (!((fill | stroke) & 0xff) || rect.width <= 0 || rect.height <= 0)
        return;
    width = MIN(width, MIN(rect.width, rect.height) / 2);
    lm_scene_add(scene, (LmShape){.kind = LM_SHAPE_BOX,
                                  .rect = rect,
                                  .radius = radius,
                                  .fill = fill,
                                  .stroke = stroke,
                                  .line_width = width});
}

void lm_scene_add_text(LmScene *scene, LmShape shape, const char *text)
{
    shape.kind = LM_SHAPE_TEXT;
    shape.text = g_string_chunk_insert(scene->strings, text);
    lm_scene_add(scene, shape);
}

static bool is_taken(const LmScene *scene, LmRect rect)
{
    for (guint i = 0; i < scene->taken->len; i++)
        if (lm_rects_meet(rect, g_array_index(scene->taken, LmRect, i)))
            return true;
    return false;
}

static bool holds(LmRect bounds, LmRect rect)
{
    return rect.x >= bounds.x && rect.y >= bounds.y && rect.x + rect.width <= bounds.x + bounds.width &&
           rect.y + rect.height <= bounds.y + bounds.height;
}

bool lm_scene_place(LmScene *scene, LmRect *rect, LmPoint step, LmRect bounds)
{
    if (scene->taken->len >= MAX_PLACES)
        return false;
    LmRect place = *rect;
    while (holds(bounds, place)) {
        if (!is_taken(scene, place)) {
            *rect = place;
            g_array_append_val(scene->taken, place);
            return true;
        }
        place.x += step.x;
        place.y += step.y;
    }
    return false;
}

/* Close by if it can be: along its line, then above or below, and only then far along its line. */
static bool place_nearby(LmScene *scene, const LmView *view, LmRect *rect, float away)
{
    LmRect bounds = lm_view_bounds(view);
    LmRect nearby = lm_rect_clip(lm_rect_inset(*rect, -2 * LM_TAG_HEIGHT, -LM_TAG_HEIGHT - 4), bounds);
    return lm_scene_place(scene, rect, (LmPoint){away, 0}, nearby) ||
           lm_scene_place(scene, rect, (LmPoint){0, 2}, nearby) ||
           lm_scene_place(scene, rect, (LmPoint){0, -2}, nearby) ||
           lm_scene_place(scene, rect, (LmPoint){away, 0}, bounds) ||
           lm_scene_place(scene, rect, (LmPoint){-away, 0}, bounds);
}

static char *shorten_tag(const char *text)
{
    if (g_utf8_strlen(text, -1) <= MAX_TAG_CHARACTERS)
        return g_strdup(text);

    g_autofree char *head = g_utf8_substring(text, 0, MAX_TAG_CHARACTERS - 1);
    return g_strconcat(head, "…", NULL);
}

float lm_tag_width(const char *text)
{
    g_autofree char *shown = shorten_tag(text);

    return lm_text_estimate(shown, TAG_FONT_SIZE, INFINITY).width + 16;
}

static void draw_tag(LmScene *scene, LmRect rect, LmColor color, const char *text)
{
    g_autofree char *shown = shorten_tag(text);
    LmColor ink = lm_color_is_light(color) ? 0x24282effU : LM_WHITE;

    lm_scene_add_box(scene, rect, LM_TAG_HEIGHT, color, lm_color_fade(ink, 0.3F), 1);
    lm_scene_add_text(scene,
                      (LmShape){.rect = lm_rect_inset(rect, 5, 0),
                                .align = 1,
                                .bold = true,
                                .fill = ink,
                                .font_size = TAG_FONT_SIZE},
                      shown);
}

void lm_scene_add_tag(LmScene *scene, const LmView *view, LmPoint at, int align, LmColor color,
                      const char *text)
{
    float width = lm_tag_width(text);
    LmRect rect = {at.x - width * (float)align / 2, at.y - LM_TAG_HEIGHT / 2, width, LM_TAG_HEIGHT};

    rect.x = floorf(MAX(0, MIN(rect.x, view->width - width)));
    rect.y = floorf(MAX(0, MIN(rect.y, view->height - LM_TAG_HEIGHT)));
    if (place_nearby(scene, view, &rect, align == 2 ? -2.0F : 2.0F))
        draw_tag(scene, rect, color, text);
}

void lm_scene_add_corner_tag(LmScene *scene, const LmView *view, LmRect screen, LmColor color,
                             const char *text)
{
    /* The place is wider than the tag, to leave a gap before the next. */
    LmRect place = {floorf(screen.x + LM_EDGE_GAP), floorf(screen.y + LM_EDGE_GAP), lm_tag_width(text) + 5,
                    LM_TAG_HEIGHT};

    if (lm_scene_place(scene, &place, (LmPoint){2, 0}, lm_view_bounds(view)) ||
        lm_scene_place(scene, &place, (LmPoint){0, 3}, lm_view_bounds(view)))
        draw_tag(scene, (LmRect){place.x, place.y, place.width - 5, place.height}, color, text);
}

/* From 0 to 255. */
static guint brightness(LmColor color)
{
    return (299 * (color >> 24) + 587 * (color >> 16 & 0xff) + 114 * (color >> 8 & 0xff)) / 1000;
}

LmLook lm_look_of(const LmDocument *document)
{
    /* Only text that has no background behind it has a say. A middle grey is a dark menu's dim text. */
    typedef struct {
        LmColor ink;
        bool is_backed;
    } Inherited;
    g_autofree Inherited *inherited = g_new0(Inherited, document->n_elements);
    bool has_colors = false;
    int light_votes = 0;
    for (LmIndex i = 0; i < document->n_elements; i++) {
        const LmElementDecl *element = &document->elements[i];
        const LmStyle *style = lm_document_style(document, element);
        Inherited own = inherited[MAX(element->parent, 0)];
        own.ink = style->color ? style->color : own.ink;
        own.is_backed |= (style->background_color & 0xff) >= 0x80;
        inherited[i] = own;
        has_colors |= style->background_color || style->color || style->has_image;
        if (element->text && own.ink && !own.is_backed)
            light_votes += brightness(own.ink) > MAX_DARK_INK ? 1 : -1;
    }
    if (!has_colors)
        return LM_LOOK_BOXES;
    return light_votes >= 0 ? LM_LOOK_ON_DARK : LM_LOOK_ON_LIGHT;
}

LmView lm_view_whole(const LmDocument *document, float size)
{
    float scale = (size - 2 * MARGIN) / MAX(document->width, document->height);
    return (LmView){
        .width = roundf(document->width * scale + 2 * MARGIN),
        .height = roundf(document->height * scale + 2 * MARGIN),
        .scale = scale,
        .origin = {MARGIN, MARGIN},
        .look = lm_look_of(document),
    };
}

LmRect lm_view_rect(const LmView *view, const LmRect *rect)
{
    return (LmRect){view->origin.x + rect->x * view->scale, view->origin.y + rect->y * view->scale,
                    rect->width * view->scale, rect->height * view->scale};
}

bool lm_scene_is_light(const LmScene *scene, const LmView *view)
{
    static const float shares[] = {0.3F, 0.5F, 0.7F};
    const guint n_shares = G_N_ELEMENTS(shares), n_points = n_shares * n_shares;
    guint n_light = 0;

    for (guint point = 0; point < n_points; point++) {
        guint column = point % n_shares, row = point / n_shares;
        float x = view->width * shares[column], y = view->height * shares[row];
        LmColor color = view->dark ? 0x000000ffU : LM_WHITE;

        for (guint i = 0; i < scene->shapes->len; i++) {
            const LmShape *shape = lm_scene_shape(scene, i);

            if (shape->kind == LM_SHAPE_BOX && lm_rect_contains(&shape->rect, x, y))
                color = lm_color_over(shape->fill, color);
            else if (shape->kind == LM_SHAPE_IMAGE && lm_rect_contains(&shape->rect, x, y))
                color = lm_color_over(lm_image_shape_color(shape), color);
        }
        n_light += lm_color_is_light(color);
    }
    return 2 * n_light > n_points;
}

LmColor lm_view_line(const LmView *view, LmColor color)
{
    static const LmColor brighter[][2] = {
        {LM_COLOR_TRICKLE, 0x78aeedffU},   {LM_COLOR_BUBBLE, 0xffa348ffU},  {LM_COLOR_ROUTER, 0xdc8addffU},
        {LM_COLOR_LEAFMOST, 0x57e389ffU},  {LM_COLOR_NEUTRAL, 0xf2f3f5ffU}, {LM_COLOR_BLOCKED, 0xff7b63ffU},
        {LM_COLOR_SELECTION, 0x5fd8e8ffU},
    };
    for (guint i = 0; i < G_N_ELEMENTS(brighter); i++)
        if (color == brighter[i][0] && !view->is_screen_light)
            return brighter[i][1];
    return color;
}

LmColor lm_view_halo(const LmView *view)
{
    return view->is_screen_light ? 0xffffffa0U : 0x10141c70U;
}

LmColor lm_color_fade(LmColor color, float opacity)
{
    return (color & ~0xffU) | (LmColor)((float)(color & 0xff) * CLAMP(opacity, 0, 1));
}

LmColor lm_color_over(LmColor top, LmColor under)
{
    LmColor alpha = top & 0xff;
    LmColor mixed = 0xff;
    for (int shift = 8; shift <= 24; shift += 8)
        mixed |= (((top >> shift & 0xff) * alpha + (under >> shift & 0xff) * (255 - alpha)) / 255) << shift;
    return mixed;
}

bool lm_color_is_light(LmColor color)
{
    return brightness(color) >= 140;
}

LmRect lm_rect_inset(LmRect rect, float x, float y)
{
    return (LmRect){rect.x + x, rect.y + y, MAX(0, rect.width - 2 * x), MAX(0, rect.height - 2 * y)};
}

bool lm_rects_meet(LmRect a, LmRect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

LmRect lm_rect_clip(LmRect rect, LmRect bounds)
{
    float x = CLAMP(rect.x, bounds.x, bounds.x + bounds.width);
    float y = CLAMP(rect.y, bounds.y, bounds.y + bounds.height);
    return (LmRect){x, y, MAX(0, MIN(rect.x + rect.width, bounds.x + bounds.width) - x),
                    MAX(0, MIN(rect.y + rect.height, bounds.y + bounds.height) - y)};
}
