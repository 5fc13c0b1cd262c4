/* Why an action is or is not in the action bar. */
#include "why/lm-causes.h"

enum {
    MAX_LISTED = 16
};

static bool is_in_bar(const LmWorld *world, LmIndex binding)
{
    return lm_list_find(world, &lm_global(world)->bar, binding) != LM_NONE;
}

static LmCause cause_of_absence(LmWhyContext *why, LmIndex binding)
{
    const LmBinding *info = lm_binding(why->world, binding);
    LmVerdict verdict = lm_binding_bar_verdict(why->world, binding);
    LmSlots slots = {.binding = lm_binding_name(why->world, info),
                     .action = lm_binding_action(why->world, binding)->name};
    LmCause cause;

    if (verdict.reason == LM_REASON_NONE)
        cause = lm_blame(why, info->element, LM_NONE, LM_R(62),
                         _("{binding} will be there in the next frame, when the bar is rebuilt"), slots);
    else if (verdict.reason == LM_REASON_NO_GAMEPAD_KEY)
        cause = lm_blame(
            why, info->element, lm_find_past(why, LM_STEP_METHOD, LM_ANY), LM_R(63),
            _("the input method is gamepad, and {action}, which {culprit} binds, has no gamepad key"), slots);
    else if (verdict.reason == LM_REASON_OFF_LEAF_PATH)
        return lm_cause_add(why, lm_cause_not_live(why, binding, verdict),
                            _("Under binding-scope receiving, that branch would offer its bindings too."));
    else if (verdict.reason != LM_REASON_NOT_IN_BAR)
        return lm_cause_not_live(why, binding, verdict);
    else if (info->decl->kind == LM_BINDING_BACK)
        cause = lm_blame(why, info->element, LM_NONE, LM_R(44), _("back-in-bar is off on {culprit}"), slots);
    else if (info->decl->kind == LM_BINDING_TRIGGER)
        cause = lm_blame(why, info->element, LM_NONE, LM_R(45),
                         _("it is the triggering action of the button {culprit}, whose action-in-bar is off"),
                         slots);
    else
        cause = lm_blame(why, info->element, LM_NONE, LM_R(62),
                         _("in-bar is off on the binding of {culprit}"), slots);
    cause.place = verdict.reason == LM_REASON_NO_GAMEPAD_KEY ? lm_binding_action(why->world, binding)->place
                                                             : info->decl->place;
    return cause;
}

/* The bar ignores mode and reachability, so it can show what its key will not fire. */
static LmCause cause_of_presence(LmWhyContext *why, LmIndex binding)
{
    const LmBinding *info = lm_binding(why->world, binding);
    LmVerdict live = lm_binding_verdict(why->world, binding);
    const char *format = _("{binding} is marked to show, and its node offers bindings");
    LmIndex step = lm_find_past(why, LM_STEP_BAR, LM_ANY);

    if (lm_binding_bar_verdict(why->world, binding).reason != LM_REASON_NONE)
        format = _("{binding} stays there until the next frame, when the bar is rebuilt");
    else if (info->decl->persistent)
        format = _("{binding} is marked to show, and is persistent, so it shows whatever is active");
    lm_link_step(why, LM_LINK_CAUSE, step);

    LmCause cause =
        LM_BLAME(why, info->element, step, LM_R(62), format, .binding = lm_binding_name(why->world, info));
    cause.place = info->decl->place;
    if (live.reason != LM_REASON_WRONG_MODE && live.reason != LM_REASON_DISABLED &&
        live.reason != LM_REASON_HIDDEN)
        return cause;
    return lm_cause_add(
        why, cause,
        LM_SAY(why, _("The bar ignores mode and reachability, and its key would not fire it: {reason}."),
               .reason = lm_cause_not_live(why, binding, live).clause));
}

static int bar_distance(const LmWorld *world, LmIndex binding)
{
    return is_in_bar(world, binding) ? -1 : lm_verdict_distance(lm_binding_bar_verdict(world, binding));
}

