/* Which panes the window shows when, what it remembers, and whether its text can be read. */
#include <glib/gstdio.h>
#include <math.h>

#include "tests/ui/lm-harness.h"
#include "ui/canvas/lm-canvas.h"
#include "ui/inspector/lm-elements-pane.h"
#include "ui/panes/lm-answer-card.h"
#include "ui/panes/lm-config-pane.h"
#include "ui/panes/lm-path-pane.h"
#include "ui/panes/lm-queue-pane.h"
#include "ui/panes/lm-trace-pane.h"
#include "ui/panes/lm-tree-pane.h"
#include "ui/source/lm-source-page.h"

static bool is_shown(LmWindow *window, GType type)
{
    return gtk_widget_get_mapped(lm_test_find(window, type));
}

static graphene_rect_t bounds_of(LmWindow *window, gpointer widget)
{
    graphene_rect_t bounds;

    g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(window), &bounds));
    return bounds;
}

static void resize(LmWindow *window, int width, int height)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));

    lm_test_xdotool(window, "search --onlyvisible --name Leafmost$ windowsize --sync %d %d", width, height);
    for (int i = 0; i < 3; i++)
        lm_test_settle(window);
    g_assert_cmpint(gdk_surface_get_width(surface), ==, width);
}

static void test_five_views_fit_720p(void)
{
    GType views[] = {LM_TYPE_TREE_PANE, LM_TYPE_CONFIG_PANE, LM_TYPE_QUEUE_PANE, LM_TYPE_PATH_PANE};
    LmWindow *window = lm_test_open_example("shooter");

    resize(window, 1280, 720);
    lm_test_command(window, "down W");
    lm_test_command(window, "press Escape");
    for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
        GtkWidget *pane = lm_test_find(window, views[i]);
        GtkAdjustment *scroll =
            gtk_scrolled_window_get_vadjustment(lm_test_find(pane, GTK_TYPE_SCROLLED_WINDOW));
        graphene_rect_t bounds = bounds_of(window, pane);

        g_assert_true(gtk_widget_get_mapped(pane));
        g_assert_cmpfloat(bounds.origin.y + bounds.size.height, <=, 720);
        g_assert_cmpfloat(gtk_adjustment_get_upper(scroll), <=, gtk_adjustment_get_page_size(scroll));
    }
    lm_test_close(window);
}

static void test_narrow_window_has_one_sidebar(void)
{
    LmWindow *window = lm_test_open_example("shooter");
    GtkWidget *config = lm_test_find(window, LM_TYPE_CONFIG_PANE),
              *queue = lm_test_find(window, LM_TYPE_QUEUE_PANE);
    float right_column = bounds_of(window, queue).origin.x;

    resize(window, 730, 700);
    g_assert_cmpfloat(bounds_of(window, queue).origin.x, ==, bounds_of(window, config).origin.x);
    g_assert_cmpint(gtk_widget_get_width(config), >, 250);
    for (int i = 0; i < 2; i++) {
        int least = 0;

        gtk_widget_measure(gtk_widget_get_first_child(GTK_WIDGET(window)), GTK_ORIENTATION_HORIZONTAL, -1,
                           &least, NULL, NULL, NULL);
        g_assert_cmpint(least, <=, 720);
        lm_test_activate(window, "workspace");
    }
    resize(window, 1440, 900);
    g_assert_cmpfloat(bounds_of(window, queue).origin.x, ==, right_column);
    lm_test_close(window);
}

static void test_layout_without_activatables(void)
{
    LmWindow *window = lm_test_open_layout("<UXML><Button name='Play'/><Unheard/></UXML>");

    g_assert_true(is_shown(window, LM_TYPE_ELEMENTS_PANE));
    lm_assert_shows(window, LM_TYPE_WINDOW, "Unity rules");
    lm_assert_lacks(window, LM_TYPE_WINDOW, "Activatable Tree|Input Config|Bindings|Screen Map|Warning|Note");
    lm_test_activate(window, "open-example::shooter");
    g_assert_false(is_shown(window, LM_TYPE_ELEMENTS_PANE));
    lm_assert_shows(window, LM_TYPE_WINDOW, "(?s)Activatable Tree.*Input Config.*Screen Map.*Bindings");
    lm_test_close(window);
}

