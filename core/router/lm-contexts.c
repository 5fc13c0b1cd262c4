#include "router/lm-contexts.h"

#include "router/lm-router-private.h"

static LmReason context_obstacle(const LmWorld *world, LmIndex context)
{
    LmMode needed = world->document->contexts[context].mode;
    LmMode mode = lm_global(world)->config.mode;

    if (!lm_context_state(world, context)->applied)
        return LM_REASON_NOT_ADDED;
    return needed == LM_MODE_UNSET || needed == mode || mode == LM_MODE_ALL || mode == LM_MODE_UNSET
               ? LM_REASON_NONE
               : LM_REASON_WRONG_MODE;
}

static bool comes_before(const LmWorld *world, LmIndex context, LmIndex other)
{
    gint32 priority = lm_context_state(world, context)->applied_priority;
    gint32 other_priority = lm_context_state(world, other)->applied_priority;

    return priority != other_priority ? priority > other_priority : context < other;
}

/* The first mapping in force that consumes the key, or none. */
static LmIndex find_holder(const LmWorld *world, LmKey key)
{
    const LmDocument *document = world->document;
    LmIndex holder = LM_NONE;

    for (LmIndex i = 0; i < document->n_key_mappings; i++) {
        const LmKeyMapping *mapping = &document->key_mappings[i];

        if (mapping->key == key && document->actions[mapping->action].consumes_input &&
            context_obstacle(world, mapping->context) == LM_REASON_NONE &&
            (holder == LM_NONE ||
             comes_before(world, mapping->context, document->key_mappings[holder].context)))
            holder = i;
    }
    return holder;
}

static LmKeyVerdict judge(const LmWorld *world, LmIndex mapping, LmIndex holder)
{
    const LmKeyMapping *all = world->document->key_mappings;
    LmReason obstacle = context_obstacle(world, all[mapping].context);

    if (obstacle == LM_REASON_NONE && holder != LM_NONE &&
        comes_before(world, all[holder].context, all[mapping].context))
        return (LmKeyVerdict){LM_REASON_KEY_HIDDEN, mapping, holder};
    return (LmKeyVerdict){obstacle, mapping, LM_NONE};
}

LmKeyVerdict lm_mapping_verdict(const LmWorld *world, LmIndex mapping)
{
    return judge(world, mapping, find_holder(world, world->document->key_mappings[mapping].key));
}

static int distance_of(LmKeyVerdict verdict)
{
    static const LmReason order[] = {LM_REASON_NONE, LM_REASON_KEY_HIDDEN, LM_REASON_WRONG_MODE,
                                     LM_REASON_NOT_ADDED};
    int distance = 0;

    while (distance < (int)G_N_ELEMENTS(order) && order[distance] != verdict.reason)
        distance++;
    return distance;
}

/* `context` and `key` narrow the action's mappings, unless they are none. */
static LmKeyVerdict action_verdict(const LmWorld *world, LmIndex action, LmIndex context, LmKey key)
{
    const LmDocument *document = world->document;
    LmKeyVerdict best = {document->actions[action].is_mapped ? LM_REASON_NO_MAPPING : LM_REASON_NONE, LM_NONE,
                         LM_NONE};

    for (LmIndex i = 0; i < document->n_key_mappings && best.reason != LM_REASON_NONE; i++) {
        const LmKeyMapping *mapping = &document->key_mappings[i];

        if (mapping->action != action || (context != LM_NONE && mapping->context != context) ||
            (key != LM_KEY_NONE && mapping->key != key))
            continue;

        LmKeyVerdict verdict = lm_mapping_verdict(world, i);
        if (distance_of(verdict) < distance_of(best))
            best = verdict;
    }
    return best;
}

LmKeyVerdict lm_binding_key_verdict(const LmWorld *world, LmIndex binding, LmKey key)
{
    const LmBindingDecl *decl = lm_binding(world, binding)->decl;

    return action_verdict(world, decl->action, decl->context, key);
}

