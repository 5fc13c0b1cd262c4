#include "router/lm-router-private.h"

#include <math.h>

bool lm_action_has_key(const LmActionDecl *action, LmKey key)
{
    for (guint i = 0; i < action->n_keys; i++)
        if (action->keys[i] == key)
            return true;
    return false;
}

bool lm_action_has_cancel_key(const LmActionDecl *action)
{
    for (guint i = 0; i < action->n_keys; i++)
        if (lm_key_navigation(action->keys[i]) == LM_EVENT_NAVIGATION_CANCEL)
            return true;
    return false;
}

LmKey lm_action_key_for(const LmActionDecl *action, LmInputMethod method)
{
    for (guint i = 0; i < action->n_keys; i++)
        if (lm_key_info(action->keys[i])->method == method)
            return action->keys[i];
    return LM_KEY_NONE;
}

LmKeyTimes lm_binding_key_times(const LmWorld *world, LmIndex binding, LmKey key)
{
    const LmBinding *info = lm_binding(world, binding);
    LmKeyTimes times = lm_action_key_times(lm_binding_action(world, binding), key);
    if (info->element == LM_NONE)
        return (LmKeyTimes){0, 0};
    if (info->decl->kind == LM_BINDING_TRIGGER && times.hold == 0 &&
        !lm_binding_action(world, binding)->is_mapped)
        times.hold = lm_button_hold(lm_button_settings(world, info->element), lm_key_info(key)->method);
    return times;
}

double lm_binding_hold(const LmWorld *world, LmIndex binding, LmInputMethod method)
{
    const LmActionDecl *action = lm_binding_action(world, binding);
    double longest = 0;
    for (guint i = 0; i < action->n_keys; i++)
        if (lm_key_info(action->keys[i])->method == method)
            longest = MAX(longest, lm_binding_key_times(world, binding, action->keys[i]).hold);
    return longest;
}

/* A hold lasts a whole number of frames, and at least one (P1). */
gint32 lm_binding_hold_frames(const LmWorld *world, LmIndex binding)
{
    LmKeyTimes times = lm_binding_key_times(world, binding, lm_binding_state(world, binding)->timed_key);
    return MAX(1, (gint32)lround(times.hold * LM_FRAMES_PER_SECOND));
}

gint32 lm_binding_rollback_frames(const LmWorld *world, LmIndex binding)
{
    LmKeyTimes times = lm_binding_key_times(world, binding, lm_binding_state(world, binding)->timed_key);
    return (gint32)lround(times.rollback * LM_FRAMES_PER_SECOND);
}

double lm_binding_hold_progress(const LmWorld *world, LmIndex binding)
{
    const LmBindingState *state = lm_binding_state(world, binding);
    double progress = (double)state->progress / lm_binding_hold_frames(world, binding);
    return state->rollback_left > 0
               ? progress * state->rollback_left / lm_binding_rollback_frames(world, binding)
               : progress;
}

const char *lm_binding_label(const LmWorld *world, LmIndex binding)
{
    const LmActionDecl *action = lm_binding_action(world, binding);

    if (lm_binding(world, binding)->decl->label)
        return lm_binding(world, binding)->decl->label;
    return action->label ? action->label : action->name;
}

bool lm_binding_matches(const LmWorld *world, LmIndex binding, LmKey key, LmKeyEvent event, bool hold_pass)
{
    return (hold_pass || lm_binding(world, binding)->decl->event == event) &&
           lm_binding_has_key(world, binding, key) &&
           (lm_binding_key_times(world, binding, key).hold > 0) == hold_pass;
}

