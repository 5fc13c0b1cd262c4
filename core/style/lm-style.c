#include "style/lm-style.h"

#include "language/lm-values.h"
#include "style/lm-style-reference.h"
#include "style/lm-style-values.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef enum {
    TYPE_LENGTH,
    TYPE_LIMIT,
    TYPE_PIXELS,
    TYPE_SCALED, /* two floats, of which one is set: pixels, then a percentage */
    TYPE_NUMBER,
    TYPE_COLOR,
    TYPE_KEYWORD,
    TYPE_FLAG, /* false for the first keyword, true for the others */
    TYPE_IMAGE,
    TYPE_TRANSLATE,
    TYPE_SCALE,
    TYPE_ROTATE,
    TYPE_ORIGIN,
    /* These accept any value, and ignore one that they cannot read. */
    TYPE_FONT,
    TYPE_SCALE_MODE,
    TYPE_IMAGE_SIZE,
    TYPE_IMAGE_PLACE,
    TYPE_ANY_PIXELS,
    TYPE_ANY_COLOR,
    TYPE_SHADOW,
    TYPE_OUTLINE,
    /* Shorthands. Their longhands follow them in the table. */
    TYPE_SIDES,
    TYPE_FLEX,
    /* Not stored. */
    TYPE_COSMETIC,
    TYPE_UNMODELLED,
} ValueType;

typedef struct {
    const char *name;
    ValueType type;
    guint16 offset, size;
    const char *const *keywords;
    bool inherited;
} Property;

/* Each list is in the order of its enum, from value 1. "" skips a value that the property does not take. */
static const char *const positions[] = {"relative", "absolute", NULL};
static const char *const flows[] = {"column", "column-reverse", "row", "row-reverse", NULL};
static const char *const wraps[] = {"nowrap", "wrap", "wrap-reverse", NULL};
static const char *const item_aligns[] = {"flex-start", "center", "flex-end", "stretch", "auto", NULL};
static const char *const line_aligns[] = {"flex-start",    "center",       "flex-end",     "stretch", "auto",
                                          "space-between", "space-around", "space-evenly", NULL};
static const char *const justifies[] = {"flex-start",    "center",       "flex-end",     "",  "",
                                        "space-between", "space-around", "space-evenly", NULL};
static const char *const text_aligns[] = {
    "upper-left",   "upper-center", "upper-right",  "middle-left", "middle-center",
    "middle-right", "lower-left",   "lower-center", "lower-right", NULL};
static const char *const font_styles[] = {"normal", "bold", "italic", "bold-and-italic", NULL};
static const char *const white_spaces[] = {"nowrap", "pre", "normal", "pre-wrap", NULL};

static const char *const displays[] = {"flex", "none", NULL};
static const char *const overflows[] = {"visible", "hidden", "scroll", NULL};
static const char *const visibilities[] = {"visible", "hidden", NULL};

#define FIELD(member) offsetof(LmStyle, member), sizeof(((LmStyle *)NULL)->member)
#define PAIR(first) offsetof(LmStyle, first), 2 * sizeof(float)

