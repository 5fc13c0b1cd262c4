/* What each call of the engine's or the project's C++ comes to (U12 to U14). */
#include "import/unreal/lm-graph.h"

#include "import/unreal/lm-unreal-engine.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct Call Call;

/* Returns the command, "" if the call does nothing, or NULL if an operand is not known. */
typedef const char *(*ReduceFunc)(const Call *call);

typedef struct {
    const char *name;
    LmCallEffect effect;
    ReduceFunc reduce; /* NULL for a call that no command can express */
    const char *word;  /* for `reduce` */
    const char *pin;
} CallInfo;

struct Call {
    const LmGraphFrame *frame;
    const LmGraphNode *node;
    const CallInfo *info;
    LmUmg *ui;
    LmGraphValue target;
};

#define COMMAND(call, ...) lm_unreal_project_printf((call)->ui->project, __VA_ARGS__)

static LmUmgWidget *target_widget(const Call *call)
{
    return lm_graph_to_widget(call->frame, call->target);
}

static LmUmgWidget *widget_on(const Call *call, const char *pin)
{
    return lm_graph_to_widget(call->frame, lm_graph_evaluate(call->frame, lm_graph_input(call->node, pin)));
}

/* A call shows the kind of a class whose source is missing. */
static void infer_kind(LmUmg *ui, LmUnrealClass *class, const char *engine_class)
{
    ui->is_stale |= lm_unreal_class_infer(ui->project, class, engine_class);
}

static bool is_activatable(LmUmg *ui, LmUnrealClass *class)
{
    infer_kind(ui, class, "CommonActivatableWidget");
    return lm_unreal_class_is(class, "CommonActivatableWidget");
}

static const char *reduce_activation(const Call *call)
{
    LmUmgWidget *widget = call->info->pin ? widget_on(call, call->info->pin) : target_widget(call);
    return widget && is_activatable(call->ui, widget->class)
               ? COMMAND(call, "%s %s", call->info->word, lm_umg_word(call->ui, widget))
               : NULL;
}

const char *lm_graph_tag(const LmGraphFrame *frame, const LmGraphPin *input)
{
    if (input->is_output ||
        !lm_unreal_same(lm_uasset_name(input->node->asset, input->type_object), "GameplayTag"))
        return NULL;
    g_autofree char *tag = lm_unreal_quoted_field(lm_graph_evaluate(frame, input).text, "TagName");
    return tag && *tag ? lm_unreal_project_keep(frame->run->ui->project, tag) : NULL;
}

LmUmgWidget *lm_graph_registered_layer(const LmGraphFrame *frame, const LmGraphNode *node, const char **tag)
{
    LmUmgWidget *container = NULL;
    *tag = NULL;
    for (guint i = 0; g_str_has_prefix(lm_graph_call_name(node), "Register") && i < node->pins->len; i++) {
        const LmGraphPin *pin = lm_graph_pin_at(node, i);
        LmUmgWidget *widget = !pin->is_output && lm_unreal_same(pin->category, "object")
                                  ? lm_graph_evaluate(frame, pin).widget
                                  : NULL;
        container = lm_umg_is_container(widget) ? widget : container;
        *tag = *tag ? *tag : lm_graph_tag(frame, pin);
    }
    return *tag ? container : NULL;
}

static bool is_push(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return strstr(lower, "push") || g_str_equal(lower, "bp_addwidget");
}

static LmUnrealClass *class_for_tag(const LmGraphFrame *frame, const char *tag)
{
    LmUnrealProject *project = frame->run->ui->project;
    g_autofree char *path = tag ? lm_unreal_config_class_for_tag(&project->config, tag) : NULL;
    return lm_unreal_class_find(project, NULL, path);
}

LmUnrealClass *lm_graph_pushed_class(const LmGraphFrame *frame, const LmGraphNode *node)
{
    if (!is_push(lm_graph_call_name(node)))
        return NULL;
    LmUnrealClass *only = NULL;
    for (guint i = 0; i < node->pins->len; i++) {
        const LmGraphPin *pin = lm_graph_pin_at(node, i);
        bool takes_class = !pin->is_output && LM_UNREAL_IS(pin->category, "class", "softclass");
        LmUnrealClass *class = takes_class ? lm_graph_evaluate(frame, pin).class
                                           : class_for_tag(frame, lm_graph_tag(frame, pin));
        if (class && only)
            return NULL;
        only = class ? class : only;
    }
    return only;
}