static void test_workspaces_keep_the_step_and_the_selection(void)
{
    LmWindow *window = lm_test_open_example("shooter");
    LmSession *session = lm_window_get_session(window);

    lm_test_command(window, "press Escape");
    lm_session_seek(session, 30);
    lm_session_select(session, 3);
    lm_test_xdotool(window, "key F4");
    g_assert_true(is_shown(window, LM_TYPE_ELEMENTS_PANE));
    g_assert_false(is_shown(window, LM_TYPE_TREE_PANE));
    lm_test_xdotool(window, "key w");
    lm_test_click(window, LM_TYPE_WINDOW, "Test Input");
    lm_assert_shows(window, LM_TYPE_WINDOW, "Keyboard on");
    g_assert_cmpint(lm_session_get_cursor(session), ==, 30);
    g_assert_cmpint(lm_session_get_selected(session), ==, 3);
    lm_assert_inputs(window, "press Escape\n");
    lm_test_close(window);
}

static void test_source_leaves_the_canvas(void)
{
    LmWindow *window = lm_test_open_example("shooter");

    lm_test_click(window, LM_TYPE_WINDOW, "Source");
    for (int i = 0; i < 2; i++) {
        g_assert_true(is_shown(window, LM_TYPE_SOURCE_PAGE));
        g_assert_true(is_shown(window, LM_TYPE_CANVAS));
        g_assert_true(is_shown(window, LM_TYPE_ANSWER_CARD));
        g_assert_true(is_shown(window, LM_TYPE_TRACE_PANE) == (i == 1));
        lm_test_activate(window, "source-beside");
    }
    lm_test_click(window, LM_TYPE_WINDOW, "Canvas");
    g_assert_false(is_shown(window, LM_TYPE_SOURCE_PAGE));
    lm_test_close(window);
}

static LmWindow *reopen(GtkApplication *application)
{
    LmWindow *window = lm_window_new(application);

    lm_window_recall(window);
    lm_window_open_example(window, "shooter");
    return lm_test_present(window);
}

static void test_state_is_remembered(void)
{
    static const char released[] =
        "[window]\nwidth=1300\nheight=800\nmaximized=false\nsource-beside=true\n"
        "[panes]\nrows=554\nleft=316\nright=779\nconfig=296\nqueue=316\npath=433\nsource=350\n";
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "leafmost", NULL);
    int width = 0, height = 0;

    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_free(lm_test_write("leafmost/window.ini", released));

    LmWindow *window = reopen(application);
    gtk_window_get_default_size(GTK_WINDOW(window), &width, &height);
    g_assert_cmpint(width, ==, 1300);
    g_assert_true(is_shown(window, LM_TYPE_SOURCE_PAGE));
    lm_test_click(window, LM_TYPE_WINDOW, "Input Config");
    g_assert_false(is_shown(window, LM_TYPE_CONFIG_PANE));
    lm_test_activate(window, "style::dark");
    gtk_window_close(GTK_WINDOW(window));
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);

    window = reopen(application);
    g_assert_false(is_shown(window, LM_TYPE_CONFIG_PANE));
    g_assert_true(adw_style_manager_get_dark(adw_style_manager_get_default()));
    lm_test_activate(window, "style::system");
    lm_test_close(window);
}

typedef struct {
    LmWindow *window;
    guint32 *pixels; /* of the whole window, as 0xAARRGGBB */
    int width, height;
    guint n_labels;
} Picture;

