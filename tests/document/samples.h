/* Small valid layouts that show one tag, made from the tables. */
#pragma once

#include "document/lm-attributes.h"

/* A value that is not the default, where the attribute has no listed ones. */
static inline const char *sample_value(const LmAttribute *attribute)
{
    static const char *const values[] = {
        [LM_VALUE_VERSION] = "1",
        [LM_VALUE_NAME] = "名 字",
        [LM_VALUE_TEXT] = " &lt;a&gt;&#10;&amp;&quot;",
        [LM_VALUE_STYLE] = "width: 5px",
        [LM_VALUE_INTEGER] = "-2147483647",
        [LM_VALUE_LAYER] = "0",
        [LM_VALUE_NUMBER] = "-0.1",
        [LM_VALUE_SIZE] = "800.1",
        [LM_VALUE_SECONDS] = "0.123456789",
        [LM_VALUE_KEY] = "Escape",
        [LM_VALUE_KEYS] = "W Tab",
        [LM_VALUE_EVENT] = "Click",
        [LM_VALUE_ACTION] = "A",
        [LM_VALUE_DOMAIN] = "D",
        [LM_VALUE_CONTEXT] = "C",
        [LM_VALUE_WORD_LIST] = "low high",
        [LM_VALUE_ELEMENT] = "@root",
        [LM_VALUE_ELEMENTS] = "@root @root",
        [LM_VALUE_SCRIPT] = "blur; focus @root",
    };
    if (g_str_equal(attribute->name, "columns"))
        return "3";
    return attribute->words ? attribute->words[0] : values[attribute->kind];
}

/* A part needs a control, and `sheets` a sheet, which no sample has. */
static inline bool needs_a_control(const LmAttribute *attribute)
{
    return g_str_equal(attribute->name, "part") || g_str_equal(attribute->name, "sheets") ||
           g_str_equal(attribute->name, "written-parts") || g_str_equal(attribute->name, "switcher");
}

/* `<TAG name="value"`, with whatever else the tag needs. `name` may be NULL. */
static inline void append_sample_start(GString *xml, LmMarkup markup, const char *name, const char *value)
{
    LmAttributeList list = lm_markup_attributes(markup);
    g_string_append_printf(xml, "<%s", lm_markup_name(markup));
    if (name)
        g_string_append_printf(xml, " %s=\"%s\"", name, value);
    for (guint i = 0; i < list.count; i++) {
        bool is_asked = g_strcmp0(list.names[i], name) == 0;
        if (list.items[i]->is_required && !is_asked)
            g_string_append_printf(xml, " %s=\"%s\"", list.names[i], sample_value(list.items[i]));
        /* An imported control takes a value outside its range. */
        if (list.items[i]->markups == 0 && is_asked)
            g_string_append(xml, " type=\"Imported\"");
        if (list.items[i]->needs_input_mode && is_asked)
            g_string_append(xml, " input-mode=\"all\"");
    }
}

static inline bool needs_unreal(LmMarkup markup, const char *name)
{
    LmAttributeList list = lm_markup_attributes(markup);
    LmIndex found = name ? lm_value_find(list.names, name) : LM_NONE;
    return found != LM_NONE && list.items[found]->needs_unreal;
}

static inline char *sample_layout(LmMarkup markup, const char *name, const char *value, const char *content)
{
    const char *engine = needs_unreal(markup, name) ? "<settings engine='unreal'/>" : "";
    GString *xml = g_string_new(markup == LM_TAG_LAYOUT ? "" : "<layout>");
    if (markup != LM_TAG_LAYOUT && markup != LM_MARKUP_SETTINGS)
        g_string_append(xml, engine);
    if (markup == LM_MARKUP_MAPPING)
        g_string_append(xml, "<context id='M'>");
    append_sample_start(xml, markup, name, value);
    if (markup == LM_MARKUP_SETTINGS && *engine)
        g_string_append(xml, " engine='unreal'");
    g_string_append_printf(xml, ">%s%s", markup == LM_TAG_LAYOUT ? engine : "", content);
    if (markup != LM_TAG_LAYOUT)
        g_string_append_printf(xml, "</%s>", lm_markup_name(markup));
    if (markup == LM_MARKUP_MAPPING)
        g_string_append(xml, "</context>");
    /* Unity has no contexts. */
    if (g_strcmp0(name, "engine") != 0)
        g_string_append(xml, "<context id='C'/>");
    return g_string_free(g_string_append(xml, "<action name='A' keys='Z'/><domain name='D'/></layout>"),
                         FALSE);
}