static LmUmgWidget *container_of(const Call *call)
{
    LmUmgWidget *target = call->target.widget;
    if (target && target->owner && !target->named &&
        lm_unreal_engine_has_path(lm_graph_call_owner(call->node)))
        infer_kind(call->ui, target->class, "CommonActivatableWidgetStack");
    if (lm_umg_is_container(target))
        return target;
    for (guint i = 0; i < call->node->pins->len; i++) {
        const char *tag = lm_graph_tag(call->frame, lm_graph_pin_at(call->node, i));
        LmUmgWidget *layer = tag && !class_for_tag(call->frame, tag) ? lm_umg_layer(call->ui, tag) : NULL;
        if (layer)
            return layer;
    }
    return call->ui->is_stale ? NULL : lm_umg_only_container(call->ui);
}

static const char *reduce_push(const Call *call)
{
    LmUnrealClass *class = lm_graph_pushed_class(call->frame, call->node);
    LmUmgWidget *container = class && is_activatable(call->ui, class) ? container_of(call) : NULL;
    if (!container)
        return NULL;
    LmUmgWidget *screen = lm_umg_screen(call->ui, class);
    lm_umg_note_push(container, screen);
    return COMMAND(call, "push %s %s", lm_umg_word(call->ui, container), lm_umg_word(call->ui, screen));
}

static const char *reduce_clear(const Call *call)
{
    LmUmgWidget *container = container_of(call);
    return container ? COMMAND(call, "clear %s", lm_umg_word(call->ui, container)) : NULL;
}

static const char *reduce_remove(const Call *call)
{
    LmUmgWidget *widget = target_widget(call);
    return widget ? COMMAND(call, "remove %s", lm_umg_word(call->ui, widget)) : NULL;
}

static const char *reduce_focus(const Call *call)
{
    LmUmgWidget *widget = target_widget(call);
    if (!widget)
        return call->target.kind == LM_GRAPH_TEXT ? "" : NULL;
    return COMMAND(call, "focus %s", lm_umg_word(call->ui, lm_umg_forward_focus(widget)));
}

static const char *reduce_set(const Call *call)
{
    LmUmgWidget *widget = target_widget(call);
    const char *text = lm_graph_text(call->frame, call->node, call->info->pin);
    const char *value = NULL;
    if (call->info->effect == LM_CALL_SETS_VISIBILITY)
        value = lm_umg_visibility_word(text);
    else if (text)
        value = lm_unreal_same(text, "true") ? "true" : "false";
    /* A CommonButton takes clicks through its inner button, whatever its own visibility says (U15). */
    if (lm_umg_is(widget, "CommonButtonBase") && lm_unreal_same(text, "SelfHitTestInvisible"))
        value = "visible";
    return widget && value
               ? COMMAND(call, "set %s %s %s", lm_umg_word(call->ui, widget), call->info->word, value)
               : NULL;
}

static const char *reduce_switch(const Call *call)
{
    LmUmgWidget *switcher = target_widget(call);
    const LmGraphPin *pin = lm_graph_input(call->node, call->info->pin);
    LmGraphValue value = lm_graph_evaluate(call->frame, pin);
    if (switcher && !switcher->named)
        infer_kind(call->ui, switcher->class, "WidgetSwitcher");
    if (!switcher || !lm_umg_is_switcher(switcher) || value.kind == LM_GRAPH_UNKNOWN)
        return NULL;
    guint64 index = value.text ? g_ascii_strtoull(value.text, NULL, 10) : G_MAXUINT64;
    LmUmgWidget *page = index < switcher->children->len ? LM_UMG_CHILD(switcher, index)
                                                        : lm_graph_to_widget(call->frame, value);
    if (!page || page->parent != switcher)
        return value.text || page ? "" : NULL;
    return COMMAND(call, "select %s %s", lm_umg_word(call->ui, switcher), lm_umg_word(call->ui, page));
}

