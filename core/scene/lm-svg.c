#include "scene/lm-svg.h"

#include "scene/lm-overlays.h"

#include "base/lm-xml-text.h"
#include "scene/lm-scene-image.h"
#include "scene/lm-scene-paint.h"
#include "scene/lm-scene-private.h"

/* Pixels of an embedded image for each of the picture's. */
#define IMAGE_DENSITY 1

static void append_number(GString *svg, float value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(svg, g_ascii_formatd(text, sizeof text, "%.6g", value));
}

static void append_attribute(GString *svg, const char *name, float value)
{
    g_string_append_printf(svg, " %s=\"", name);
    append_number(svg, value);
    g_string_append_c(svg, '"');
}

static void append_color(GString *svg, const char *name, LmColor color)
{
    if (!color) {
        g_string_append_printf(svg, " %s=\"none\"", name);
        return;
    }
    g_string_append_printf(svg, " %s=\"#%06x\"", name, color >> 8);
    if ((color & 0xff) != 0xff) {
        g_autofree char *opacity = g_strconcat(name, "-opacity", NULL);
        append_attribute(svg, opacity, (float)(color & 0xff) / 255);
    }
}

static void append_paint(GString *svg, const LmShape *shape)
{
    append_color(svg, "fill", shape->fill);
    if (shape->stroke) {
        append_color(svg, "stroke", shape->stroke);
        append_attribute(svg, "stroke-width", shape->line_width);
    }
    if (shape->dashed)
        g_string_append_printf(svg, " stroke-dasharray=\"%d %d\"", LM_DASH_ON, LM_DASH_OFF);
    g_string_append(svg, "/>\n");
}

static void open_rect(GString *svg, const LmShape *shape)
{
    float inset = shape->stroke ? shape->line_width / 2 : 0;
    LmRect rect = lm_rect_inset(shape->rect, inset, inset);
    g_string_append(svg, "<rect");
    append_attribute(svg, "x", rect.x);
    append_attribute(svg, "y", rect.y);
    append_attribute(svg, "width", rect.width);
    append_attribute(svg, "height", rect.height);
    if (shape->radius > inset)
        append_attribute(svg, "rx", shape->radius - inset);
}

static void open_path(GString *svg, const LmShape *shape)
{
    g_string_append(svg, "<path d=\"M");
    for (guint i = 0; i < shape->n_points; i++) {
        g_string_append(svg, shape->kind == LM_SHAPE_CURVE && i == 1 ? " Q " : " ");
        append_number(svg, shape->points[i].x);
        g_string_append_c(svg, ',');
        append_number(svg, shape->points[i].y);
    }
    g_string_append(svg, shape->fill ? " Z\"" : "\"");
}

static void append_outline(GString *svg, LmColor color, float width)
{
    append_color(svg, "stroke", color);
    append_attribute(svg, "stroke-width", width);
    g_string_append(svg, " paint-order=\"stroke\"");
}

/* As outlines, since the reader of the file may not have the font. */
static void append_glyphs(GString *svg, const LmShape *shape)
{
    static const char *const letters[] = {[CAIRO_PATH_MOVE_TO] = "M",
                                          [CAIRO_PATH_LINE_TO] = "L",
                                          [CAIRO_PATH_CURVE_TO] = "C",
                                          [CAIRO_PATH_CLOSE_PATH] = "Z"};
    cairo_matrix_t matrix;
    cairo_path_t *path = lm_text_shape_outline(shape, &matrix);
    float weight = lm_text_shape_weight(shape);

    g_string_append(svg, "<path aria-label=\"");
    lm_xml_append_text(svg, shape->text);
    g_string_append(svg, "\" d=\"");
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        g_string_append(svg, letters[path->data[i].header.type]);
        for (int j = 1; j < path->data[i].header.length; j++) {
            double x = path->data[i + j].point.x, y = path->data[i + j].point.y;

            cairo_matrix_transform_point(&matrix, &x, &y);
            append_number(g_string_append_c(svg, ' '), (float)x);
            append_number(g_string_append_c(svg, ','), (float)y);
        }
    }
    cairo_path_destroy(path);
    g_string_append_c(svg, '"');
    append_color(svg, "fill", shape->fill);
    if (shape->stroke || weight > 0)
        append_outline(svg, shape->stroke ? shape->stroke : shape->fill, shape->line_width + weight);
    g_string_append(svg, "/>\n");
}

