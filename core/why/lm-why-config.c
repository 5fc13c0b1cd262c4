/* Who gave the input config, and why it is still in force. */
#include "why/lm-causes.h"

static bool gives_config(const LmStep *step)
{
    return step->kind == LM_STEP_RESOLVE &&
           (step->reason == LM_REASON_OWN_CONFIG || step->reason == LM_REASON_DOMAIN_CONFIG ||
            step->reason == LM_REASON_DEFAULT_CONFIG || step->reason == LM_REASON_TABLE_CONFIG);
}

static bool resolves(const LmWorld *world, LmIndex step, const LmStepSearch *search)
{
    return gives_config(lm_step(world, step));
}

/* The operands are the reason, subject and object of a RESOLVE step. */
static bool has_other_source(const LmWorld *world, LmIndex index, const LmStepSearch *search)
{
    const LmStep *step = lm_step(world, index);

    return step->kind == LM_STEP_UNSET ||
           (gives_config(step) && (step->reason != search->a || step->subject != search->b ||
                                   (step->reason != LM_REASON_OWN_CONFIG && step->object != search->c)));
}

/* The first of the latest RESOLVE steps that all chose the present source. */
static LmIndex find_resolution(const LmWhyContext *why)
{
    LmIndex last = LM_SEARCH_PAST(why, resolves);

    if (last == LM_NONE)
        return LM_NONE;

    const LmStep *step = lm_at(why, last);
    LmIndex other = lm_history_search(
        why->world, (LmStepSearch){has_other_source, step->reason, step->subject, step->object}, last);
    LmIndex first = MAX(other + 1, why->world->history.first);

    while (!gives_config(lm_at(why, first)))
        first++;
    return first;
}

LmIndex lm_find_unfinished_resolution(const LmWhyContext *why)
{
    LmIndex position = why->world->history.position;
    LmIndex resolve = lm_step_enclosing(why->world, position, LM_STEP_RESOLVE);

    /* The CURSOR step is the last part of applying a config. */
    return lm_find_under(why, resolve, LM_STEP_CURSOR, LM_ANY) > position ? resolve : LM_NONE;
}

static void link_offers(LmWhyContext *why, LmIndex leaf)
{
    for (LmIndex node = leaf; node != LM_NONE && lm_node_offer(why->world, node).kind == LM_REASON_NO_OFFER;
         node = lm_node_state(why->world, node)->parent)
        lm_link(why, LM_LINK_CONTENDER, node, LM_R(22),
                LM_SAY(why, _("{element} is asked, and has no input-mode to offer."),
                       .element = lm_name(why, node)));
}

/* The node that closed last before the domain table's config applied. */
static LmIndex find_last_closed(const LmWhyContext *why)
{
    LmIndex step = lm_find_past(why, LM_STEP_DEACTIVATE, LM_ANY);

    return step == LM_NONE ? LM_ROOT : lm_at(why, step)->subject;
}

static LmCause cause_of_resolution(LmWhyContext *why, LmIndex index)
{
    if (index == LM_NONE) {
        const LmGlobalState *global = lm_global(why->world);
        bool by_node = global->source_kind == LM_REASON_OWN_CONFIG;
        return LM_BLAME(why, by_node ? global->source : LM_ROOT, index, LM_R(22),
                        by_node ? _("set by {culprit}") : _("set before the oldest step that is kept"));
    }

    const LmStep *step = lm_at(why, index);
    LM_LOOK_AT(why, index);

    lm_link_origin(why, index);
    link_offers(why, step->object);
    switch (step->reason) {
    case LM_REASON_OWN_CONFIG:
        return LM_BLAME(why, step->subject, index, LM_R(22), _("set by {culprit} at step {step}"));
    case LM_REASON_DOMAIN_CONFIG:
        return LM_BLAME(
            why, step->object, index, LM_R(23),
            _("set at step {step} by the domain {domain}, as {culprit} has no input-mode of its own"),
            .domain = why->world->document->domains[step->subject].name);
    case LM_REASON_DEFAULT_CONFIG:
        return LM_BLAME(
            why, step->object, index, LM_R(24),
            _("set by default at step {step}, as neither {culprit} nor any node above it has an input-mode"));
    default:
        return LM_BLAME(
            why, find_last_closed(why), index, LM_R(25),
            find_last_closed(why) == LM_ROOT
                ? _("set by the domain table at step {step}, as nothing under {culprit} is active")
                : _("set by the domain table at step {step}, as {culprit} closed and nothing is active"));
    }
}

static bool is_being_covered(const LmWorld *world, LmIndex node)
{
    LmIndex container = lm_tree_container_of(world, node);

    return container != LM_NONE && lm_node_state(world, node)->popped == LM_NOT_POPPED &&
           lm_container_state(world, container)->transition == LM_TRANSITION_OUT;
}

