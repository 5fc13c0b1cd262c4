#include "check/lm-map.h"

#include <glib/gi18n-lib.h>

#include "router/lm-router-rules.h"
#include "state/lm-tree.h"

static void clear_stop(gpointer data)
{
    LmStop *stop = data;

    g_free(stop->title);
    g_free(stop->behind);
    g_free(stop->scenario);
}

static void clear_arrow(gpointer data)
{
    g_ptr_array_unref(((LmArrow *)data)->inputs);
}

LmMap *lm_map_new(void)
{
    LmMap *map = g_new0(LmMap, 1);

    map->stops = g_array_new(FALSE, FALSE, sizeof(LmStop));
    g_array_set_clear_func(map->stops, clear_stop);
    map->arrows = g_array_new(FALSE, FALSE, sizeof(LmArrow));
    g_array_set_clear_func(map->arrows, clear_arrow);
    map->stop_index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    map->arrow_index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    map->stop_of_scene = g_array_new(FALSE, FALSE, sizeof(LmIndex));
    return map;
}

void lm_map_free(LmMap *map)
{
    g_array_unref(map->stops);
    g_array_unref(map->arrows);
    g_hash_table_unref(map->stop_index);
    g_hash_table_unref(map->arrow_index);
    g_array_unref(map->stop_of_scene);
    g_free(map);
}

static LmIndex look_up(GHashTable *index, const char *key)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(index, key)) - 1;
}

/* The roots that are active or wait in a container, the leading one apart, in document order. */
static GPtrArray *list_other_screens(const LmWorld *world)
{
    GPtrArray *ids = g_ptr_array_new();
    LmIndex leading = lm_router_leading_root(world);
    LmIndex each = LM_ROOT;

    while (each != LM_NONE) {
        if (lm_is_activatable(world, each) && each != leading) {
            const LmNodeState *node = lm_node_state(world, each);

            if (node->parent == LM_NONE && (node->active || lm_tree_container_of(world, each) != LM_NONE))
                g_ptr_array_add(ids, (gpointer)lm_element_id(world, each));
        }
        each = lm_tree_next(world, each, LM_ROOT);
    }
    return ids;
}

static char *make_title(const LmWorld *world)
{
    LmIndex root = lm_router_leading_root(world);
    LmIndex leaf = lm_router_leafmost(world);

    if (root == LM_NONE)
        return g_strdup(world->document->routed ? _("Nothing active") : _("The panel"));
    if (leaf == LM_NONE || leaf == root)
        return g_strdup(lm_element_id(world, root));
    return g_strdup_printf("%s › %s", lm_element_id(world, root), lm_element_id(world, leaf));
}

static char *make_key(const LmWorld *world, const GPtrArray *others)
{
    GString *key = g_string_new(NULL);

    g_string_printf(key, "%d\n%s\n%s", lm_global(world)->config.mode,
                    lm_element_id(world, lm_router_leading_root(world)),
                    lm_element_id(world, lm_router_leafmost(world)));
    for (guint i = 0; i < others->len; i++)
        g_string_append_printf(key, "\n%s", (const char *)g_ptr_array_index(others, i));
    return g_string_free(key, FALSE);
}

LmIndex lm_map_find(const LmMap *map, const LmWorld *world)
{
    g_autoptr(GPtrArray) others = list_other_screens(world);
    g_autofree char *key = make_key(world, others);

    return look_up(map->stop_index, key);
}

static LmIndex add_stop(LmMap *map, const LmSearch *search, LmIndex state)
{
    const LmWorld *world = search->world;
    g_autoptr(GPtrArray) others = list_other_screens(world);
    g_autofree char *key = make_key(world, others);
    LmIndex known = look_up(map->stop_index, key);

    if (known != LM_NONE)
        return known;

    LmStop stop = {
        .title = make_title(world),
        .behind = others->len > 0 ? g_strdup(g_ptr_array_index(others, others->len - 1)) : NULL,
        .scenario = lm_search_scenario(search, state, NULL),
        .mode = lm_global(world)->config.mode,
        .depth = lm_search_state(search, state)->depth,
        .is_stranded = lm_router_leading_root(world) == LM_NONE && lm_router_blocks_game(world),
    };
    g_array_append_val(map->stops, stop);
    g_hash_table_insert(map->stop_index, g_steal_pointer(&key), GUINT_TO_POINTER(map->stops->len));
    return (LmIndex)map->stops->len - 1;
}

static LmIndex stop_of(const LmMap *map, const LmSearch *search, LmIndex state)
{
    return g_array_index(map->stop_of_scene, LmIndex, lm_search_state(search, state)->scene);
}

/* A button is one input, whether it is clicked or focused and submitted. */
static char *name_input(const LmWorld *world, const LmMove *move)
{
    const LmKeyInfo *key = lm_key_info(move->key);

    LM_FOR_STEPS(world, index)
    {
        const LmStep *step = lm_step(world, index);

        if (step->kind == LM_STEP_BUILTIN &&
            (step->reason == LM_REASON_RELEASE || step->reason == LM_REASON_SUBMIT))
            return g_strdup_printf("[%s]", lm_element_id(world, step->subject));
    }
    if (move->key == LM_KEY_NONE)
        return g_strdup(_("Wheel"));
    if (move->target != LM_NONE && move->key == LM_KEY_LEFT_MOUSE && !move->is_hold)
        return g_strdup_printf("[%s]", lm_element_id(world, move->target));
    if (key->method == LM_METHOD_GAMEPAD)
        return g_strdup_printf(move->is_hold ? _("Hold pad %s") : _("Pad %s"), key->cap);
    return move->is_hold ? g_strdup_printf(_("Hold %s"), key->cap) : g_strdup(key->cap);
}