bool lm_binding_has_key(const LmWorld *world, LmIndex binding, LmKey key)
{
    const LmActionDecl *action = lm_binding_action(world, binding);

    return lm_action_has_key(action, key) &&
           (!action->is_mapped || lm_binding_key_verdict(world, binding, key).reason == LM_REASON_NONE);
}

LmKey lm_action_live_key(const LmWorld *world, LmIndex action, LmInputMethod method)
{
    const LmActionDecl *decl = &world->document->actions[action];

    for (guint i = 0; i < decl->n_keys; i++)
        if (lm_key_info(decl->keys[i])->method == method &&
            action_verdict(world, action, LM_NONE, decl->keys[i]).reason == LM_REASON_NONE)
            return decl->keys[i];
    return LM_KEY_NONE;
}

static gint compare_priorities(gconstpointer first, gconstpointer second, gpointer world)
{
    gint32 a = lm_context_state(world, *(const LmIndex *)first)->priority;
    gint32 b = lm_context_state(world, *(const LmIndex *)second)->priority;

    return (a < b) - (a > b);
}

GArray *lm_contexts_list(const LmWorld *world)
{
    GArray *added = g_array_new(FALSE, FALSE, sizeof(LmIndex));

    for (LmIndex context = 0; context < world->document->n_contexts; context++)
        if (lm_context_state(world, context)->registrations > 0)
            g_array_append_val(added, context);
    g_array_sort_with_data(added, compare_priorities, (gpointer)world);
    return added;
}

void lm_contexts_add(LmWorld *world, LmIndex context, gint32 priority, LmIndex owner)
{
    const LmContextDecl *decl = &world->document->contexts[context];

    if (priority == LM_OWN_PRIORITY)
        priority = decl->priority;
    lm_record(world,
              LM_STEP(ADD_CONTEXT, LM_W(owner != LM_NONE ? 55 : 56), LM_REASON_NONE, context, priority, 0));
    LM_PUT_CONTEXT(world, context, registrations,
                   decl->counts_registrations ? lm_context_state(world, context)->registrations + 1 : 1);
    LM_PUT_CONTEXT(world, context, priority, priority);
    LM_PUT_CONTEXT(world, context, owner, owner);
    lm_mark_dirty(world, LM_DIRTY_CONTEXTS);
}

void lm_contexts_remove(LmWorld *world, LmIndex context, LmIndex owner)
{
    gint32 registrations = lm_context_state(world, context)->registrations;

    lm_record(world, LM_STEP(REMOVE_CONTEXT, LM_W(owner != LM_NONE ? 55 : 56),
                             registrations == 0 ? LM_REASON_ALREADY : LM_REASON_NONE, context,
                             MAX(registrations - 1, 0), 0));
    if (registrations == 0)
        return;
    LM_PUT_CONTEXT(world, context, registrations, registrations - 1);
    lm_mark_dirty(world, LM_DIRTY_CONTEXTS);
}

/* The mappings of the keys that the game holds, whose action does not have that key now. */
static GArray *list_idle_held_mappings(const LmWorld *world)
{
    GArray *idle = g_array_new(FALSE, FALSE, sizeof(LmIndex));

    for (LmIndex i = 0; i < world->document->n_key_mappings; i++) {
        const LmKeyMapping *mapping = &world->document->key_mappings[i];

        if (lm_list_find(world, &lm_global(world)->game_keys, mapping->key) != LM_NONE &&
            action_verdict(world, mapping->action, LM_NONE, mapping->key).reason != LM_REASON_NONE)
            g_array_append_val(idle, i);
    }
    return idle;
}

/* The first key that the game holds for the binding's action, or none. */
static LmKey find_held_key(const LmWorld *world, LmIndex binding)
{
    const LmList *keys = &lm_global(world)->game_keys;

    for (gint32 i = 0; i < keys->length; i++) {
        LmKey key = lm_list_get(world, keys, i);

        if (lm_binding_has_key(world, binding, key) && !lm_contexts_ignore(world, binding, key))
            return key;
    }
    return LM_KEY_NONE;
}

