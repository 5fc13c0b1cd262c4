#include "ui/canvas/lm-picture.h"

#include "scene/lm-overlays.h"
#include "scene/lm-scene-paint.h"
#include "ui/session/lm-shown-path.h"
#include "ui/widgets/lm-palette.h"

#include <math.h>

#define MARGIN 18.0F
#define MAX_SCALE 16.0F
#define KEPT_IN_VIEW 48.0F

struct _LmPicture {
    GtkWidget parent_instance;
    LmSession *session;
    LmView view;
    bool is_fitted;
    LmPath *path; /* or NULL */
    LmIndex preview;
    bool has_sight;
    LmPoint sight;

    /* Listing the shapes is cheap and painting them is not, so the texture lasts until they differ. */
    bool is_outdated;
    LmScene *layout;
    GdkTexture *texture;
    guint zoomed_idle;
};

G_DEFINE_FINAL_TYPE(LmPicture, lm_picture, GTK_TYPE_WIDGET)

static guint zoomed_signal;

static void redraw(LmPicture *self)
{
    self->is_outdated = true;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean emit_zoomed(gpointer data)
{
    LM_PICTURE(data)->zoomed_idle = 0;
    g_signal_emit(data, zoomed_signal, 0);
    return G_SOURCE_REMOVE;
}

static float fitting_scale(const LmView *view, float width, float height, float margin)
{
    float across = MAX(view->width - 2 * margin, 1) / MAX(width, 1);
    return MIN(MIN(across, MAX(view->height - 2 * margin, 1) / MAX(height, 1)), MAX_SCALE);
}

static void set_view(LmPicture *self, float scale, LmPoint origin, bool is_fitted)
{
    const LmDocument *document = lm_session_get_document(self->session);
    LmView *view = &self->view;
    view->scale = scale;
    view->origin.x =
        roundf(MAX(KEPT_IN_VIEW - document->width * scale, MIN(origin.x, view->width - KEPT_IN_VIEW)));
    view->origin.y =
        roundf(MAX(KEPT_IN_VIEW - document->height * scale, MIN(origin.y, view->height - KEPT_IN_VIEW)));
    self->is_fitted = is_fitted;
    redraw(self);
    /* This may be an allocation, during which no label can change. */
    if (!self->zoomed_idle)
        self->zoomed_idle = g_idle_add_full(G_PRIORITY_DEFAULT, emit_zoomed, self, NULL);
}

static void show_rect(LmPicture *self, const LmRect *rect, float margin, bool is_fitted)
{
    float scale = fitting_scale(&self->view, rect->width, rect->height, margin);
    LmPoint origin = {self->view.width / 2 - (rect->x + rect->width / 2) * scale,
                      self->view.height / 2 - (rect->y + rect->height / 2) * scale};
    set_view(self, scale, origin, is_fitted);
}

void lm_picture_fit(LmPicture *self)
{
    const LmDocument *document = lm_session_get_document(self->session);
    show_rect(self, &(LmRect){0, 0, document->width, document->height}, MARGIN, true);
}

void lm_picture_zoom_to(LmPicture *self, const LmRect *rect)
{
    show_rect(self, rect, MIN(self->view.width, self->view.height) / 5, false);
}

void lm_picture_zoom(LmPicture *self, float scale, LmPoint spot)
{
    const LmDocument *document = lm_session_get_document(self->session);
    float least = MIN(1, fitting_scale(&self->view, document->width, document->height, MARGIN) / 2);
    scale = CLAMP(scale, least, MAX_SCALE);
    float ratio = scale / self->view.scale;
    LmPoint origin = self->view.origin;
    set_view(self, scale,
             (LmPoint){spot.x - (spot.x - origin.x) * ratio, spot.y - (spot.y - origin.y) * ratio}, false);
}

void lm_picture_pan(LmPicture *self, float dx, float dy)
{
    set_view(self, self->view.scale, (LmPoint){self->view.origin.x + dx, self->view.origin.y + dy}, false);
}

bool lm_picture_is_fitted(LmPicture *self)
{
    return self->is_fitted;
}

float lm_picture_get_scale(LmPicture *self)
{
    return self->view.scale;
}

LmPoint lm_picture_get_centre(LmPicture *self)
{
    return (LmPoint){self->view.width / 2, self->view.height / 2};
}

bool lm_picture_point_at(LmPicture *self, LmPoint spot, LmPoint *point)
{
    const LmDocument *document = lm_session_get_document(self->session);
    point->x = floorf((spot.x - self->view.origin.x) / self->view.scale);
    point->y = floorf((spot.y - self->view.origin.y) / self->view.scale);
    return point->x >= 0 && point->y >= 0 && point->x < document->width && point->y < document->height;
}

void lm_picture_set_sight(LmPicture *self, const LmPoint *spot)
{
    if (!spot && !self->has_sight)
        return;
    self->has_sight = spot != NULL;
    if (spot)
        self->sight = *spot;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void lm_picture_set_preview(LmPicture *self, LmIndex element)
{
    self->preview = element;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

GBytes *lm_picture_render_png(LmPicture *self)
{
    lm_session_flush(self->session);
    return lm_png_export(lm_session_get_world(self->session), self->path, lm_palette_is_dark());
}

static GdkTexture *render_texture(const LmScene *scene, const LmView *view, int density)
{
    cairo_surface_t *surface = lm_scene_rasterize(scene, view, density);
    int height = cairo_image_surface_get_height(surface);
    int stride = cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) bytes =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), (gsize)height * stride,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT, bytes,
                                  stride);
}

