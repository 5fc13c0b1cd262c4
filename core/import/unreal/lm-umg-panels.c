/* How each kind of panel lays out its children (U24, U25). Grids are in lm-umg-grids.c. */
#include "import/unreal/lm-umg-geometry.h"

static const char *const offsets[2][2] = {{"LayoutData.Offsets.Left", "LayoutData.Offsets.Right"},
                                          {"LayoutData.Offsets.Top", "LayoutData.Offsets.Bottom"}};

static void want(LmUmgWidget *panel, int axis, double size)
{
    panel->geometry.desired[axis] = MAX(panel->geometry.desired[axis], size);
}

static void measure_overlay(LmUmg *ui, LmUmgWidget *panel)
{
    for (guint i = 0; i < panel->children->len; i++)
        for (int axis = 0; axis < 2; axis++)
            want(panel, axis, lm_umg_outer_size(ui, LM_UMG_CHILD(panel, i), axis));
}

static void arrange_overlay(LmUmg *ui, LmUmgWidget *panel)
{
    for (guint i = 0; i < panel->children->len; i++)
        for (int axis = 0; axis < 2; axis++)
            lm_umg_fit(ui, LM_UMG_CHILD(panel, i), axis, 0, panel->geometry.size[axis]);
}

static double size_override(const LmUmgWidget *box, const char *property, double fallback)
{
    g_autofree char *flag = g_strconcat("bOverride_", property, NULL);
    return lm_uasset_bool(lm_umg_get(box, flag), false) ? lm_umg_length(lm_umg_get(box, property), 0)
                                                        : fallback;
}

static void measure_size_box(LmUmg *ui, LmUmgWidget *box)
{
    static const char *const properties[2][3] = {{"MinDesiredWidth", "MaxDesiredWidth", "WidthOverride"},
                                                 {"MinDesiredHeight", "MaxDesiredHeight", "HeightOverride"}};
    measure_overlay(ui, box);
    for (int axis = 0; axis < 2; axis++) {
        want(box, axis, size_override(box, properties[axis][0], 0));
        double most = size_override(box, properties[axis][1], LM_UMG_MAX_UNITS);
        box->geometry.desired[axis] =
            size_override(box, properties[axis][2], MIN(box->geometry.desired[axis], most));
    }
}

static double scale_of(const LmUmgWidget *box, const LmUmgWidget *child)
{
    const char *stretch = lm_uasset_string(lm_umg_get(box, "Stretch"), "ScaleToFit");
    const char *direction = lm_uasset_string(lm_umg_get(box, "StretchDirection"), NULL);
    double x = box->geometry.size[LM_AXIS_X] / MAX(child->geometry.desired[LM_AXIS_X], 1);
    double y = box->geometry.size[LM_AXIS_Y] / MAX(child->geometry.desired[LM_AXIS_Y], 1);
    if (g_str_has_prefix(stretch, "UserSpecified"))
        return lm_umg_length(lm_umg_get(box, "UserSpecifiedScale"), 1);
    double scale = lm_unreal_same(stretch, "ScaleToFit")    ? MIN(x, y)
                   : lm_unreal_same(stretch, "ScaleToFitX") ? x
                   : lm_unreal_same(stretch, "ScaleToFitY") ? y
                   : lm_unreal_same(stretch, "ScaleToFill") ? MAX(x, y)
                                                            : 1;
    return lm_unreal_same(direction, "DownOnly") ? MIN(scale, 1)
           : lm_unreal_same(direction, "UpOnly") ? MAX(scale, 1)
                                                 : scale;
}

static void arrange_scale_box(LmUmg *ui, LmUmgWidget *box)
{
    bool fills = lm_unreal_same(lm_uasset_string(lm_umg_get(box, "Stretch"), NULL), "Fill");
    double scale = box->children->len > 0 ? scale_of(box, LM_UMG_CHILD(box, 0)) : 1;
    scale = CLAMP(scale, 0.01, 100);
    box->geometry.inner_scale *= scale;
    for (guint i = 0; i < box->children->len; i++) {
        for (int axis = 0; axis < 2; axis++) {
            LmUmgWidget *child = LM_UMG_CHILD(box, i);
            lm_umg_fit(ui, child, axis, 0, box->geometry.size[axis] / scale);
            if (fills) {
                child->geometry.position[axis] = 0;
                child->geometry.size[axis] = box->geometry.size[axis];
            }
        }
    }
}

