/* Turns the mouse and the keys on the canvas into input, selection, zoom and pan. */
#include "ui/canvas/lm-canvas-private.h"

#include "inspect/lm-element-tree.h"
#include "inspect/lm-point-stack.h"
#include "ui/canvas/lm-element-actions.h"

#include <math.h>

#define DRAG_THRESHOLD 5.0F
#define SIGHT_STEP 12.0F
#define PAN_STEP 60.0F

enum {
    HOLD_MILLISECONDS = 350
};

static bool is_inspecting(LmCanvas *self)
{
    return lm_session_is_inspecting(self->session);
}

static LmIndex element_at(LmCanvas *self, LmPoint spot, bool with_parts)
{
    const LmWorld *world = lm_session_get_world(self->session);
    LmPoint point;
    LmIndex element = lm_picture_point_at(self->picture, spot, &point)
                          ? lm_point_front_element(world, point.x, point.y)
                          : LM_NONE;

    return with_parts || lm_session_shows_parts(self->session) ? element
                                                               : lm_element_outside_parts(world, element);
}

/* A second pick at the same spot goes behind the first. */
static void pick(LmCanvas *self, LmPoint spot, bool may_go_behind)
{
    LmIndex element = LM_NONE;
    LmPoint point;

    if (lm_picture_point_at(self->picture, spot, &point) && may_go_behind &&
        hypotf(spot.x - self->last_pick.x, spot.y - self->last_pick.y) <= DRAG_THRESHOLD)
        element = lm_point_element_behind(lm_session_get_world(self->session), point.x, point.y,
                                          lm_session_get_selected(self->session),
                                          lm_session_shows_parts(self->session));
    if (element == LM_NONE)
        element = element_at(self, spot, false);
    self->last_pick = spot;
    lm_session_select_at(self->session, element, point);
    lm_canvas_point_at(self, element);
}

static void move_to(LmCanvas *self, LmPoint spot)
{
    LmPoint point;
    /* A drag that leaves the screen goes on along its edge, so that a slider can reach its end. */
    bool sends = lm_picture_point_at(self->picture, spot, &point) || self->drag == LM_DRAG_HOLD;

    self->spot = spot;
    self->has_spot = true;
    if (!is_inspecting(self) && sends)
        lm_session_move_pointer(self->session, point.x, point.y);
    if (is_inspecting(self) || lm_canvas_shows(self, LM_OVERLAY_NAVIGATION))
        lm_canvas_point_at(self, element_at(self, spot, lm_canvas_shows(self, LM_OVERLAY_NAVIGATION)));
}

/* Puts the layout's pointer there even while paused. False outside the viewport. */
static bool place_pointer(LmCanvas *self, LmPoint spot)
{
    LmPoint point;
    LmPoint now;
    if (!lm_picture_point_at(self->picture, spot, &point))
        return false;
    if (!lm_world_pointer(lm_session_get_world(self->session), &now.x, &now.y) || now.x != point.x ||
        now.y != point.y)
        lm_session_inject(self->session, "move %d %d", (int)point.x, (int)point.y);
    return true;
}

static void click(LmCanvas *self, LmPoint spot, LmKey button)
{
    LmPoint point;

    if (is_inspecting(self)) {
        pick(self, spot, button == LM_KEY_LEFT_MOUSE);
        if (button != LM_KEY_LEFT_MOUSE)
            lm_element_menu_popup(GTK_WIDGET(self), self->session, spot.x, spot.y);
        return;
    }
    if (button != LM_KEY_LEFT_MOUSE && place_pointer(self, spot))
        lm_session_inject(self->session, "press %s", lm_key_info(button)->name);
    else if (lm_picture_point_at(self->picture, spot, &point))
        lm_session_inject(self->session, "click %d %d", (int)point.x, (int)point.y);
}

/* A press that lasts or moves is no click: the layout gets it as down, moves and up. */
static void begin_hold(LmCanvas *self)
{
    g_clear_handle_id(&self->hold_timer, g_source_remove);
    if (lm_session_get_pace(self->session) == LM_PACE_RUNNING && place_pointer(self, self->drag_start)) {
        self->drag = LM_DRAG_HOLD;
        lm_session_press_key(self->session, self->button, false);
    }
}

static gboolean on_hold_timer(gpointer data)
{
    begin_hold(data);
    return G_SOURCE_REMOVE;
}

static void on_drag_begin(LmCanvas *self, double x, double y, GtkGesture *gesture)
{
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    GdkModifierType modifiers = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    gtk_widget_grab_focus(GTK_WIDGET(self->picture));
    self->drag_start = self->drag_last = (LmPoint){x, y};
    self->button = button == GDK_BUTTON_SECONDARY ? LM_KEY_RIGHT_MOUSE : LM_KEY_LEFT_MOUSE;
    bool pans =
        (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY) || modifiers & GDK_CONTROL_MASK;
    self->drag = pans ? LM_DRAG_PAN : LM_DRAG_UNDECIDED;
    g_clear_handle_id(&self->hold_timer, g_source_remove);
    if (!pans && !is_inspecting(self))
        self->hold_timer = g_timeout_add(HOLD_MILLISECONDS, on_hold_timer, self);
}