/* Each different picture is embedded once, one unit square. `images` maps its data to its number. */
static void append_image(GString *svg, const LmShape *shape, GHashTable *images)
{
    cairo_surface_t *pixels = lm_image_shape_pixels(shape, IMAGE_DENSITY);
    g_autoptr(GBytes) png = lm_surface_to_png(pixels);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(images, png));
    const float matrix[] = {shape->rect.width, 0, 0, shape->rect.height, shape->rect.x, shape->rect.y};

    cairo_surface_destroy(pixels);
    if (number == 0) {
        g_autofree char *data = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));

        number = g_hash_table_size(images) + 1;
        g_hash_table_insert(images, g_bytes_ref(png), GUINT_TO_POINTER(number));
        g_string_append_printf(
            svg,
            "<defs><image id=\"image%u\" width=\"1\" height=\"1\" preserveAspectRatio=\"none\"%s "
            "href=\"data:image/png;base64,%s\"/></defs>\n",
            number, shape->image->is_pixelated ? " style=\"image-rendering: pixelated\"" : "", data);
    }
    g_string_append_printf(svg, "<use href=\"#image%u\" transform=\"matrix(", number);
    for (gsize i = 0; i < G_N_ELEMENTS(matrix); i++)
        append_number(g_string_append(svg, i > 0 ? " " : ""), matrix[i]);
    g_string_append(svg, ")\"/>\n");
}

static void append_text(GString *svg, const LmShape *shape)
{
    static const char *const anchors[] = {"start", "middle", "end"};
    g_string_append(svg, "<text");
    append_attribute(svg, "x", shape->rect.x + shape->rect.width * (float)shape->align / 2);
    append_attribute(svg, "y", lm_shape_baseline(shape));
    append_attribute(svg, "font-size", shape->font_size);
    append_color(svg, "fill", shape->fill);
    if (shape->stroke)
        append_outline(svg, shape->stroke, shape->line_width);
    g_string_append_printf(svg, " text-anchor=\"%s\"%s%s>", anchors[shape->align],
                           shape->bold ? " font-weight=\"bold\"" : "",
                           shape->italic ? " font-style=\"italic\"" : "");
    lm_xml_append_text(svg, shape->text);
    g_string_append(svg, "</text>\n");
}

static void append_shape(GString *svg, const LmShape *shape, guint index, GHashTable *images)
{
    switch (shape->kind) {
    case LM_SHAPE_BOX:
        open_rect(svg, shape);
        append_paint(svg, shape);
        break;
    case LM_SHAPE_TEXT:
        (shape->font ? append_glyphs : append_text)(svg, shape);
        break;
    case LM_SHAPE_IMAGE:
        append_image(svg, shape, images);
        break;
    case LM_SHAPE_CLIP:
        g_string_append_printf(svg, "<clipPath id=\"clip%u\">", index);
        open_rect(svg, shape);
        g_string_append_printf(svg, "/></clipPath>\n<g clip-path=\"url(#clip%u)\">\n", index);
        break;
    case LM_SHAPE_TRANSFORM:
        g_string_append(svg, "<g transform=\"matrix(");
        for (guint i = 0; i < shape->n_points; i++) {
            append_number(g_string_append(svg, i > 0 ? " " : ""), shape->points[i].x);
            append_number(g_string_append_c(svg, ' '), shape->points[i].y);
        }
        g_string_append(svg, ")\">\n");
        break;
    case LM_SHAPE_UNCLIP:
    case LM_SHAPE_UNTRANSFORM:
        g_string_append(svg, "</g>\n");
        break;
    default:
        open_path(svg, shape);
        append_paint(svg, shape);
        break;
    }
}

static char *write_scene(const LmScene *scene, const LmView *view)
{
    GString *svg = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_autoptr(GHashTable) images =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    int width = (int)view->width;
    int height = (int)view->height;
    g_string_append_printf(svg,
                           "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                           "viewBox=\"0 0 %d %d\" font-family=\"Cantarell, Arial, sans-serif\" "
                           "stroke-linejoin=\"round\" "
                           "xml:space=\"preserve\">\n",
                           width, height, width, height);
    for (guint i = 0; i < scene->shapes->len; i++)
        append_shape(svg, lm_scene_shape(scene, i), i, images);
    g_string_append(svg, "</svg>\n");
    return g_string_free(svg, FALSE);
}

char *lm_svg_export(LmWorld *world, LmIndex route)
{
    LmView view = lm_view_whole(world->document, LM_EXPORT_SIZE);
    g_autoptr(LmPath) path = route == LM_NONE ? NULL : lm_path_new(world, route);
    g_autoptr(LmScene) scene = lm_scene_new();
    lm_scene_add_layout(scene, world, &view);
    lm_scene_add_routing(scene, world, &view, path);
    return write_scene(scene, &view);
}