static void update_texture(LmPicture *self)
{
    int density = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    bool fits = self->texture && gdk_texture_get_width(self->texture) == (int)self->view.width * density &&
                gdk_texture_get_height(self->texture) == (int)self->view.height * density;
    if (fits && !self->is_outdated)
        return;
    self->is_outdated = false;
    self->view.dark = lm_palette_is_dark();
    g_autoptr(LmScene) former = self->layout;
    self->layout = lm_scene_new();
    lm_scene_add_layout(self->layout, lm_session_get_world(self->session), &self->view);
    if (fits && lm_scene_equal(former, self->layout))
        return;
    g_clear_object(&self->texture);
    self->texture = render_texture(self->layout, &self->view, density);
}

static void snapshot_sight(GtkSnapshot *snapshot, LmPoint at)
{
    static const GdkRGBA white = {1, 1, 1, 1};
    static const GdkRGBA black = {0, 0, 0, 1};
    float x = roundf(at.x);
    float y = roundf(at.y);
    gtk_snapshot_append_color(snapshot, &white, &GRAPHENE_RECT_INIT(x - 10, y - 1, 21, 3));
    gtk_snapshot_append_color(snapshot, &white, &GRAPHENE_RECT_INIT(x - 1, y - 10, 3, 21));
    gtk_snapshot_append_color(snapshot, &black, &GRAPHENE_RECT_INIT(x - 9, y, 19, 1));
    gtk_snapshot_append_color(snapshot, &black, &GRAPHENE_RECT_INIT(x, y - 9, 1, 19));
}

static void lm_picture_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LmPicture *self = LM_PICTURE(widget);
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, self->view.width, self->view.height);
    if (self->view.width < 1 || self->view.height < 1)
        return;
    update_texture(self);
    gtk_snapshot_append_texture(snapshot, self->texture, &bounds);

    g_autoptr(LmScene) marks = lm_scene_new();
    LmOverlayInput input = {lm_session_get_world(self->session), &self->view,
                            lm_session_is_stale(self->session) ? NULL : self->path,
                            lm_session_get_selected(self->session), self->preview};
    lm_scene_add_overlays(marks, &input,
                          LM_ROUTING_OVERLAYS | LM_OVERLAY_BIT(LM_OVERLAY_SELECTION) |
                              LM_OVERLAY_BIT(LM_OVERLAY_HIGHLIGHT));
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    lm_scene_paint(marks, cr);
    cairo_destroy(cr);
    if (self->has_sight)
        snapshot_sight(snapshot, self->sight);
}

static void lm_picture_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    LmPicture *self = LM_PICTURE(widget);
    if ((float)width == self->view.width && (float)height == self->view.height)
        return;
    self->view.width = (float)width;
    self->view.height = (float)height;
    if (self->is_fitted)
        lm_picture_fit(self);
    redraw(self);
}

static void on_loaded(LmPicture *self)
{
    g_clear_pointer(&self->path, lm_path_free);
    self->preview = LM_NONE;
    self->view.look = lm_look_of(lm_session_get_document(self->session));
    if (self->is_fitted || !lm_session_get_source(self->session)->keeps_place)
        lm_picture_fit(self);
}

static void on_changed(LmPicture *self, LmSessionChanges changes)
{
    if (changes & (LM_CHANGED_CURSOR | LM_CHANGED_TRACE)) {
        g_clear_pointer(&self->path, lm_path_free);
        self->path = lm_shown_path_new(self->session);
        redraw(self);
    } else if (changes & LM_CHANGED_SELECTION) {
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

static void lm_picture_dispose(GObject *object)
{
    LmPicture *self = LM_PICTURE(object);
    g_clear_handle_id(&self->zoomed_idle, g_source_remove);
    g_clear_pointer(&self->path, lm_path_free);
    g_clear_pointer(&self->layout, lm_scene_free);
    g_clear_object(&self->texture);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(lm_picture_parent_class)->dispose(object);
}

static void lm_picture_class_init(LmPictureClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = lm_picture_dispose;
    widget_class->snapshot = lm_picture_snapshot;
    widget_class->size_allocate = lm_picture_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "lmpicture");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    zoomed_signal =
        g_signal_new("zoomed", LM_TYPE_PICTURE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lm_picture_init(LmPicture *self)
{
    self->is_fitted = true;
    g_object_set(self, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE, "overflow", GTK_OVERFLOW_HIDDEN,
                 "width-request", 120, "height-request", 100, NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(redraw), self,
                            G_CONNECT_SWAPPED);
}

LmPicture *lm_picture_new(LmSession *session)
{
    LmPicture *self = g_object_new(LM_TYPE_PICTURE, NULL);
    self->session = g_object_ref(session);
    g_signal_connect_object(session, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    on_loaded(self);
    on_changed(self, LM_CHANGED_ALL);
    return self;
}
