/* Records what may change a widget besides the handlers that were mapped, so that no finding rests on its
 * absence (U8, U29). */
#include "import/unreal/lm-graph.h"

#include <glib/gi18n-lib.h>

static void add_state(LmUmgWidget *widget, bool is_visibility, LmPlace place, const char *note)
{
    /* Nothing rests on the state of a text. */
    if (widget && !g_str_equal(widget->tag.name, "label"))
        lm_umg_add_unknown(widget, is_visibility ? LM_UNKNOWN_VISIBILITY : LM_UNKNOWN_ENABLED, place, note);
}

/* For code that may show or enable any widget of the tree. */
static void doubt_what_is_off(const LmUmgWidget *owner, LmPlace place, const char *note)
{
    GHashTableIter iter;
    gpointer value = NULL;
    for (g_hash_table_iter_init(&iter, owner->named); g_hash_table_iter_next(&iter, NULL, &value);) {
        LmUmgWidget *widget = value;
        if (LM_UNREAL_IS(lm_umg_attribute(&widget->tag, "visibility"), "collapsed", "hidden"))
            add_state(widget, true, place, note);
        if (lm_unreal_same(lm_umg_attribute(&widget->tag, "enabled"), "false"))
            add_state(widget, false, place, note);
    }
}

static void add_to_activatable(LmUmgWidget *widget, LmUnknownKind kind, LmPlace place, const char *note)
{
    while (widget && !lm_umg_is(widget, "CommonActivatableWidget"))
        widget = widget->parent;
    if (widget && (kind != LM_UNKNOWN_FOCUS_TARGET || !lm_umg_attribute(&widget->tag, "focus-target")))
        lm_umg_add_unknown(widget, kind, place, note);
}

static void look_at_call(LmUmg *ui, LmUmgWidget *widget, LmUnrealClass *class, const LmGraphNode *node)
{
    LmCallEffect effect = lm_graph_call_effect(node);
    if (effect == LM_CALL_OTHER)
        return;
    LmReach reach = GPOINTER_TO_INT(g_hash_table_lookup(ui->reached, node));
    LmPlace place = lm_graph_place(node);
    const char *note =
        lm_unreal_project_printf(ui->project, _("The graph %s calls %s, and the files do not tell when."),
                                 lm_graph_name(node), lm_graph_call_name(node));
    if (effect == LM_CALL_SETS_INPUT_MODE)
        lm_umg_add_fault(ui, LM_CHECK_INPUT_MODE_BESIDE_ROUTER, widget, place, lm_graph_call_name(node));
    if (reach == LM_REACH_COMMAND)
        return;
    if (effect == LM_CALL_FOCUSES)
        add_to_activatable(widget, LM_UNKNOWN_FOCUS_TARGET, place, note);
    if (effect == LM_CALL_ROUTES && reach == LM_REACH_NONE)
        lm_umg_add_unknown(widget, LM_UNKNOWN_HANDLERS, place, note);
    if (effect != LM_CALL_SETS_VISIBILITY && effect != LM_CALL_SETS_ENABLED)
        return;
    LmGraphRun look = {ui, widget};
    LmGraphFrame frame = lm_graph_frame(&look, class, widget);
    const LmGraphPin *self = lm_graph_input(node, "self");
    guint n_wires = self ? self->wires->len : 0;
    for (guint wire = 0; wire < MAX(n_wires, 1); wire++) {
        LmUmgWidget *target =
            n_wires > 0 ? lm_graph_to_widget(&frame, lm_graph_evaluate_wire(&frame, self, wire)) : widget;
        if (target)
            add_state(target, effect == LM_CALL_SETS_VISIBILITY, place, note);
        else
            doubt_what_is_off(widget, place, note);
    }
}

static bool animates_visibility(const LmUasset *asset)
{
    for (LmUassetRef ref = -1; lm_uasset_object(asset, ref); ref--)
        if (lm_unreal_same(lm_uasset_name(asset, ref), "MovieSceneVisibilityTrack"))
            return true;
    return false;
}

