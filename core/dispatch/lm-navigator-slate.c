/* Slate's navigation: the first widget above the focus that has a rule for the direction decides (W12 to
 * W14). */
#include "dispatch/lm-dispatch.h"
#include "dispatch/lm-slate-panels.h"
#include "dispatch/lm-slate-search.h"
#include "state/lm-tree.h"

#include <glib/gi18n-lib.h>

typedef struct {
    LmSlateSearch search;
    bool has_searched;
} Move;

/* A navigator changes nothing, so a target in an instance that was never made counts as none. */
static LmIndex find_target(const LmWorld *world, LmRef ref, LmIndex context)
{
    const LmElement *owner = lm_element(world, context);
    if (ref.decl == LM_NONE || ref.action != LM_NONE)
        return LM_NONE;
    LmIndex screen = world->document->elements[ref.decl].screen;
    LmIndex instance = ref.instance == 0 && screen == owner->decl->screen ? owner->instance : screen + 1;
    for (gint32 number = 1; number < ref.instance && instance != LM_NONE; number++)
        instance = lm_instance(world, instance)->next;
    return instance == LM_NONE ? LM_NONE
                               : lm_row_target(world->document, owner->decl, ref.decl) +
                                     lm_instance(world, instance)->element_shift;
}

static void go_to_target(const LmWorld *world, LmNavigation *found, const char *clause)
{
    LmIndex target = found->target;
    bool can_go = target != LM_NONE && lm_element_state(world, target)->focusable &&
                  lm_element_state(world, target)->enabled &&
                  lm_tree_drawn_verdict(world, target).reason == LM_REASON_NONE;
    found->destination = can_go ? target : LM_NONE;
    found->clause = can_go ? clause
                           : N_("{culprit} sends that direction to {target}, which cannot take focus, and "
                                "Slate tries nothing else");
}

static void search_inside(Move *move, LmNavigationRuleKind kind, LmNavigation *found)
{
    LmSlateSearch *search = &move->search;
    bool is_sequential = search->direction == LM_DIRECTION_NEXT || search->direction == LM_DIRECTION_PREVIOUS;
    move->has_searched = true;
    search->boundary = found->boundary;
    lm_slate_search(search);
    found->rule = LM_W(is_sequential ? 20 : 18);
    if (search->best == LM_NONE && kind == LM_NAVIGATE_WRAP) {
        search->wrapped = found->wrapped = true;
        lm_slate_search(search);
        found->rule = LM_W(is_sequential ? 20 : 19);
        found->clause = N_("nothing inside {culprit} lies further that way, and its navigation rule is wrap");
    }
    found->destination = search->best;
    found->band = search->band;
    if (search->best != LM_NONE || found->wrapped)
        return;
    found->rule = LM_W(14);
    if (kind == LM_NAVIGATE_BOUNDARY && !is_sequential)
        go_to_target(
            search->world, found,
            N_("nothing inside {culprit} lies further that way, so its navigation rule leads to {target}"));
    else if (found->boundary == LM_ROOT)
        found->clause = N_("Slate stops at the edge of the viewport, and wraps only where a widget's "
                           "navigation rule says so");
    else
        found->clause = N_("the navigation rule of {culprit} stops at its edge");
}

/* Returns false if the widget lets the direction escape. */
static bool ask_widget(Move *move, LmIndex widget, LmNavigation *found)
{
    const LmWorld *world = move->search.world;
    const LmElement *info = lm_element(world, widget);
    LmNavigationRule rule = lm_navigation_rule(info->decl->navigation, move->search.direction);
    LmIndex inside = lm_slate_panel_target(world, widget, move->search.origin, move->search.direction);
    if (inside != LM_NONE) {
        bool is_list = info->tag == LM_TAG_LIST;
        *found = (LmNavigation){.rule = LM_W(is_list ? 43 : 46), .boundary = widget, .target = inside};
        go_to_target(world, found,
                     is_list ? N_("the list {culprit} moves from its current item to the next one that way")
                             : N_("the scroll box {culprit} goes to the first focusable widget in its next "
                                  "child, wherever that lies"));
        return true;
    }
    if (rule.kind == LM_NAVIGATE_ESCAPE && widget != LM_ROOT)
        return false;
    found->boundary = widget;
    found->target = find_target(world, rule.target, widget);
    found->rule = LM_W(13);
    if (rule.kind == LM_NAVIGATE_NOWHERE)
        found->clause = N_("the navigation rule of {culprit} leads nowhere in that direction");
    else if (rule.kind == LM_NAVIGATE_EXPLICIT)
        go_to_target(world, found, N_("the navigation rule of {culprit} leads straight to {target}"));
    else
        search_inside(move, rule.kind, found);
    return true;
}

static LmNavCandidate judge(const void *data, LmIndex element)
{
    const Move *move = data;
    LmIndex boundary = move->search.boundary;
    if (!move->has_searched)
        return (LmNavCandidate){element, LM_NAV_NOT_THE_TARGET, boundary};
    if (element == boundary || !lm_tree_contains(move->search.world, boundary, element))
        return (LmNavCandidate){element, LM_NAV_OUTSIDE_BOUNDARY, boundary};
    return lm_slate_search_judge(&move->search, element);
}

static LmNavigation find(const LmWorld *world, LmIndex origin, LmDirection direction, GArray *candidates)
{
    Move move = {{world, origin, LM_ROOT, direction, .best = LM_NONE}};
    LmNavigation found = {LM_NONE, LM_W(10), .boundary = LM_ROOT, .target = LM_NONE};
    LM_FOR_ANCESTRY (world, each, origin)
        if ((each == LM_ROOT || lm_slate_takes_keys(world, each)) && ask_widget(&move, each, &found))
            break;
    move.search.boundary = found.boundary;
    if (found.destination == origin)
        found.destination = LM_NONE;
    if (candidates)
        lm_nav_list_candidates(world, origin, found.destination, judge, &move, candidates);
    return found;
}

const LmNavigator lm_slate_navigator = {"slate", find};
