/* Arrays, lists, dictionaries, tuples and the results of queries. */
#include "import/unity/scripts/lm-cs-machine.h"

#include <string.h>

LmCsValue lm_cs_list_new(LmCsMachine *vm)
{
    return LM_CS_VALUE(LIST,
                       .list = LM_CS_NEW_RECORD(vm, LmCsList, .guard = lm_cs_cell(vm, "list", LM_CS_NULL)));
}

bool lm_cs_list_is_known(const LmCsMachine *vm, LmCsValue list)
{
    return list.kind == LM_CS_V_LIST && !list.is_guess && !list.list->is_open &&
           !(list.list->guard.states && lm_cs_is_undone(vm));
}

/* Call it before a change. Returns whether the change is certain. */
static bool touch(LmCsMachine *vm, LmCsValue self)
{
    LmCsList *list = self.list;
    bool is_older = list->guard.born < vm->run;
    if (is_older)
        lm_cs_save(vm, list, G_STRUCT_OFFSET(LmCsList, guard));
    if (is_older && lm_cs_is_undone(vm) && vm->mode != LM_CS_MODE_PATTERN)
        lm_cs_make_wild(vm, &list->guard);
    bool is_certain = lm_cs_is_certain(vm, is_older ? 0 : list->guard.region) && !self.is_guess;
    list->is_open |= !is_certain;
    return is_certain;
}

void lm_cs_list_add(LmCsMachine *vm, LmCsValue self, LmCsValue key, LmCsValue value)
{
    LmCsList *list = self.list;
    touch(vm, self);
    list->is_open |= list->has_keys && !lm_cs_is_known(key);
    vm->run_steps_left--;
    if (list->length == list->capacity) {
        list->capacity = MAX(2 * list->capacity, 2);
        g_autofree LmCsItem *items = g_new0(LmCsItem, list->capacity);
        for (guint i = 0; i < list->length; i++)
            items[i] = list->items[i];
        list->items = lm_arena_copy(vm->arena, items, list->capacity * sizeof *items);
    }
    if (list->guard.born < vm->run)
        LM_CS_SAVE(vm, list->items[list->length]);
    list->items[list->length++] = (LmCsItem){key, value};
}

LmCsValue lm_cs_list_item(LmCsMachine *vm, LmCsValue list, guint index)
{
    if (index >= list.list->length)
        return LM_CS_UNKNOWN_VALUE;
    LmCsItem item = list.list->items[index];
    if (!list.list->has_keys)
        return item.value;
    LmCsValue pair = lm_cs_list_new(vm);
    lm_cs_list_add(vm, pair, lm_cs_string("Key"), item.key);
    lm_cs_list_add(vm, pair, lm_cs_string("Value"), item.value);
    return pair;
}

/* The item that certainly has that key or value, or NULL. `is_unsure` is set if another may have it. */
static LmCsItem *search(LmCsMachine *vm, const LmCsList *list, LmCsValue wanted, bool by_key, bool *is_unsure)
{
    enum {
        ITEMS_PER_STEP = 16
    };
    vm->run_steps_left -= list->length / ITEMS_PER_STEP;
    for (guint i = 0; i < list->length; i++) {
        LmCsTruth truth = lm_cs_equal(by_key ? list->items[i].key : list->items[i].value, wanted);
        if (truth == LM_CS_YES)
            return &list->items[i];
        *is_unsure |= truth == LM_CS_MAYBE;
    }
    return NULL;
}

static LmCsItem *find_item(LmCsMachine *vm, const LmCsList *list, LmCsValue key)
{
    bool is_unsure = false;
    if (list->has_keys)
        return search(vm, list, key, true, &is_unsure);
    return key.kind == LM_CS_V_NUMBER && key.number >= 0 && key.number < list->length
               ? &list->items[(guint)key.number]
               : NULL;
}

