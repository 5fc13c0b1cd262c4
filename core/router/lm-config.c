/* Resolving and applying the input config, and the focus that follows it (R20 to R34, P13, P16, P18). */
#include "router/lm-router-private.h"

#include <string.h>

/* In force when no node has a config (R24). */
static const LmInputConfig default_config = {LM_MODE_MENU, LM_CAPTURE_NONE, LM_LOCK_NONE, true, false, false};
/* In force when nothing is active and the layout has domains (R25). */
static const LmInputConfig table_config = {
    LM_MODE_GAME, LM_CAPTURE_PERMANENT, LM_LOCK_ON_CAPTURE, true, false, false};

static void schedule_flush(LmWorld *world)
{
    bool flushes = world->document->flush_keys;

    lm_record(world, LM_STEP(FLUSH_DUE, LM_R(28), flushes ? LM_REASON_NONE : LM_REASON_FLUSH_OFF,
                             lm_global(world)->game_keys.length, LM_NONE, 0));
    LM_PUT_GLOBAL(world, flush_due, flushes);
}

static void centre_pointer(LmWorld *world)
{
    float x = world->document->width / 2;
    float y = world->document->height / 2;

    lm_leave(world, lm_enter(world, LM_STEP(POINTER, LM_R(30), LM_REASON_CENTRED, (LmIndex)(x + 0.5F),
                                            (LmIndex)(y + 0.5F), 0)));
    lm_put_pointer(world, x, y);
}

/* Sets the cursor, the mouse capture and the lock (R29, R30). */
static void apply_to_viewport(LmWorld *world, const LmInputConfig *config, bool was_unset)
{
    const LmGlobalState *global = lm_global(world);
    bool permanent = lm_capture_is_permanent(config->capture);
    bool hidden = permanent && config->hide_cursor;
    bool reappears = !permanent && global->cursor_hidden;

    lm_record(world, LM_STEP(CURSOR, LM_R(permanent ? 29 : 30), LM_REASON_NONE, config->capture, config->lock,
                             hidden));
    LM_PUT_GLOBAL(world, cursor_hidden, hidden);
    LM_PUT_GLOBAL(world, capture_mode, config->capture);
    LM_PUT_GLOBAL(world, overrides_config, false);
    LM_PUT_GLOBAL(world, viewport_capture, permanent);
    LM_PUT_GLOBAL(world, has_capture_mode, true);
    LM_PUT_GLOBAL(world, capturing_button, LM_KEY_NONE);
    LM_PUT_GLOBAL(world, mouse_locked,
                  permanent ? hidden || config->lock != LM_LOCK_NONE : config->lock == LM_LOCK_ALWAYS);
    if (reappears && !was_unset && global->input_method != LM_METHOD_TOUCH)
        centre_pointer(world);
}

/* Unreal counts the requests to ignore, and repeats one after an unset config (W62). */
static gint32 count_request(const LmWorld *world, gint32 count, bool ignores, bool ignored, bool was_unset)
{
    if (world->document->engine != LM_ENGINE_UNREAL)
        return ignores;
    if (ignores == ignored && !was_unset)
        return count;
    return ignores ? count + 1 : MAX(count - 1, 0);
}

static void apply_to_controller(LmWorld *world, const LmInputConfig *config, const LmInputConfig *former)
{
    const LmGlobalState *global = lm_global(world);
    bool was_unset = former->mode == LM_MODE_UNSET;
    gint32 move =
        count_request(world, global->ignore_move_count, config->ignore_move, former->ignore_move, was_unset);
    gint32 look =
        count_request(world, global->ignore_look_count, config->ignore_look, former->ignore_look, was_unset);
    bool counts_on = move != config->ignore_move || look != config->ignore_look;

    if (move != global->ignore_move_count || look != global->ignore_look_count)
        lm_record(world,
                  LM_STEP(IGNORE_FLAGS, counts_on ? LM_W(62) : LM_R(27), LM_REASON_NONE, move, look, 0));
    LM_PUT_GLOBAL(world, ignore_move_count, move);
    LM_PUT_GLOBAL(world, ignore_look_count, look);
    LM_PUT_GLOBAL(world, config.ignore_move, config->ignore_move);
    LM_PUT_GLOBAL(world, config.ignore_look, config->ignore_look);
}

/* Returns false, and does nothing, if the config equals the one in force (R27). */
static bool apply(LmWorld *world, const LmInputConfig *config)
{
    LmInputConfig former = lm_global(world)->config;

    if (memcmp(&former, config, sizeof former) == 0)
        return false;
    lm_record(world, LM_STEP(APPLY, LM_R(27), LM_REASON_NONE, config->mode, former.mode, 0));
    LM_PUT_GLOBAL(world, config.mode, config->mode);
    LM_PUT_GLOBAL(world, config.capture, config->capture);
    LM_PUT_GLOBAL(world, config.lock, config->lock);
    LM_PUT_GLOBAL(world, config.hide_cursor, config->hide_cursor);
    apply_to_controller(world, config, &former);
    if (config->mode == LM_MODE_MENU && former.mode != LM_MODE_MENU)
        schedule_flush(world);
    apply_to_viewport(world, config, former.mode == LM_MODE_UNSET);
    if (config->mode != (former.mode == LM_MODE_UNSET ? LM_MODE_ALL : former.mode))
        lm_record(world, LM_STEP(MODE_TAGS, LM_R(31), LM_REASON_NONE, config->mode, LM_NONE, 0));
    return true;
}