/* A sentence on why a config is still in force after its source lost the input; or NULL. */
static const char *say_why_it_stays(LmWhyContext *why, LmIndex source)
{
    const LmWorld *world = why->world;
    LmIndex root = lm_router_leading_root(world);
    LmIndex leaf = lm_router_leafmost(world);
    LmIndex last = lm_find_past(why, LM_STEP_RESOLVE, LM_ANY);
    LmSlots slots = {
        .culprit = lm_name(why, source), .element = lm_name(why, leaf), .root = lm_name(why, root)};
    const char *format = NULL;

    if (lm_global(world)->source_kind == LM_REASON_TABLE_CONFIG || source == LM_ROOT)
        return NULL;
    if (root == LM_NONE && lm_router_front_root(world) != LM_NONE) {
        slots.root = lm_name(why, lm_router_front_root(world));
        format = _("{root} is activated, but has not taken over yet.");
    } else if (root == LM_NONE && is_being_covered(world, source)) {
        format =
            _("{culprit} is being covered, and its config stays until the transition shows the next screen.");
    } else if (root == LM_NONE) {
        format = lm_node_state(world, source)->active
                     ? _("{culprit} no longer receives input, and no active screen offers another config.")
                     : _("{culprit} has closed, and no active screen offers another config.");
    } else if (!lm_node_supports_focus(world, root)) {
        format = _("{root} is the active root now, but has activation-focus off, so it sets no config.");
    } else if (leaf != lm_global(world)->resolved_leaf || leaf == LM_NONE) {
        format = _("{root} has taken over, and its config is about to be applied.");
    } else if (last != LM_NONE && lm_at(why, last)->reason == LM_REASON_NO_OFFER) {
        format = _("{element} is leafmost now, but has no input-mode, and with default-config off the old "
                   "config stays.");
    } else if (lm_tree_drawn_verdict(world, source).reason != LM_REASON_NONE &&
               lm_node_state(world, source)->active) {
        return LM_SAY(why, _("{culprit} is not drawn, but hiding a screen does not deactivate it."),
                      .culprit = slots.culprit);
    }
    if (!format)
        return lm_say_newer_root_lost(why);
    lm_link_origin(why, last);
    return lm_why_keep(why, lm_phrase(format, &slots));
}

LmCause lm_cause_config(LmWhyContext *why)
{
    LmIndex resolution = find_resolution(why);

    if (lm_global(why->world)->config.mode != LM_MODE_UNSET) {
        LmCause cause = cause_of_resolution(why, resolution);
        LmCause passed_over = lm_cause_newest_passed_over(why, lm_router_leading_root(why->world));

        if (passed_over.clause)
            lm_link_cause(why, LM_LINK_NOTE, passed_over);
        return lm_cause_add(why, cause, say_why_it_stays(why, cause.culprit));
    }
    if (resolution == LM_NONE)
        return LM_BLAME(why, LM_ROOT, LM_NONE, LM_P(16),
                        _("unchanged since loading, as nothing under {culprit} has set a config"));

    LmCause cause = cause_of_resolution(why, resolution);
    lm_link_origin(why, lm_find_past(why, LM_STEP_UNSET, LM_ANY));
    return lm_cause_add(
        why, cause,
        _("The config was unset when the last root was destroyed, but that undoes none of its effects."));
}

static LmCause cause_of_unset_mode(LmWhyContext *why)
{
    LmIndex unset = lm_find_past(why, LM_STEP_UNSET, LM_ANY);
    LmIndex root = lm_router_leading_root(why->world);

    lm_link_origin(why, unset);
    if (root != LM_NONE && !lm_node_supports_focus(why->world, root))
        return LM_BLAME(why, root, LM_NONE, LM_R(19),
                        _("the mode is unset, which counts as All, because {culprit} has activation-focus "
                          "off and sets no config"));
    if (lm_router_leafmost(why->world) != LM_NONE && !why->world->document->default_config)
        return LM_BLAME(why, lm_router_leafmost(why->world), LM_NONE, LM_R(24),
                        _("the mode is unset, which counts as All, because {culprit} has no input-mode and "
                          "default-config is off"));
    if (unset != LM_NONE)
        return LM_BLAME(why, lm_at(why, unset)->subject, unset, LM_R(26),
                        _("the mode is unset, which counts as All, since the last root, {culprit}, was "
                          "destroyed at step {step}"));
    return LM_BLAME(why, LM_ROOT, LM_NONE, LM_R(26),
                    _("the mode is unset, which counts as All, as nothing under {culprit} has set a config"));
}

LmCause lm_cause_mode(LmWhyContext *why)
{
    LmIndex unfinished = lm_find_unfinished_resolution(why);
    LM_LOOK_AT(why, unfinished == why->world->history.position ? unfinished - 1 : LM_NONE);
    LmMode mode = lm_global(why->world)->config.mode;

    if (mode == LM_MODE_UNSET)
        return cause_of_unset_mode(why);
    return LM_WRAP(why, lm_cause_config(why), _("the mode is {mode}, {reason}"), .mode = lm_mode_title(mode));
}

LmCause lm_cause_viewport_capture(LmWhyContext *why)
{
    LmIndex unfinished = lm_find_unfinished_resolution(why);
    LM_LOOK_AT(why, unfinished != LM_NONE ? unfinished - 1 : LM_NONE);
    const LmGlobalState *global = lm_global(why->world);
    LmSlots slots = {.value = lm_mouse_capture_names[global->config.capture]};

    if (global->overrides_config)
        return global->viewport_capture ? LM_WRAP(why, lm_cause_overridden_viewport(why),
                                                  _("the viewport has captured the mouse, because {reason}"))
                                        : lm_cause_overridden_viewport(why);
    if (!global->viewport_capture)
        return lm_cause_wrap(why, lm_cause_config(why), _("mouse-capture is {value}, {reason}"), slots);
    if (global->capturing_button <= LM_KEY_NONE)
        return lm_cause_wrap(
            why, lm_cause_config(why),
            _("the viewport has captured the mouse, because mouse-capture is {value}, {reason}"), slots);
    slots.key = lm_key_info(global->capturing_button)->name;
    lm_link_origin(why, lm_find_past(why, LM_STEP_VIEWPORT, LM_ANY));
    return lm_cause_wrap(why, lm_cause_config(why),
                         _("the viewport has captured the mouse while {key} is down, because mouse-capture "
                           "is {value}, {reason}"),
                         slots);
}
