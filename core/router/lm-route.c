/* The way of a key through the bindings (R37 to R51). */
#include "router/lm-router-private.h"

#include <string.h>

typedef struct {
    LmWalk walk;
    LmWorld *world;
    LmKey key;
    LmKeyEvent event;
    bool hold_pass;
} Pass;

static LmRule firing_rule(const LmBinding *binding, LmReason reason)
{
    if (binding->element == LM_NONE)
        return reason == LM_REASON_NO_MAPPING ? LM_W(56) : LM_P(9);
    if (reason != LM_REASON_NONE)
        return LM_R(reason == LM_REASON_HELD ? 42 : 65);
    if (lm_binding_steps_tabs(binding->decl))
        return LM_W(42);
    if (binding->decl->kind != LM_BINDING_PLAIN)
        return LM_R(binding->decl->kind == LM_BINDING_BACK ? 44 : 45);
    return LM_R(37);
}

void lm_binding_fire(LmWorld *world, LmIndex binding, LmKey key, LmReason reason)
{
    LmBinding info = *lm_binding(world, binding);
    const LmHooks *hooks = world->run.hooks;

    if (lm_is_unwinding(world))
        return;
    if (info.element != LM_NONE && reason != LM_REASON_BAR &&
        !lm_binding_action(world, binding)->is_generic) {
        lm_game_inject(world, binding, key);
        return;
    }

    LmIndex step = lm_enter(world, LM_STEP(FIRE, firing_rule(&info, reason), reason, binding,
                                           key == LM_KEY_NONE ? LM_NONE : key, 0));
    if (info.decl->kind == LM_BINDING_TRIGGER)
        hooks->fire_button(world, info.element, LM_REASON_TRIGGER);
    else if (lm_binding_steps_tabs(info.decl))
        hooks->step_tabs(world, info.element, info.decl->kind == LM_BINDING_NEXT_TAB ? 1 : -1);
    else if (info.decl->kind == LM_BINDING_PLAIN)
        hooks->run_script(world, info.decl->script, info.element, NULL);
    else if (lm_node_decl(world, info.element)->on_back)
        hooks->run_script(world, lm_node_decl(world, info.element)->on_back, info.element, NULL);
    else
        lm_router_deactivate(world, info.element, LM_REASON_BACK);
    lm_leave(world, step);
}

/* An earlier binding's commands may have taken this one's node away. */
static LmVerdict turn_verdict(const Pass *pass, LmIndex node, LmIndex binding)
{
    const LmWorld *world = pass->world;

    if (pass->walk.consumer != LM_NONE)
        return (LmVerdict){LM_REASON_CONSUMED, LM_R(40), pass->walk.consumer};
    if (lm_binding_state(world, binding)->age == 0 || (node != LM_NONE && !lm_node_is_receiving(world, node)))
        return lm_binding_verdict(world, binding);
    return lm_binding_fire_verdict(world, binding);
}

static void offer_to_binding(Pass *pass, LmIndex node, LmIndex binding)
{
    LmWorld *world = pass->world;
    LmVerdict verdict = turn_verdict(pass, node, binding);

    if (verdict.reason != LM_REASON_NONE) {
        lm_record(world, LM_STEP(SKIP_BINDING, verdict.rule, verdict.reason, binding, verdict.culprit,
                                 lm_global(world)->config.mode));
        return;
    }
    if (lm_binding(world, binding)->decl->consume)
        pass->walk.consumer = binding;
    if (pass->hold_pass)
        lm_hold_start(world, binding, pass->key);
    else
        lm_binding_fire(world, binding, pass->key, LM_REASON_NONE);
}

/* A node with no binding for the key gets a step only if that helps to show the key's way up to the root. */
static bool is_worth_a_step(const Pass *pass, LmIndex node)
{
    return node != LM_NONE && !pass->hold_pass && pass->walk.consumer == LM_NONE &&
           (pass->walk.scope == LM_SCOPE_LEAF_PATH || lm_node_state(pass->world, node)->parent == LM_NONE);
}