static const Property properties[] = {
    {"width", TYPE_LENGTH, FIELD(size[LM_AXIS_X])},
    {"height", TYPE_LENGTH, FIELD(size[LM_AXIS_Y])},
    {"min-width", TYPE_LIMIT, FIELD(min_size[LM_AXIS_X])},
    {"min-height", TYPE_LIMIT, FIELD(min_size[LM_AXIS_Y])},
    {"max-width", TYPE_LIMIT, FIELD(max_size[LM_AXIS_X])},
    {"max-height", TYPE_LIMIT, FIELD(max_size[LM_AXIS_Y])},
    {"position", TYPE_KEYWORD, FIELD(position), positions},
    {"top", TYPE_LENGTH, FIELD(inset[LM_EDGE_TOP])},
    {"right", TYPE_LENGTH, FIELD(inset[LM_EDGE_RIGHT])},
    {"bottom", TYPE_LENGTH, FIELD(inset[LM_EDGE_BOTTOM])},
    {"left", TYPE_LENGTH, FIELD(inset[LM_EDGE_LEFT])},
    {"translate", TYPE_TRANSLATE, FIELD(translate)},
    {"scale", TYPE_SCALE, FIELD(scale)},
    {"rotate", TYPE_ROTATE, FIELD(rotate)},
    {"transform-origin", TYPE_ORIGIN, FIELD(origin)},
    {"flex", TYPE_FLEX},
    {"flex-grow", TYPE_NUMBER, FIELD(grow)},
    {"flex-shrink", TYPE_NUMBER, FIELD(shrink)},
    {"flex-basis", TYPE_LENGTH, FIELD(basis)},
    {"flex-direction", TYPE_KEYWORD, FIELD(flow), flows},
    {"flex-wrap", TYPE_KEYWORD, FIELD(wrap), wraps},
    {"justify-content", TYPE_KEYWORD, FIELD(justify), justifies},
    {"align-items", TYPE_KEYWORD, FIELD(align_items), item_aligns},
    {"align-self", TYPE_KEYWORD, FIELD(align_self), item_aligns},
    {"align-content", TYPE_KEYWORD, FIELD(align_content), line_aligns},
    {"margin", TYPE_SIDES},
    {"margin-top", TYPE_LENGTH, FIELD(margin[LM_EDGE_TOP])},
    {"margin-right", TYPE_LENGTH, FIELD(margin[LM_EDGE_RIGHT])},
    {"margin-bottom", TYPE_LENGTH, FIELD(margin[LM_EDGE_BOTTOM])},
    {"margin-left", TYPE_LENGTH, FIELD(margin[LM_EDGE_LEFT])},
    {"padding", TYPE_SIDES},
    {"padding-top", TYPE_LENGTH, FIELD(padding[LM_EDGE_TOP])},
    {"padding-right", TYPE_LENGTH, FIELD(padding[LM_EDGE_RIGHT])},
    {"padding-bottom", TYPE_LENGTH, FIELD(padding[LM_EDGE_BOTTOM])},
    {"padding-left", TYPE_LENGTH, FIELD(padding[LM_EDGE_LEFT])},
    {"border-width", TYPE_SIDES},
    {"border-top-width", TYPE_PIXELS, FIELD(border[LM_EDGE_TOP])},
    {"border-right-width", TYPE_PIXELS, FIELD(border[LM_EDGE_RIGHT])},
    {"border-bottom-width", TYPE_PIXELS, FIELD(border[LM_EDGE_BOTTOM])},
    {"border-left-width", TYPE_PIXELS, FIELD(border[LM_EDGE_LEFT])},
    {"display", TYPE_FLAG, FIELD(display_none), displays},
    {"overflow", TYPE_FLAG, FIELD(clips), overflows},
    {"visibility", TYPE_KEYWORD, FIELD(shown), visibilities, true},

    /* The canvas draws one border colour and one radius: the last that is given. */
    {"border-color", TYPE_SIDES},
    {"border-top-color", TYPE_COLOR, FIELD(border_color)},
    {"border-right-color", TYPE_COLOR, FIELD(border_color)},
    {"border-bottom-color", TYPE_COLOR, FIELD(border_color)},
    {"border-left-color", TYPE_COLOR, FIELD(border_color)},
    {"border-radius", TYPE_SIDES},
    {"border-top-left-radius", TYPE_SCALED, PAIR(border_radius)},
    {"border-top-right-radius", TYPE_SCALED, PAIR(border_radius)},
    {"border-bottom-right-radius", TYPE_SCALED, PAIR(border_radius)},
    {"border-bottom-left-radius", TYPE_SCALED, PAIR(border_radius)},
    {"background-color", TYPE_COLOR, FIELD(background_color)},
    {"background-image", TYPE_IMAGE, FIELD(image)},
    {"background-size", TYPE_IMAGE_SIZE, FIELD(image_size)},
    {"-unity-background-scale-mode", TYPE_SCALE_MODE, FIELD(image_size)},
    {"background-position", TYPE_IMAGE_PLACE, FIELD(image_place)},
    {"background-position-x", TYPE_IMAGE_PLACE, FIELD(image_place[LM_AXIS_X])},
    {"background-position-y", TYPE_IMAGE_PLACE, FIELD(image_place[LM_AXIS_Y])},
    {"-unity-background-image-tint-color", TYPE_ANY_COLOR, FIELD(tint)},
    {"-unity-slice-left", TYPE_ANY_PIXELS, FIELD(slice[LM_EDGE_LEFT])},
    {"-unity-slice-top", TYPE_ANY_PIXELS, FIELD(slice[LM_EDGE_TOP])},
    {"-unity-slice-right", TYPE_ANY_PIXELS, FIELD(slice[LM_EDGE_RIGHT])},
    {"-unity-slice-bottom", TYPE_ANY_PIXELS, FIELD(slice[LM_EDGE_BOTTOM])},
    {"-unity-slice-scale", TYPE_ANY_PIXELS, FIELD(slice_scale)},
    {"opacity", TYPE_NUMBER, FIELD(opacity)},
    {"color", TYPE_COLOR, FIELD(color), NULL, true},
    {"font-size", TYPE_SCALED, PAIR(font_size), NULL, true},
    {"white-space", TYPE_KEYWORD, FIELD(white_space), white_spaces, true},
    {"-unity-text-align", TYPE_KEYWORD, FIELD(text_align), text_aligns, true},
    {"-unity-font-style", TYPE_KEYWORD, FIELD(font_style), font_styles, true},
    {"-unity-font", TYPE_FONT, FIELD(font), NULL, true},
    {"-unity-font-definition", TYPE_FONT, FIELD(font_asset), NULL, true},
    {"text-shadow", TYPE_SHADOW, FIELD(shadow), NULL, true},
    {"-unity-text-outline", TYPE_OUTLINE, PAIR(outline_width), NULL, true},
    {"-unity-text-outline-width", TYPE_ANY_PIXELS, FIELD(outline_width), NULL, true},
    {"-unity-text-outline-color", TYPE_ANY_COLOR, FIELD(outline_color), NULL, true},

    {"background-repeat", TYPE_COSMETIC},
    {"cursor", TYPE_COSMETIC},
    {"filter", TYPE_COSMETIC},
    {"letter-spacing", TYPE_COSMETIC},
    {"text-overflow", TYPE_COSMETIC},
    {"transition", TYPE_COSMETIC},
    {"transition-delay", TYPE_COSMETIC},
    {"transition-duration", TYPE_COSMETIC},
    {"transition-property", TYPE_COSMETIC},
    {"transition-timing-function", TYPE_COSMETIC},
    {"word-spacing", TYPE_COSMETIC},
    {"-unity-editor-text-rendering-mode", TYPE_COSMETIC},
    {"-unity-material", TYPE_COSMETIC},
    {"-unity-overflow-clip-box", TYPE_COSMETIC},
    {"-unity-paragraph-spacing", TYPE_COSMETIC},
    {"-unity-slice-type", TYPE_COSMETIC},
    {"-unity-text-auto-size", TYPE_COSMETIC},
    {"-unity-text-generator", TYPE_COSMETIC},
    {"-unity-text-overflow-position", TYPE_COSMETIC},

    {"all", TYPE_UNMODELLED},
    {"aspect-ratio", TYPE_UNMODELLED},
};

