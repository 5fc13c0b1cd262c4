#include "check/lm-sight.h"

#include "geometry/lm-bounds.h"
#include "geometry/lm-pick.h"
#include "router/lm-router-rules.h"
#include "state/lm-element-style.h"
#include "state/lm-tree.h"
#include "trace/lm-engine-words.h"

/* The screen that most UIs are designed for. What lies beyond it was put there to be out of view. */
static const LmRect DESIGN_SCREEN = {0, 0, 1920, 1080};

bool lm_decl_is_control(const LmElementDecl *decl)
{
    return !decl->part && (lm_tags[decl->tag].flags & LM_IS_CONTROL) && decl->tag != LM_TAG_SCROLL_VIEW &&
           decl->tag != LM_TAG_SWITCHER && decl->tag != LM_TAG_RADIO_GROUP;
}

LmIndex lm_handler_for(const LmWorld *world, LmIndex element, LmEventType event)
{
    LmIndex handler = lm_element_state(world, element)->first_handler;

    while (handler != LM_NONE && lm_handler(world, handler)->decl->event != event)
        handler = lm_handler_state(world, handler)->next;
    return handler;
}

bool lm_has_own_key(const LmWorld *world, LmIndex element, LmInputMethod method)
{
    LmIndex action = lm_element(world, element)->decl->action;

    return action != LM_NONE && (world->document->actions[action].has_unknown_keys ||
                                 lm_action_key_for(&world->document->actions[action], method) != LM_KEY_NONE);
}

LmIndex lm_fader_of(const LmWorld *world, LmIndex element)
{
    LM_FOR_ANCESTRY (world, each, element) {
        if (lm_element_style(world, each)->opacity <= 0)
            return each;
    }
    return LM_NONE;
}

static bool has_area(LmRect rect)
{
    return rect.width >= 1 && rect.height >= 1;
}

/* Whether it has been slid away from the place that the layout gives it. */
static bool is_moved(const LmStyle *style)
{
    for (gsize edge = 0; edge < G_N_ELEMENTS(style->inset); edge++) {
        if (style->margin[edge].value < 0 ||
            (style->position != LM_POSITION_ABSOLUTE && style->inset[edge].value != 0))
            return true;
    }
    return style->translate[0].value != 0 || style->translate[1].value != 0;
}

/* Tells a control that does not fit from one in a drawer, a closed section or a page that waits its turn. */
static LmSight judge_out_of_view(const LmWorld *world, LmIndex element)
{
    LmRect screen = {0, 0, world->document->width, world->document->height};
    LmRect rect = *lm_world_rect(world, element);
    bool is_clipped = has_area(lm_rect_intersect(rect, screen));
    bool is_parked = false;
    LmIndex holder = LM_NONE, clipper = LM_NONE;

    LM_FOR_ANCESTRY (world, each, element) {
        const LmStyle *style = lm_element_style(world, each);
        const LmRect *own = lm_world_rect(world, each);
        LmTag tag = lm_element(world, each)->tag;

        if (each != element && (tag == LM_TAG_SCROLL_VIEW || tag == LM_TAG_LIST))
            return (LmSight){LM_SIGHT_SCROLLED_AWAY, each};
        if (!own || each == LM_ROOT)
            continue;
        if (holder == LM_NONE && has_area(lm_element_unclipped_bounds(world, each)))
            holder = each;
        if (clipper == LM_NONE && each != element && style->clips && !has_area(lm_rect_intersect(*own, rect)))
            clipper = each;
        is_parked |= is_moved(style) || (style->clips && !has_area(*own));
        if (holder == LM_NONE)
            is_parked |= own->width * own->height > screen.width * screen.height / 4 ||
                         (style->position == LM_POSITION_ABSOLUTE &&
                          (is_clipped || !has_area(lm_rect_intersect(*own, DESIGN_SCREEN))));
    }
    if (is_parked)
        return (LmSight){LM_SIGHT_PARKED, element};
    if (clipper != LM_NONE)
        return (LmSight){LM_SIGHT_CLIPPED, clipper};
    return (LmSight){LM_SIGHT_OFF_SCREEN, holder != LM_NONE ? holder : LM_ROOT};
}

static bool paints_box(const LmWorld *world, LmIndex element)
{
    const LmStyle *style = lm_element_style(world, element);

    return (style->background_color & 0xff) != 0 || style->has_image || lm_type_is_unknown(world, element) ||
           lm_decl_is_control(lm_element(world, element)->decl);
}

