/* Gives each widget what its graphs decide: clicks, events, the focus target and the input config (U17, U18).
 */
#include "import/unreal/lm-graph.h"

#include <glib/gi18n-lib.h>

static void set_script(LmUmgTag *tag, const char *attribute, LmGraphRun *run)
{
    const char *script = lm_graph_run_finish(run);
    lm_umg_set_at(tag, attribute, script, LM_PROVENANCE_INFERRED, run->place);
}

static void add_handler(LmUmgWidget *widget, const char *event, LmGraphRun *run)
{
    const char *script = lm_graph_run_finish(run);
    if (!*script)
        return;
    LmUmgTag *handler = lm_umg_add_tag(&widget->tag, "on", run->place);
    lm_umg_set(handler, "event", event, LM_PROVENANCE_READ);
    lm_umg_set(handler, "do", script, LM_PROVENANCE_INFERRED);
}

/* A button's own Blueprint may respond to every click, mostly with a sound or an animation. */
static void run_own_click(LmGraphRun *run)
{
    LmGraphRun own = lm_graph_run_start(run->ui, run->widget);
    lm_graph_run_event(&own, "BP_OnClicked");
    const char *script = lm_graph_run_finish(&own);
    if (own.is_opaque)
        lm_umg_add_unknown(run->widget, LM_UNKNOWN_HANDLERS, own.place,
                           _("Its own Blueprint also responds to a click."));
    else
        lm_graph_add_command(run, script);
}

static void map_click(LmUmg *ui, LmUmgWidget *widget)
{
    bool is_button = g_str_equal(widget->tag.name, "button");
    if (!is_button && (!g_str_equal(widget->tag.name, "widget") || widget->class->kind == LM_CLASS_ENGINE ||
                       widget->is_screen))
        return;
    LmGraphRun run = lm_graph_run_start(ui, widget);
    run.skips_delays = true;
    run_own_click(&run);
    bool is_handled = run.script->len > 0;
    is_handled |= lm_graph_run_listeners(&run, widget, "OnClicked", 0);
    is_handled |= lm_graph_run_listeners(&run, widget, "OnButtonBaseClicked", 0);
    if (is_button && !is_handled) {
        /* Leafmost's button fires once, so these two stand in for a click. */
        is_handled |= lm_graph_run_listeners(&run, widget, "OnPressed", 0);
        is_handled |= lm_graph_run_listeners(&run, widget, "OnReleased", 0);
    }
    LmPlace place = widget->tag.place;
    if (is_button && widget->owner &&
        lm_unreal_class_names(widget->owner->class, widget->name, "->OnClicked", &place))
        lm_graph_add_opaque(&run, place, _("C++ binds its click."));
    else if (is_button && !is_handled)
        lm_graph_add_opaque(&run, place,
                            _("No graph of the Blueprints round it handles its click, but other code may."));
    if (!is_button && !is_handled) {
        lm_graph_run_finish(&run);
        return;
    }
    /* A widget of the project's own is a button if a graph listens for its clicks. */
    if (!is_button) {
        widget->tag.name = "button";
        lm_umg_set(&widget->tag, "kind", "plain", LM_PROVENANCE_INFERRED);
        if (!lm_umg_attribute(&widget->tag, "focusable"))
            lm_umg_set(&widget->tag, "focusable", "false", LM_PROVENANCE_DEFAULTED);
    }
    set_script(&widget->tag, "do", &run);
}

static void map_event(LmUmg *ui, LmUmgWidget *widget, const char *event, const char *delegate,
                      const char *attribute)
{
    LmGraphRun run = lm_graph_run_start(ui, widget);
    lm_graph_run_event(&run, event);
    lm_graph_run_listeners(&run, widget, delegate, 0);
    if (run.script->len > 0)
        set_script(&widget->tag, attribute, &run);
    else
        lm_graph_run_finish(&run);
}

