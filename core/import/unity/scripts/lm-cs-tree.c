/* Making, adding and removing elements. Only what is certain at the start changes the draft tree. */
#include "import/unity/scripts/lm-cs-machine.h"

#include <glib/gi18n-lib.h>

enum {
    STEPS_PER_ELEMENT = 10,
    /* Of an element that a script adds, which leaves room for the templates inside it. */
    MAX_LEVEL = LM_MAX_LEVELS / 2,
};

static LmCsValue adopt(LmCsMachine *vm, LmUxmlDraft *top)
{
    for (LmUxmlDraft *draft = top; draft; draft = lm_uxml_draft_next(draft, top)) {
        LmCsElement *element = lm_cs_element(vm, draft);
        element->born = vm->run;
        element->region = vm->region;
        vm->run_steps_left -= STEPS_PER_ELEMENT;
    }
    return top ? lm_cs_element_value(vm, top) : LM_CS_VALUE(UNKNOWN, .text = "VisualElement");
}

/* A control that is made of parts gets them from its tag's row. */
LmCsValue lm_cs_element_new(LmCsMachine *vm, const char *control, const char *type)
{
    LmUxmlElement element = lm_uxml_element_new(lm_unity_control_find(control), type, vm->place);
    element.lacks_parts = true;
    LmUxmlDraft *draft = lm_cs_has_stopped(vm) ? NULL : lm_uxml_emitter_open(vm->host.emitter, &element);
    if (draft)
        lm_uxml_emitter_close(vm->host.emitter);
    return adopt(vm, draft);
}

LmCsValue lm_cs_instantiate(LmCsMachine *vm, const char *uxml)
{
    LmCsValue container = adopt(vm, lm_cs_has_stopped(vm) ? NULL : vm->host.instantiate(vm->host.data, uxml));
    if (container.kind != LM_CS_V_ELEMENT)
        return container;
    g_autoptr(GPtrArray) custom = lm_cs_list_custom_elements(container.element->draft);
    for (guint i = 0; i < custom->len && !lm_cs_has_stopped(vm); i++)
        lm_cs_construct_element(vm, custom->pdata[i]);
    return container;
}

/* Links */

static void set_link(LmCsMachine *vm, LmUxmlDraft **link, LmUxmlDraft *draft)
{
    LM_CS_SAVE(vm, *link);
    *link = draft;
}

static void detach(LmCsMachine *vm, LmUxmlDraft *draft)
{
    if (!draft->parent)
        return;
    set_link(vm, draft->previous ? &draft->previous->next : &draft->parent->first_child, draft->next);
    set_link(vm, draft->next ? &draft->next->previous : &draft->parent->last_child, draft->previous);
    set_link(vm, &draft->parent, NULL);
    set_link(vm, &draft->previous, NULL);
    set_link(vm, &draft->next, NULL);
}

static void attach(LmCsMachine *vm, LmUxmlDraft *draft, LmUxmlDraft *parent, LmUxmlDraft *before)
{
    set_link(vm, &draft->parent, parent);
    set_link(vm, &draft->next, before);
    set_link(vm, &draft->previous, before ? before->previous : parent->last_child);
    set_link(vm, draft->previous ? &draft->previous->next : &parent->first_child, draft);
    set_link(vm, before ? &before->previous : &parent->last_child, draft);
}

static LmUxmlDraft *content_of(LmUxmlDraft *draft)
{
    return draft->content && lm_uxml_draft_is_within(draft->content, draft) ? draft->content : draft;
}

/* These controls make their own children. */
static bool takes_children(const LmUxmlDraft *draft)
{
    LmTag tag = draft->element.control->tag;
    return tag != LM_TAG_TABS && tag != LM_TAG_LIST && tag != LM_TAG_DROPDOWN && tag != LM_TAG_RADIO_GROUP;
}

static bool is_too_deep(LmCsMachine *vm, const LmUxmlDraft *parent, LmUxmlDraft *child)
{
    for (const LmUxmlDraft *inner = child; inner; inner = lm_uxml_draft_next(inner, child)) {
        guint level = 0;
        for (const LmUxmlDraft *each = inner; each != child; each = each->parent)
            level++;
        for (const LmUxmlDraft *each = parent; each; each = each->parent)
            level++;
        if (level > MAX_LEVEL || --vm->run_steps_left <= 0)
            return true;
    }
    return false;
}

