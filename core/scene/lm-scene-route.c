/* The path as numbered badges joined by arrows: down the left edges, up the right ones, then lower on the
 * right through the router, and to the game at the bottom. So they keep clear of the middle. */
#include "scene/lm-scene-private.h"

#include "state/lm-tree.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define BADGE 20.0F
#define HEAD 8.0F

enum {
    MAX_STOPS = 40,
    MAX_CAPTIONS = 5, /* past this many stops, only the current one is named */
};

typedef struct {
    const LmVisit *visit;
    LmPoint centre;
} Stop;

static LmColor color_of(const LmVisit *visit)
{
    switch (visit->stage) {
    case LM_STAGE_TRICKLE:
        return LM_COLOR_TRICKLE;
    case LM_STAGE_BUBBLE:
        return LM_COLOR_BUBBLE;
    case LM_STAGE_ROUTER:
        return LM_COLOR_ROUTER;
    default:
        return LM_COLOR_NEUTRAL;
    }
}

static bool is_gone(const LmWorld *world, const LmPathRow *row)
{
    return row->element != LM_NONE &&
           (!lm_tree_is_attached(world, row->element) || !lm_world_rect(world, row->element));
}

/* Where the row's element is, or was. What has no place stands for the whole viewport. */
static LmRect rect_of(const LmWorld *world, const LmView *view, const LmPathRow *row)
{
    LmRect rect = {0, 0, world->document->width, world->document->height};
    if (row->element != LM_NONE && !is_gone(world, row))
        rect = *lm_world_rect(world, row->element);
    else if (row->has_rect)
        rect = row->rect;
    return lm_rect_clip(lm_view_rect(view, &rect),
                        lm_rect_inset(lm_view_bounds(view), BADGE / 2 + 1, BADGE / 2 + 1));
}

static LmPoint place_badge(LmScene *scene, const LmView *view, LmRect rect, LmStage stage)
{
    LmPoint at = {rect.x, rect.y + MIN(rect.height / 2, 36)};
    LmPoint step = {0, 2};
    if (stage == LM_STAGE_BUBBLE)
        at.x += rect.width;
    if (stage == LM_STAGE_ROUTER)
        at = (LmPoint){rect.x + rect.width, rect.y + rect.height * 0.6F};
    if (stage == LM_STAGE_GAME) {
        at = (LmPoint){rect.x + rect.width * 0.75F, rect.y + rect.height};
        step = (LmPoint){2, 0};
    }
    /* The room round a badge leaves space for an arrow to the next. */
    LmRect room = {at.x - BADGE / 2, at.y - BADGE / 2, BADGE, BADGE};
    LmRect padded = lm_rect_inset(room, -step.x * 5, -step.y * 5);
    if (lm_scene_place(scene, &padded, step, lm_rect_inset(lm_view_bounds(view), -BADGE, -BADGE)))
        room = padded;
    return (LmPoint){room.x + room.width / 2, room.y + room.height / 2};
}

static LmPoint towards(LmPoint from, LmPoint to, float distance)
{
    float length = MAX(hypotf(to.x - from.x, to.y - from.y), 0.001F);
    return (LmPoint){from.x + (to.x - from.x) * distance / length,
                     from.y + (to.y - from.y) * distance / length};
}

static void add_arrow(LmScene *scene, const LmView *view, LmPoint from, const Stop *stop)
{
    LmPoint to = stop->centre;
    float length = hypotf(to.x - from.x, to.y - from.y);
    if (length < BADGE + HEAD + 4)
        return;
    /* An arrow to a right edge arches over the element, and not through its text. */
    bool arches = stop->visit->stage != LM_STAGE_TRICKLE && stop->visit->stage != LM_STAGE_GAME &&
                  to.x - from.x > 2 * BADGE;
    float bend = MIN(0.22F, 60 / length) * (arches ? -1.0F : 1.0F);
    LmPoint control = {(from.x + to.x) / 2 - (to.y - from.y) * bend,
                       (from.y + to.y) / 2 + (to.x - from.x) * bend};
    control = (LmPoint){CLAMP(control.x, 2, view->width - 2), CLAMP(control.y, 2, view->height - 2)};
    LmPoint tip = towards(to, control, BADGE / 2 + 1);
    LmPoint base = towards(to, control, BADGE / 2 + 1 + HEAD);
    LmPoint side = {(tip.y - base.y) * 0.6F, (base.x - tip.x) * 0.6F};

    LmShape curve = {.kind = LM_SHAPE_CURVE,
                     .n_points = 3,
                     .points = {towards(from, control, BADGE / 2), control, base},
                     .stroke = lm_view_halo(view),
                     .line_width = 4};
    lm_scene_add(scene, curve);
    curve.stroke = lm_view_line(view, color_of(stop->visit));
    curve.line_width = 2;
    curve.dashed = stop->visit->state == LM_VISIT_AHEAD;
    lm_scene_add(scene, curve);
    LmShape head = {.kind = LM_SHAPE_POLYGON,
                    .n_points = 3,
                    .points = {tip, {base.x + side.x, base.y + side.y}, {base.x - side.x, base.y - side.y}},
                    .fill = curve.stroke,
                    .stroke = lm_view_halo(view),
                    .line_width = 0.75F};
    lm_scene_add(scene, head);
}