static void map_back(LmUmg *ui, LmUmgWidget *widget)
{
    static const char function[] = "BP_OnHandleBackAction";
    LmGraphRun run = lm_graph_run_start(ui, widget);
    LmGraphFrame frame = lm_graph_frame(&run, widget->class, widget);
    LmPlace place = {NULL};
    run.skips_delays = true;
    if (lm_graph_find_entry(&frame.class, function)) {
        lm_graph_run_event(&run, function);
        const char *is_handled = lm_graph_nodes(frame.class->graphs->results, function)->len > 0
                                     ? lm_graph_result(&frame, function, "ReturnValue").text
                                     : "false";
        if (!is_handled)
            lm_graph_add_opaque(&run, run.place,
                                _("Whether it then deactivates is only known while the game runs."));
        else if (!lm_unreal_same(is_handled, "true"))
            lm_graph_add_command(
                &run, lm_unreal_project_printf(ui->project, "deactivate %s", lm_umg_word(ui, widget)));
    } else if (lm_unreal_class_names(widget->class, "NativeOnHandleBackAction", NULL, &place)) {
        lm_graph_add_opaque(&run, place, _("C++ handles its back action."));
    } else {
        lm_graph_run_finish(&run);
        return;
    }
    set_script(&widget->tag, "on-back", &run);
}

static void map_focus_target(LmUmg *ui, LmUmgWidget *widget)
{
    LmGraphRun look = {ui, widget};
    LmUnrealClass *class = widget->class;
    const LmGraphNode *entry = lm_graph_find_entry(&class, "BP_GetDesiredFocusTarget");
    LmPlace place = entry ? lm_graph_place(entry) : widget->tag.place;
    LmGraphValue target = lm_graph_focus_target(&look, widget);
    if (target.widget && lm_umg_contains(widget, target.widget))
        lm_umg_set_at(&widget->tag, "focus-target", lm_umg_word(ui, lm_umg_forward_focus(target.widget)),
                      LM_PROVENANCE_READ, place);
    else if (target.kind != LM_GRAPH_TEXT)
        lm_umg_add_unknown(widget, LM_UNKNOWN_FOCUS_TARGET, place,
                           _("Its graph works the target out while the game runs."));
    if (lm_unreal_class_names(widget->class, "NativeGetDesiredFocusTarget", NULL, &place))
        lm_umg_add_unknown(widget, LM_UNKNOWN_FOCUS_TARGET, place, _("C++ chooses the target."));
}

/* The struct comes from a Make node, or from the result's own pin when that is split into its members. */
static bool read_config(const LmGraphFrame *frame, const LmGraphNode *result, const char **values)
{
    const LmGraphPin *pin = lm_graph_input(result, "ReturnValue");
    const LmGraphPin *source = lm_graph_source(pin);
    if (!pin || (source && !lm_unreal_same(source->node->kind, "MakeStruct")))
        return false;
    for (guint i = 0; lm_umg_config_fields[i]; i++) {
        g_autofree char *name = g_strconcat(source ? "" : "ReturnValue_", lm_umg_config_fields[i], NULL);
        const LmGraphPin *field = lm_graph_input(source ? source->node : result, name);
        const char *text = field ? lm_graph_evaluate(frame, field).text : "";
        if (!text)
            return false;
        values[i] = *text ? text : NULL;
    }
    return true;
}

static void map_input_config(LmUmg *ui, LmUmgWidget *widget)
{
    static const char function[] = "BP_GetDesiredInputConfig";
    LmGraphRun look = {ui, widget};
    LmGraphFrame frame = lm_graph_frame(&look, widget->class, widget);
    const LmGraphNode *entry = lm_graph_find_entry(&frame.class, function);
    LmPlace place = widget->tag.place;
    if (lm_umg_map_lyra_config(widget))
        return;
    if (lm_unreal_class_names(widget->class, "GetDesiredInputConfig", NULL, &place))
        lm_umg_add_unknown(widget, LM_UNKNOWN_CONFIG, place, _("C++ chooses the config."));
    if (!entry)
        return;
    const GPtrArray *results = lm_graph_nodes(frame.class->graphs->results, function);
    const char *values[LM_UMG_N_CONFIG_FIELDS] = {NULL};
    if (results->len != 1 || !read_config(&frame, results->pdata[0], values) ||
        !lm_umg_set_config(&widget->tag, values, lm_graph_place(entry)))
        lm_umg_add_unknown(widget, LM_UNKNOWN_CONFIG, lm_graph_place(entry),
                           _("Its graph works the config out while the game runs."));
}