/* Changes */

/* Whether a change to the children of `self` is to be made. If not, it notes that they are not known. */
static bool may_change(LmCsMachine *vm, LmCsValue self, bool is_known)
{
    if (self.kind != LM_CS_V_ELEMENT) {
        vm->may_add_anywhere |= vm->mode != LM_CS_MODE_PATTERN;
        lm_cs_note(vm, "%s", _("It adds or removes elements."));
        return false;
    }
    LmCsElement *element = self.element;
    bool is_new = element->born == vm->run;
    if (is_known && !self.is_guess && lm_cs_is_certain(vm, is_new ? element->region : 0) &&
        (is_new || (!lm_cs_is_undone(vm) && !lm_cs_is_too_early(vm, element))))
        return true;
    vm->has_new_states |= !element->is_open && !is_new;
    element->is_open = true;
    if (!is_new)
        lm_cs_note(vm, "%s", _("It adds or removes elements."));
    if (!is_new && vm->path)
        vm->path->adds_elements = true;
    return false;
}

static void mark_unsure(LmCsMachine *vm, LmCsValue element)
{
    if (element.kind == LM_CS_V_ELEMENT)
        lm_cs_property(vm, element.element, "attached")->unsure_later = vm->place;
}

static void insert(LmCsMachine *vm, LmCsValue self, LmCsValue child, LmCsValue index)
{
    bool is_known =
        child.kind == LM_CS_V_ELEMENT && lm_cs_is_known(child) && lm_cs_is_known(index) &&
        self.kind == LM_CS_V_ELEMENT && child.element->draft != lm_uxml_emitter_root(vm->host.emitter) &&
        !lm_uxml_draft_is_within(self.element->draft, child.element->draft) &&
        takes_children(self.element->draft) && !is_too_deep(vm, self.element->draft, child.element->draft);
    if (!may_change(vm, self, is_known)) {
        mark_unsure(vm, child);
        return;
    }
    LmUxmlDraft *parent = content_of(self.element->draft);
    LmUxmlDraft *draft = child.element->draft;
    detach(vm, draft);
    /* A constructor runs before the element gets the children that the UXML gives it. */
    bool goes_first = self.element->draft == vm->constructing;
    LmUxmlDraft *before = index.kind == LM_CS_V_NUMBER || goes_first ? parent->first_child : NULL;
    for (int i = 0; before && (index.kind == LM_CS_V_NUMBER
                                   ? i < index.number
                                   : !before->element.has_tag || lm_cs_element(vm, before)->born == vm->run);
         i++)
        before = before->next;
    attach(vm, draft, parent, before);
    set_link(vm, &draft->logical_parent, self.element->draft);
}

static void remove_element(LmCsMachine *vm, LmCsValue self)
{
    LmUxmlDraft *draft = self.kind == LM_CS_V_ELEMENT ? self.element->draft : NULL;
    /* A control needs its parts. */
    if (draft && (!draft->parent || draft->element.role || !takes_children(draft->parent)))
        return;
    if (!draft || (vm->path && !self.is_guess && lm_cs_is_certain(vm, 0) && self.element->born < vm->run))
        lm_cs_set_property(vm, self, "attached", LM_CS_BOOL(false));
    else if (may_change(vm, lm_cs_through(self, lm_cs_element_value(vm, draft->parent)), true))
        detach(vm, draft);
    else
        mark_unsure(vm, self);
}

LmCsValue lm_cs_list_children(LmCsMachine *vm, LmCsValue self)
{
    LmCsValue list = lm_cs_list_new(vm);
    for (LmUxmlDraft *child = content_of(self.element->draft)->first_child; child; child = child->next) {
        if (!child->element.role)
            lm_cs_list_add(vm, list, LM_CS_NULL, lm_cs_element_value(vm, child));
    }
    list.list->is_open = self.is_guess || self.element->is_open;
    return list;
}