static const LmStyle initial_style = {
    .scale = {1, 1},
    .origin = {{50, LM_UNIT_PERCENT}, {50, LM_UNIT_PERCENT}},
    .shrink = 1,
    .opacity = 1,
    .image_place = {{0.5F}, {0.5F}},
    .slice_scale = 1,
    .tint = 0xffffffff,
    .outline_width = -1,
};

void lm_style_init(LmStyle *style)
{
    *style = initial_style;
}

static bool is_word(const char *text, const char *word)
{
    return g_ascii_strcasecmp(text, word) == 0;
}

static bool is_reset(const char *value)
{
    return is_word(value, "initial") || is_word(value, "unset");
}

static const Property *find_property(const char *name)
{
    static GHashTable *by_name;
    if (g_once_init_enter(&by_name)) {
        GHashTable *table = g_hash_table_new(g_str_hash, g_str_equal);
        for (gsize i = 0; i < G_N_ELEMENTS(properties); i++)
            g_hash_table_insert(table, (gpointer)properties[i].name, (gpointer)&properties[i]);
        g_once_init_leave(&by_name, table);
    }
    const Property *property = g_hash_table_lookup(by_name, name);
    g_autofree char *lower = property ? NULL : g_ascii_strdown(name, -1);
    return property ? property : g_hash_table_lookup(by_name, lower);
}

