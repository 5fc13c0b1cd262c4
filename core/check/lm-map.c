#include "check/lm-map.h"

#include "base/lm-dot.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "router/lm-router-rules.h"
#include "state/lm-element-names.h"
#include "state/lm-tree.h"

static void clear_box(gpointer data)
{
    LmMapBox *box = data;

    g_free(box->title);
    g_free(box->behind);
    g_free(box->scenario);
    g_clear_pointer(&box->screens, g_array_unref);
}

static void clear_arrow(gpointer data)
{
    g_ptr_array_unref(((LmArrow *)data)->inputs);
}

LmMap *lm_map_new(void)
{
    LmMap *map = g_new0(LmMap, 1);

    map->boxes = g_array_new(FALSE, FALSE, sizeof(LmMapBox));
    g_array_set_clear_func(map->boxes, clear_box);
    map->arrows = g_array_new(FALSE, FALSE, sizeof(LmArrow));
    g_array_set_clear_func(map->arrows, clear_arrow);
    map->box_index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    map->arrow_index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    map->box_of_state_group = g_array_new(FALSE, FALSE, sizeof(LmIndex));
    return map;
}

void lm_map_free(LmMap *map)
{
    g_array_unref(map->boxes);
    g_array_unref(map->arrows);
    g_hash_table_unref(map->box_index);
    g_hash_table_unref(map->arrow_index);
    g_array_unref(map->box_of_state_group);
    g_free(map);
}

static LmIndex look_up(GHashTable *index, const char *key)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(index, key)) - 1;
}

static void add_open_roots(GPtrArray *ids, const LmWorld *world, const LmList *roots)
{
    for (gint32 i = 0; i < roots->length; i++) {
        LmIndex root = lm_list_get(world, roots, i);

        if (lm_node_state(world, root)->active || lm_tree_container_of(world, root) != LM_NONE)
            g_ptr_array_add(ids, (gpointer)lm_element_id(world, root));
    }
}

/* The entry that the leading root covers, else the frontmost of the other active roots. */
static LmIndex find_screen_behind(const LmWorld *world)
{
    const LmList *roots = &lm_global(world)->roots;
    LmIndex leading = lm_router_leading_root(world);
    LmIndex behind = LM_NONE;

    if (leading != LM_NONE && lm_tree_container_of(world, leading) != LM_NONE &&
        lm_element_state(world, leading)->previous != LM_NONE)
        return lm_element_state(world, leading)->previous;
    for (gint32 i = 0; i < roots->length; i++) {
        LmIndex root = lm_list_get(world, roots, i);

        if (root != leading && lm_node_state(world, root)->active &&
            (behind == LM_NONE || lm_node_state(world, root)->layer > lm_node_state(world, behind)->layer))
            behind = root;
    }
    return behind;
}

static LmIndex find_front_added_screen(const LmWorld *world)
{
    LmIndex front = LM_NONE;

    LM_FOR_CHILDREN (world, child, LM_ROOT)
        if (lm_viewport_holds(world, child))
            front = child;
    return front;
}

static char *make_title(const LmWorld *world)
{
    LmIndex root = lm_router_leading_root(world);
    LmIndex leaf = lm_router_leafmost(world);

    if (lm_global(world)->has_left)
        return g_strdup(_("The player has left"));
    if (root == LM_NONE && find_front_added_screen(world) != LM_NONE)
        return g_strdup(lm_element_name(world, find_front_added_screen(world)));
    if (root == LM_NONE)
        return g_strdup(world->document->routed ? _("Nothing active") : _("The panel"));
    if (leaf == LM_NONE || leaf == root)
        return g_strdup(lm_element_name(world, root));
    return g_strdup_printf("%s › %s", lm_element_name(world, root), lm_element_name(world, leaf));
}