static void ask_node(LmWalk *walk, LmIndex node)
{
    Pass *pass = (Pass *)walk;
    LmWorld *world = pass->world;
    const LmList *bindings = lm_bindings_of(world, node);
    g_autoptr(GArray) matching = g_array_new(FALSE, FALSE, sizeof(LmIndex));

    for (gint32 i = 0; i < bindings->length; i++) {
        LmIndex binding = lm_list_get(world, bindings, i);

        if (lm_binding_matches(world, binding, pass->key, pass->event, pass->hold_pass))
            g_array_append_val(matching, binding);
    }
    if (matching->len == 0 && !is_worth_a_step(pass, node))
        return;

    LmRule rule = walk->scope == LM_SCOPE_LEAF_PATH ? LM_P(14) : LM_R(39);
    LmIndex step = LM_NONE;
    if (walk->consumer == LM_NONE)
        step = lm_enter(world, LM_STEP(ASK, node == LM_NONE ? LM_R(41) : rule, LM_REASON_NONE, node,
                                       pass->key, pass->hold_pass));
    for (guint i = 0; i < matching->len && !lm_is_unwinding(world); i++)
        offer_to_binding(pass, node, g_array_index(matching, LmIndex, i));
    if (step != LM_NONE)
        lm_leave(world, step);
}

static void record_block(LmWalk *walk, LmIndex domain, LmIndex root, bool consumed)
{
    const Pass *pass = (const Pass *)walk;

    if (!pass->hold_pass || consumed)
        lm_record(pass->world, LM_STEP(DOMAIN_BLOCK, LM_R(root != LM_NONE ? 49 : 50), LM_REASON_NONE, domain,
                                       root, consumed));
}

static LmIndex run_pass(LmWorld *world, LmKey key, LmKeyEvent event, bool hold_pass)
{
    Pass pass = {{.scope = lm_global(world)->binding_scope, .visit = ask_node, .blocked = record_block},
                 world,
                 key,
                 event,
                 hold_pass};

    return lm_router_walk(world, &pass.walk);
}

/* The two scopes can differ only through a receiving node that is off the leaf path. */
static bool side_branch_binds(const LmWorld *world, LmKey key)
{
    for (LmIndex action = 0; action < world->document->n_actions; action++) {
        const GArray *bindings = g_ptr_array_index(world->by_action, action);

        if (!lm_action_has_key(&world->document->actions[action], key))
            continue;
        for (guint i = 0; i < bindings->len; i++) {
            LmIndex node = lm_binding_state(world, g_array_index(bindings, LmIndex, i))->node;

            if (node != LM_NONE && lm_node_is_receiving(world, node) && !lm_node_is_on_leaf_path(world, node))
                return true;
        }
    }
    return false;
}

static LmIndex first_only_in(const GArray *bindings, const GArray *others)
{
    g_autoptr(GHashTable) set = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < others->len; i++)
        g_hash_table_add(set, GINT_TO_POINTER(g_array_index(others, LmIndex, i)));
    for (guint i = 0; i < bindings->len; i++)
        if (!g_hash_table_contains(set, GINT_TO_POINTER(g_array_index(bindings, LmIndex, i))))
            return g_array_index(bindings, LmIndex, i);
    return LM_NONE;
}

/* Records a step if the other binding scope would route the key differently (P14). */
static void compare_scopes(LmWorld *world, LmKey key, LmKeyEvent event)
{
    /* Unreal itself has only the scope `receiving`. */
    bool is_unreals = lm_is_unreal(world) && lm_global(world)->binding_scope == LM_SCOPE_RECEIVING;
    if (is_unreals || !side_branch_binds(world, key))
        return;

    LmBindingScope scope = lm_global(world)->binding_scope;
    g_autoptr(GArray) here = lm_router_predict(world, key, event, scope);
    g_autoptr(GArray) there = lm_router_predict(
        world, key, event, scope == LM_SCOPE_LEAF_PATH ? LM_SCOPE_RECEIVING : LM_SCOPE_LEAF_PATH);

    if (here->len != there->len ||
        (here->len > 0 && memcmp(here->data, there->data, here->len * sizeof(LmIndex)) != 0))
        lm_record(world,
                  LM_STEP(SCOPE_DIFFERS, LM_P(14), LM_REASON_NONE, key, first_only_in(there, here), scope));
}

