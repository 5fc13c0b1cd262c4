/* Expands instances and controls into elements. Each add_ function returns false once a limit is passed or
 * the load is cancelled. */
#include "import/unity/lm-uxml.h"

#include "import/unity/lm-uxml-attributes.h"
#include "import/unity/lm-uxml-provenance.h"
#include "import/unity/lm-uxml-settings.h"

enum {
    DEFAULT_SLIDER_HIGH = 10,
    DEFAULT_PROGRESS_HIGH = 100,
};

/* A control whose parts are being made. */
typedef struct {
    const LmUxmlElement *element;
    const char *id; /* or NULL */
    const LmUxmlAttributes *attributes;
    const LmUxmlFrame *frame;
    const char *direction; /* or NULL */
    guint depth;           /* of its element */
    bool has_content;      /* its children have been added */
} Owner;

static bool add_node(LmUxmlExpander *expander, const LmUxmlNode *node, const LmUxmlFrame *frame,
                     guint logical_depth);

/* The element of the instance's template that a child of the instance asks to go into, or NULL. */
static const LmUxmlNode *find_slot(const LmUxmlNode *instance, const LmUxmlNode *child)
{
    const char *slot = instance->template ? lm_uxml_node_get(child, "slot") : NULL;
    return slot ? g_hash_table_lookup(instance->template->slots, slot) : NULL;
}

static GHashTable *group_by_slot(const LmUxmlNode *instance)
{
    GHashTable *slotted = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (const LmUxmlNode *child = instance->first_child; child; child = child->next_sibling) {
        const LmUxmlNode *slot = find_slot(instance, child);
        if (!g_hash_table_contains(slotted, slot))
            g_hash_table_insert(slotted, (gpointer)slot, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(slotted, slot), (gpointer)child);
    }
    return slotted;
}

/* `logical_depth` is as in LmUxmlElement. */
static bool add_children(LmUxmlExpander *expander, const LmUxmlNode *parent, const LmUxmlFrame *frame,
                         guint logical_depth)
{
    for (const LmUxmlNode *child = parent->first_child; child; child = child->next_sibling) {
        if (!find_slot(parent, child) && !add_node(expander, child, frame, logical_depth))
            return false;
    }
    return true;
}

/* A node's own children, and then those that the instance of its file hands to it. `depth` is that of the
 * node's own element, which selectors take for their parent even where they go into a part or a content
 * container. */
static bool add_content(LmUxmlExpander *expander, const LmUxmlNode *node, const LmUxmlFrame *frame,
                        guint depth)
{
    if (!add_children(expander, node, frame, depth))
        return false;
    if (!frame->instance)
        return true;
    const GPtrArray *slotted = g_hash_table_lookup(frame->slotted, node);
    for (guint i = 0; slotted && i < slotted->len; i++) {
        if (!add_node(expander, slotted->pdata[i], frame->outer, depth))
            return false;
    }
    return node != frame->file->content || add_content(expander, frame->instance, frame->outer, frame->depth);
}

/* Appends each of the control's classes with `joint` and `suffix` after it. */
static void append_derived_classes(GString *classes, const LmControl *control, const char *joint,
                                   const char *suffix)
{
    g_auto(GStrv) own = g_strsplit(lm_unity_control_classes(control), " ", 0);
    for (char **class = own; *class; class ++)
        g_string_append_printf(classes, " %s%s%s", *class, joint, suffix);
}

/* Parts of controls */

static char *style_from_value(const Owner *owner, const LmControlPart *part)
{
    if (part->flags & LM_PART_SIZED_BY_VALUE)
        return g_strdup_printf("width: %d%%",
                               lm_uxml_attributes_percentage(owner->attributes, DEFAULT_PROGRESS_HIGH));
    if (!(part->flags & LM_PART_PLACED_BY_VALUE))
        return NULL;
    int percentage = lm_uxml_attributes_percentage(owner->attributes, DEFAULT_SLIDER_HIGH);
    if (g_str_equal(owner->direction, "vertical"))
        return g_strdup_printf("bottom: %d%%; translate: 0 %d%%", percentage, percentage);
    return g_strdup_printf("left: %d%%; translate: %d%% 0", percentage, -percentage);
}

static bool add_parts(LmUxmlExpander *expander, Owner *owner, const LmControlPart *parts);

