/* A screen's graphs reach outside its own tree, mostly for the stacks of the project's root layout. This
 * finds those widgets, and asks for the Blueprints that hold them (U13, U26). */
#include "import/unreal/lm-graph.h"
#include "import/unreal/lm-unreal-catalog.h"

#include <string.h>

static void want_host(LmUmg *ui, LmUnrealClass *class)
{
    if (!g_ptr_array_find(ui->hosts, class, NULL)) {
        g_ptr_array_add(ui->hosts, class);
        ui->is_stale = true;
    }
}

static bool has_containers(LmUmg *ui, LmUnrealClass *class)
{
    while (class && lm_unreal_count_containers(ui->project, class) == 0)
        class = class->parent;
    return class != NULL;
}

LmUmgWidget *lm_umg_find_instance(LmUmg *ui, LmUnrealClass *class, LmUmgWidget *near, bool is_needed)
{
    if (class->kind != LM_CLASS_BLUEPRINT)
        return NULL;
    for (; near; near = near->parent)
        if (lm_unreal_class_derives(near->class, class))
            return near;
    for (guint i = 0; i < ui->root->children->len; i++)
        if (lm_unreal_class_derives(LM_UMG_CHILD(ui->root, i)->class, class))
            return LM_UMG_CHILD(ui->root, i);
    LmUmgWidget *instance = g_hash_table_lookup(ui->screen_of, class);
    instance = instance ? instance : g_hash_table_lookup(ui->instances, class);
    if (!instance && !is_needed)
        g_hash_table_add(ui->missed, class);
    if (instance || !is_needed)
        return instance;
    if (!has_containers(ui, class) && !lm_umg_class_holds(ui->project, class, ui->opened))
        return lm_umg_screen(ui, class);
    want_host(ui, class);
    return NULL;
}

LmUnrealClass *lm_umg_layout_class(LmUnrealProject *project, bool may_scan)
{
    LmUnrealClass *policy = lm_unreal_class_find(
        project, NULL, lm_unreal_config_get(&project->config, NULL, "DefaultUIPolicyClass"));
    LmUnrealClass *layout = lm_unreal_class_of_value(project, lm_unreal_class_default(policy, "LayoutClass"));
    guint n_containers = 0;
    if (layout && layout->kind == LM_CLASS_BLUEPRINT)
        return layout;
    return may_scan ? lm_unreal_catalog_layout(project, &n_containers) : NULL;
}

static void collect_containers(LmUmgWidget *widget, GPtrArray *containers)
{
    if (lm_umg_is_container(widget))
        g_ptr_array_add(containers, widget);
    for (guint i = 0; widget && i < widget->children->len; i++)
        collect_containers(LM_UMG_CHILD(widget, i), containers);
}

static GPtrArray *containers_in(LmUmgWidget *widget)
{
    GPtrArray *containers = g_ptr_array_new();
    collect_containers(widget, containers);
    return containers;
}

LmUmgWidget *lm_umg_only_container(LmUmg *ui)
{
    guint n_in_project = 0;
    LmUnrealClass *class = lm_unreal_catalog_layout(ui->project, &n_in_project);
    g_autoptr(GPtrArray) containers =
        containers_in(n_in_project == 1 ? lm_umg_find_instance(ui, class, NULL, true) : NULL);
    return containers->len > 0 ? containers->pdata[0] : NULL;
}

static bool name_has(const char *name, const char *word)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_autofree char *lower_word = g_ascii_strdown(word, -1);
    return strstr(lower, lower_word) != NULL;
}

/* The one with the shortest name, so that "Menu" finds MenuLayer before GameMenuLayer. */
static LmUmgWidget *named_like(const GPtrArray *containers, const char *word)
{
    LmUmgWidget *best = NULL;
    for (guint i = 0; i < containers->len; i++) {
        LmUmgWidget *container = containers->pdata[i];
        if (name_has(container->name, word) && (!best || strlen(container->name) < strlen(best->name)))
            best = container;
    }
    return best;
}

LmUmgWidget *lm_umg_layer(LmUmg *ui, const char *tag)
{
    LmUnrealClass *layout_class = lm_umg_layout_class(ui->project, true);
    LmUmgWidget *layout = layout_class ? lm_umg_find_instance(ui, layout_class, NULL, true) : NULL;
    LmGraphRun look = {ui, layout};
    for (LmUnrealClass *class = layout ? layout->class : NULL; class && lm_graph_index(class);
         class = class->parent) {
        LmGraphFrame frame = lm_graph_frame(&look, class, layout);
        for (guint i = 0; i < class->graphs->calls->len; i++) {
            const char *registered = NULL;
            LmUmgWidget *container =
                lm_graph_registered_layer(&frame, class->graphs->calls->pdata[i], &registered);
            if (container && lm_unreal_same(registered, tag))
                return container;
        }
    }
    /* C++ registers the layers, and their widgets are then mostly named after the tags. */
    g_autoptr(GPtrArray) containers = containers_in(layout);
    return named_like(containers, strrchr(tag, '.') ? strrchr(tag, '.') + 1 : tag);
}

void lm_umg_note_push(LmUmgWidget *container, LmUmgWidget *screen)
{
    if (screen->is_pushed || lm_umg_contains(screen, container))
        return;
    screen->is_pushed = true;
    if (!container->entries)
        container->entries = g_ptr_array_new();
    g_ptr_array_add(container->entries, screen);
}

static LmUmgWidget *add_stack(LmUmg *ui)
{
    LmUmgWidget *stack = lm_umg_add_widget(ui, ui->root, "Screens", ui->root->tag.place);
    stack->tag.name = "stack";
    lm_umg_set(&stack->tag, "transition", "0", LM_PROVENANCE_INFERRED);
    return stack;
}

LmUmgWidget *lm_umg_choose_container(LmUmg *ui, const LmUmgWidget *screen)
{
    /* A word in the screen's name, then the words that its layer's name may have. */
    static const char *const hints[][5] = {
        {"Modal", "Modal", "Popup", "Prompt", "Dialog"},
        {"Confirm", "Modal", "Popup", "Prompt", "Dialog"},
        {"Popup", "Popup", "Modal", "Prompt", "Dialog"},
        {"Prompt", "Prompt", "Modal", "Popup", "Dialog"},
        {"Message", "Message", "Prompt", "Modal", "Popup"},
        {"HUD", "HUD", "Game"},
        {"Pause", "GameMenu"},
        {"", "Frontend", "Menu", "Screen", "Main"},
    };
    g_autoptr(GPtrArray) containers = containers_in(ui->root);
    for (guint i = 0; i < containers->len; i++) {
        const LmUmgWidget *container = containers->pdata[i];
        if (container->entries && g_ptr_array_find(container->entries, screen, NULL))
            return containers->pdata[i];
    }
    for (guint i = 0; i < G_N_ELEMENTS(hints); i++) {
        for (guint j = 1; j < G_N_ELEMENTS(hints[i]) && hints[i][j] && name_has(screen->name, hints[i][0]);
             j++) {
            LmUmgWidget *container = named_like(containers, hints[i][j]);
            if (container)
                return container;
        }
    }
    return containers->len > 0 ? containers->pdata[0] : add_stack(ui);
}