LmPropertyKind lm_style_property_kind(const char *name)
{
    const Property *property = find_property(name);
    if (!property)
        return g_str_has_prefix(name, "--") ? LM_PROPERTY_COSMETIC : LM_PROPERTY_UNKNOWN;
    if (property->type == TYPE_UNMODELLED)
        return LM_PROPERTY_UNMODELLED;
    return property->type == TYPE_COSMETIC ? LM_PROPERTY_COSMETIC : LM_PROPERTY_MODELLED;
}

bool lm_style_property_is_inherited(const char *name)
{
    const Property *property = find_property(name);
    return property && property->inherited;
}

bool lm_style_property_affects_input(const char *name)
{
    const Property *property = find_property(name);
    if (!property || property->type >= TYPE_COSMETIC)
        return false;
    const Property *longhand = property->type >= TYPE_SIDES ? property + 1 : property;
    return longhand->offset < offsetof(LmStyle, image);
}

G_STATIC_ASSERT(sizeof(LmLength) == sizeof(float) + sizeof(guint32));

bool lm_style_same_geometry(const LmStyle *a, const LmStyle *b)
{
    return memcmp((const char *)a, (const char *)b, offsetof(LmStyle, display_none)) == 0;
}

/* Shorthands */

static int expand_sides(const char *const *words, int count, const char **values)
{
    values[0] = words[0];
    values[1] = count > 1 ? words[1] : values[0];
    values[2] = count > 2 ? words[2] : values[0];
    values[3] = count > 3 ? words[3] : values[1];
    return 4;
}

/* Bare numbers are grow and then shrink; anything else is the basis. */
static int expand_flex(const char *const *words, int count, const char **values)
{
    if (count == 1 && (is_word(words[0], "none") || is_reset(words[0]))) {
        values[0] = "0";
        values[1] = is_word(words[0], "none") ? "0" : "1";
        values[2] = "auto";
        return 3;
    }
    const char *basis = NULL;
    int factors = 0;
    values[0] = values[1] = "1";
    for (int i = 0; i < count; i++) {
        float number;
        if (factors < 2 && lm_style_read_number(words[i], &number))
            values[factors++] = words[i];
        else if (!basis)
            basis = words[i];
        else
            return 0;
    }
    values[2] = basis ? basis : "0%";
    return 3;
}

typedef struct {
    const Property *first;
    const char *values[LM_MAX_VALUE_WORDS];
    int count;
    char *storage;
} Longhands;

static Longhands expand(const Property *property, const char *value)
{
    if (property->type != TYPE_SIDES && property->type != TYPE_FLEX)
        return (Longhands){property, {value}, 1};
    Longhands longhands = {property + 1, .storage = g_strdup(value)};
    const char *words[LM_MAX_VALUE_WORDS];
    int count = lm_style_split_words(longhands.storage, words);
    if (count > 0)
        longhands.count =
            (property->type == TYPE_FLEX ? expand_flex : expand_sides)(words, count, longhands.values);
    return longhands;
}

/* A longhand's bit is the number of its row in the table. */
G_STATIC_ASSERT(G_N_ELEMENTS(properties) <= 8 * sizeof(LmLonghands));

LmLonghands lm_style_longhands(const char *name)
{
    const Property *property = find_property(name);
    LmLonghands longhands = {0};
    if (!property || property->type >= TYPE_COSMETIC)
        return longhands;
    gsize parts = property->type == TYPE_SIDES ? 4 : property->type == TYPE_FLEX ? 3 : 0;
    gsize row = property - properties;
    for (gsize bit = row + (parts > 0); bit <= row + parts; bit++)
        longhands.words[bit / 64] |= G_GUINT64_CONSTANT(1) << bit % 64;
    return longhands;
}

