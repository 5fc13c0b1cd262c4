#include "import/unity/lm-uxml-provenance.h"

#include "document/lm-provenance.h"

/* The UXML attributes that map directly to one of a layout's. */
static const struct {
    const char *in_uxml, *in_layout;
} direct[] = {
    {"class", "class"},     {"style", "style"},         {"picking-mode", "visibility"},
    {"enabled", "enabled"}, {"focusable", "focusable"}, {"tabindex", "tab-index"},
    {"value", "value"},
};

/* Marks an attribute only if it has a value. */
static void mark_text(LmBuilder *builder, const char *attribute, const char *value, LmProvenance provenance)
{
    if (value && *value)
        lm_builder_mark(builder, attribute, provenance);
}

static void mark_sheets(LmBuilder *builder, const LmUxmlElement *element)
{
    for (gsize i = 0; i < G_N_ELEMENTS(element->sheets); i++)
        mark_text(builder, "sheets", element->sheets[i], LM_PROVENANCE_READ);
}

void lm_uxml_note_tag(LmUxmlElement *element, const LmUxmlAttributes *attributes)
{
    G_STATIC_ASSERT(G_N_ELEMENTS(direct) <= 8 * sizeof element->given);
    element->has_tag = true;
    element->is_instance = lm_uxml_node_is(attributes->node, "Instance");
    for (gsize i = 0; i < G_N_ELEMENTS(direct); i++)
        if (lm_uxml_attributes_has(attributes, direct[i].in_uxml))
            element->given |= 1U << i;
}

static void mark_tag(LmBuilder *builder, const LmUxmlElement *element, const char *id)
{
    for (gsize i = 0; i < G_N_ELEMENTS(direct); i++)
        if (element->given & 1U << i)
            lm_builder_mark(builder, direct[i].in_layout, LM_PROVENANCE_READ);
    mark_text(builder, "id", id,
              g_strcmp0(id, element->name) == 0 ? LM_PROVENANCE_READ : LM_PROVENANCE_INFERRED);
    mark_text(builder, "selector-name", element->name, LM_PROVENANCE_READ);
    mark_text(builder, "type", element->type,
              element->is_instance ? LM_PROVENANCE_INFERRED : LM_PROVENANCE_READ);
    mark_text(builder, "text", element->text, LM_PROVENANCE_READ);
    mark_text(builder, "bound", element->bound, LM_PROVENANCE_READ);
    mark_sheets(builder, element);
}

static void mark_implied(LmBuilder *builder, const LmUxmlElement *element)
{
    mark_text(builder, "id", element->id, LM_PROVENANCE_INFERRED);
    mark_text(builder, "selector-name", element->name, LM_PROVENANCE_INFERRED);
    mark_text(builder, "type", element->type, LM_PROVENANCE_INFERRED);
    mark_text(builder, "part", element->role, LM_PROVENANCE_INFERRED);
    mark_text(builder, "class", element->classes, LM_PROVENANCE_INFERRED);
    mark_text(builder, "style", element->style, LM_PROVENANCE_INFERRED);
    mark_text(builder, "text", element->text, LM_PROVENANCE_INFERRED);
    mark_sheets(builder, element);
}

void lm_uxml_mark(LmBuilder *builder, const LmUxmlDraft *draft)
{
    if (draft->element.has_tag)
        mark_tag(builder, &draft->element, draft->id);
    else
        mark_implied(builder, &draft->element);
}