/* The binding that comes nearest to being in the bar, among those of the action, or among all for LM_ANY. */
static LmIndex find_nearest(const LmWorld *world, LmIndex action)
{
    LmIndex nearest = LM_NONE;
    int least = G_MAXINT;

    for (LmIndex binding = 0; binding < (LmIndex)world->bindings->len; binding++) {
        const LmBinding *info = lm_binding(world, binding);

        if (info->element == LM_NONE || (action != LM_ANY && info->decl->action != action))
            continue;

        int distance = bar_distance(world, binding);
        if (distance < least) {
            nearest = binding;
            least = distance;
        }
    }
    return nearest;
}

static void link_left_out(LmWhyContext *why, LmIndex action, LmIndex except)
{
    int n_listed = 0;

    for (LmIndex binding = 0; binding < (LmIndex)why->world->bindings->len && n_listed < MAX_LISTED;
         binding++) {
        const LmBinding *info = lm_binding(why->world, binding);

        if (binding == except || !lm_tree_is_attached(why->world, info->element) ||
            (action != LM_ANY && info->decl->action != action))
            continue;

        LmVerdict verdict = lm_binding_bar_verdict(why->world, binding);
        g_autofree char *reason = lm_verdict_clause(why->world, verdict, info->element);
        LmCause cause =
            LM_BLAME(why, info->element, LM_NONE, verdict.rule,
                     *reason ? _("{binding} is left out: {reason}") : _("{binding} is in the bar"),
                     .binding = lm_binding_name(why->world, info), .reason = reason);

        cause.place = info->decl->place;
        lm_link_cause(why, LM_LINK_CONTENDER, cause);
        n_listed++;
    }
}

LmAnswer *lm_why_bar_action(LmSim *sim, LmIndex action)
{
    LmWhyContext why = lm_why_begin(sim);
    const LmActionDecl *decl = &why.world->document->actions[action];
    LmIndex binding = find_nearest(why.world, action);
    LmIndex unbound = lm_action_looks_like_back(decl) ? lm_find_unbound_back(why.world) : LM_NONE;
    LmCause cause;

    link_left_out(&why, action, binding);
    if (binding != LM_NONE && is_in_bar(why.world, binding))
        return LM_ANSWER(&why, cause_of_presence(&why, binding),
                         _("{action} is in the action bar: {reason}."), .action = decl->name);
    if (binding != LM_NONE)
        cause = cause_of_absence(&why, binding);
    else if (unbound != LM_NONE)
        cause = lm_cause_unbound_back(&why, unbound);
    else
        cause = LM_BLAME(&why, LM_ROOT, LM_NONE, LM_P(9),
                         _("nothing under {culprit} binds it, and the game's bindings are never shown"));
    return LM_ANSWER(&why, cause, _("{action} is not in the action bar: {reason}."), .action = decl->name);
}

LmCause lm_cause_bar(LmWhyContext *why)
{
    const LmList *bar = &lm_global(why->world)->bar;
    LmIndex binding = bar->length > 0 ? lm_list_get(why->world, bar, 0) : find_nearest(why->world, LM_ANY);
    LmIndex unbound = lm_find_unbound_back(why->world);

    link_left_out(why, LM_ANY, binding);
    if (bar->length > 0)
        return lm_cause_add(why, cause_of_presence(why, binding),
                            bar->length > 1 ? _("The order is by bar-priority, then by age, with Back last.")
                                            : NULL);
    if (unbound != LM_NONE && lm_node_is_receiving(why->world, unbound))
        return lm_cause_unbound_back(why, unbound);
    if (binding == LM_NONE)
        return LM_BLAME(why, LM_ROOT, LM_NONE, LM_R(62), _("nothing under {culprit} has a binding to show"));
    return LM_WRAP(why, cause_of_absence(why, binding),
                   _("{action} comes nearest to being shown, but {reason}"),
                   .action = lm_binding_action(why->world, binding)->name);
}
