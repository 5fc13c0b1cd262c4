/* Why an action did or did not fire: the answer for the one of its bindings that came nearest. */
#include "why/lm-causes.h"

enum {
    MAX_OTHER_BINDINGS = 12
};

int lm_verdict_distance(LmVerdict verdict)
{
    switch (verdict.reason) {
    case LM_REASON_NONE:
        return 0;
    case LM_REASON_OFF_LEAF_PATH:
    case LM_REASON_DOMAIN_BLOCKED:
        return 2;
    case LM_REASON_NOT_ACTIVE_ROOT:
    case LM_REASON_NOT_BUILT:
    case LM_REASON_NO_NODE:
        return 3;
    case LM_REASON_INACTIVE:
    case LM_REASON_UNREGISTERED:
        return LM_DISTANCE_OF_INACTIVE;
    case LM_REASON_REPEATED_BINDING:
        return LM_DISTANCE_OF_INACTIVE + 1;
    case LM_REASON_DETACHED:
        return LM_DISTANCE_OF_INACTIVE + 2;
    default:
        return 1;
    }
}

GArray *lm_action_bindings(const LmWorld *world, LmIndex action)
{
    GArray *bindings = g_array_copy(g_ptr_array_index(world->by_action, action));

    for (LmIndex binding = world->document->first_game_binding; binding < world->document->n_bindings;
         binding++) {
        if (world->document->bindings[binding].action == action)
            g_array_append_val(bindings, binding);
    }
    return bindings;
}

LmIndex lm_find_unbound_back(const LmWorld *world)
{
    LmIndex found = LM_NONE;

    for (LmIndex element = 0;
         world->document->back_action == LM_NONE && element < (LmIndex)world->elements->len; element++) {
        if (!lm_is_activatable(world, element) ||
            !lm_element(world, element)->decl->activatable->back_handler)
            continue;
        if (found == LM_NONE || lm_node_is_receiving(world, element))
            found = element;
    }
    return found;
}

static bool is_hidden(const LmWorld *world, LmIndex binding, LmKey key)
{
    return lm_binding_key_verdict(world, binding, key).reason == LM_REASON_KEY_HIDDEN;
}

static void consider_unmapped(LmKeyTakers *takers, const LmWorld *world, LmIndex binding, LmKey key)
{
    LmReason reason = lm_binding_verdict(world, binding).reason;

    if ((reason == LM_REASON_NONE || reason == LM_REASON_NO_MAPPING) &&
        lm_binding(world, binding)->decl->event == LM_PRESSED &&
        (takers->unmapped == LM_NONE ||
         (is_hidden(world, binding, key) && !is_hidden(world, takers->unmapped, key))))
        takers->unmapped = binding;
}

static void consider_taker(LmKeyTakers *takers, const LmWorld *world, LmIndex binding, int *least)
{
    const LmBinding *info = lm_binding(world, binding);
    int distance = lm_verdict_distance(lm_binding_verdict(world, binding));

    takers->by_game |= info->element == LM_NONE;
    if (info->decl->event != LM_PRESSED)
        return;
    if (distance == 0 && takers->live == LM_NONE)
        takers->live = binding;
    if (info->element != LM_NONE && distance > 0 && distance < *least) {
        takers->nearest = binding;
        *least = distance;
    }
}

LmKeyTakers lm_key_takers(const LmWorld *world, LmKey key)
{
    LmKeyTakers takers = LM_NO_TAKERS;
    int least = LM_DISTANCE_OF_INACTIVE + 1;

    for (LmIndex action = 0; action < world->document->n_actions; action++) {
        if (!lm_action_has_key(&world->document->actions[action], key))
            continue;

        g_autoptr(GArray) bindings = lm_action_bindings(world, action);
        for (guint i = 0; i < bindings->len; i++) {
            LmIndex binding = g_array_index(bindings, LmIndex, i);

            if (lm_binding_has_key(world, binding, key))
                consider_taker(&takers, world, binding, &least);
            else
                consider_unmapped(&takers, world, binding, key);
        }
    }

    LmIndex unbound =
        lm_key_navigation(key) == LM_EVENT_NAVIGATION_CANCEL ? lm_find_unbound_back(world) : LM_NONE;
    if (unbound != LM_NONE && lm_node_is_receiving(world, unbound))
        takers.back_handler = unbound;
    return takers;
}