static const char *reduce_add(const Call *call)
{
    LmUnrealClass *class = call->target.kind == LM_GRAPH_NEW_OBJECT ? call->target.class : NULL;
    if (!class || (!lm_unreal_class_is(class, "UserWidget") && lm_unreal_class_is(class, "Widget")))
        return NULL;
    /* A host is on the screen from the start. */
    if (g_ptr_array_find(call->ui->hosts, class, NULL))
        return "";
    const char *order = lm_graph_text(call->frame, call->node, "ZOrder");
    gint64 z = order ? g_ascii_strtoll(order, NULL, 10) : 0;
    const char *screen = lm_umg_word(call->ui, lm_umg_screen(call->ui, class));
    return z == 0 ? COMMAND(call, "add-to-viewport %s", screen)
                  : COMMAND(call, "add-to-viewport %s %d", screen, (int)CLAMP(z, -1000000, 1000000));
}

static const char *reduce_input_mode(const Call *call)
{
    LmUmgWidget *focus = widget_on(call, "InWidgetToFocus");
    return COMMAND(call, "input-mode %s%s%s", call->info->word, focus ? " " : "",
                   focus ? lm_umg_word(call->ui, lm_umg_forward_focus(focus)) : "");
}

static const char *reduce_leave(const Call *call)
{
    return "leave";
}

static const CallInfo calls[] = {
    {"ActivateWidget", LM_CALL_ROUTES, reduce_activation, "activate"},
    {"DeactivateWidget", LM_CALL_ROUTES, reduce_activation, "deactivate"},
    {"PopContentFromLayer", LM_CALL_ROUTES, reduce_activation, "deactivate", "ActivatableWidget"},
    {"BP_AddWidget", LM_CALL_ROUTES, reduce_push},
    {"ClearWidgets", LM_CALL_ROUTES, reduce_clear},
    {"RemoveFromParent", LM_CALL_ROUTES, reduce_remove},
    {"RemoveFromViewport", LM_CALL_ROUTES, reduce_remove},
    {"SetFocus", LM_CALL_FOCUSES, reduce_focus},
    {"SetKeyboardFocus", LM_CALL_FOCUSES, reduce_focus},
    {"SetUserFocus", LM_CALL_FOCUSES, reduce_focus},
    {"SetVisibility", LM_CALL_SETS_VISIBILITY, reduce_set, "visibility", "InVisibility"},
    {"SetIsEnabled", LM_CALL_SETS_ENABLED, reduce_set, "enabled", "bInIsEnabled"},
    {"SetActiveWidgetIndex", LM_CALL_ROUTES, reduce_switch, NULL, "Index"},
    {"SetActiveWidget", LM_CALL_ROUTES, reduce_switch, NULL, "Widget"},
    {"AddToViewport", LM_CALL_ROUTES, reduce_add},
    {"AddToPlayerScreen", LM_CALL_ROUTES, reduce_add},
    {"SetInputMode_UIOnly", LM_CALL_SETS_INPUT_MODE, reduce_input_mode, "ui"},
    {"SetInputMode_UIOnlyEx", LM_CALL_SETS_INPUT_MODE, reduce_input_mode, "ui"},
    {"SetInputMode_GameOnly", LM_CALL_SETS_INPUT_MODE, reduce_input_mode, "game"},
    {"SetInputMode_GameAndUI", LM_CALL_SETS_INPUT_MODE, reduce_input_mode, "game-and-ui"},
    {"SetInputMode_GameAndUIEx", LM_CALL_SETS_INPUT_MODE, reduce_input_mode, "game-and-ui"},
    {"QuitGame", LM_CALL_ROUTES, reduce_leave},
    {"OpenLevel", LM_CALL_ROUTES, reduce_leave},
    {"OpenLevelBySoftObjectPtr", LM_CALL_ROUTES, reduce_leave},
    {"RemoveWidget", LM_CALL_ROUTES},
    {"RemoveAllWidgets", LM_CALL_ROUTES},
    {"SelectTabByID", LM_CALL_ROUTES},
    {"ClearChildren"},
};

static const CallInfo *find_call(const LmGraphNode *node)
{
    static const CallInfo push = {"", LM_CALL_ROUTES, reduce_push};
    static const CallInfo change_children = {""};
    const char *name = lm_graph_call_name(node);
    const char *owner = lm_graph_call_owner(node);
    for (guint i = 0; i < G_N_ELEMENTS(calls); i++) {
        /* A scene component has a SetVisibility too. */
        if (lm_unreal_same(name, calls[i].name))
            return calls[i].pin && !lm_graph_input(node, calls[i].pin) ? NULL : &calls[i];
    }
    if (g_str_has_prefix(name, "AddChild") || g_str_has_prefix(name, "RemoveChild"))
        return &change_children;
    return is_push(name) && !lm_unreal_engine_has_path(owner) ? &push : NULL;
}