/* GTK repeats the last motion whenever widgets move, and that is not the user's doing. */
static bool has_moved(LmCanvas *self, LmPoint spot)
{
    return hypotf(spot.x - self->drag_last.x, spot.y - self->drag_last.y) > 0.01F;
}

static void on_drag_update(LmCanvas *self, double dx, double dy)
{
    LmPoint spot = {self->drag_start.x + dx, self->drag_start.y + dy};
    if (self->drag == LM_DRAG_UNDECIDED && hypot(dx, dy) > DRAG_THRESHOLD) {
        self->drag = LM_DRAG_PAN;
        if (!is_inspecting(self))
            begin_hold(self);
    }
    if (self->drag == LM_DRAG_HOLD && has_moved(self, spot))
        move_to(self, spot);
    if (self->drag == LM_DRAG_PAN)
        lm_picture_pan(self->picture, spot.x - self->drag_last.x, spot.y - self->drag_last.y);
    self->drag_last = spot;
}

static void on_drag_end(LmCanvas *self)
{
    LmDrag drag = self->drag;
    self->drag = LM_DRAG_NONE;
    g_clear_handle_id(&self->hold_timer, g_source_remove);
    if (drag == LM_DRAG_UNDECIDED)
        click(self, self->drag_start, self->button);
    else if (drag == LM_DRAG_HOLD)
        lm_session_release_key(self->session, self->button);
}

static void on_motion(LmCanvas *self, double x, double y)
{
    if (self->drag != LM_DRAG_NONE || !has_moved(self, (LmPoint){x, y}))
        return;
    self->drag_last = (LmPoint){x, y};
    lm_picture_set_sight(self->picture, NULL);
    move_to(self, self->drag_last);
}

/* A window that opens under the mouse must not count that as a move. */
static void on_enter(LmCanvas *self, double x, double y)
{
    if (self->drag != LM_DRAG_NONE)
        return;
    self->spot = self->drag_last = (LmPoint){x, y};
    self->has_spot = true;
}

static void on_leave(LmCanvas *self)
{
    lm_canvas_point_at(self, LM_NONE);
}

static gboolean on_scroll(LmCanvas *self, double dx, double dy, GtkEventController *controller)
{
    LmPoint spot = self->has_spot ? self->spot : lm_picture_get_centre(self->picture);
    if (is_inspecting(self) || gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK)
        lm_picture_zoom(self->picture, lm_picture_get_scale(self->picture) * powf(LM_ZOOM_STEP, (float)-dy),
                        spot);
    else if ((int)dy != 0 && place_pointer(self, spot))
        lm_session_inject(self->session, "wheel %d", (int)dy);
    return TRUE;
}

static void on_arrow(LmCanvas *self, float dx, float dy, GdkModifierType modifiers)
{
    if (modifiers & GDK_CONTROL_MASK) {
        lm_picture_pan(self->picture, -dx * PAN_STEP, -dy * PAN_STEP);
        return;
    }
    LmPoint centre = lm_picture_get_centre(self->picture);
    LmPoint spot = self->has_spot ? self->spot : centre;
    float step = modifiers & GDK_SHIFT_MASK ? 1 : SIGHT_STEP;
    spot = (LmPoint){CLAMP(spot.x + dx * step, 0, 2 * centre.x), CLAMP(spot.y + dy * step, 0, 2 * centre.y)};
    lm_picture_set_sight(self->picture, &spot);
    move_to(self, spot);
}

static gboolean on_key(LmCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
    int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    if (modifiers & GDK_ALT_MASK)
        return FALSE;
    if (dx || dy)
        on_arrow(self, (float)dx, (float)dy, modifiers);
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        click(self, self->has_spot ? self->spot : lm_picture_get_centre(self->picture), LM_KEY_LEFT_MOUSE);
    else if (key == GDK_KEY_Escape && is_inspecting(self) &&
             lm_session_get_selected(self->session) != LM_NONE)
        lm_session_select(self->session, LM_NONE);
    else
        return FALSE;
    return TRUE;
}

static void listen_to(LmCanvas *self, gpointer controller, const char *signal, GCallback callback)
{
    g_signal_connect_object(controller, signal, callback, self, G_CONNECT_SWAPPED);
}

void lm_canvas_add_controllers(LmCanvas *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL |
                                                                 GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    listen_to(self, drag, "drag-begin", G_CALLBACK(on_drag_begin));
    listen_to(self, drag, "drag-update", G_CALLBACK(on_drag_update));
    listen_to(self, drag, "drag-end", G_CALLBACK(on_drag_end));
    listen_to(self, motion, "motion", G_CALLBACK(on_motion));
    listen_to(self, motion, "enter", G_CALLBACK(on_enter));
    listen_to(self, motion, "leave", G_CALLBACK(on_leave));
    listen_to(self, scroll, "scroll", G_CALLBACK(on_scroll));
    listen_to(self, keys, "key-pressed", G_CALLBACK(on_key));
    GtkWidget *picture = GTK_WIDGET(self->picture);
    gtk_widget_add_controller(picture, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(picture, motion);
    gtk_widget_add_controller(picture, scroll);
    gtk_widget_add_controller(picture, keys);
}