static bool key_has_hold(const LmWorld *world, LmKey key)
{
    for (LmIndex action = 0; action < world->document->n_actions; action++) {
        const GArray *bindings = g_ptr_array_index(world->by_action, action);
        if (!lm_action_has_key(&world->document->actions[action], key))
            continue;
        if (lm_action_key_times(&world->document->actions[action], key).hold > 0)
            return true;
        /* A button that requires a hold makes one of its action (W38). */
        for (guint i = 0; lm_is_unreal(world) && i < bindings->len; i++)
            if (lm_binding_key_times(world, g_array_index(bindings, LmIndex, i), key).hold > 0)
                return true;
    }
    return false;
}

LmIndex lm_router_offer(LmWorld *world, LmKey key, LmKeyEvent event, bool ends_tap)
{
    LmIndex consumer = LM_NONE;

    if (ends_tap) {
        LmIndex tap = lm_enter(world, LM_STEP(ROUTE, LM_R(43), LM_REASON_TAP, key, LM_NONE, LM_PRESSED));
        run_pass(world, key, LM_PRESSED, false);
        lm_leave(world, tap);
    }

    LmIndex step = lm_enter(world, LM_STEP(ROUTE, LM_R(48), LM_REASON_NONE, key, LM_NONE, event));
    if (event == LM_PRESSED)
        lm_contexts_record_hidden(world, key);
    compare_scopes(world, key, event);
    if (event == LM_PRESSED && key_has_hold(world, key))
        consumer = run_pass(world, key, event, true);
    if (consumer == LM_NONE)
        consumer = run_pass(world, key, event, false);
    lm_leave(world, step);
    return consumer;
}

void lm_router_conclude(LmWorld *world, LmKey key, LmKeyEvent event, LmResult result, LmIndex culprit)
{
    static const LmReason reasons[] = {
        [LM_PRESSED] = LM_REASON_PRESS, [LM_RELEASED] = LM_REASON_RELEASE, [LM_REPEAT] = LM_REASON_REPEAT};
    static const LmRule rules[] = {
        [LM_RESULT_DROPPED] = LM_R(60), [LM_RESULT_STOPPED] = LM_P(6),  [LM_RESULT_NAVIGATION] = LM_P(7),
        [LM_RESULT_HANDLED] = LM_R(51), [LM_RESULT_BLOCKED] = LM_R(51), [LM_RESULT_GAME] = LM_R(51),
    };
    bool is_unity = result == LM_RESULT_GAME && world->document->engine == LM_ENGINE_UNITY;
    LmRule rule = result == LM_RESULT_BLOCKED && !lm_router_blocks_game(world) ? LM_W(60) : rules[result];
    LmIndex step =
        lm_enter(world, LM_STEP(RESULT, is_unity ? LM_N(3) : rule, reasons[event], key, culprit, result));

    if (event == LM_PRESSED)
        LM_PUT_GLOBAL(world, result, result);
    if (result == LM_RESULT_GAME)
        lm_game_receive(world, key, event);
    lm_leave(world, step);
}

LmResult lm_router_route(LmWorld *world, LmKey key, LmKeyEvent event, bool ends_tap)
{
    LmIndex consumer = lm_router_offer(world, key, event, ends_tap);
    LmResult result = LM_RESULT_HANDLED;

    if (consumer == LM_NONE && lm_is_unwinding(world))
        return LM_RESULT_NONE;
    if (consumer == LM_NONE)
        result = lm_router_blocks_game(world) || lm_global(world)->ignores_input ? LM_RESULT_BLOCKED
                                                                                 : LM_RESULT_GAME;
    lm_router_conclude(world, key, event, result, consumer);
    return result;
}
