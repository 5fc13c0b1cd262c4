#include "media/lm-font.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

enum {
    N_ASCII = 128
};

struct LmFont {
    float line_height, ascent;
    int ascii_advances[N_ASCII];

    GMutex lock; /* for the rest: a Pango font map serves one thread at a time */
    PangoLayout *layout;
    GHashTable *advances;
};

/* A layout whose font map holds this one file, so that the machine's own fonts never change a size. */
static PangoLayout *new_layout(FcConfig *config, FcPattern *face)
{
    PangoFontMap *map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);

    PangoContext *context = pango_font_map_create_context(map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);

    PangoFontDescription *description = pango_fc_font_description_from_pattern(face, FALSE);
    PangoLayout *layout = pango_layout_new(context);
    pango_font_description_set_absolute_size(description, LM_FONT_UNITS * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);
    pango_font_description_free(description);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    g_object_unref(context);
    g_object_unref(map);
    return layout;
}

static int measure(PangoLayout *layout, gunichar c)
{
    char text[8] = "";
    int width = 0;

    if (g_unichar_iscntrl(c))
        return -1;
    pango_layout_set_text(layout, text, g_unichar_to_utf8(c, text));
    pango_layout_get_size(layout, &width, NULL);
    return pango_layout_get_unknown_glyphs_count(layout) > 0 ? -1 : MAX(PANGO_PIXELS(width), 0);
}

static bool read_metrics(LmFont *font)
{
    PangoContext *context = pango_layout_get_context(font->layout);
    PangoFont *face = pango_context_load_font(context, pango_layout_get_font_description(font->layout));
    if (!face)
        return false;

    PangoFontMetrics *metrics = pango_font_get_metrics(face, NULL);
    float em = LM_FONT_UNITS * PANGO_SCALE;
    float descent = (float)pango_font_metrics_get_descent(metrics) / em;

    font->ascent = (float)pango_font_metrics_get_ascent(metrics) / em;
    font->line_height = MAX((float)pango_font_metrics_get_height(metrics) / em, font->ascent + descent);
    pango_font_metrics_unref(metrics);
    g_object_unref(face);
    for (gunichar c = 0; c < N_ASCII; c++)
        font->ascii_advances[c] = measure(font->layout, c);
    return font->line_height > 0;
}

LmFont *lm_font_open(const char *path)
{
    FcConfig *config = FcConfigCreate();
    bool is_added = FcConfigAppFontAddFile(config, (const FcChar8 *)path);
    const FcFontSet *faces = is_added ? FcConfigGetFonts(config, FcSetApplication) : NULL;
    LmFont *font = NULL;

    if (faces && faces->nfont > 0) {
        font = g_new0(LmFont, 1);
        g_mutex_init(&font->lock);
        font->layout = new_layout(config, faces->fonts[0]);
        font->advances = g_hash_table_new(NULL, NULL);
        if (!read_metrics(font))
            g_clear_pointer(&font, lm_font_free);
    }
    FcConfigDestroy(config);
    return font;
}

void lm_font_free(LmFont *font)
{
    if (!font)
        return;
    PangoFontMap *map = g_object_ref(pango_context_get_font_map(pango_layout_get_context(font->layout)));

    g_object_unref(font->layout);
    /* Pango 1.50 never releases a font map's config by itself. */
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), NULL);
    g_object_unref(map);
    g_hash_table_unref(font->advances);
    g_mutex_clear(&font->lock);
    g_free(font);
}

float lm_font_line_height(const LmFont *font)
{
    return font->line_height;
}

float lm_font_ascent(const LmFont *font)
{
    return font->ascent;
}

int lm_font_advance(const LmFont *font, gunichar c)
{
    if (c < N_ASCII)
        return font->ascii_advances[c];

    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new((GMutex *)&font->lock);
    gpointer advance = NULL;
    if (!g_hash_table_lookup_extended(font->advances, GUINT_TO_POINTER(c), NULL, &advance)) {
        advance = GINT_TO_POINTER(measure(font->layout, c));
        g_hash_table_insert(font->advances, GUINT_TO_POINTER(c), advance);
    }
    return GPOINTER_TO_INT(advance);
}

bool lm_font_covers(const LmFont *font, const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (lm_font_advance(font, g_utf8_get_char(text)) < 0)
            return false;
    return true;
}

cairo_path_t *lm_font_outline(const LmFont *font, const char *text, double *width)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new((GMutex *)&font->lock);
    /* An unbounded surface, since Cairo drops glyphs that lie far outside one. */
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    cairo_t *cr = cairo_create(surface);
    int units = 0;

    pango_layout_set_text(font->layout, text, -1);
    pango_layout_get_size(font->layout, &units, NULL);
    *width = pango_units_to_double(units);
    pango_cairo_layout_line_path(cr, pango_layout_get_line_readonly(font->layout, 0));

    cairo_path_t *path = cairo_copy_path(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return path;
}