static Picture take_picture(LmWindow *window)
{
    GtkWidget *widget = GTK_WIDGET(window);
    Picture picture = {window, NULL, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
    GtkSnapshot *snapshot = gtk_snapshot_new();
    g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(widget);
    graphene_rect_t bounds = bounds_of(window, widget);

    gtk_snapshot_translate(snapshot, &bounds.origin);
    gdk_paintable_snapshot(paintable, snapshot, bounds.size.width, bounds.size.height);

    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    g_autoptr(GdkTexture) texture =
        gsk_renderer_render_texture(gtk_native_get_renderer(GTK_NATIVE(window)), node,
                                    &GRAPHENE_RECT_INIT(0, 0, (float)picture.width, (float)picture.height));
    picture.pixels = g_new(guint32, (gsize)picture.width * picture.height);
    gdk_texture_download(texture, (guchar *)picture.pixels, picture.width * sizeof(guint32));
    return picture;
}

/* The commonest colour under the label. False if it is not wholly in view. */
static bool find_background(const Picture *picture, GtkWidget *label, GdkRGBA *colour)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    graphene_rect_t box = bounds_of(picture->window, label);
    guint32 best = 0;
    guint most = 0;

    for (GtkWidget *above = gtk_widget_get_parent(label); above; above = gtk_widget_get_parent(above)) {
        graphene_rect_t clip = bounds_of(picture->window, above);
        if (!graphene_rect_contains_rect(&clip, &box))
            return false;
    }
    for (int y = (int)box.origin.y; y < (int)(box.origin.y + box.size.height); y++) {
        for (int x = (int)box.origin.x; x < (int)(box.origin.x + box.size.width); x++) {
            guint32 pixel = picture->pixels[y * picture->width + x];
            guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, GUINT_TO_POINTER(pixel))) + 1;

            g_hash_table_insert(counts, GUINT_TO_POINTER(pixel), GUINT_TO_POINTER(count));
            best = count > most ? pixel : best;
            most = MAX(most, count);
        }
    }
    *colour = (GdkRGBA){(float)(best >> 16 & 255) / 255, (float)(best >> 8 & 255) / 255,
                        (float)(best & 255) / 255, 1};
    return most > 0;
}

/* As WCAG 2 defines it, for `colour` painted over `under`. */
static double luminance(GdkRGBA colour, GdkRGBA under)
{
    const double weights[] = {0.2126, 0.7152, 0.0722};
    const double top[] = {colour.red, colour.green, colour.blue},
                 bottom[] = {under.red, under.green, under.blue};
    double sum = 0;

    for (int i = 0; i < 3; i++) {
        double value = top[i] * colour.alpha + bottom[i] * (1 - colour.alpha);
        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static void check_contrast(Picture *picture, GtkWidget *widget)
{
    GdkRGBA text, background;

    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) ||
        gtk_widget_get_native(widget) != GTK_NATIVE(picture->window))
        return;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        check_contrast(picture, child);
    if (!GTK_IS_LABEL(widget) || !*gtk_label_get_text(GTK_LABEL(widget)) ||
        !find_background(picture, widget, &background))
        return;
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &text);
    G_GNUC_END_IGNORE_DEPRECATIONS

    double front = luminance(text, background) + 0.05, back = luminance(background, background) + 0.05;
    double ratio = MAX(front, back) / MIN(front, back);
    g_test_message("%.2f %s", ratio, gtk_label_get_text(GTK_LABEL(widget)));
    if (ratio < 4.5)
        g_test_fail_printf("“%s” has a contrast of %.2f", gtk_label_get_text(GTK_LABEL(widget)), ratio);
    picture->n_labels++;
}

static void test_contrast(gconstpointer style)
{
    static const char *const actions[] = {"close-answer", "show-me", "forward::event", "workspace",
                                          "lessons"};
    LmWindow *window = lm_test_open_example("shooter");

    lm_test_activate(window, style);
    lm_session_select(lm_window_get_session(window), 3);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        lm_test_activate(window, actions[i]);
        /* Colours fade from one state to the next. */
        lm_test_spin(500);
        lm_test_settle(window);

        Picture picture = take_picture(window);
        check_contrast(&picture, GTK_WIDGET(window));
        g_assert_cmpuint(picture.n_labels, >, 10);
        g_free(picture.pixels);
    }
    lm_test_activate(window, "style::system");
    lm_test_close(window);
}

int main(int argc, char **argv)
{
    lm_test_init(&argc, &argv);
    g_test_add_func("/frame/720p", test_five_views_fit_720p);
    g_test_add_func("/frame/narrow", test_narrow_window_has_one_sidebar);
    g_test_add_func("/frame/no-activatables", test_layout_without_activatables);
    g_test_add_func("/frame/workspaces", test_workspaces_keep_the_step_and_the_selection);
    g_test_add_func("/frame/source", test_source_leaves_the_canvas);
    g_test_add_func("/frame/remembered", test_state_is_remembered);
    g_test_add_data_func("/frame/contrast-light", "style::light", test_contrast);
    g_test_add_data_func("/frame/contrast-dark", "style::dark", test_contrast);
    return lm_test_run();
}
