#include "import/unity/lm-uxml-attributes.h"

#include "language/lm-values.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

/* The names before the last in `path` must be those of instances between `frame` and `owner`, in order. */
static bool path_leads_here(const char *path, const LmUxmlFrame *frame, const LmUxmlFrame *owner)
{
    g_auto(GStrv) names = g_strsplit(path, " ", 0);
    guint unmatched = g_strv_length(names) - 1;
    for (; unmatched > 0 && frame != owner; frame = frame->outer) {
        if (g_strcmp0(lm_uxml_node_get(frame->instance, "name"), names[unmatched - 1]) == 0)
            unmatched--;
    }
    return unmatched == 0;
}

/* The outermost instance has the last word. */
void lm_uxml_attributes_find_overrides(LmUxmlAttributes *attributes, const LmUxmlFrame *frame)
{
    const char *name = lm_uxml_node_get(attributes->node, "name");
    for (const LmUxmlFrame *owner = frame; name && *name && owner->instance; owner = owner->outer) {
        GHashTable *by_name = owner->instance->overrides;
        const GPtrArray *named = by_name ? g_hash_table_lookup(by_name, name) : NULL;
        for (guint i = 0; named && i < named->len; i++) {
            const char *path = lm_uxml_node_get(named->pdata[i], "element-name");
            if (!g_str_equal(path, name) && !path_leads_here(path, frame, owner))
                continue;
            if (!attributes->overrides)
                attributes->overrides = g_ptr_array_new();
            g_ptr_array_add(attributes->overrides, named->pdata[i]);
        }
    }
}

void lm_uxml_attributes_clear(LmUxmlAttributes *attributes)
{
    g_clear_pointer(&attributes->overrides, g_ptr_array_unref);
}

static const LmUxmlAttribute *find(const LmUxmlAttributes *attributes, const char *name)
{
    for (guint i = attributes->overrides ? attributes->overrides->len : 0; i-- > 0;) {
        const LmUxmlAttribute *override = lm_uxml_node_find(attributes->overrides->pdata[i], name);
        if (override)
            return override;
    }
    return lm_uxml_node_find(attributes->node, name);
}

static const char *get(const LmUxmlAttributes *attributes, const char *name, const char *fallback)
{
    const LmUxmlAttribute *attribute = find(attributes, name);
    return attribute && *attribute->value ? attribute->value : fallback;
}

bool lm_uxml_attributes_has(const LmUxmlAttributes *attributes, const char *name)
{
    return get(attributes, name, NULL) && !g_hash_table_contains(attributes->warned, find(attributes, name));
}

static char *get_word(const LmUxmlAttributes *attributes, const char *name)
{
    const char *value = get(attributes, name, NULL);
    return value ? g_strstrip(g_strdup(value)) : NULL;
}

static void warn_of_value(const LmUxmlAttributes *attributes, const char *name, const char *examples)
{
    const LmUxmlAttribute *attribute = find(attributes, name);
    if (g_hash_table_add(attributes->warned, (gpointer)attribute))
        lm_diagnostics_add(attributes->diagnostics, LM_SEVERITY_WARNING, attribute->place,
                           _("“%s” is not a value of %s, which takes values such as: %s"), attribute->value,
                           name, examples);
}

LmIndex lm_uxml_attributes_choice(const LmUxmlAttributes *attributes, const char *name,
                                  const char *const *choices, LmIndex fallback)
{
    g_autofree char *word = get_word(attributes, name);
    LmIndex index = word ? lm_value_find(choices, word) : fallback;
    if (!word || index != LM_NONE)
        return index;
    g_autofree char *examples = g_strjoinv(", ", (char **)choices);
    warn_of_value(attributes, name, examples);
    return fallback;
}

bool lm_uxml_attributes_flag(const LmUxmlAttributes *attributes, const char *name, bool fallback)
{
    static const char *const flags[] = {"false", "true", NULL};
    return lm_uxml_attributes_choice(attributes, name, flags, fallback);
}

