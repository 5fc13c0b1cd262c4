/* Q() and Query(). */
#include "import/unity/scripts/lm-cs-machine.h"
#include "style/lm-name-list.h"

#include <string.h>

enum {
    ELEMENTS_PER_STEP = 16
};

typedef struct {
    const char *type, *name, *class; /* each may be NULL */
} Filter;

LmCsTruth lm_cs_draft_is_of_type(LmCsMachine *vm, LmUxmlDraft *draft, const char *type)
{
    const LmCsElement *element = g_hash_table_lookup(vm->elements, draft);
    const LmCsClass *class = element && element->object ? element->object->class : NULL;
    const char *control = draft->element.control->type;
    const char *dot = strrchr(draft->element.type, '.');
    if (!type || g_str_equal(type, "VisualElement") ||
        g_str_equal(dot ? dot + 1 : draft->element.type, type) || g_strcmp0(control, type) == 0 ||
        lm_cs_program_derives(vm->program, class, type))
        return LM_CS_YES;
    if (g_str_equal(type, "TextElement"))
        return lm_cs_is_one_of(control, "Label Button RepeatButton") ? LM_CS_YES : LM_CS_NO;
    /* No built-in control derives from another that is in the table. */
    bool is_understood = control || g_str_equal(draft->element.type, "TemplateContainer");
    return is_understood && (lm_unity_control_find(type)->type || lm_cs_find_class(vm, type)) ? LM_CS_NO
                                                                                              : LM_CS_MAYBE;
}

static LmCsTruth has_class(LmCsMachine *vm, LmUxmlDraft *draft, const char *class)
{
    const LmCsElement *element = g_hash_table_lookup(vm->elements, draft);
    for (const LmCsProperty *each = element ? element->properties : NULL; each; each = each->next) {
        if (*each->cell.name == '.' && g_str_equal(each->cell.name + 1, class))
            return each->cell.states ? LM_CS_MAYBE : lm_cs_truth(each->cell.value);
    }
    return lm_name_list_contains(draft->element.classes, class) ||
                   lm_name_list_contains(lm_unity_control_classes(draft->element.control), class)
               ? LM_CS_YES
               : LM_CS_NO;
}

/* The matches in tree order, up to `limit`. As in Unity, `top` itself can be one. */
static LmCsValue match(LmCsMachine *vm, LmUxmlDraft *top, Filter filter, guint limit)
{
    LmCsValue list = lm_cs_list_new(vm);
    guint count = 0;
    for (LmUxmlDraft *draft = top; draft && list.list->length < limit;
         draft = lm_uxml_draft_next(draft, top)) {
        count++;
        if (filter.name && g_strcmp0(draft->element.name, filter.name) != 0)
            continue;
        LmCsTruth by_class = filter.class ? has_class(vm, draft, filter.class) : LM_CS_YES;
        LmCsTruth by_type = by_class == LM_CS_NO ? LM_CS_NO : lm_cs_draft_is_of_type(vm, draft, filter.type);
        LmCsValue element = by_type == LM_CS_NO ? LM_CS_NULL : lm_cs_element_value(vm, draft);
        /* A name makes it safe to take the type on trust. */
        element.is_guess = by_class == LM_CS_MAYBE || (by_type == LM_CS_MAYBE && !filter.name);
        if (by_type != LM_CS_NO)
            lm_cs_list_add(vm, list, LM_CS_NULL, element);
    }
    vm->run_steps_left -= count / ELEMENTS_PER_STEP;
    return list;
}

/* Whether elements that the evaluator does not have may be inside `top`. */
static bool may_hold_more(LmCsMachine *vm, LmUxmlDraft *top)
{
    guint count = 0;
    g_assert(top);
    for (LmUxmlDraft *draft = top; draft; draft = lm_uxml_draft_next(draft, top)) {
        const LmCsElement *element = g_hash_table_lookup(vm->elements, draft);
        vm->run_steps_left -= ++count % ELEMENTS_PER_STEP == 0;
        if ((element && element->is_open) || draft->element.control->tag == LM_TAG_LIST ||
            (draft->element.is_instance && !draft->first_child))
            return true;
    }
    for (const LmUxmlDraft *draft = top->parent; draft; draft = draft->parent) {
        const LmCsElement *element = g_hash_table_lookup(vm->elements, draft);
        if (element && element->escaped.file)
            return true;
    }
    return false;
}