typedef struct {
    LmIndex binding;
    LmKey key;
} AwaitedRelease;

static GArray *list_awaited_releases(const LmWorld *world)
{
    const LmDocument *document = world->document;
    GArray *awaited = g_array_new(FALSE, FALSE, sizeof(AwaitedRelease));

    for (LmIndex binding = document->first_game_binding; binding < document->n_bindings; binding++) {
        AwaitedRelease release = {binding, find_held_key(world, binding)};

        if (document->bindings[binding].event == LM_RELEASED && release.key != LM_KEY_NONE)
            g_array_append_val(awaited, release);
    }
    return awaited;
}

void lm_contexts_apply(LmWorld *world)
{
    if (!lm_take_dirty(world, LM_DIRTY_CONTEXTS))
        return;

    const LmList *ignored = &lm_global(world)->ignored_mappings;
    g_autoptr(GArray) added = lm_contexts_list(world);
    g_autoptr(GArray) idle = list_idle_held_mappings(world);
    g_autoptr(GArray) awaited = list_awaited_releases(world);

    lm_record(world, LM_STEP(APPLY_CONTEXTS, LM_W(56), LM_REASON_NONE, (LmIndex)added->len, LM_NONE, 0));
    for (LmIndex context = 0; context < world->document->n_contexts; context++) {
        LM_PUT_CONTEXT(world, context, applied, lm_context_state(world, context)->registrations > 0);
        LM_PUT_CONTEXT(world, context, applied_priority, lm_context_state(world, context)->priority);
    }
    for (guint i = 0; i < idle->len; i++) {
        LmIndex mapping = g_array_index(idle, LmIndex, i);

        if (lm_mapping_verdict(world, mapping).reason == LM_REASON_NONE &&
            lm_list_find(world, ignored, mapping) == LM_NONE)
            lm_list_append(world, ignored, mapping);
    }
    lm_mark_dirty(world, LM_DIRTY_BAR);
    /* An action that has lost the key that held it ends now, as it will not hear the release. */
    for (guint i = 0; i < awaited->len; i++) {
        AwaitedRelease release = g_array_index(awaited, AwaitedRelease, i);

        if (lm_binding_state(world, release.binding)->wanted &&
            find_held_key(world, release.binding) == LM_KEY_NONE)
            lm_binding_fire(world, release.binding, release.key, LM_REASON_NO_MAPPING);
    }
}

void lm_contexts_record_hidden(LmWorld *world, LmKey key)
{
    const LmKeyMapping *all = world->document->key_mappings;
    LmIndex holder = find_holder(world, key);

    for (LmIndex i = 0; holder != LM_NONE && i < world->document->n_key_mappings; i++)
        if (all[i].key == key && judge(world, i, holder).reason == LM_REASON_KEY_HIDDEN &&
            action_verdict(world, all[i].action, LM_NONE, key).reason != LM_REASON_NONE)
            lm_record(world, LM_STEP(HIDDEN_KEY, LM_W(53), LM_REASON_NONE, i, holder, 0));
}

bool lm_contexts_ignore(const LmWorld *world, LmIndex binding, LmKey key)
{
    const LmList *ignored = &lm_global(world)->ignored_mappings;

    for (gint32 i = 0; i < ignored->length; i++) {
        const LmKeyMapping *mapping = &world->document->key_mappings[lm_list_get(world, ignored, i)];

        if (mapping->key == key && mapping->action == lm_binding(world, binding)->decl->action)
            return true;
    }
    return false;
}

void lm_contexts_stop_ignoring(LmWorld *world, LmKey key)
{
    const LmList *ignored = &lm_global(world)->ignored_mappings;

    for (gint32 i = ignored->length - 1; i >= 0; i--)
        if (world->document->key_mappings[lm_list_get(world, ignored, i)].key == key)
            lm_list_remove(world, ignored, lm_list_get(world, ignored, i));
}