static void look_at_blueprint(LmUmg *ui, LmUmgWidget *widget, LmUnrealClass *class)
{
    LmUasset *asset = class->object.asset;
    LmPlace place = lm_uasset_place(asset, class->blueprint);
    LmUassetValue blueprint = lm_uasset_properties(asset, class->blueprint);
    for (LmUassetIter iter = lm_uasset_items(lm_uasset_get(blueprint, "Bindings"));
         lm_uasset_next_item(&iter);) {
        const char *property = lm_uasset_get_string(iter.value, "PropertyName");
        if (LM_UNREAL_IS(property, "Visibility", "bIsEnabled"))
            add_state(lm_umg_member(widget, lm_uasset_get_string(iter.value, "ObjectName")),
                      lm_unreal_same(property, "Visibility"), place,
                      _("A property binding works it out in each frame."));
    }
    if (animates_visibility(asset))
        doubt_what_is_off(widget, place, _("An animation may change it."));
    const LmGraphIndex *index = lm_graph_index(class);
    if (index->input_event)
        lm_umg_add_unknown(widget, LM_UNKNOWN_HANDLERS, lm_graph_place(index->input_event),
                           _("Its graph listens for a key or an input action."));
    for (guint i = 0; i < index->calls->len && ui->n_steps++ < LM_GRAPH_MAX_ALL_STEPS; i++)
        look_at_call(ui, widget, class, index->calls->pdata[i]);
    if (asset->is_damaged || ui->n_steps >= LM_GRAPH_MAX_ALL_STEPS)
        lm_umg_add_unknown(widget, LM_UNKNOWN_HANDLERS, place, _("Part of its Blueprint could not be read."));
}

static void look_at_cpp(LmUmg *ui, LmUmgWidget *widget)
{
    static const char *const routing[] = {"RegisterUIActionBinding", "OnClicked",        "NativeOnClicked",
                                          "DeactivateWidget",        "RemoveFromParent", NULL};
    LmPlace place = {NULL};
    for (const char *const *word = routing; *word; word++)
        if (lm_unreal_class_names(widget->class, *word, NULL, &place))
            lm_umg_add_unknown(widget, LM_UNKNOWN_HANDLERS, place,
                               lm_unreal_project_printf(ui->project, _("Its C++ uses %s."), *word));
    if (lm_unreal_class_names(widget->class, "SetFocus", NULL, &place) ||
        lm_unreal_class_names(widget->class, "SetUserFocus", NULL, &place) ||
        lm_unreal_class_names(widget->class, "SetKeyboardFocus", NULL, &place))
        add_to_activatable(widget, LM_UNKNOWN_FOCUS_TARGET, place, _("C++ sets the focus."));
    if (!widget->owner)
        return;
    if (lm_unreal_class_names(widget->owner->class, widget->name, "->SetVisibility", &place))
        add_state(widget, true, place, _("C++ sets it."));
    if (lm_unreal_class_names(widget->owner->class, widget->name, "->SetIsEnabled", &place))
        add_state(widget, false, place, _("C++ sets it."));
}

static void look_at_gap(LmUmg *ui, LmUmgWidget *widget, const LmUnrealClass *gap)
{
    LmPlace place = gap->object.file ? (LmPlace){gap->object.file} : widget->tag.place;
    const char *note = lm_unreal_project_printf(
        ui->project,
        gap->kind == LM_CLASS_UNREADABLE
            ? _("It derives from %s, whose asset cannot be read.")
            : _("It derives from the C++ class %s, whose source is not in the project."),
        gap->name);
    /* A button that nothing is known to handle has an opaque click already. */
    if (!LM_UNREAL_IS(widget->tag.name, "button", "label"))
        lm_umg_add_unknown(widget, LM_UNKNOWN_HANDLERS, place, note);
    if (widget->named)
        doubt_what_is_off(widget, place, note);
    if (!lm_umg_is(widget, "CommonActivatableWidget"))
        return;
    add_to_activatable(widget, LM_UNKNOWN_FOCUS_TARGET, place, note);
    if (!lm_umg_attribute(&widget->tag, "input-mode"))
        lm_umg_add_unknown(widget, LM_UNKNOWN_CONFIG, place, note);
}

void lm_umg_map_unknowns(LmUmg *ui, LmUmgWidget *widget)
{
    for (LmUnrealClass *class = widget->class; widget->named && class->kind == LM_CLASS_BLUEPRINT;
         class = class->parent)
        look_at_blueprint(ui, widget, class);
    look_at_cpp(ui, widget);
    const LmUnrealClass *gap = lm_unreal_class_gap(widget->class);
    if (gap)
        look_at_gap(ui, widget, gap);
}