gint32 lm_uxml_attributes_integer(const LmUxmlAttributes *attributes, const char *name, gint32 fallback)
{
    g_autofree char *word = get_word(attributes, name);
    gint64 number = fallback;
    if (word && !g_ascii_string_to_signed(word, 10, -G_MAXINT32, G_MAXINT32, &number, NULL))
        warn_of_value(attributes, name, "-1, 0, 1");
    return (gint32)number;
}

double lm_uxml_attributes_number(const LmUxmlAttributes *attributes, const char *name, double fallback)
{
    g_autofree char *word = get_word(attributes, name);
    char *end = NULL;
    double number = word ? g_ascii_strtod(word, &end) : fallback;
    if (!word || (end != word && !*end && !isnan(number)))
        return CLAMP(number, -G_MAXINT32, G_MAXINT32);
    warn_of_value(attributes, name, "0, 0.5, 100");
    return fallback;
}

const char *lm_uxml_attributes_string(const LmUxmlAttributes *attributes, const char *name,
                                      const char *fallback)
{
    return get(attributes, name, fallback);
}

/* The name in the attribute `bound` for a property of Unity's that bears on input, or NULL. */
static const char *bound_property(const LmUxmlNode *binding)
{
    static const char *const names[][2] = {
        {"style.display", "display"}, {"style.visibility", "visibility"}, {"visible", "visibility"},
        {"enabledSelf", "enabled"},   {"pickingMode", "picking-mode"},
    };
    if (g_strcmp0(lm_uxml_node_get(binding, "binding-mode"), "ToSource") == 0)
        return NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_strcmp0(lm_uxml_node_get(binding, "property"), names[i][0]) == 0)
            return names[i][1];
    return NULL;
}

char *lm_uxml_attributes_bound(const LmUxmlAttributes *attributes)
{
    const GPtrArray *bindings = attributes->node->bindings;
    if (!bindings)
        return NULL;
    GString *bound = g_string_new(NULL);
    for (guint i = 0; i < bindings->len; i++) {
        const LmUxmlNode *binding = bindings->pdata[i];
        const char *property = bound_property(binding);
        if (!property)
            continue;
        const char *written = lm_uxml_node_get(binding, "data-source-path");
        g_autofree char *path = g_strdelimit(g_strdup(written ? written : ""), " \t\r\n", '_');
        g_string_append_printf(bound, "%s%s=%s", bound->len ? " " : "", property, path);
        if (g_hash_table_add(attributes->warned, (gpointer)binding))
            lm_diagnostics_add_caveat(
                attributes->diagnostics, LM_CAVEAT_NOT_KNOWN, binding->place,
                _("a data binding sets “%s” when the game runs; Leafmost keeps the value in the file"),
                lm_uxml_node_get(binding, "property"));
    }
    return g_string_free(bound, FALSE);
}

GStrv lm_uxml_attributes_list_choices(const LmUxmlAttributes *attributes)
{
    GStrv choices = g_strsplit(get(attributes, "choices", ""), ",", 0);
    for (char **choice = choices; *choice; choice++)
        g_strstrip(*choice);
    return choices;
}

int lm_uxml_attributes_percentage(const LmUxmlAttributes *attributes, double default_high)
{
    const char *high_text = get(attributes, "high-value", NULL);
    double high = high_text ? g_ascii_strtod(high_text, NULL) : default_high;
    double low = g_ascii_strtod(get(attributes, "low-value", "0"), NULL);
    double value = g_ascii_strtod(get(attributes, "value", "0"), NULL);
    double fraction = high != low ? (value - low) / (high - low) : 0;
    return fraction > 0 ? (int)lround(MIN(fraction, 1) * 100) : 0;
}