LmCsValue lm_cs_list_get(LmCsMachine *vm, LmCsValue list, LmCsValue key)
{
    const LmCsItem *item = find_item(vm, list.list, key);
    if (!item)
        return LM_CS_UNKNOWN_VALUE;
    return lm_cs_list_is_known(vm, list) ? item->value : lm_cs_weaken(item->value);
}

void lm_cs_list_set(LmCsMachine *vm, LmCsValue list, LmCsValue key, LmCsValue value)
{
    LmCsItem *item = find_item(vm, list.list, key);
    if (!item) {
        lm_cs_list_add(vm, list, key, value);
        list.list->is_open |= !list.list->has_keys;
        return;
    }
    touch(vm, list);
    if (list.list->guard.born < vm->run)
        LM_CS_SAVE(vm, item->value);
    item->value = value;
}

/* A new list of the keys or the values. */
static LmCsValue copy(LmCsMachine *vm, LmCsValue list, bool of_keys)
{
    LmCsValue result = lm_cs_list_new(vm);
    for (guint i = 0; i < list.list->length && !lm_cs_has_stopped(vm); i++)
        lm_cs_list_add(vm, result, LM_CS_NULL, of_keys ? list.list->items[i].key : list.list->items[i].value);
    result.list->is_open = !lm_cs_list_is_known(vm, list);
    return result;
}

LmCsValue lm_cs_list_member(LmCsMachine *vm, LmCsValue list, const char *name)
{
    bool is_unsure = false;
    if (lm_cs_is_one_of(name, "Count Length"))
        return lm_cs_list_is_known(vm, list) ? LM_CS_VALUE(NUMBER, .number = list.list->length)
                                             : LM_CS_UNKNOWN_VALUE;
    if (lm_cs_is_one_of(name, "Keys Values"))
        return copy(vm, list, *name == 'K');
    if (g_str_has_prefix(name, "Item") && g_ascii_isdigit(name[4]))
        return lm_cs_list_get(vm, list, LM_CS_VALUE(NUMBER, .number = name[4] - '1'));
    const LmCsItem *item = search(vm, list.list, lm_cs_string(name), true, &is_unsure);
    return item ? lm_cs_through(list, item->value) : LM_CS_UNKNOWN_VALUE;
}

/* Methods */

static LmCsValue look_up(LmCsMachine *vm, LmCsCall *call)
{
    bool is_unsure = !lm_cs_list_is_known(vm, call->self);
    LmCsValue wanted = lm_cs_argument(call, 0, NULL);
    const LmCsItem *item = search(vm, call->self.list, wanted, call->self.list->has_keys, &is_unsure);
    call->out = call->self.list->has_keys ? lm_cs_list_get(vm, call->self, wanted) : LM_CS_UNKNOWN_VALUE;
    return is_unsure ? LM_CS_UNKNOWN_VALUE : LM_CS_BOOL(item);
}

/* Calls the first argument on each item. The result has those for which it may be true, or what it gives. */
static LmCsValue visit(LmCsMachine *vm, const LmCsCall *call, bool filters)
{
    LmCsValue result = lm_cs_list_new(vm);
    bool is_known = lm_cs_list_is_known(vm, call->self);
    guint length = call->self.list->length;
    for (guint i = 0; i < MAX(length, !is_known) && !lm_cs_has_stopped(vm); i++) {
        LmCsValue item = lm_cs_list_item(vm, call->self, i);
        guint region = is_known ? vm->region : lm_cs_doubt(vm);
        LmCsValue value = lm_cs_invoke_with(vm, call->arguments[0], item);
        vm->region = region;
        if (!filters || lm_cs_truth(value) != LM_CS_NO)
            lm_cs_list_add(vm, result, LM_CS_NULL, filters ? item : value);
        result.list->is_open |= !is_known || (filters && lm_cs_truth(value) == LM_CS_MAYBE);
    }
    return result;
}

