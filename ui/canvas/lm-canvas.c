#include "ui/canvas/lm-canvas-private.h"

#include "state/lm-tree.h"
#include "ui/widgets/lm-widgets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

G_DEFINE_FINAL_TYPE(LmCanvas, lm_canvas, ADW_TYPE_BIN)

static const char *choose_notice(const LmGlobalState *global)
{
    if (global->suspended)
        return _("Input is suspended, so it is dropped");
    return global->viewport_capture ? _("Mouse captured: clicks go to the game") : NULL;
}

static void show_notice(LmCanvas *self)
{
    const char *notice =
        self->is_picking ? NULL : choose_notice(lm_global(lm_session_get_world(self->session)));
    g_autofree char *markup = notice ? g_markup_escape_text(notice, -1) : NULL;
    lm_label_update(GTK_LABEL(self->notice), markup);
    gtk_widget_set_tooltip_text(self->notice, notice);
}

/* In Unity a menu is often `display: none` until a script shows it. Gives that element, if all else is blank.
 */
static LmIndex find_hidden_menu(const LmWorld *world)
{
    const LmGeometry *geometry = lm_world_geometry(world);

    if (world->document->format != LM_FORMAT_UXML || !geometry)
        return LM_NONE;
    for (LmIndex i = 0; i < geometry->n_boxes; i++)
        if (geometry->boxes[i].text || lm_is_clickable(world, geometry->boxes[i].element))
            return LM_NONE;
    for (LmIndex i = 0; i < geometry->n_boxes; i++)
        LM_FOR_CHILDREN (world, child, geometry->boxes[i].element)
            if (lm_element_state(world, child)->visibility == LM_COLLAPSED)
                return child;
    return LM_NONE;
}

static void offer_hidden_menu(LmCanvas *self, LmSessionChanges changes)
{
    if (!(changes & LM_CHANGED_STRUCTURE))
        return;

    const LmWorld *world = lm_session_get_world(self->session);
    LmIndex menu = find_hidden_menu(world);

    gtk_widget_set_visible(self->show_button, menu != LM_NONE);
    if (menu != LM_NONE) {
        g_autofree char *text = g_strdup_printf(_("%s is collapsed. Click to show it, as a script would."),
                                                lm_element_id(world, menu));
        gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->show_button))), text);
    }
}

static void show_hidden_menu(LmCanvas *self)
{
    const LmWorld *world = lm_session_get_world(self->session);
    LmIndex menu = find_hidden_menu(world);

    if (menu != LM_NONE)
        lm_session_inject(self->session, "set %s visibility visible", lm_element_id(world, menu));
}

static GtkWidget *show_button_new(LmCanvas *self)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "visible", FALSE, "halign",
                                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class(button, "suggested-action");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(show_hidden_menu), self);
    return button;
}

static void on_mode_changed(LmCanvas *self)
{
    self->is_picking = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->pick_button));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->picture), self->is_picking ? "crosshair" : NULL);
    lm_canvas_clear_pick(self);
    show_notice(self);
}

static void on_zoomed(LmCanvas *self)
{
    int percent = (int)roundf(100 * lm_picture_get_scale(self->picture));
    g_autofree char *label = lm_picture_is_fitted(self->picture) ? g_strdup_printf(_("Fit %d%%"), percent)
                                                                 : g_strdup_printf(_("%d%%"), percent);
    gtk_menu_button_set_label(GTK_MENU_BUTTON(self->zoom_button), label);
}

static void zoom(LmCanvas *self, float scale)
{
    lm_picture_zoom(self->picture, scale, lm_picture_get_centre(self->picture));
}

static void zoom_in(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    zoom(data, lm_picture_get_scale(LM_CANVAS(data)->picture) * LM_ZOOM_STEP);
}

static void zoom_out(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    zoom(data, lm_picture_get_scale(LM_CANVAS(data)->picture) / LM_ZOOM_STEP);
}

static void zoom_actual(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    zoom(data, 1);
}

static void zoom_fit(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    lm_picture_fit(LM_CANVAS(data)->picture);
}

static void zoom_selection(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    LmCanvas *self = data;
    LmIndex selected = lm_session_get_selected(self->session);
    const LmRect *rect =
        selected == LM_NONE ? NULL : lm_world_rect(lm_session_get_world(self->session), selected);
    if (rect)
        lm_picture_zoom_to(self->picture, rect);
    else
        lm_session_notify(self->session, _("Select an element that is drawn, to zoom to it"));
}

static void toggle_pick(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    LmCanvas *self = data;
    gtk_toggle_button_set_active(
        GTK_TOGGLE_BUTTON(self->is_picking ? self->inject_button : self->pick_button), TRUE);
}

static const GActionEntry actions[] = {
    {"zoom-in", zoom_in},         {"zoom-out", zoom_out},
    {"zoom-fit", zoom_fit},       {"zoom-selection", zoom_selection},
    {"zoom-actual", zoom_actual}, {"pick", toggle_pick},
};