/* The length of the rich text tag at `text`, or 0. Unity draws tags that it does not know. */
static gsize measure_rich_tag(const char *text)
{
    static const char *const tags[] = {
        "a",         "align",       "allcaps",   "alpha",  "b",      "br",          "color",       "cspace",
        "font",      "font-weight", "gradient",  "i",      "indent", "line-height", "line-indent", "link",
        "lowercase", "margin",      "mark",      "mspace", "nobr",   "noparse",     "pos",         "rotate",
        "s",         "size",        "smallcaps", "space",  "sprite", "style",       "sub",         "sup",
        "u",         "uppercase",   "voffset",   "width",  NULL};
    if (*text != '<')
        return 0;
    gsize length = 1 + strcspn(text + 1, "<>");
    if (text[length] != '>')
        return 0;
    const char *start = text + (text[1] == '/' ? 2 : 1);
    g_autofree char *name = g_strndup(start, strcspn(start, " =>"));
    return *name == '#' || lm_value_find(tags, name) != LM_NONE ? length + 1 : 0;
}

/* The length of the \n or \uXXXX at `text`, which it appends to `drawn`; or 0. */
static gsize append_escape(GString *drawn, const char *text)
{
    enum {
        DIGITS = 4
    };
    if (g_str_has_prefix(text, "\\n")) {
        g_string_append_c(drawn, '\n');
        return 2;
    }
    if (g_str_has_prefix(text, "\\r"))
        return 2;
    if (!g_str_has_prefix(text, "\\u"))
        return 0;
    g_autofree char *digits = g_strndup(text + 2, DIGITS);
    guint64 code = 0;
    /* The range leaves out what XML cannot hold, so that the text survives `convert`. */
    if (strlen(digits) < DIGITS || !g_ascii_string_to_unsigned(digits, 16, ' ', 0xFFFD, &code, NULL) ||
        !g_unichar_validate((gunichar)code))
        return 0;
    g_string_append_unichar(drawn, (gunichar)code);
    return 2 + DIGITS;
}

static char *as_drawn(const LmUxmlAttributes *attributes, const char *text)
{
    bool is_rich = lm_uxml_attributes_flag(attributes, "enable-rich-text", true);
    bool has_escapes = lm_uxml_attributes_flag(attributes, "parse-escape-sequences", false);
    GString *drawn = g_string_new(NULL);
    while (*text) {
        gsize taken = is_rich ? measure_rich_tag(text) : 0;
        if (taken > 0 && g_ascii_strncasecmp(text, "<br>", 4) == 0)
            g_string_append_c(drawn, '\n');
        if (taken == 0 && has_escapes)
            taken = append_escape(drawn, text);
        if (taken == 0)
            g_string_append_c(drawn, *text++);
        text += taken;
    }
    return g_string_free(drawn, FALSE);
}

static char *chosen_text(const LmUxmlAttributes *attributes)
{
    g_auto(GStrv) choices = lm_uxml_attributes_list_choices(attributes);
    gint32 index = lm_uxml_attributes_integer(attributes, "index", -1);
    bool is_chosen = index >= 0 && (guint)index < g_strv_length(choices);
    return g_strdup(is_chosen ? choices[index] : get(attributes, "value", NULL));
}

static char *label_and_text(const LmUxmlAttributes *attributes)
{
    const char *label = get(attributes, "label", NULL);
    const char *text = get(attributes, "text", NULL);
    return label && text ? g_strconcat(label, " ", text, NULL) : g_strdup(label ? label : text);
}

char *lm_uxml_attributes_text(const LmUxmlAttributes *attributes, LmShows shows)
{
    g_autofree char *text = NULL;
    switch (shows) {
    case LM_SHOWS_NOTHING:
        break;
    case LM_SHOWS_CHOICE:
        text = chosen_text(attributes);
        break;
    case LM_SHOWS_LABEL_AND_TEXT:
        text = label_and_text(attributes);
        break;
    case LM_SHOWS_TEXT:
        text = g_strdup(get(attributes, "text", NULL));
        break;
    case LM_SHOWS_LABEL:
        text = g_strdup(get(attributes, "label", NULL));
        break;
    case LM_SHOWS_TITLE:
        text = g_strdup(get(attributes, "title", NULL));
        break;
    }
    return text ? as_drawn(attributes, text) : NULL;
}