LmCsValue lm_cs_list_first(LmCsMachine *vm, LmCsValue list)
{
    bool is_known = lm_cs_list_is_known(vm, list);
    if (list.list->length == 0)
        return is_known ? LM_CS_NULL : LM_CS_UNKNOWN_VALUE;
    /* As for Q(), elements that are added later do not displace a query's first match. */
    LmCsValue item = lm_cs_through(list, lm_cs_list_item(vm, list, 0));
    return is_known || list.list->is_query ? item : lm_cs_weaken(item);
}

static LmCsValue pick(LmCsMachine *vm, const LmCsCall *call)
{
    LmCsValue list = call->count > 0 ? visit(vm, call, true) : call->self;
    if (list.list->length == 0 || *call->name != 'L')
        return lm_cs_list_first(vm, list);
    LmCsValue item = lm_cs_list_item(vm, list, list.list->length - 1);
    return lm_cs_list_is_known(vm, list) ? item : lm_cs_weaken(item);
}

static bool change(LmCsMachine *vm, const LmCsCall *call)
{
    LmCsValue self = call->self;
    LmCsValue first = lm_cs_argument(call, 0, NULL);
    if (g_str_equal(call->name, "Add")) {
        lm_cs_list_add(vm, self, self.list->has_keys ? first : LM_CS_NULL,
                       lm_cs_argument(call, self.list->has_keys, NULL));
    } else if (g_str_equal(call->name, "AddRange")) {
        guint length = first.kind == LM_CS_V_LIST ? first.list->length : 0;
        for (guint i = 0; i < length && !lm_cs_has_stopped(vm); i++)
            lm_cs_list_add(vm, self, first.list->items[i].key, first.list->items[i].value);
        touch(vm, self);
        self.list->is_open |= !lm_cs_list_is_known(vm, first);
    } else if (g_str_equal(call->name, "Clear")) {
        if (touch(vm, self)) {
            self.list->length = 0;
            self.list->is_open = false;
        }
    } else if (lm_cs_is_one_of(call->name,
                               "Remove RemoveAt RemoveAll RemoveRange Insert Sort Reverse Push Pop "
                               "Enqueue Dequeue TryAdd TryPop TryDequeue")) {
        touch(vm, self);
        self.list->is_open = true;
        if (lm_cs_is_one_of(call->name, "Push Enqueue Insert TryAdd") && call->count > 0)
            lm_cs_list_add(vm, self, first, call->arguments[call->count - 1]);
    } else {
        return false;
    }
    return true;
}

bool lm_cs_list_call(LmCsMachine *vm, LmCsCall *call, LmCsValue *result)
{
    const char *name = call->name;
    if (call->self.kind != LM_CS_V_LIST)
        return false;
    if (lm_cs_is_one_of(name, "ToList ToArray Build AsEnumerable Cast") && !call->self.list->has_keys)
        *result = copy(vm, call->self, false);
    else if (lm_cs_is_one_of(name, "Contains ContainsKey TryGetValue"))
        *result = look_up(vm, call);
    else if (lm_cs_is_one_of(name, "ForEach Select Where FindAll") && call->count == 1)
        *result = visit(vm, call, !lm_cs_is_one_of(name, "ForEach Select"));
    else if (lm_cs_is_one_of(name, "First FirstOrDefault Find Last LastOrDefault Single"))
        *result = pick(vm, call);
    else if (lm_cs_is_one_of(name, "AtIndex ElementAt"))
        *result = lm_cs_list_get(vm, call->self, lm_cs_argument(call, 0, NULL));
    else if (g_str_equal(name, "Count") && call->count == 0)
        *result = lm_cs_list_member(vm, call->self, name);
    else if (lm_cs_is_one_of(name, "Any All IndexOf FindIndex Exists Peek Count Sum Max Min"))
        *result = LM_CS_UNKNOWN_VALUE;
    else if (lm_cs_is_one_of(name, "OfType OrderBy OrderByDescending Skip Take Distinct Name Class Visible"))
        (*result = copy(vm, call->self, false)).list->is_open = true;
    else
        return change(vm, call);
    return true;
}