bool lm_longhands_take(LmLonghands *taken, LmLonghands wanted)
{
    bool any_free = false;
    for (gsize i = 0; i < G_N_ELEMENTS(wanted.words); i++) {
        any_free |= (wanted.words[i] & ~taken->words[i]) != 0;
        taken->words[i] |= wanted.words[i];
    }
    return any_free;
}

/* Longhands */

static bool store_length(ValueType type, const char *value, LmLength *length)
{
    if (is_word(value, "auto") || (type == TYPE_LIMIT && is_word(value, "none"))) {
        *length = (LmLength){0, LM_UNIT_AUTO};
        return true;
    }
    return lm_style_read_length(value, length);
}

static bool store_pixels(ValueType type, const char *value, float *field)
{
    LmLength length;
    if (!lm_style_read_length(value, &length) || length.value < 0)
        return false;
    bool percent = length.unit == LM_UNIT_PERCENT;
    field[0] = percent ? 0 : length.value;
    if (type == TYPE_SCALED)
        field[1] = percent ? length.value : 0;
    return type == TYPE_SCALED || !percent || length.value == 0;
}

static bool store_keyword(const Property *property, const char *value, void *field)
{
    LmIndex index = *value ? lm_value_find(property->keywords, value) : LM_NONE;
    if (property->type == TYPE_FLAG)
        *(bool *)field = index > 0;
    else
        *(guint8 *)field = (guint8)(index + 1);
    return index != LM_NONE;
}

static bool store_image(const char *value, guint64 *key)
{
    *key = lm_style_reference_key(value);
    return *key ? lm_style_value_is_closed(value) : is_word(value, "none");
}

static void store_leniently(LmStyle *style, const Property *property, const char *value, void *field)
{
    LmLength length;

    switch (property->type) {
    case TYPE_FONT:
        *(guint64 *)field = MAX(lm_style_reference_key(value), LM_NO_FONT_ASSET);
        break;
    case TYPE_SCALE_MODE:
        lm_style_read_scale_mode(value, field);
        break;
    case TYPE_IMAGE_SIZE:
        lm_style_read_image_size(value, field);
        break;
    case TYPE_IMAGE_PLACE:
        lm_style_read_image_place(value, field, property->size == sizeof(LmImagePlace) ? 1 : 2);
        break;
    case TYPE_ANY_PIXELS:
        if (lm_style_read_length(value, &length) && length.value >= 0)
            *(float *)field = length.value;
        break;
    case TYPE_ANY_COLOR:
        lm_style_read_color(value, field);
        break;
    case TYPE_SHADOW:
        lm_style_read_shadow(value, field);
        break;
    default:
        lm_style_read_outline(value, &style->outline_width, &style->outline_color);
        break;
    }
}

/* A bad value may leave the field changed. */
static bool store(LmStyle *style, const Property *property, const char *value)
{
    void *field = (char *)style + property->offset;
    /* Unlike `unset`, `initial` does not inherit. */
    if (property->keywords == visibilities && is_word(value, "initial"))
        value = "visible";
    if (property->type == TYPE_FONT && is_word(value, "initial"))
        value = "none";
    if (is_reset(value)) {
        memcpy(field, (const char *)&initial_style + property->offset, property->size);
        return true;
    }
    if (property->type >= TYPE_FONT) {
        store_leniently(style, property, value, field);
        return true;
    }
    switch (property->type) {
    case TYPE_PIXELS:
    case TYPE_SCALED:
        return store_pixels(property->type, value, field);
    case TYPE_NUMBER:
        return lm_style_read_number(value, field) && *(float *)field >= 0;
    case TYPE_COLOR:
        return lm_style_read_color(value, field);
    case TYPE_KEYWORD:
    case TYPE_FLAG:
        return store_keyword(property, value, field);
    case TYPE_IMAGE:
        return store_image(value, field);
    case TYPE_TRANSLATE:
        return lm_style_read_translate(value, field);
    case TYPE_SCALE:
        return lm_style_read_scale(value, field);
    case TYPE_ROTATE:
        return lm_style_read_rotate(value, field);
    case TYPE_ORIGIN:
        return lm_style_read_origin(value, field);
    default:
        return store_length(property->type, value, field);
    }
}