static const struct {
    const char *action, *label, *accelerator, *trigger;
} commands[] = {
    {"canvas.zoom-in", N_("Zoom _In"), "<Control>plus", "<Control>plus|<Control>equal|<Control>KP_Add"},
    {"canvas.zoom-out", N_("Zoom _Out"), "<Control>minus", "<Control>minus|<Control>KP_Subtract"},
    {"canvas.zoom-fit", N_("_Fit"), "<Control>0", "<Control>0|<Control>KP_0"},
    {"canvas.zoom-actual", N_("_Actual Size"), NULL, NULL},
    {"canvas.zoom-selection", N_("Zoom to _Selection"), NULL, NULL},
    {"canvas.pick", NULL, NULL, "F4"},
};

static void add_commands(LmCanvas *self)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), actions, G_N_ELEMENTS(actions), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "canvas", G_ACTION_GROUP(group));
    gtk_widget_insert_action_group(self->tools, "canvas", G_ACTION_GROUP(group));

    g_autoptr(GMenu) menu = g_menu_new();
    GtkShortcutController *shortcuts = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_shortcut_controller_set_scope(shortcuts, GTK_SHORTCUT_SCOPE_MANAGED);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (commands[i].trigger)
            gtk_shortcut_controller_add_shortcut(
                shortcuts, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(commands[i].trigger),
                                            gtk_named_action_new(commands[i].action)));
        if (!commands[i].label)
            continue;
        g_autoptr(GMenuItem) item = g_menu_item_new(_(commands[i].label), commands[i].action);
        if (commands[i].accelerator)
            g_menu_item_set_attribute(item, "accel", "s", commands[i].accelerator);
        g_menu_append_item(menu, item);
    }
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(shortcuts));
    gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(self->zoom_button), G_MENU_MODEL(menu));
}

static void build_tools(LmCanvas *self)
{
    self->inject_button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Inject"), "active", TRUE, "has-frame", FALSE,
                     "tooltip-text", _("The mouse sends input to the layout (F4)"), NULL);
    self->pick_button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Pick"), "group", self->inject_button, "has-frame",
                     FALSE, "tooltip-text", _("The mouse selects, and lists everything under it (F4)"), NULL);
    self->zoom_button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "tooltip-text",
                     _("Zoom. On the canvas, Ctrl with the wheel zooms, and with a drag pans"), NULL);
    g_signal_connect_object(self->pick_button, "toggled", G_CALLBACK(on_mode_changed), self,
                            G_CONNECT_SWAPPED);
    self->tools =
        g_object_ref_sink(g_object_new(GTK_TYPE_BOX, "spacing", 2, "valign", GTK_ALIGN_CENTER, NULL));
    gtk_widget_add_css_class(self->tools, "pane-tools");
    gtk_box_append(GTK_BOX(self->tools), self->notice);
    gtk_box_append(GTK_BOX(self->tools), self->inject_button);
    gtk_box_append(GTK_BOX(self->tools), self->pick_button);
    gtk_box_append(GTK_BOX(self->tools), self->zoom_button);
}

static void lm_canvas_dispose(GObject *object)
{
    LmCanvas *self = LM_CANVAS(object);
    g_clear_handle_id(&self->hold_timer, g_source_remove);
    g_clear_object(&self->tools);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(lm_canvas_parent_class)->dispose(object);
}

static void lm_canvas_class_init(LmCanvasClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = lm_canvas_dispose;
}

static void lm_canvas_init(LmCanvas *self)
{
    self->notice =
        g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(self->notice, "canvas-notice");
    build_tools(self);
    add_commands(self);
}

GtkWidget *lm_canvas_get_tools(LmCanvas *self)
{
    return self->tools;
}

GBytes *lm_canvas_render_png(LmCanvas *self)
{
    return lm_picture_render_png(self->picture);
}

GtkWidget *lm_canvas_new(LmSession *session)
{
    LmCanvas *self = g_object_new(LM_TYPE_CANVAS, NULL);
    self->session = g_object_ref(session);
    self->picture = lm_picture_new(session);
    self->pick_list = lm_pick_list_new(session);
    gtk_accessible_update_property(
        GTK_ACCESSIBLE(self->picture), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Canvas"),
        GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
        _("The layout, drawn to scale. The arrow keys move the pointer, and Enter clicks or picks."), -1);
    GtkOverlay *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->picture, NULL);

    gtk_overlay_add_overlay(overlay, GTK_WIDGET(self->pick_list));
    gtk_overlay_set_clip_overlay(overlay, GTK_WIDGET(self->pick_list), TRUE);
    self->show_button = show_button_new(self);
    gtk_overlay_add_overlay(overlay, self->show_button);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(overlay));
    lm_canvas_add_controllers(self);
    g_signal_connect_object(self->picture, "zoomed", G_CALLBACK(on_zoomed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "changed", G_CALLBACK(show_notice), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "changed", G_CALLBACK(offer_hidden_menu), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "loaded", G_CALLBACK(lm_canvas_clear_pick), self, G_CONNECT_SWAPPED);
    show_notice(self);
    return GTK_WIDGET(self);
}
