/* The bound action bar and its buttons (R62 to R65, P20). */
#include "router/lm-router-private.h"

#include <string.h>

typedef struct {
    LmWalk walk;
    const LmWorld *world;
    bool *taken; /* by action */
    GArray *bindings;
} Gathering;

static void gather_node(LmWalk *walk, LmIndex node)
{
    Gathering *gathering = (Gathering *)walk;
    const LmWorld *world = gathering->world;
    const LmList *bindings = lm_bindings_of(world, node);

    for (gint32 i = 0; i < bindings->length; i++) {
        LmIndex binding = lm_list_get(world, bindings, i);
        bool *taken = &gathering->taken[lm_binding(world, binding)->decl->action];

        if (!*taken && lm_binding_show_verdict(world, binding).reason == LM_REASON_NONE) {
            *taken = true;
            g_array_append_val(gathering->bindings, binding);
        }
    }
}

static gint compare_in_bar(gconstpointer first, gconstpointer second, gpointer world)
{
    LmIndex a = *(const LmIndex *)first;
    LmIndex b = *(const LmIndex *)second;
    const LmActionDecl *action_a = lm_binding_action(world, a);
    const LmActionDecl *action_b = lm_binding_action(world, b);
    bool a_goes_last = lm_action_has_cancel_key(action_a);

    if (a_goes_last != lm_action_has_cancel_key(action_b))
        return a_goes_last ? 1 : -1;
    if (action_a->bar_priority != action_b->bar_priority)
        return action_a->bar_priority > action_b->bar_priority ? 1 : -1;
    return lm_binding_state(world, a)->age - lm_binding_state(world, b)->age;
}

GArray *lm_bar_gather(const LmWorld *world)
{
    g_autofree bool *taken = g_new0(bool, world->document->n_actions);
    Gathering gathering = {
        {.scope = lm_global(world)->binding_scope, .parents_first = true, .visit = gather_node},
        world,
        taken,
        g_array_new(FALSE, FALSE, sizeof(LmIndex))};

    lm_router_walk(world, &gathering.walk);
    g_array_sort_with_data(gathering.bindings, compare_in_bar, (gpointer)world);
    return gathering.bindings;
}

/* The binding in the bar that a button stands for, or none. */
static LmIndex binding_of_button(const LmWorld *world, LmIndex button)
{
    const LmList *bar = &lm_global(world)->bar;

    for (gint32 i = 0; i < bar->length; i++)
        if (lm_binding(world, lm_list_get(world, bar, i))->decl->action == lm_element(world, button)->slot)
            return lm_list_get(world, bar, i);
    return LM_NONE;
}

/* The label is not translated: it is the game's text, and it sets the button's size. */
static LmIndex make_label(LmWorld *world, LmIndex binding)
{
    if (lm_binding_hold(world, binding, lm_global(world)->input_method) <= 0)
        return lm_world_add_text(world, lm_binding_label(world, binding));

    g_autofree char *label = g_strconcat(lm_binding_label(world, binding), " (Hold)", NULL);
    return lm_world_add_text(world, label);
}

/* The buttons are listed before any is detached, because handlers of DetachFromPanel may change the tree. */
static void detach_stale_buttons(LmWorld *world, LmIndex bar, const bool *in_bar)
{
    g_autoptr(GArray) stale = g_array_new(FALSE, FALSE, sizeof(LmIndex));

    LM_FOR_CHILDREN (world, child, bar)
        if (lm_element(world, child)->tag == LM_TAG_BAR_BUTTON && !in_bar[lm_element(world, child)->slot])
            g_array_append_val(stale, child);
    for (guint i = 0; i < stale->len; i++)
        if (lm_element_state(world, g_array_index(stale, LmIndex, i))->parent == bar)
            world->run.hooks->detach(world, g_array_index(stale, LmIndex, i));
}

static void show_button(LmWorld *world, LmIndex bar, LmIndex button, LmIndex binding)
{
    LmIndex label = make_label(world, binding);

    if (label != lm_element_state(world, button)->text)
        lm_mark_dirty(world, LM_DIRTY_LAYOUT);
    LM_PUT_ELEMENT(world, button, text, label);
    if (lm_element_state(world, button)->parent == LM_NONE && lm_tree_is_attached(world, bar))
        world->run.hooks->attach(world, button, bar);
}

static void put_in_order(LmWorld *world, LmIndex bar, const LmIndex *buttons, gint32 count)
{
    bool in_order = true;

    for (gint32 i = 1; i < count; i++)
        in_order &= lm_element_state(world, buttons[i - 1])->next == buttons[i];
    for (gint32 i = 0; i < count && !in_order; i++) {
        if (lm_element_state(world, buttons[i])->parent != bar)
            continue;
        lm_tree_unlink(world, buttons[i]);
        lm_tree_link(world, buttons[i], bar);
        lm_mark_dirty(world, LM_DIRTY_LAYOUT);
    }
}

/* `in_bar` is indexed by action. */
static void update_buttons(LmWorld *world, LmIndex bar, const bool *in_bar)
{
    const LmList *bindings = &lm_global(world)->bar;
    g_autofree LmIndex *buttons = g_new0(LmIndex, bindings->length);
    guint n_elements = world->elements->len;

    detach_stale_buttons(world, bar, in_bar);
    for (gint32 i = 0; i < bindings->length; i++) {
        LmIndex binding = lm_list_get(world, bindings, i);

        buttons[i] = lm_world_bar_button(world, bar, lm_binding(world, binding)->decl->action);
        show_button(world, bar, buttons[i], binding);
    }
    put_in_order(world, bar, buttons, bindings->length);
    if (world->elements->len > MAX(n_elements, LM_MAX_ELEMENTS))
        lm_halt(world, LM_REASON_TOO_LARGE, NULL);
}

void lm_bar_rebuild(LmWorld *world)
{
    g_autoptr(GArray) gathered = lm_bar_gather(world);
    g_autoptr(GArray) former = lm_list_copy(world, &lm_global(world)->bar);
    bool changed =
        gathered->len != former->len ||
        (former->len > 0 && memcmp(gathered->data, former->data, former->len * sizeof(LmIndex)) != 0);
    LmIndex step =
        changed ? lm_enter(world, LM_STEP(BAR, LM_R(62), LM_REASON_NONE, (LmIndex)gathered->len, LM_NONE, 0))
                : LM_NONE;

    g_autofree bool *in_bar = g_new0(bool, world->document->n_actions);

    for (guint i = 0; i < gathered->len; i++)
        in_bar[lm_binding(world, g_array_index(gathered, LmIndex, i))->decl->action] = true;
    lm_list_assign(world, &lm_global(world)->bar, gathered);
    for (guint i = 0; i < world->bars->len && !lm_is_halting(world); i++)
        if (lm_tree_is_attached(world, g_array_index(world->bars, LmIndex, i)))
            update_buttons(world, g_array_index(world->bars, LmIndex, i), in_bar);
    if (step != LM_NONE)
        lm_leave(world, step);
}

void lm_bar_click(LmWorld *world, LmIndex button)
{
    LmIndex binding = binding_of_button(world, button);

    if (binding != LM_NONE && lm_binding_state(world, binding)->age > 0)
        lm_binding_fire(world, binding, LM_KEY_NONE, LM_REASON_BAR);
}