int lm_umg_flow_axis(const LmUmgWidget *widget)
{
    if (lm_umg_is(widget, "HorizontalBox"))
        return LM_AXIS_X;
    if (lm_umg_is(widget, "VerticalBox") || lm_umg_is(widget, "ListView"))
        return LM_AXIS_Y;
    if (!lm_umg_is(widget, "ScrollBox") && !lm_umg_is(widget, "StackBox"))
        return LM_NONE;
    const char *usual = lm_umg_is(widget, "ScrollBox") ? "Orient_Vertical" : "Orient_Horizontal";
    return lm_unreal_same(lm_uasset_string(lm_umg_get(widget, "Orientation"), usual), "Orient_Vertical")
               ? LM_AXIS_Y
               : LM_AXIS_X;
}

static void measure_box(LmUmg *ui, LmUmgWidget *box)
{
    int along = lm_umg_flow_axis(box);
    const char *items = lm_umg_attribute(&box->tag, "items");
    for (guint i = 0; i < box->children->len; i++) {
        box->geometry.desired[along] +=
            lm_umg_outer_size(ui, LM_UMG_CHILD(box, i), along) * (items ? g_ascii_strtod(items, NULL) : 1);
        want(box, !along, lm_umg_outer_size(ui, LM_UMG_CHILD(box, i), !along));
    }
}

/* A child's share of the room that is left, or 0 if it has its desired size. */
static double fill_weight(const LmUmgWidget *child)
{
    bool fills = lm_unreal_same(lm_uasset_get_string(child->slot, "Size.SizeRule"), "Fill") &&
                 !lm_umg_is_collapsed(child);
    double weight = fills ? lm_umg_length(lm_uasset_get(child->slot, "Size.Value"), 1) : 0;
    return MAX(weight, 0);
}

static void arrange_box(LmUmg *ui, LmUmgWidget *box)
{
    int along = lm_umg_flow_axis(box);
    double left_over = box->geometry.size[along];
    double weights = 0;
    for (guint i = 0; i < box->children->len; i++) {
        const LmUmgWidget *child = LM_UMG_CHILD(box, i);
        weights += fill_weight(child);
        left_over -= lm_umg_outer_size(ui, child, along) -
                     (fill_weight(child) > 0 ? child->geometry.desired[along] : 0);
    }
    double at = 0;
    for (guint i = 0; i < box->children->len; i++) {
        LmUmgWidget *child = LM_UMG_CHILD(box, i);
        LmUmgSlot slot = lm_umg_slot(ui, child);
        double weight = fill_weight(child);
        double length = slot.before[along] + slot.after[along] +
                        (weight > 0 ? MAX(left_over, 0) * weight / weights : child->geometry.desired[along]);
        lm_umg_fit(ui, child, along, at, length);
        lm_umg_fit(ui, child, !along, 0, box->geometry.size[!along]);
        child->geometry.cell_start = at;
        child->geometry.cell_end = at + length;
        at += lm_umg_is_collapsed(child) ? 0 : length;
    }
}

/* Places the children in lines, and gives the size that they cover. */
static void wrap_children(LmUmg *ui, LmUmgWidget *box, double *covered)
{
    int along = lm_unreal_same(lm_uasset_string(lm_umg_get(box, "Orientation"), NULL), "Orient_Vertical")
                    ? LM_AXIS_Y
                    : LM_AXIS_X;
    bool is_explicit = lm_uasset_bool(lm_umg_get(box, "bExplicitWrapSize"), false);
    double limit = is_explicit            ? lm_umg_length(lm_umg_get(box, "WrapSize"), 500)
                   : box->geometry.placed ? box->geometry.size[along]
                                          : LM_UMG_MAX_UNITS;
    double at[2] = {0, 0};
    for (guint i = 0; i < box->children->len; i++) {
        LmUmgWidget *child = LM_UMG_CHILD(box, i);
        double size[2] = {lm_umg_outer_size(ui, child, LM_AXIS_X), lm_umg_outer_size(ui, child, LM_AXIS_Y)};
        if (at[along] > 0 && at[along] + size[along] > limit + 0.5) {
            at[along] = 0;
            at[!along] = covered[!along] + lm_umg_component(lm_umg_get(box, "InnerSlotPadding"), !along, 0);
        }
        for (int axis = 0; axis < 2; axis++) {
            lm_umg_fit(ui, child, axis, at[axis], MAX(size[axis], child->geometry.desired[axis]));
            covered[axis] = MAX(covered[axis], at[axis] + size[axis]);
        }
        at[along] += size[along] + lm_umg_component(lm_umg_get(box, "InnerSlotPadding"), along, 0);
    }
}