bool lm_action_looks_like_back(const LmActionDecl *action)
{
    return lm_action_has_cancel_key(action) || lm_same_word(action->name, "Back");
}

LmCause lm_cause_unbound_back(LmWhyContext *why, LmIndex node)
{
    LmCause cause =
        LM_BLAME(why, node, LM_NONE, LM_P(20),
                 _("{culprit} is a back handler, but the settings name no back-action, so it binds nothing"));

    return lm_cause_add(why, cause, _("Name the action in <settings back-action=\"…\"/>."));
}

/* The one that fired in the last input, else the one that came nearest to it. */
static LmIndex choose_binding(LmWhyContext *why, const GArray *bindings)
{
    LmIndex action = lm_binding(why->world, g_array_index(bindings, LmIndex, 0))->decl->action;
    LmIndex key_step = lm_find_key_steps_for(why, g_array_index(bindings, LmIndex, 0), true);
    LmIndex chosen = LM_NONE;
    int least = G_MAXINT;

    LM_FOR_INPUT_STEPS (why, index) {
        const LmStep *step = lm_at(why, index);

        if (step->kind == LM_STEP_FIRE && lm_binding(why->world, step->subject)->decl->action == action)
            return step->subject;
        if (step->kind == LM_STEP_KEY && key_step != LM_NONE &&
            step->subject == lm_at(why, key_step)->subject)
            key_step = MIN(key_step, index);
    }

    LM_LOOK_AT(why, key_step);
    for (guint i = 0; i < bindings->len; i++) {
        int distance =
            lm_verdict_distance(lm_binding_verdict(why->world, g_array_index(bindings, LmIndex, i)));

        if (distance < least) {
            chosen = g_array_index(bindings, LmIndex, i);
            least = distance;
        }
    }
    return chosen;
}

static void link_other_bindings(LmWhyContext *why, const GArray *bindings, LmIndex chosen)
{
    for (guint i = 0; i < MIN(bindings->len, MAX_OTHER_BINDINGS); i++) {
        LmIndex binding = g_array_index(bindings, LmIndex, i);
        const LmBinding *info = lm_binding(why->world, binding);
        LmVerdict verdict = lm_binding_verdict(why->world, binding);
        g_autofree char *reason = lm_verdict_clause(why->world, verdict, info->element);

        if (binding != chosen)
            lm_link_cause(
                why, LM_LINK_CONTENDER,
                lm_cause_at_binding(
                    why,
                    LM_BLAME(why, info->element, LM_NONE, verdict.rule,
                             *reason ? _("{binding} cannot fire now: {reason}") : _("{binding} can fire now"),
                             .binding = lm_binding_name(why->world, info), .reason = reason),
                    binding));
    }
}

LmAnswer *lm_why_action(LmSim *sim, LmIndex action)
{
    LmWhyContext why = lm_why_begin(sim);
    const LmActionDecl *decl = &why.world->document->actions[action];
    g_autoptr(GArray) bindings = lm_action_bindings(why.world, action);
    LmIndex unbound = lm_action_looks_like_back(decl) ? lm_find_unbound_back(why.world) : LM_NONE;

    if (bindings->len == 0 && unbound != LM_NONE)
        return LM_ANSWER(&why, lm_cause_unbound_back(&why, unbound), _("{action} cannot fire: {reason}."),
                         .action = decl->name);
    if (bindings->len == 0) {
        LmCause cause = LM_BLAME(&why, LM_ROOT, LM_NONE, LM_R(35),
                                 _("nothing under {culprit} binds it, and nor does the game"));
        cause.place = decl->place;
        return LM_ANSWER(&why, cause, _("{action} cannot fire: {reason}."), .action = decl->name);
    }

    LmIndex chosen = choose_binding(&why, bindings);
    LmCause cause = lm_cause_binding(&why, chosen);

    link_other_bindings(&why, bindings, chosen);
    return lm_why_state(&why, cause);
}