/* Messages */

static void report_unknown(const char *name, LmPlace place, LmDiagnostics *diagnostics)
{
    const char *names[G_N_ELEMENTS(properties) + 1] = {NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(properties); i++)
        names[i] = properties[i].name;
    const char *nearest = lm_nearest_spelling(name, names);
    if (nearest)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, place,
                           _("unknown style property “%s” is ignored; did you mean “%s”?"), name, nearest);
    else
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, place,
                           _("unknown style property “%s” is ignored"), name);
}

static char *describe_values(const Property *property)
{
    static const char *const examples[TYPE_COSMETIC] = {
        [TYPE_LENGTH] = "10px, 50%, auto",
        [TYPE_LIMIT] = "10px, 50%, none",
        [TYPE_PIXELS] = "0, 2px",
        [TYPE_SCALED] = "10px, 50%",
        [TYPE_NUMBER] = "0, 0.5, 1",
        [TYPE_COLOR] = "#ff8800, rgba(0, 0, 0, 0.5), white",
        [TYPE_IMAGE] = "url(FILE), resource(NAME), none",
        [TYPE_TRANSLATE] = "10px -50%, none",
        [TYPE_SCALE] = "0, 1.5, 1 -1, none",
        [TYPE_ROTATE] = "45deg, 0.25turn, none",
        [TYPE_ORIGIN] = "center, left top, 10px 50%",
        [TYPE_SIDES] = "TOP [RIGHT [BOTTOM [LEFT]]]",
        [TYPE_FLEX] = "GROW [SHRINK] [BASIS], auto, none",
    };
    GString *list = g_string_new(examples[property->type]);
    for (const char *const *keyword = property->keywords; keyword && *keyword; keyword++)
        if (**keyword)
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", *keyword);
    return g_string_free(list, FALSE);
}

static void report_value(const Property *property, const char *value, LmPlace place, LmSeverity severity,
                         LmDiagnostics *diagnostics)
{
    if (!diagnostics)
        return;
    const char *nearest =
        property->keywords && *value ? lm_nearest_spelling(value, property->keywords) : NULL;
    if (nearest && *nearest) {
        lm_diagnostics_add(diagnostics, severity, place, _("“%s” is not a value of %s; did you mean “%s”?"),
                           value, property->name, nearest);
        return;
    }
    g_autofree char *examples = describe_values(property);
    lm_diagnostics_add(diagnostics, severity, place,
                       _("“%s” is not a value of %s, which takes values such as: %s"), value, property->name,
                       examples);
}

/* Declarations */

bool lm_style_apply(LmStyle *style, const char *name, const char *value, LmPlace place, LmSeverity severity,
                    LmDiagnostics *diagnostics)
{
    const Property *property = find_property(name);
    if (!property || property->type >= TYPE_COSMETIC) {
        LmPropertyKind kind = lm_style_property_kind(name);
        if (diagnostics && kind == LM_PROPERTY_UNKNOWN)
            report_unknown(name, place, diagnostics);
        else if (diagnostics && kind == LM_PROPERTY_UNMODELLED)
            lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, place,
                               _("the style property “%s” is not modelled, so it is ignored"), name);
        return false;
    }

    Longhands longhands = expand(property, value);
    LmStyle changed = *style;
    bool valid = longhands.count > 0;
    if (!valid)
        report_value(property, value, place, severity, diagnostics);
    for (int i = 0; valid && i < longhands.count; i++) {
        valid = store(&changed, &longhands.first[i], longhands.values[i]);
        if (!valid)
            report_value(&longhands.first[i], longhands.values[i], place, severity, diagnostics);
    }
    changed.has_image = changed.image != 0;
    if (valid)
        *style = changed;
    g_free(longhands.storage);
    return valid;
}