static LmCsValue guess_by_name(LmCsMachine *vm, Filter filter)
{
    if (!filter.name)
        return LM_CS_UNKNOWN_VALUE;
    const LmCsList *found = match(vm, lm_uxml_emitter_root(vm->host.emitter), filter, G_MAXUINT).list;
    LmCsValue guess = LM_CS_UNKNOWN_VALUE;
    for (guint i = 0; i < found->length && !lm_cs_has_stopped(vm); i++) {
        if (!lm_cs_name_points_to(vm, found->items[i].value.element->draft))
            continue;
        /* Which of several instances of a template is meant cannot be told. */
        if (guess.kind != LM_CS_V_UNKNOWN && guess.element->draft->element.place.line ==
                                                 found->items[i].value.element->draft->element.place.line)
            return LM_CS_UNKNOWN_VALUE;
        guess = guess.kind == LM_CS_V_UNKNOWN ? found->items[i].value : guess;
    }
    return lm_cs_weaken(guess);
}

static char *site_key(LmPlace place, const char *name)
{
    return g_strdup_printf("%s:%u:%s", place.file, place.line, name ? name : "");
}

static LmCsValue query_first(LmCsMachine *vm, LmCsValue self, Filter filter)
{
    const LmCsList *found = match(vm, self.element->draft, filter, 1).list;
    if (found->length > 0) {
        g_hash_table_add(vm->matched, site_key(vm->place, filter.name));
        return lm_cs_through(self, found->items[0].value);
    }
    /* Controls have more parts in Unity than here. */
    bool is_part = !filter.name || g_str_has_prefix(filter.name, "unity-");
    if (self.is_guess || is_part || vm->may_add_anywhere || may_hold_more(vm, self.element->draft))
        return self.is_guess || !lm_cs_is_in_panel(vm, self.element->draft) ? guess_by_name(vm, filter)
                                                                            : LM_CS_UNKNOWN_VALUE;
    if (!lm_cs_is_undone(vm) && lm_cs_is_certain(vm, 0) && !vm->falling_back && !filter.class &&
        *filter.name) {
        LmCsMiss miss = {self.element, filter.name, filter.type, vm->place};
        g_array_append_val(vm->misses, miss);
    }
    return LM_CS_VALUE(NULL, .number = 1);
}

LmCsValue lm_cs_query(LmCsMachine *vm, LmCsCall *call)
{
    LmCsValue name = lm_cs_argument(call, 0, "name");
    LmCsValue class = lm_cs_argument(call, 1, "className");
    LmCsValue result = LM_CS_UNKNOWN_VALUE;
    Filter filter = {call->type, name.kind == LM_CS_V_STRING ? name.text : NULL,
                     class.kind == LM_CS_V_STRING ? class.text : NULL};
    bool wants_all = g_str_equal(call->name, "Query");
    if ((!filter.name && name.kind != LM_CS_V_NULL) || (!filter.class && class.kind != LM_CS_V_NULL) ||
        call->count > 2) {
        result = LM_CS_UNKNOWN_VALUE;
    } else if (call->self.kind != LM_CS_V_ELEMENT) {
        result = guess_by_name(vm, filter);
    } else if (wants_all) {
        result = match(vm, call->self.element->draft, filter, G_MAXUINT);
        result.is_guess = call->self.is_guess;
        result.list->is_open = may_hold_more(vm, call->self.element->draft);
    } else {
        result = query_first(vm, call->self, filter);
    }
    if (wants_all && result.kind == LM_CS_V_ELEMENT) {
        LmCsValue only = result;
        result = lm_cs_list_new(vm);
        lm_cs_list_add(vm, result, LM_CS_NULL, only);
    }
    if (result.kind == LM_CS_V_LIST)
        result.list->is_query = true;
    if (result.kind == LM_CS_V_UNKNOWN && !wants_all)
        result.text = call->type ? call->type : "VisualElement";
    return result;
}

bool lm_cs_miss_is_certain(LmCsMachine *vm, const LmCsMiss *miss)
{
    g_autofree char *key = site_key(miss->place, miss->name);
    LmUxmlDraft *scope = miss->scope->draft;
    /* Shared code may look for an element that only some screens have. */
    return !vm->may_add_anywhere && !g_hash_table_contains(vm->matched, key) &&
           lm_cs_is_in_panel(vm, scope) && !may_hold_more(vm, scope) &&
           match(vm, scope, (Filter){miss->type, miss->name}, 1).list->length == 0;
}