static bool add_part(LmUxmlExpander *expander, Owner *owner, const LmControlPart *part, const char *text,
                     bool checked)
{
    g_autoptr(GString) classes = g_string_new(part->classes);
    if (!part->classes)
        append_derived_classes(classes, owner->element->control, "__", part->role);
    g_autofree char *id = owner->id ? g_strconcat(owner->id, ".", part->role, NULL) : NULL;
    g_autofree char *style = style_from_value(owner, part);

    /* A part has no parts of its own, even where its type has. */
    LmControl control = *lm_unity_control_find(part->type);
    control.classes = lm_unity_control_classes(&control);
    if (lm_tags[control.tag].parts)
        control.tag = LM_TAG_WIDGET;

    LmUxmlElement element = lm_uxml_element_new(&control, part->type, owner->element->place);
    element.id = id;
    element.name = part->name;
    element.role = owner->element->control->parts ? NULL : part->role;
    element.focusable |= (part->flags & LM_PART_FOCUSABLE) != 0;
    element.classes = classes->str;
    element.style = style;
    element.text = text;
    element.checked = checked && element.control->flags & LM_CONTROL_CHECKABLE;
    element.ignores_pointer = part->flags & LM_PART_IGNORES_POINTER;
    if (!lm_uxml_emitter_open(expander->emitter, &element))
        return false;
    if (!add_parts(expander, owner, part->parts))
        return false;
    if (part->flags & LM_PART_HOLDS_CONTENT) {
        owner->has_content = true;
        lm_uxml_emitter_hold_content(expander->emitter, owner->depth);
        if (!add_content(expander, owner->attributes->node, owner->frame, owner->depth))
            return false;
    }
    lm_uxml_emitter_close(expander->emitter);
    return true;
}

static GStrv list_tab_labels(const LmUxmlNode *view)
{
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
    for (const LmUxmlNode *tab = view->first_child; tab; tab = tab->next_sibling)
        g_strv_builder_add(labels, lm_uxml_node_get(tab, "label") ? lm_uxml_node_get(tab, "label") : "");
    return g_strv_builder_end(labels);
}

static bool add_choices(LmUxmlExpander *expander, Owner *owner, const LmControlPart *part)
{
    g_auto(GStrv) choices = owner->element->control->tag == LM_TAG_TABS
                                ? list_tab_labels(owner->attributes->node)
                                : lm_uxml_attributes_list_choices(owner->attributes);
    for (gint32 i = 0; choices[i]; i++) {
        if (!add_part(expander, owner, part, choices[i], false))
            return false;
    }
    return true;
}

static bool add_parts(LmUxmlExpander *expander, Owner *owner, const LmControlPart *parts)
{
    for (const LmControlPart *part = parts; part && part->role; part++) {
        g_autofree char *text = lm_uxml_attributes_text(owner->attributes, part->shows);
        if (!text && part->flags & LM_PART_NEEDS_TEXT)
            continue;
        if (part->flags & LM_PART_FOR_EACH_CHOICE
                ? !add_choices(expander, owner, part)
                : !add_part(expander, owner, part, text, owner->element->checked))
            return false;
    }
    return true;
}

/* Tags */

static const LmControl *find_control(const LmUxmlExpander *expander, const LmUxmlNode *node, const char *type)
{
    const LmControl *control = lm_unity_control_find(node->is_unitys ? type : NULL);
    if (control->type || lm_uxml_node_is(node, "Instance"))
        return control;
    /* A plain custom element keeps its text, the best hint of what it draws. */
    const char *base = expander->base_control(expander->base_control_data, type);
    return g_strcmp0(base, "VisualElement") == 0 ? control : lm_unity_control_find(base);
}

static const char *read_direction(const LmUxmlAttributes *attributes, const LmControl *control)
{
    static const char *const written[] = {"Vertical", "Horizontal", "VerticalAndHorizontal", NULL};
    static const char *const suffixes[] = {"vertical", "horizontal", "vertical-horizontal"};
    if (!control->direction_attribute)
        return NULL;
    LmIndex index = lm_uxml_attributes_choice(attributes, control->direction_attribute, written, LM_NONE);
    return index == LM_NONE ? control->default_direction : suffixes[index];
}

static void read_behaviour(const LmUxmlAttributes *attributes, LmUxmlElement *element)
{
    static const char *const picking_modes[] = {"Position", "Ignore", NULL};
    element->ignores_pointer =
        lm_uxml_attributes_choice(attributes, "picking-mode", picking_modes, element->ignores_pointer);
    element->focusable = lm_uxml_attributes_flag(attributes, "focusable", element->focusable);
    element->tab_index = lm_uxml_attributes_integer(attributes, "tabindex", element->tab_index);

    element->enabled = lm_uxml_attributes_flag(attributes, "enabled", true);
    if (element->control->flags & LM_CONTROL_CHECKABLE)
        element->checked = lm_uxml_attributes_flag(attributes, "value", element->checked);
}