/* These functions decide by the key or button, and return whether they handled it. No command says that. */
static void map_raw_input(LmUmg *ui, LmUmgWidget *widget)
{
    static const struct {
        const char *function, *event;
    } overrides[] = {
        {"OnPreviewKeyDown", "KeyDown"},
        {"OnKeyDown", "KeyDown"},
        {"OnKeyUp", "KeyUp"},
        {"OnPreviewMouseButtonDown", "PointerDown"},
        {"OnMouseButtonDown", "PointerDown"},
        {"OnMouseButtonUp", "PointerUp"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(overrides); i++) {
        LmUnrealClass *class = widget->class;
        const LmGraphNode *entry = lm_graph_find_entry(&class, overrides[i].function);
        g_autofree char *native = g_strconcat("Native", overrides[i].function, NULL);
        LmPlace place = entry ? lm_graph_place(entry) : widget->tag.place;
        if (!entry && !lm_unreal_class_names(widget->class, native, "(", &place))
            continue;
        LmGraphRun run = lm_graph_run_start(ui, widget);
        run.place = place;
        lm_graph_add_opaque(&run, place,
                            lm_unreal_project_printf(ui->project, _("It overrides %s."),
                                                     entry ? overrides[i].function : native));
        add_handler(widget, overrides[i].event, &run);
        if (g_str_has_prefix(overrides[i].function, "OnPreview"))
            lm_umg_set(widget->tag.inner->pdata[widget->tag.inner->len - 1], "phase", "trickle",
                       LM_PROVENANCE_READ);
    }
}

/* Code registers the tabs, so the assets only tell which actions move between them (U19). */
static void map_tab_list(LmUmg *ui, LmUmgWidget *widget)
{
    static const char *const properties[][2] = {
        {"NextTabInputActionData", "NextTabEnhancedInputAction"},
        {"PreviousTabInputActionData", "PreviousTabEnhancedInputAction"}};
    for (guint i = 0;
         i < G_N_ELEMENTS(properties) && lm_uasset_bool(lm_umg_get(widget, "bAutoListenForInput"), false);
         i++) {
        const char *action = lm_umg_input_action(ui, widget, properties[i][0], properties[i][1]);
        if (!action)
            continue;
        LmUmgTag *binding = lm_umg_add_tag(&widget->tag, "binding", widget->tag.place);
        lm_umg_set(binding, "action", action, LM_PROVENANCE_READ);
        lm_umg_set(binding, "in-bar", "false", LM_PROVENANCE_DEFAULTED);
        LmGraphRun run = lm_graph_run_start(ui, widget);
        lm_graph_add_opaque(&run, widget->tag.place,
                            _("It selects another tab, but the tabs are only made while the game runs."));
        set_script(binding, "do", &run);
    }
}

void lm_umg_map_handlers(LmUmg *ui, LmUmgWidget *widget)
{
    map_click(ui, widget);
    if (lm_umg_is(widget, "CommonActivatableWidget")) {
        map_event(ui, widget, "BP_OnActivated", "BP_OnWidgetActivated", "on-activated");
        map_event(ui, widget, "BP_OnDeactivated", "BP_OnWidgetDeactivated", "on-deactivated");
        map_back(ui, widget);
        map_focus_target(ui, widget);
        map_input_config(ui, widget);
    }
    if (lm_umg_is(widget, "CommonTabListWidgetBase"))
        map_tab_list(ui, widget);
    if (widget->class->kind == LM_CLASS_ENGINE)
        return;
    LmGraphRun run = lm_graph_run_start(ui, widget);
    lm_graph_run_event(&run, "OnInitialized");
    lm_graph_run_event(&run, "Construct");
    add_handler(widget, "AttachToPanel", &run);
    map_raw_input(ui, widget);
}