static bool is_open_dialog(const LmWorld *world, LmIndex element)
{
    const LmActivatableDecl *decl = lm_element(world, element)->decl->activatable;

    return decl && lm_node_state(world, element)->active &&
           lm_element_state(world, element)->first_child != LM_NONE &&
           (decl->modal || decl->back_handler || decl->config.mode == LM_MODE_MENU);
}

static LmSight judge_cover(const LmWorld *world, LmIndex element, LmIndex cover, float x, float y)
{
    LmIndex common = lm_tree_common_ancestor(world, element, cover);
    LmIndex fader = lm_fader_of(world, cover);
    const char *text = lm_element_text(world, cover);

    for (LmIndex each = cover; each != common; each = lm_element_state(world, each)->parent) {
        /* An element that listens for the pointer, and the backdrop of an open menu, take clicks on purpose.
         */
        bool listens = lm_element(world, each)->has_builtin && lm_part_owner(world, each) != LM_NONE;

        listens |= lm_handler_for(world, each, LM_EVENT_CLICK) != LM_NONE ||
                   lm_handler_for(world, each, LM_EVENT_POINTER_DOWN) != LM_NONE ||
                   lm_handler_for(world, each, LM_EVENT_MOUSE_DOWN) != LM_NONE;
        if (fader == LM_NONE
                ? listens || (paints_box(world, each) && lm_element_contains(world, each, x, y)) ||
                      is_open_dialog(world, each)
                : each == fader && lm_decl_is_control(lm_element(world, each)->decl))
            return (LmSight){LM_SIGHT_BEHIND, each};
    }
    if (fader != LM_NONE)
        return (LmSight){LM_SIGHT_UNDER_FADED, fader};
    return (LmSight){text && *text ? LM_SIGHT_UNDER_TEXT : LM_SIGHT_UNDER_BLANK, cover};
}

static LmIndex find_ignorer(const LmWorld *world, LmIndex element)
{
    LM_FOR_ANCESTRY (world, each, element) {
        if (lm_tree_visibility(world, each) == LM_HIT_TEST_INVISIBLE)
            return each;
    }
    return lm_is_clickable(world, element) && lm_tree_visibility(world, element) == LM_SELF_HIT_TEST_INVISIBLE
               ? element
               : LM_NONE;
}

static bool has_free_corner(const LmWorld *world, LmIndex element, LmRect area)
{
    /* As fractions of the area. */
    static const float points[][2] = {{0.1F, 0.2F}, {0.9F, 0.2F}, {0.1F, 0.8F}, {0.9F, 0.8F}};

    for (gsize i = 0; i < G_N_ELEMENTS(points); i++) {
        if (lm_tree_contains(
                world, element,
                lm_pick(world, area.x + points[i][0] * area.width, area.y + points[i][1] * area.height)))
            return true;
    }
    return false;
}

LmSight lm_sight_of(const LmWorld *world, LmIndex element)
{
    const LmSight uncovered = {lm_global(world)->viewport_capture ? LM_SIGHT_MOUSE_CAPTURED : LM_SIGHT_CLEAR,
                               LM_ROOT};
    const LmRect *rect = lm_world_rect(world, element);
    LmIndex fader = lm_fader_of(world, element);
    float x = 0, y = 0;

    if (fader != LM_NONE)
        return (LmSight){LM_SIGHT_FADED, fader};
    if (!rect || !has_area(*rect))
        return (LmSight){LM_SIGHT_PARKED, element};

    LmRect area = lm_element_unclipped_bounds(world, element);
    if (!has_area(area))
        return judge_out_of_view(world, element);
    lm_rect_centre(&area, &x, &y);

    LmIndex picked = lm_pick(world, x, y);
    if (lm_tree_contains(world, element, picked))
        return uncovered;

    const LmGeometry *geometry = lm_world_geometry(world);
    LmIndex ignorer = find_ignorer(world, element);
    LmSight sight = {ignorer != LM_NONE ? LM_SIGHT_IGNORES_POINTER : LM_SIGHT_CLEAR, ignorer};
    /* Boxes are in paint order, so a later one is in front of the element. */
    if (picked != LM_NONE && lm_geometry_find(geometry, picked) > lm_geometry_find(geometry, element))
        sight = judge_cover(world, element, picked, x, y);
    if (!has_free_corner(world, element, area))
        return sight;
    /* Players aim at the middle of a control, unless it is a large one such as a list. */
    LmTag tag = lm_element(world, element)->tag;
    if (sight.kind == LM_SIGHT_UNDER_TEXT && tag != LM_TAG_LIST && tag != LM_TAG_TABS &&
        tag != LM_TAG_FOLDOUT)
        return (LmSight){LM_SIGHT_CENTRE_UNDER_TEXT, sight.culprit};
    return uncovered;
}