/* In a list by action, which is sorted, the bindings of one element are next to each other. */
static guint first_of_same_element(const LmWorld *world, const GArray *alike, LmIndex binding)
{
    guint low = 0, high = alike->len;

    while (low < high) {
        guint middle = low + (high - low) / 2;
        LmIndex other = g_array_index(alike, LmIndex, middle);

        if (other < binding && lm_binding(world, other)->element != lm_binding(world, binding)->element)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool lm_binding_awaits_build(const LmWorld *world, LmIndex binding)
{
    LmIndex element = lm_binding(world, binding)->element;

    return !lm_tree_is_attached(world, element) ||
           lm_list_find(world, &lm_global(world)->unbuilt, lm_element(world, element)->instance) != LM_NONE;
}

LmVerdict lm_binding_refusal(const LmWorld *world, LmIndex binding)
{
    const LmBinding *info = lm_binding(world, binding);
    bool has_node = lm_node_at(world, info->element) != LM_NONE;

    if (!info->decl->persistent && !has_node)
        return (LmVerdict){LM_REASON_NO_NODE, LM_R(36), info->element};

    bool is_waiting = lm_binding_awaits_build(world, binding);
    const GArray *alike = g_ptr_array_index(world->by_action, info->decl->action);
    const LmIndex *first = &g_array_index(alike, LmIndex, 0);
    const LmIndex *at = first + first_of_same_element(world, alike, binding);

    for (; at < first + alike->len && lm_binding(world, *at)->element == info->element; at++) {
        const LmBindingDecl *other = lm_binding(world, *at)->decl;
        const LmBindingState *state = lm_binding_state(world, *at);
        bool goes_first = is_waiting && *at < binding && state->wanted && (other->persistent || has_node);

        if (*at != binding && other->event == info->decl->event && (state->age > 0 || goes_first))
            return (LmVerdict){LM_REASON_REPEATED_BINDING, LM_R(36), info->element};
    }
    return LM_ALLOWED;
}

static LmVerdict wrong_mode(const LmWorld *world, LmRule rule)
{
    const LmGlobalState *global = lm_global(world);
    return (LmVerdict){LM_REASON_WRONG_MODE, rule,
                       global->source_kind == LM_REASON_OWN_CONFIG ? global->source : LM_NONE};
}

static LmVerdict reach_verdict(const LmWorld *world, LmIndex binding)
{
    const LmBinding *info = lm_binding(world, binding);
    LmIndex node = lm_binding_state(world, binding)->node;
    LmRule rule = LM_R(info->decl->persistent ? 41 : 38);

    if (info->decl->persistent && info->decl->in_bar)
        return LM_ALLOWED;
    for (LmIndex each = info->element; each != node && each != LM_NONE;
         each = lm_element_state(world, each)->parent) {
        if (!lm_element_state(world, each)->enabled)
            return (LmVerdict){LM_REASON_DISABLED, rule, each};
        if (lm_tree_visibility(world, each) >= LM_HIT_TEST_INVISIBLE)
            return (LmVerdict){LM_REASON_HIDDEN, rule, each};
        if (lm_is_unreal(world) && lm_tree_is_in_transition(world, each))
            return (LmVerdict){LM_REASON_IN_TRANSITION, LM_W(23), each};
        if (!lm_button_flag(world, each, LM_SET_INTERACTIVE))
            return (LmVerdict){LM_REASON_NOT_INTERACTIVE, LM_W(30), each};
        if (lm_tree_is_covered(world, each))
            return (LmVerdict){LM_REASON_COVERED, rule, each};
    }
    return LM_ALLOWED;
}

LmVerdict lm_binding_fire_verdict(const LmWorld *world, LmIndex binding)
{
    LmMode mode = lm_global(world)->config.mode;

    if (mode != LM_MODE_ALL && mode != LM_MODE_UNSET && mode != lm_binding(world, binding)->decl->mode)
        return wrong_mode(world, LM_R(37));
    return reach_verdict(world, binding);
}

/* Applies the domains' blocking rules (R49, R50) as they would be for a key that no binding consumes. */
static LmVerdict domain_verdict(const LmWorld *world, LmIndex root)
{
    const LmList *roots = &lm_global(world)->domain_roots;
    LmIndex domain = lm_node_state(world, root)->domain;

    for (gint32 i = 0; domain != LM_NONE && i < roots->length && lm_list_get(world, roots, i) != root; i++) {
        LmIndex earlier = lm_list_get(world, roots, i);
        bool same = lm_node_state(world, earlier)->domain == domain;
        const LmDomainDecl *decl = &world->document->domains[lm_node_state(world, earlier)->domain];

        if (lm_node_is_receiving(world, earlier) &&
            (same ? decl->inner_behavior : decl->behavior) == LM_BLOCK_IF_ACTIVE)
            return (LmVerdict){LM_REASON_DOMAIN_BLOCKED, LM_R(same ? 49 : 50), earlier};
    }
    return LM_ALLOWED;
}

/* Whether the router's walk comes to the binding. */
static LmVerdict walk_verdict(const LmWorld *world, LmIndex binding)
{
    const LmBindingState *state = lm_binding_state(world, binding);
    LmIndex element = lm_binding(world, binding)->element;

    if (state->age == 0) {
        if (!lm_tree_is_attached(world, element))
            return (LmVerdict){LM_REASON_DETACHED, LM_P(24), element};

        LmVerdict refusal = state->wanted ? lm_binding_refusal(world, binding) : LM_ALLOWED;
        if (refusal.reason != LM_REASON_NONE)
            return refusal;
        return state->wanted && lm_binding_awaits_build(world, binding)
                   ? (LmVerdict){LM_REASON_NOT_BUILT, LM_R(4), element}
                   : (LmVerdict){LM_REASON_UNREGISTERED, LM_P(30), element};
    }
    if (state->node == LM_NONE)
        return LM_ALLOWED;
    if (!lm_node_is_receiving(world, state->node))
        return lm_node_receiving_verdict(world, state->node);

    LmIndex root = lm_node_root(world, state->node);
    LmIndex leaf = lm_node_state(world, root)->leafmost;
    if (lm_global(world)->binding_scope == LM_SCOPE_LEAF_PATH && !lm_node_is_on_leaf_path(world, state->node))
        return (LmVerdict){LM_REASON_OFF_LEAF_PATH, LM_P(14), leaf != LM_NONE ? leaf : root};
    return domain_verdict(world, root);
}

static LmVerdict game_verdict(const LmWorld *world, LmIndex binding)
{
    if (!lm_binding_state(world, binding)->wanted)
        return (LmVerdict){LM_REASON_UNREGISTERED, LM_P(30), LM_NONE};
    if (lm_router_blocks_game(world))
        return wrong_mode(world, LM_R(51));
    return lm_global(world)->ignores_input ? (LmVerdict){LM_REASON_IGNORE_INPUT, LM_W(60), LM_NONE}
                                           : LM_ALLOWED;
}

LmVerdict lm_binding_verdict(const LmWorld *world, LmIndex binding)
{
    LmIndex element = lm_binding(world, binding)->element;

    if (lm_global(world)->has_left)
        return (LmVerdict){LM_REASON_LEFT, LM_P(31), element};

    LmVerdict verdict = element == LM_NONE ? game_verdict(world, binding) : walk_verdict(world, binding);
    if (verdict.reason == LM_REASON_NONE && element != LM_NONE)
        verdict = lm_binding_fire_verdict(world, binding);
    if (verdict.reason == LM_REASON_NONE &&
        lm_binding_key_verdict(world, binding, LM_KEY_NONE).reason != LM_REASON_NONE)
        return (LmVerdict){LM_REASON_NO_MAPPING, LM_W(element == LM_NONE ? 53 : 54), element};
    return verdict;
}

LmVerdict lm_binding_show_verdict(const LmWorld *world, LmIndex binding)
{
    const LmBinding *info = lm_binding(world, binding);

    if (!info->decl->in_bar)
        return (LmVerdict){LM_REASON_NOT_IN_BAR, LM_R(62), info->element};
    if (lm_global(world)->input_method != LM_METHOD_GAMEPAD)
        return LM_ALLOWED;
    if (lm_binding_action(world, binding)->is_ini_tag)
        return (LmVerdict){LM_REASON_INI_TAG, LM_R(63), info->element};
    if (lm_action_live_key(world, info->decl->action, LM_METHOD_GAMEPAD) == LM_KEY_NONE)
        return (LmVerdict){LM_REASON_NO_GAMEPAD_KEY, LM_R(63), info->element};
    return LM_ALLOWED;
}

LmVerdict lm_binding_bar_verdict(const LmWorld *world, LmIndex binding)
{
    if (lm_binding(world, binding)->element == LM_NONE)
        return (LmVerdict){LM_REASON_NOT_IN_BAR, LM_P(9), LM_NONE};

    LmVerdict verdict = walk_verdict(world, binding);
    if (verdict.reason == LM_REASON_NONE)
        verdict = lm_binding_show_verdict(world, binding);
    if (verdict.reason != LM_REASON_NONE)
        return verdict;

    g_autoptr(GArray) bar = lm_bar_gather(world);
    for (guint i = 0; i < bar->len; i++) {
        LmIndex shown = g_array_index(bar, LmIndex, i);

        if (shown != binding && lm_binding_action(world, shown) == lm_binding_action(world, binding))
            return (LmVerdict){LM_REASON_ALREADY, LM_R(63), lm_binding(world, shown)->element};
    }
    return LM_ALLOWED;
}

typedef struct {
    LmWalk walk;
    const LmWorld *world;
    LmKey key;
    LmKeyEvent event;
    bool hold_pass;
    GArray *fired;
} Prediction;

static void predict_node(LmWalk *walk, LmIndex node)
{
    Prediction *prediction = (Prediction *)walk;
    const LmWorld *world = prediction->world;
    const LmList *bindings = lm_bindings_of(world, node);

    for (gint32 i = 0; i < bindings->length && walk->consumer == LM_NONE; i++) {
        LmIndex binding = lm_list_get(world, bindings, i);

        if (!lm_binding_matches(world, binding, prediction->key, prediction->event, prediction->hold_pass) ||
            lm_binding_fire_verdict(world, binding).reason != LM_REASON_NONE)
            continue;
        g_array_append_val(prediction->fired, binding);
        if (lm_binding(world, binding)->decl->consume)
            walk->consumer = binding;
    }
}

GArray *lm_router_predict(const LmWorld *world, LmKey key, LmKeyEvent event, LmBindingScope scope)
{
    Prediction prediction = {{.scope = scope, .visit = predict_node},   world, key, event, true,
                             g_array_new(FALSE, FALSE, sizeof(LmIndex))};

    if (event != LM_PRESSED || lm_router_walk(world, &prediction.walk) == LM_NONE) {
        prediction.hold_pass = false;
        lm_router_walk(world, &prediction.walk);
    }
    return prediction.fired;
}