static void add_input(LmMap *map, LmIndex from, LmIndex to, char *name)
{
    g_autofree char *key = g_strdup_printf("%d %d", from, to);
    LmIndex arrow = look_up(map->arrow_index, key);

    if (arrow == LM_NONE) {
        arrow = (LmIndex)map->arrows->len;
        g_array_append_vals(map->arrows, &(LmArrow){from, to, g_ptr_array_new_with_free_func(g_free)}, 1);
        g_hash_table_insert(map->arrow_index, g_steal_pointer(&key), GINT_TO_POINTER(arrow + 1));
        g_array_index(map->stops, LmStop, from).has_exit = true;
    }

    GPtrArray *inputs = lm_map_arrow(map, arrow)->inputs;
    if (g_ptr_array_find_with_equal_func(inputs, name, g_str_equal, NULL))
        g_free(name);
    else
        g_ptr_array_add(inputs, name);
}

void lm_map_add_trial(LmMap *map, const LmSearch *search, const LmTrial *trial)
{
    if (trial->to == LM_NONE)
        return;
    if (map->stop_of_scene->len < search->scenes->len) {
        LmIndex stop = add_stop(map, search, trial->to);

        g_array_append_val(map->stop_of_scene, stop);
    }
    if (trial->move && stop_of(map, search, trial->from) != stop_of(map, search, trial->to))
        add_input(map, stop_of(map, search, trial->from), stop_of(map, search, trial->to),
                  name_input(search->world, trial->move));
}

void lm_map_mark_trap(LmMap *map, const LmSearch *search, LmIndex state)
{
    g_array_index(map->stops, LmStop, stop_of(map, search, state)).traps |=
        1 << lm_search_state(search, state)->method;
}

const char *lm_stop_dead_end(const LmStop *stop)
{
    if (stop->traps == 1 << LM_METHOD_GAMEPAD)
        return _("dead end for a gamepad");
    if (stop->traps == 1 << LM_METHOD_MOUSE_KEYBOARD)
        return _("dead end for mouse and keyboard");
    return stop->traps || (stop->is_stranded && !stop->has_exit) ? _("dead end") : NULL;
}

char *lm_stop_detail(const LmStop *stop)
{
    const char *mode = stop->mode == LM_MODE_UNSET ? "unset" : lm_mode_names[stop->mode];

    /* Translators: an input mode, then the screen that is open behind this one. */
    return stop->behind ? g_strdup_printf(_("%s · over %s"), mode, stop->behind) : g_strdup(mode);
}

char *lm_arrow_label(const LmArrow *arrow, guint limit)
{
    GString *label = g_string_new(NULL);

    for (guint i = 0; i < MIN(arrow->inputs->len, limit); i++)
        g_string_append_printf(label, "%s%s", i > 0 ? ", " : "",
                               (const char *)g_ptr_array_index(arrow->inputs, i));
    if (arrow->inputs->len > limit)
        g_string_append_printf(label, " +%u", arrow->inputs->len - limit);
    return g_string_free(label, FALSE);
}

/* Graphviz reads entities in any label, so an ampersand is escaped too. */
static void append_dot_text(GString *dot, const char *text)
{
    for (const char *c = text; *c; c++) {
        if (*c == '"' || *c == '\\')
            g_string_append_c(dot, '\\');
        if (*c == '&')
            g_string_append(dot, "&amp;");
        else
            g_string_append_c(dot, g_ascii_iscntrl(*c) ? ' ' : *c);
    }
}

char *lm_map_to_dot(const LmMap *map)
{
    GString *dot = g_string_new("digraph screens {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n");

    for (guint i = 0; i < map->stops->len; i++) {
        const LmStop *stop = lm_map_stop(map, i);
        g_autofree char *detail = lm_stop_detail(stop);
        const char *lines[] = {stop->title, detail, lm_stop_dead_end(stop)};

        g_string_append_printf(dot, "  s%u [label=\"", i);
        for (gsize line = 0; line < G_N_ELEMENTS(lines) && lines[line]; line++) {
            g_string_append(dot, line > 0 ? "\\n" : "");
            append_dot_text(dot, lines[line]);
        }
        g_string_append_printf(dot, "\"%s%s];\n", i == 0 ? ", peripheries=2" : "",
                               lm_stop_dead_end(stop) ? ", color=red" : "");
    }
    for (guint i = 0; i < map->arrows->len; i++) {
        const LmArrow *arrow = lm_map_arrow(map, i);
        g_autofree char *label = lm_arrow_label(arrow, G_MAXUINT);

        g_string_append_printf(dot, "  s%d -> s%d [label=\"", arrow->from, arrow->to);
        append_dot_text(dot, label);
        g_string_append(dot, "\"];\n");
    }
    g_string_append(dot, "}\n");
    return g_string_free(dot, FALSE);
}