typedef struct {
    LmOffer offer; /* with no config, the one in force stays */
    LmRule rule;
} Resolution;

static Resolution resolve_from_leaf(const LmWorld *world, LmIndex leaf)
{
    for (LmIndex node = leaf; node != LM_NONE; node = lm_node_state(world, node)->parent) {
        LmOffer offer = lm_node_offer(world, node);

        if (offer.config)
            return (Resolution){offer, LM_R(offer.kind == LM_REASON_OWN_CONFIG ? 22 : 23)};
    }
    if (world->document->default_config)
        return (Resolution){{LM_REASON_DEFAULT_CONFIG, LM_NONE, &default_config}, LM_R(24)};
    return (Resolution){{LM_REASON_NO_OFFER, LM_NONE, NULL}, LM_R(24)};
}

static Resolution find_resolution(const LmWorld *world, LmIndex root, LmIndex leaf, LmIndex waiting_root)
{
    if (leaf != LM_NONE)
        return resolve_from_leaf(world, leaf);
    if (root != LM_NONE)
        return (Resolution){{LM_REASON_NO_ACTIVATION_FOCUS, root, NULL}, LM_R(19)};
    if (waiting_root != LM_NONE)
        return (Resolution){{LM_REASON_WAITING, waiting_root, NULL}, LM_P(18)};
    if (world->document->n_domains > 0)
        return (Resolution){{LM_REASON_TABLE_CONFIG, LM_NONE, &table_config}, LM_R(25)};
    return (Resolution){{LM_REASON_NOTHING_ACTIVE, lm_global(world)->resolved_leaf, NULL}, LM_R(25)};
}

static void focus_leaf(LmWorld *world, LmIndex leaf)
{
    LmVerdict choice = lm_node_focus_choice(world, leaf);

    if (choice.reason == LM_REASON_INSIDE)
        lm_record(world, LM_STEP(FOCUS_KEPT, choice.rule, choice.reason, choice.culprit, LM_NONE, 0));
    else
        world->run.hooks->move_focus(world, choice.culprit, choice.reason, choice.rule);
}

void lm_router_resolve(LmWorld *world, bool always)
{
    const LmGlobalState *global = lm_global(world);
    LmIndex root = lm_router_leading_root(world);
    LmIndex leaf = root == LM_NONE ? LM_NONE : lm_node_state(world, root)->leafmost;
    LmIndex waiting_root = root == LM_NONE ? lm_router_activated_root(world) : LM_NONE;
    bool waiting = waiting_root != LM_NONE;

    if (!always && root == global->resolved_root && leaf == global->resolved_leaf &&
        waiting == global->resolved_waiting)
        return;

    Resolution resolution = find_resolution(world, root, leaf, waiting_root);
    LmOffer offer = resolution.offer;
    LmMode mode = offer.config ? offer.config->mode : global->config.mode;
    LmIndex step = lm_enter(world, LM_STEP(RESOLVE, resolution.rule, offer.kind, offer.source, leaf, mode));
    bool applied = false;

    LM_PUT_GLOBAL(world, resolved_root, root);
    LM_PUT_GLOBAL(world, resolved_leaf, leaf);
    LM_PUT_GLOBAL(world, resolved_waiting, waiting);
    if (offer.config) {
        LM_PUT_GLOBAL(world, source_kind, offer.kind);
        LM_PUT_GLOBAL(world, source, offer.source);
        applied = apply(world, offer.config);
    }
    if (leaf != LM_NONE)
        focus_leaf(world, leaf);
    else if (applied && global->viewport_capture &&
             (lm_tree_intended_focus(world) != LM_NONE || global->focus_cleared))
        world->run.hooks->move_focus(world, LM_NONE, LM_REASON_VIEWPORT_CAPTURE, LM_R(29));
    lm_leave(world, step);
}

void lm_router_last_root_gone(LmWorld *world, LmIndex root)
{
    LmMode former = lm_global(world)->config.mode;

    if (world->document->n_domains > 0) {
        lm_router_resolve(world, true);
    } else if (former != LM_MODE_UNSET) {
        lm_record(world, LM_STEP(UNSET, LM_R(26), LM_REASON_NONE, root, former, 0));
        LM_PUT_GLOBAL(world, config.mode, LM_MODE_UNSET);
        LM_PUT_GLOBAL(world, source_kind, LM_REASON_NONE);
        LM_PUT_GLOBAL(world, source, LM_NONE);
    }
}

void lm_router_focus_moved(LmWorld *world, LmIndex former)
{
    lm_node_remember_focus(world, lm_global(world)->resolved_leaf,
                           world->document->engine == LM_ENGINE_UNREAL ? former : lm_global(world)->focused);
}

void lm_router_method_changed(LmWorld *world)
{
    if (!world->document->routed)
        return;
    lm_mark_dirty(world, LM_DIRTY_BAR);
    lm_router_resolve(world, true);
    if (lm_global(world)->input_method != LM_METHOD_GAMEPAD)
        lm_node_remember_focus(world, lm_global(world)->resolved_leaf, lm_tree_intended_focus(world));
}