static void measure_wrap_box(LmUmg *ui, LmUmgWidget *box)
{
    wrap_children(ui, box, box->geometry.desired);
}

static void arrange_wrap_box(LmUmg *ui, LmUmgWidget *box)
{
    wrap_children(ui, box, (double[2]){0, 0});
}

static void place_on_canvas(LmUmgWidget *child, int axis, double length)
{
    LmUassetValue slot = child->slot;
    double low = lm_umg_component(lm_uasset_get(slot, "LayoutData.Anchors.Minimum"), axis, 0);
    double high = lm_umg_component(lm_uasset_get(slot, "LayoutData.Anchors.Maximum"), axis, 0);
    double first = lm_umg_length(lm_uasset_get(slot, offsets[axis][0]), 0);
    double second = lm_umg_length(lm_uasset_get(slot, offsets[axis][1]), axis == LM_AXIS_X ? 100 : 30);
    LmUmgGeometry *geometry = &child->geometry;
    geometry->position[axis] = low * length + first;
    if (low != high) {
        geometry->size[axis] = high * length - second - geometry->position[axis];
        return;
    }
    geometry->size[axis] =
        lm_uasset_bool(lm_uasset_get(slot, "bAutoSize"), false) ? geometry->desired[axis] : second;
    geometry->position[axis] -=
        lm_umg_component(lm_uasset_get(slot, "LayoutData.Alignment"), axis, 0) * geometry->size[axis];
}

static void measure_canvas(LmUmg *ui, LmUmgWidget *canvas)
{
    for (guint i = 0; i < canvas->children->len; i++) {
        for (int axis = 0; axis < 2 && !lm_umg_is_collapsed(LM_UMG_CHILD(canvas, i)); axis++) {
            LmUmgWidget copy = *LM_UMG_CHILD(canvas, i);
            place_on_canvas(&copy, axis, 0);
            want(canvas, axis, copy.geometry.size[axis] + MAX(copy.geometry.position[axis], 0));
        }
    }
}

static int compare_z_order(gconstpointer a, gconstpointer b)
{
    double first = lm_uasset_number(lm_uasset_get((*(LmUmgWidget *const *)a)->slot, "ZOrder"), 0);
    double second = lm_uasset_number(lm_uasset_get((*(LmUmgWidget *const *)b)->slot, "ZOrder"), 0);
    return (first > second) - (first < second);
}

static void arrange_canvas(LmUmg *ui, LmUmgWidget *canvas)
{
    g_ptr_array_sort(canvas->children, compare_z_order);
    for (guint i = 0; i < canvas->children->len; i++)
        for (int axis = 0; axis < 2; axis++)
            place_on_canvas(LM_UMG_CHILD(canvas, i), axis, canvas->geometry.size[axis]);
}

/* A switcher counts as an overlay. It is as large as its largest page, so that each page fits. */
static const LmUmgPanel panels[] = {
    {"CanvasPanel", measure_canvas, arrange_canvas},
    {"HorizontalBox", measure_box, arrange_box},
    {"VerticalBox", measure_box, arrange_box},
    {"StackBox", measure_box, arrange_box},
    {"ScrollBox", measure_box, arrange_box},
    {"ListView", measure_box, arrange_box},
    {"WrapBox", measure_wrap_box, arrange_wrap_box},
    {"GridPanel", lm_umg_measure_grid, lm_umg_arrange_grid},
    {"UniformGridPanel", lm_umg_measure_grid, lm_umg_arrange_grid},
    {"SizeBox", measure_size_box, arrange_overlay},
    {"ScaleBox", measure_overlay, arrange_scale_box},
    {NULL, measure_overlay, arrange_overlay},
};

const LmUmgPanel *lm_umg_panel(const LmUmgWidget *widget)
{
    const LmUmgPanel *panel = panels;
    while (panel->engine_class && !lm_umg_is(widget, panel->engine_class))
        panel++;
    return panel;
}