/* Hollow until it has run, ringed while it runs, and square if the route ends there. */
static void add_badge(LmScene *scene, const Stop *stop)
{
    const LmVisit *visit = stop->visit;
    LmColor color = color_of(visit);
    bool ahead = visit->state == LM_VISIT_AHEAD;
    LmRect rect = {stop->centre.x - BADGE / 2, stop->centre.y - BADGE / 2, BADGE, BADGE};
    float radius = visit->ends ? 4 : BADGE;
    if (visit->state == LM_VISIT_CURRENT)
        lm_scene_add_box(scene, lm_rect_inset(rect, -6, -6), radius + 5, lm_color_fade(color, 0.45F),
                         lm_color_fade(LM_WHITE, 0.8F), 1.5F);
    lm_scene_add_box(scene, rect, radius, ahead ? LM_WHITE : color, ahead ? color : LM_WHITE,
                     ahead ? 2 : 1.2F);
    char number[12];
    g_snprintf(number, sizeof number, "%d", visit->number);
    LmShape text = {.rect = lm_rect_inset(rect, 2, 0),
                    .align = 1,
                    .bold = true,
                    .fill = ahead ? color : LM_WHITE,
                    .font_size = 12};
    lm_scene_add_text(scene, text, number);
}

static void add_caption(LmScene *scene, const LmWorld *world, const LmView *view, const LmPath *path,
                        const Stop *stop)
{
    const LmVisit *visit = stop->visit;
    const LmPathRow *row = lm_path_row(path, visit->row);
    g_autofree char *text = NULL;
    if (row->kind == LM_PATH_ELEMENT)
        text = g_strdup(visit->label);
    else if (row->kind == LM_PATH_NODE && visit->binding == LM_NONE)
        text = g_strdup(row->title);
    else
        text = g_strdup_printf(_("%s: %s"), row->title, visit->label);
    if (is_gone(world, row)) {
        g_autofree char *name = text;
        text = g_strdup_printf(_("%s (now gone)"), name);
    }
    /* Outside the element where there is room, so that its own text stays readable. */
    bool on_left =
        visit->stage == LM_STAGE_TRICKLE ? stop->centre.x > 130 : stop->centre.x > view->width - 130;
    LmPoint at = {stop->centre.x + (on_left ? -1.0F : 1.0F) * (BADGE / 2 + 3), stop->centre.y};
    lm_scene_add_tag(scene, view, at, on_left ? 2 : 0, color_of(visit), text);
}

void lm_scene_add_route(LmScene *scene, const LmWorld *world, const LmView *view, const LmPath *path)
{
    Stop stops[MAX_STOPS];
    guint n_stops = 0;
    for (guint i = 0; i < path->visits->len && n_stops < MAX_STOPS; i++) {
        const LmVisit *visit = lm_path_visit(path, i);
        if (visit->number == 0)
            continue;
        LmRect rect = rect_of(world, view, lm_path_row(path, visit->row));
        stops[n_stops++] = (Stop){visit, place_badge(scene, view, rect, visit->stage)};
    }
    for (guint i = 1; i < n_stops; i++)
        add_arrow(scene, view, stops[i - 1].centre, &stops[i]);

    for (guint i = 0; i < n_stops; i++) {
        if (n_stops <= MAX_CAPTIONS || stops[i].visit->state == LM_VISIT_CURRENT)
            add_caption(scene, world, view, path, &stops[i]);
        add_badge(scene, &stops[i]);
    }
}

void lm_scene_add_target(LmScene *scene, const LmWorld *world, const LmView *view, const LmPath *path)
{
    for (guint i = 0; i < path->rows->len; i++) {
        const LmPathRow *row = lm_path_row(path, i);
        if (!row->is_target || row->element == LM_ROOT || is_gone(world, row))
            continue;
        LmRect rect = rect_of(world, view, row);
        g_autofree char *text = g_strdup_printf(_("target of %s"), lm_event_table[path->type].name);
        bool is_narrow = rect.width < 160;
        LmPoint at = is_narrow ? (LmPoint){rect.x + rect.width + 6, rect.y + rect.height / 2}
                               : (LmPoint){rect.x + rect.width - 8, rect.y + rect.height + 5};
        lm_scene_add_tag(scene, view, at, is_narrow ? 0 : 2, LM_COLOR_NEUTRAL, text);
    }
}