/* An instance also has the classes of its template's <UXML>. */
static GString *list_classes(const LmUxmlNode *node, const LmControl *control, const char *direction)
{
    GString *classes = g_string_new(lm_uxml_node_get(node, "class"));
    const char *from_template = node->template ? lm_uxml_node_get(node->template->root, "class") : NULL;
    if (from_template)
        g_string_append_printf(classes, " %s", from_template);
    if (direction)
        append_derived_classes(classes, control, "--", direction);
    return classes;
}

static bool add_inside(LmUxmlExpander *expander, Owner *owner)
{
    const LmUxmlNode *node = owner->attributes->node;
    if (node->template) {
        g_autoptr(GHashTable) slotted = group_by_slot(node);
        LmUxmlFrame inner = {node->template, node, owner->frame, owner->depth, slotted};
        owner->has_content = node->template->content != NULL;
        if (!add_children(expander, node->template->root, &inner, 0))
            return false;
    }
    const LmControl *control = owner->element->control;
    return add_parts(expander, owner, control->parts ? control->parts : lm_tags[control->tag].parts) &&
           (owner->has_content || add_content(expander, node, owner->frame, owner->depth));
}

static bool add_node(LmUxmlExpander *expander, const LmUxmlNode *node, const LmUxmlFrame *frame,
                     guint logical_depth)
{
    if (!lm_job_progress_note(expander->progress, 0, 0))
        return false;
    g_auto(LmUxmlAttributes) attributes = {node, NULL, expander->warned, expander->diagnostics};
    lm_uxml_attributes_find_overrides(&attributes, frame);
    const char *type = lm_uxml_node_is(node, "Instance") ? "TemplateContainer" : node->type;
    const LmControl *control = find_control(expander, node, type);
    LmUxmlElement element = lm_uxml_element_new(control, type, node->place);
    Owner owner = {&element,
                   NULL,
                   &attributes,
                   frame,
                   read_direction(&attributes, control),
                   lm_uxml_emitter_depth(expander->emitter) + 1};

    g_autoptr(GString) classes = list_classes(node, control, owner.direction);
    /* Where a custom type would put its text among its children is not known. */
    bool hides_text = !control->type && (node->first_child || node->template);
    g_autofree char *text = hides_text ? NULL : lm_uxml_attributes_text(&attributes, control->shows);
    g_autofree char *bound = lm_uxml_attributes_bound(&attributes);
    g_autofree char *style =
        lm_unity_media_link_inline(expander->media, lm_uxml_node_get(node, "style"), node->place);
    element.id = element.name = lm_uxml_node_get(node, "name");
    element.classes = classes->str;
    element.style = style;
    element.text = text;
    element.sheets[0] = node->template ? node->template->root->sheets : NULL;
    element.sheets[1] = node->sheets;
    element.bound = bound;
    element.logical_depth = logical_depth;
    read_behaviour(&attributes, &element);

    lm_uxml_note_tag(&element, &attributes);
    const LmUxmlDraft *draft = lm_uxml_emitter_open(expander->emitter, &element);
    if (!draft)
        return false;
    owner.id = draft->id;
    lm_uxml_emit_settings(expander->emitter, control, &attributes);
    if (!add_inside(expander, &owner))
        return false;
    lm_uxml_emitter_close(expander->emitter);
    return true;
}

LmUxmlDraft *lm_uxml_open_document(LmUxmlExpander *expander, const LmUxmlFile *file, LmUxmlElement root)
{
    if (!file)
        return lm_uxml_emitter_open(expander->emitter, &root);

    g_autofree char *classes =
        g_strconcat(root.classes ? root.classes : "", " ", lm_uxml_node_get(file->root, "class"), NULL);
    root.classes = classes;
    root.sheets[1] = file->root->sheets;
    root.place = file->root->place;
    LmUxmlDraft *draft = lm_uxml_emitter_open(expander->emitter, &root);
    return draft && add_children(expander, file->root, &(LmUxmlFrame){file}, 0) ? draft : NULL;
}

LmUxmlDraft *lm_uxml_clone(LmUxmlExpander *expander, const char *path)
{
    const LmUxmlFile *file = lm_uxml_linker_try(expander->linker, path);
    LmUxmlElement root =
        lm_uxml_element_new(lm_unity_control_find("TemplateContainer"), "TemplateContainer", (LmPlace){NULL});
    LmUxmlDraft *draft = file ? lm_uxml_open_document(expander, file, root) : NULL;
    if (draft)
        lm_uxml_emitter_close(expander->emitter);
    return draft;
}