LmCallEffect lm_graph_call_effect(const LmGraphNode *node)
{
    const CallInfo *info = find_call(node);
    return info ? info->effect : LM_CALL_OTHER;
}

/* The engine's own functions that graphs often call on their widget, and that leave input alone. */
static const char *const widget_functions[] = {"BindToAnimationFinished",
                                               "ClearSelection",
                                               "FlushAnimations",
                                               "ForceLayoutPrepass",
                                               "PauseAnimation",
                                               "PlaySound",
                                               "ReverseAnimation",
                                               "SetColorAndOpacity",
                                               "SetCursor",
                                               "SetForegroundColor",
                                               "SetIsSelected",
                                               "SetMinDimensions",
                                               "SetPadding",
                                               "SetPlaybackSpeed",
                                               "SetRenderOpacity",
                                               "SetRenderScale",
                                               "SetRenderTransform",
                                               "SetRenderTransformAngle",
                                               "SetRenderTranslation",
                                               "SetStyle",
                                               "SetToolTip",
                                               "SetToolTipText",
                                               "StopAllAnimations",
                                               "StopAnimation",
                                               "StopAnimationsAndLatentActions",
                                               "UnbindAllFromAnimationFinished",
                                               NULL};

/* A call on the Blueprint itself does not say which ancestor declares the function. */
static bool is_engine_call(const LmGraphFrame *frame, const LmGraphNode *node, LmPlace *place)
{
    const char *name = lm_graph_call_name(node);
    const char *owner = lm_graph_call_owner(node);
    if (lm_unreal_engine_has_path(owner))
        return true;
    LmUnrealClass *class =
        owner ? lm_unreal_class_find(frame->run->ui->project, node->asset, owner) : frame->class;
    if (g_str_has_prefix(name, "PlayAnimation") || lm_unreal_is_one_of(name, widget_functions))
        return !owner;
    return !lm_unreal_class_names(class, name, "(", place) && !owner && !lm_unreal_class_gap(class);
}

/* Adds the call's commands. Returns NULL, or a sentence on why they are not all that it does. */
static const char *reduce(const Call *call)
{
    LmUnrealProject *project = call->ui->project;
    const char *name = lm_graph_call_name(call->node);
    if (call->frame->run->n_conditions > 0)
        return lm_unreal_project_printf(project, _("It calls %s only under a condition, or later."), name);
    if (!call->info->reduce)
        return lm_unreal_project_printf(
            project, _("It calls %s, which changes widgets in a way that Leafmost does not follow."), name);

    /* A target pin can have several wires, and the call then runs for each. */
    const LmGraphPin *self = lm_graph_input(call->node, "self");
    guint n_wires = self ? self->wires->len : 0;
    const char *note = NULL;
    for (guint wire = 0; wire < MAX(n_wires, 1); wire++) {
        Call each = *call;
        each.target = n_wires > 0 ? lm_graph_evaluate_wire(call->frame, self, wire) : call->frame->self;
        const char *command = call->info->reduce(&each);
        if (command)
            lm_graph_add_command(call->frame->run, command);
        else
            note = lm_unreal_project_printf(
                project, _("It calls %s with a widget or value that is only known while the game runs."),
                name);
    }
    return note;
}

void lm_graph_run_native_call(const LmGraphFrame *frame, const LmGraphNode *node)
{
    LmUmg *ui = frame->run->ui;
    Call call = {frame, node, find_call(node), ui};
    LmPlace place = lm_graph_place(node);
    if (!call.info) {
        const char *tag = NULL;
        if (!is_engine_call(frame, node, &place) && !lm_graph_registered_layer(frame, node, &tag))
            lm_graph_add_opaque(frame->run, place,
                                lm_unreal_project_printf(
                                    ui->project,
                                    _("It calls %s, which is in C++ or in an asset that cannot be read."),
                                    lm_graph_call_name(node)));
        return;
    }
    const char *note = reduce(&call);
    if (note)
        lm_graph_add_opaque(frame->run, place, note);
    if (note || !g_hash_table_contains(ui->reached, node))
        g_hash_table_insert(ui->reached, (gpointer)node,
                            GINT_TO_POINTER(note ? LM_REACH_OPAQUE : LM_REACH_COMMAND));
}