static gint compare_ids(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Of ids, which unlike indices are the same in every world. */
static char *make_key(const LmWorld *world)
{
    if (lm_global(world)->has_left)
        return g_strdup("");

    g_autoptr(GPtrArray) open = g_ptr_array_new();
    GString *key = g_string_new(NULL);

    add_open_roots(open, world, &lm_global(world)->roots);
    add_open_roots(open, world, &lm_global(world)->domain_roots);
    LM_FOR_CHILDREN (world, child, LM_ROOT)
        if (lm_viewport_holds(world, child))
            g_ptr_array_add(open, (gpointer)lm_element_id(world, child));
    g_ptr_array_sort(open, compare_ids);
    g_string_printf(key, "%d\n%s\n%s\n%s", lm_global(world)->config.mode,
                    lm_element_id(world, lm_router_leading_root(world)),
                    lm_element_id(world, lm_router_leafmost(world)),
                    lm_element_id(world, find_screen_behind(world)));
    for (guint i = 0; i < open->len; i++)
        g_string_append_printf(key, "\n%s", (const char *)g_ptr_array_index(open, i));
    return g_string_free(key, FALSE);
}

LmIndex lm_map_find(const LmMap *map, const LmWorld *world)
{
    g_autofree char *key = make_key(world);

    return look_up(map->box_index, key);
}

LmIndex lm_map_find_screen(const LmMap *map, LmIndex screen)
{
    for (LmIndex box = 0; box < (LmIndex)map->boxes->len; box++) {
        const GArray *screens = lm_map_box(map, box)->screens;
        for (guint i = 0; i < screens->len; i++) {
            if (g_array_index(screens, LmIndex, i) == screen)
                return box;
        }
    }
    return LM_NONE;
}

static GArray *list_active_screens(const LmWorld *world)
{
    GArray *screens = g_array_new(FALSE, FALSE, sizeof(LmIndex));

    for (LmIndex screen = 0; screen < world->document->n_screens; screen++) {
        LmIndex top = world->document->screens[screen];

        if (lm_viewport_holds(world, top) ||
            (lm_is_activatable(world, top) && lm_node_state(world, top)->active))
            g_array_append_val(screens, screen);
    }
    return screens;
}

static LmIndex add_box(LmMap *map, const LmSearch *search, LmIndex state)
{
    const LmWorld *world = search->world;
    g_autofree char *key = make_key(world);
    LmIndex behind = find_screen_behind(world);
    LmIndex known = look_up(map->box_index, key);

    if (known != LM_NONE)
        return known;

    LmMapBox box = {
        .title = make_title(world),
        .behind = behind == LM_NONE ? NULL : g_strdup(lm_element_name(world, behind)),
        .scenario = lm_search_scenario(search, state, NULL),
        .screens = list_active_screens(world),
        .mode = lm_global(world)->config.mode,
        .is_stranded = lm_router_leading_root(world) == LM_NONE && lm_router_blocks_game(world),
    };
    if (lm_global(world)->has_left) {
        g_clear_pointer(&box.behind, g_free);
        g_array_set_size(box.screens, 0);
        box.mode = LM_MODE_UNSET;
        box.is_stranded = false;
    }
    g_array_append_val(map->boxes, box);
    g_hash_table_insert(map->box_index, g_steal_pointer(&key), GUINT_TO_POINTER(map->boxes->len));
    return (LmIndex)map->boxes->len - 1;
}

static LmIndex box_of(const LmMap *map, const LmSearch *search, LmIndex state)
{
    return g_array_index(map->box_of_state_group, LmIndex, lm_search_state(search, state)->state_group);
}

/* A button is one input, whether it is clicked or focused and submitted. None for any other key. */
static LmIndex find_clicked(const LmWorld *world, const LmMove *move)
{
    LM_FOR_STEPS (world, index) {
        const LmStep *step = lm_step(world, index);

        if (step->kind == LM_STEP_BUILTIN &&
            (step->reason == LM_REASON_RELEASE || step->reason == LM_REASON_SUBMIT))
            return step->subject;
    }
    return move->key == LM_KEY_LEFT_MOUSE && !move->is_hold ? move->target : LM_NONE;
}

static char *name_key(const LmMove *move)
{
    const LmKeyInfo *key = lm_key_info(move->key);

    if (move->key == LM_KEY_NONE)
        return g_strdup(_("Wheel"));
    if (key->method == LM_METHOD_GAMEPAD)
        return g_strdup_printf(move->is_hold ? _("Hold pad %s") : _("Pad %s"), key->cap);
    return move->is_hold ? g_strdup_printf(_("Hold %s"), key->cap) : g_strdup(key->cap);
}

static LmArrow *arrow_between(LmMap *map, LmIndex from, LmIndex to)
{
    g_autofree char *key = g_strdup_printf("%d %d", from, to);
    LmIndex arrow = look_up(map->arrow_index, key);

    if (arrow == LM_NONE) {
        arrow = (LmIndex)map->arrows->len;
        g_array_append_vals(map->arrows, &(LmArrow){from, to, g_ptr_array_new_with_free_func(g_free)}, 1);
        g_hash_table_insert(map->arrow_index, g_steal_pointer(&key), GINT_TO_POINTER(arrow + 1));
        g_array_index(map->boxes, LmMapBox, from).has_exit = true;
    }
    return &g_array_index(map->arrows, LmArrow, arrow);
}

static void add_input(LmArrow *arrow, const LmWorld *world, const LmMove *move)
{
    LmIndex clicked = find_clicked(world, move);
    g_autofree char *name =
        clicked == LM_NONE ? name_key(move) : g_strdup_printf("[%s]", lm_element_name(world, clicked));

    if (!g_ptr_array_find_with_equal_func(arrow->inputs, name, g_str_equal, NULL))
        g_ptr_array_insert(arrow->inputs, clicked == LM_NONE ? arrow->n_keys++ : -1, g_steal_pointer(&name));
}

void lm_map_add_trial(LmMap *map, const LmSearch *search, const LmTrial *trial)
{
    if (trial->to == LM_NONE)
        return;
    if (map->box_of_state_group->len < search->state_groups->len) {
        LmIndex box = add_box(map, search, trial->to);

        g_array_append_val(map->box_of_state_group, box);
    }
    if (trial->move && box_of(map, search, trial->from) != box_of(map, search, trial->to))
        add_input(arrow_between(map, box_of(map, search, trial->from), box_of(map, search, trial->to)),
                  search->world, trial->move);
}

void lm_map_mark_trap(LmMap *map, const LmSearch *search, LmIndex state)
{
    g_array_index(map->boxes, LmMapBox, box_of(map, search, state)).traps |=
        1 << lm_search_state(search, state)->method;
}

const char *lm_map_box_dead_end(const LmMapBox *box)
{
    if (box->traps == 1 << LM_METHOD_GAMEPAD)
        return _("dead end for a gamepad");
    if (box->traps == 1 << LM_METHOD_MOUSE_KEYBOARD)
        return _("dead end for mouse and keyboard");
    return box->traps || (box->is_stranded && !box->has_exit) ? _("dead end") : NULL;
}

char *lm_map_box_detail(const LmMapBox *box)
{
    const char *mode = box->mode == LM_MODE_UNSET ? "unset" : lm_mode_names[box->mode];

    /* Translators: an input mode, then the screen that is open behind this one. */
    return box->behind ? g_strdup_printf(_("%s · over %s"), mode, box->behind) : g_strdup(mode);
}

char *lm_arrow_label(const LmArrow *arrow, gsize room)
{
    GString *label = g_string_new(g_ptr_array_index(arrow->inputs, 0));

    for (guint i = 1; i < arrow->inputs->len; i++) {
        const char *input = g_ptr_array_index(arrow->inputs, i);

        if (label->len + strlen(input) > room) {
            g_string_append_printf(label, " +%u", arrow->inputs->len - i);
            break;
        }
        g_string_append_printf(label, ", %s", input);
    }
    return g_string_free(label, FALSE);
}

char *lm_map_to_dot(const LmMap *map)
{
    GString *dot = g_string_new("digraph screens {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n");

    for (guint i = 0; i < map->boxes->len; i++) {
        const LmMapBox *box = lm_map_box(map, i);
        g_autofree char *detail = lm_map_box_detail(box);
        const char *lines[] = {box->title, detail, lm_map_box_dead_end(box)};

        g_string_append_printf(dot, "  s%u [label=\"", i);
        for (gsize line = 0; line < G_N_ELEMENTS(lines) && lines[line]; line++) {
            g_string_append(dot, line > 0 ? "\\n" : "");
            lm_dot_append_text(dot, lines[line]);
        }
        g_string_append_printf(dot, "\"%s%s];\n", i == 0 ? ", peripheries=2" : "",
                               lm_map_box_dead_end(box) ? ", color=red" : "");
    }
    for (guint i = 0; i < map->arrows->len; i++) {
        const LmArrow *arrow = lm_map_arrow(map, i);
        g_autofree char *label = lm_arrow_label(arrow, G_MAXSIZE);

        g_string_append_printf(dot, "  s%d -> s%d [label=\"", arrow->from, arrow->to);
        lm_dot_append_text(dot, label);
        g_string_append(dot, "\"];\n");
    }
    g_string_append(dot, "}\n");
    return g_string_free(dot, FALSE);
}