static void clear(LmCsMachine *vm, LmCsValue self)
{
    LmCsValue children = lm_cs_list_children(vm, self);
    if (self.element->is_open)
        lm_cs_note(vm, "%s", _("It adds or removes elements."));
    for (guint i = 0; i < children.list->length; i++)
        remove_element(vm, lm_cs_through(self, children.list->items[i].value));
}

/* CloneTree(target) gives the target the file's elements and style sheets, without a container. */
static void clone_into(LmCsMachine *vm, LmCsValue asset, LmCsValue target)
{
    LmCsValue container =
        asset.kind == LM_CS_V_ASSET ? lm_cs_instantiate(vm, asset.text) : LM_CS_UNKNOWN_VALUE;
    if (!may_change(vm, target, container.kind == LM_CS_V_ELEMENT))
        return;
    LmUxmlElement *element = &target.element->draft->element;
    const char *added = container.element->draft->element.sheets[1];
    g_autofree char *sheets = g_strjoin(" ", element->sheets[1] ? element->sheets[1] : "", added, NULL);
    LM_CS_SAVE(vm, *element);
    element->sheets[1] = lm_uxml_emitter_keep(vm->host.emitter, g_strstrip(sheets));
    LmCsValue children = lm_cs_list_children(vm, container);
    for (guint i = 0; i < children.list->length; i++)
        insert(vm, target, children.list->items[i].value, LM_CS_NULL);
}

void lm_cs_replace_content(LmCsMachine *vm, LmCsValue root, LmCsValue asset)
{
    if (!may_change(vm, root, asset.kind == LM_CS_V_ASSET)) {
        mark_unsure(vm, root);
        return;
    }
    clear(vm, root);
    clone_into(vm, asset, root);
}

static bool call_on_template(LmCsMachine *vm, const LmCsCall *call, LmCsValue *result)
{
    LmCsValue target = lm_cs_argument(call, 0, "target");
    if (!lm_cs_is_one_of(call->name, "CloneTree Instantiate") || (*call->name == 'I' && call->count > 0))
        return false;
    /* A script that is matched by its names must find the elements that are open, and not copies. */
    LmCsValue asset = vm->mode == LM_CS_MODE_PATTERN ? LM_CS_UNKNOWN_VALUE : call->self;
    if (call->count > 0)
        clone_into(vm, asset, target);
    else if (asset.kind == LM_CS_V_ASSET)
        *result = lm_cs_instantiate(vm, asset.text);
    return true;
}

bool lm_cs_tree_call(LmCsMachine *vm, LmCsCall *call, LmCsValue *result)
{
    const char *name = call->name;
    LmCsValue self = call->self;
    LmCsValue first = lm_cs_argument(call, 0, NULL);
    bool is_element = self.kind == LM_CS_V_ELEMENT;
    /* Lists have these methods too. */
    bool is_for_tree =
        is_element || (self.kind == LM_CS_V_UNKNOWN && !lm_cs_is_one_of(self.text, "List [] Dictionary") &&
                       (first.kind == LM_CS_V_ELEMENT || lm_unity_control_find(self.text)->type));
    if (is_for_tree && g_str_equal(name, "Add"))
        insert(vm, self, first, LM_CS_NULL);
    else if (is_for_tree && g_str_equal(name, "Insert"))
        insert(vm, self, lm_cs_argument(call, 1, NULL), first);
    else if (g_str_equal(name, "RemoveFromHierarchy") || (is_for_tree && g_str_equal(name, "Remove")))
        remove_element(vm, call->count > 0 ? first : self);
    else if (!is_element)
        return call_on_template(vm, call, result);
    else if (g_str_equal(name, "Clear"))
        clear(vm, self);
    else if (g_str_equal(name, "Children"))
        *result = lm_cs_list_children(vm, self);
    else if (g_str_equal(name, "ElementAt"))
        *result = lm_cs_list_get(vm, lm_cs_list_children(vm, self), first);
    else if (lm_cs_is_one_of(name, "BringToFront SendToBack") && self.element->draft->parent)
        insert(vm, lm_cs_element_value(vm, self.element->draft->parent), self,
               *name == 'B' ? LM_CS_NULL : LM_CS_VALUE(NUMBER, .number = 0));
    else
        return false;
    return true;
}
