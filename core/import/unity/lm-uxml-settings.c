#include "import/unity/lm-uxml-settings.h"

#include <string.h>

typedef struct {
    LmUxmlEmitter *emitter;
    const LmUxmlAttributes *attributes;
    const char *type;
} Copier;

static void emit(const Copier *copier, const char *name, const char *value)
{
    lm_uxml_emitter_set(copier->emitter, name, value, copier->attributes->node->place);
}

static void emit_number(const Copier *copier, const char *name, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    emit(copier, name, g_ascii_formatd(digits, sizeof digits, "%.10g", number));
}

/* Each copy_ function is for an attribute that has the same name in both formats. */

static void copy_flag(const Copier *copier, const char *name)
{
    emit(copier, name, lm_uxml_attributes_flag(copier->attributes, name, false) ? "true" : NULL);
}

static void copy_number(const Copier *copier, const char *name, double fallback)
{
    emit_number(copier, name, lm_uxml_attributes_number(copier->attributes, name, fallback));
}

static void copy_integer(const Copier *copier, const char *name, gint32 fallback)
{
    emit_number(copier, name, lm_uxml_attributes_integer(copier->attributes, name, fallback));
}

static void emit_text_field(const Copier *copier)
{
    const LmUxmlAttributes *attributes = copier->attributes;
    bool is_text = g_str_equal(copier->type, "TextField");
    bool is_whole = strstr(copier->type, "Integer") || strstr(copier->type, "Long");

    emit(copier, "value",
         lm_uxml_attributes_string(attributes, "value",
                                   is_text ? lm_uxml_attributes_string(attributes, "text", NULL) : "0"));
    emit(copier, "placeholder", lm_uxml_attributes_string(attributes, "placeholder-text", NULL));
    if (!is_text)
        emit(copier, "accepts", is_whole ? "integer" : "number");
    copy_integer(copier, "max-length", -1);
    copy_flag(copier, "is-delayed");
    copy_flag(copier, "readonly");
    copy_flag(copier, "multiline");
    copy_flag(copier, "password");
}

static void emit_direction(const Copier *copier, const char *attribute)
{
    static const char *const written[] = {"Horizontal", "Vertical", "VerticalAndHorizontal", NULL};
    static const char *const words[] = {"horizontal", "vertical", "both"};
    LmIndex index = lm_uxml_attributes_choice(copier->attributes, attribute, written, LM_NONE);
    bool allows_both = g_str_equal(attribute, "mode");

    if (index != LM_NONE && (allows_both || !g_str_equal(words[index], "both")))
        emit(copier, "direction", words[index]);
}

static void emit_slider(const Copier *copier)
{
    copy_number(copier, "value", 0);
    copy_number(copier, "low-value", 0);
    copy_number(copier, "high-value", 10);
    copy_number(copier, "page-size", 0);
    copy_flag(copier, "inverted");
    emit(copier, "integer", g_str_equal(copier->type, "SliderInt") ? "true" : NULL);
    emit_direction(copier, "direction");
}

static void emit_list(const Copier *copier)
{
    static const char *const selection_types[] = {"None", "Single", "Multiple", NULL};
    double height = lm_uxml_attributes_number(copier->attributes, "fixed-item-height", 22);

    emit_number(copier, "item-height", CLAMP(height, 1, LM_MAX_VIEWPORT_PIXELS));
    if (lm_uxml_attributes_choice(copier->attributes, "selection-type", selection_types, 1) == 0)
        emit(copier, "selectable", "false");
}

void lm_uxml_emit_settings(LmUxmlEmitter *emitter, const LmControl *control,
                           const LmUxmlAttributes *attributes)
{
    Copier copier = {emitter, attributes, control->type};

    switch (control->tag) {
    case LM_TAG_TEXT_FIELD:
        emit_text_field(&copier);
        break;
    case LM_TAG_SLIDER:
        emit_slider(&copier);
        break;
    case LM_TAG_LIST:
        emit_list(&copier);
        break;
    case LM_TAG_SCROLL_VIEW:
        emit_direction(&copier, "mode");
        break;
    case LM_TAG_DROPDOWN:
        emit_number(&copier, "value", lm_uxml_attributes_integer(attributes, "index", LM_NONE));
        break;
    case LM_TAG_RADIO_GROUP:
        copy_integer(&copier, "value", LM_NONE);
        break;
    default:
        break;
    }
}
