#include "ui/widgets/lm-row.h"

#include <glib/gi18n-lib.h>

#include "base/lm-place.h"
#include "ui/widgets/lm-breakpoint-menu.h"

enum {
    INDENT = 14,
    MAX_INDENTS = 10,
    KEPT_CHARS = 9, /* a text this short is never cut */
    FIRST_COLUMN_WIDTH = 136,
    PART_SPACING = 6,
};

/* Parts are made when first needed, as most rows use few, and a list keeps two hundred rows. */
typedef enum {
    PART_FOLD,
    PART_DOT,
    PART_LEADING_KEY,
    PART_TITLE,
    PART_BADGE,
    PART_KEY,
    PART_PROGRESS,
    PART_ICON,
    PART_DETAIL,
    PART_END_BADGE,
    PART_WHY,
    N_PARTS,
} Part;

struct _LmRow {
    GtkBox parent_instance;
    LmSession *session;
    LmRowData data;
    GtkWidget *parts[N_PARTS];
    GtkWidget *menu;
    bool is_hovered;
    guint hover_source;
};

G_DEFINE_FINAL_TYPE(LmRow, lm_row, GTK_TYPE_BOX)

static guint fold_signal;

void lm_row_data_clear(LmRowData *data)
{
    g_free(data->title);
    g_free(data->detail);
    g_free(data->tooltip);
    *data = LM_ROW_DATA_INIT;
}

void lm_row_data_ask(LmRowData *data, LmAbout about, LmIndex index, LmIndex element)
{
    data->has_question = true;
    data->question = (LmQuestion){about, index, element};
}

static void emit_fold(LmRow *self)
{
    g_signal_emit(self, fold_signal, 0);
}

static GtkWidget *styled(GtkWidget *widget, const char *css_class)
{
    gtk_widget_add_css_class(widget, css_class);
    gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
    return widget;
}

static GtkWidget *new_text(float xalign)
{
    return g_object_new(GTK_TYPE_LABEL, "xalign", xalign, "ellipsize", PANGO_ELLIPSIZE_END,
                        "single-line-mode", TRUE, NULL);
}

static GtkWidget *new_part(LmRow *self, Part part)
{
    GtkWidget *widget;

    switch (part) {
    case PART_ICON:
        return styled(lm_icon_new(NULL), "row-icon");
    case PART_FOLD:
        widget = g_object_new(GTK_TYPE_BUTTON, "focusable", FALSE, "has-frame", FALSE, NULL);
        g_signal_connect_swapped(widget, "clicked", G_CALLBACK(emit_fold), self);
        return styled(widget, "fold");
    case PART_DOT:
        return styled(adw_bin_new(), "dot");
    case PART_TITLE:
        return styled(new_text(0), "row-title");
    case PART_LEADING_KEY:
    case PART_KEY:
        return styled(gtk_label_new(NULL), "key-cap");
    case PART_PROGRESS:
        return styled(gtk_progress_bar_new(), "row-progress");
    case PART_DETAIL:
        widget = new_text(1);
        gtk_widget_set_hexpand(widget, TRUE);
        return styled(widget, "detail");
    case PART_WHY:
        widget = g_object_new(GTK_TYPE_BUTTON, "label", _("Why?"), "focusable", FALSE, "action-name",
                              "row.why", "halign", GTK_ALIGN_END, NULL);
        return styled(widget, "why");
    default:
        return styled(new_text(0.5F), "badge");
    }
}

/* The part's widget if it is wanted, else NULL. */
static GtkWidget *show_part(LmRow *self, Part part, bool wanted)
{
    if (wanted && !self->parts[part]) {
        GtkWidget *before = NULL;
        for (Part each = 0; each < part; each++)
            before = self->parts[each] ? self->parts[each] : before;
        self->parts[part] = new_part(self, part);
        gtk_box_insert_child_after(GTK_BOX(self), self->parts[part], before);
    }
    if (self->parts[part])
        gtk_widget_set_visible(self->parts[part], wanted);
    return wanted ? self->parts[part] : NULL;
}

static GtkWidget *show_text(LmRow *self, Part part, const char *markup)
{
    GtkWidget *label = show_part(self, part, markup != NULL);

    if (markup && !g_str_equal(gtk_label_get_label(GTK_LABEL(label)), markup))
        gtk_label_set_markup(GTK_LABEL(label), markup);
    return label;
}

static GtkWidget *show_plain(LmRow *self, Part part, const char *text)
{
    g_autofree char *markup = text ? g_markup_escape_text(text, -1) : NULL;
    return show_text(self, part, markup);
}

static bool is_long(GtkLabel *label)
{
    return g_utf8_strlen(gtk_label_get_text(label), -1) > KEPT_CHARS;
}

static void show_title(LmRow *self, const char *markup, int indent)
{
    GtkLabel *label = GTK_LABEL(show_text(self, PART_TITLE, markup ? markup : ""));

    gtk_label_set_ellipsize(label, is_long(label) ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    gtk_widget_set_margin_start(GTK_WIDGET(label), indent);
}

static void show_marks(LmRow *self, const LmRowData *data)
{
    GtkWidget *fold = show_part(self, PART_FOLD, data->fold != LM_FOLD_NONE);
    GtkWidget *dot = show_part(self, PART_DOT, data->dot != LM_DOT_NONE);
    int indent = MIN(data->depth, MAX_INDENTS) * INDENT;

    if (fold) {
        const char *icon = data->fold == LM_FOLD_OPEN ? "lm-open-symbolic" : "lm-closed-symbolic";
        if (g_strcmp0(gtk_button_get_icon_name(GTK_BUTTON(fold)), icon) != 0) {
            gtk_button_set_icon_name(GTK_BUTTON(fold), icon);
            lm_set_accessible_name(fold, data->fold == LM_FOLD_OPEN ? _("Fold") : _("Unfold"));
        }
        gtk_widget_set_opacity(fold, data->fold == LM_FOLD_LEAF ? 0 : 1);
        gtk_widget_set_can_target(fold, data->fold != LM_FOLD_LEAF);
        gtk_widget_set_margin_start(fold, indent);
    }
    if (dot) {
        lm_set_css_class(dot, "idle", data->dot == LM_DOT_IDLE);
        lm_set_css_class(dot, "live", data->dot == LM_DOT_LIVE);
        gtk_widget_set_margin_start(dot, fold ? 0 : indent);
    }
    show_title(self, data->title, fold || dot ? 0 : indent);
}

static void show_tokens(LmRow *self, const LmRowData *data)
{
    for (int i = 0; i < LM_ROW_BADGES; i++) {
        GtkWidget *badge = show_plain(self, i == 0 ? PART_BADGE : PART_END_BADGE, data->badges[i].text);
        if (badge) {
            lm_set_colour(badge, data->badges[i].colour);
            lm_set_css_class(badge, "outlined", data->badges[i].outlined);
        }
    }

    GtkWidget *cap = show_plain(self, data->icon ? PART_LEADING_KEY : PART_KEY,
                                data->key ? lm_key_info(data->key)->cap : NULL);
    show_part(self, data->icon ? PART_KEY : PART_LEADING_KEY, false);
    if (cap)
        lm_key_cap_style(cap, data->key);

    GtkWidget *progress = show_part(self, PART_PROGRESS, data->progress > 0);
    if (progress)
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(progress), data->progress);
}

/* The title has first claim on the width, but leaves the detail its first few characters. */
static void show_detail(LmRow *self, const char *markup)
{
    GtkLabel *label = GTK_LABEL(show_text(self, PART_DETAIL, markup ? markup : ""));

    gtk_label_set_ellipsize(label, is_long(label) ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    gtk_label_set_width_chars(label, is_long(label) ? KEPT_CHARS : -1);
    gtk_label_set_max_width_chars(label, is_long(label) ? KEPT_CHARS : -1);
}

static void show_columns(LmRow *self, const LmRowData *data)
{
    GtkWidget *icon = show_part(self, PART_ICON, data->icon != NULL);
    int key_width = -PART_SPACING;

    if (icon && g_strcmp0(gtk_image_get_icon_name(GTK_IMAGE(icon)), data->icon) != 0)
        gtk_image_set_from_icon_name(GTK_IMAGE(icon), *data->icon ? data->icon : NULL);
    if (icon && data->key)
        gtk_widget_measure(self->parts[PART_LEADING_KEY], GTK_ORIENTATION_HORIZONTAL, -1, &key_width, NULL,
                           NULL, NULL);
    gtk_widget_set_size_request(self->parts[PART_TITLE], icon ? MAX(FIRST_COLUMN_WIDTH - key_width, -1) : -1,
                                -1);
    gtk_label_set_xalign(GTK_LABEL(self->parts[PART_DETAIL]), icon ? 0 : 1);
}

static void change_css_class(GtkWidget *widget, const char *former, const char *wanted)
{
    if (g_strcmp0(former, wanted) == 0)
        return;
    if (former)
        gtk_widget_remove_css_class(widget, former);
    if (wanted)
        gtk_widget_add_css_class(widget, wanted);
}

static void show_why(LmRow *self)
{
    show_part(self, PART_WHY, self->is_hovered && self->data.has_question);
}

void lm_row_set(LmRow *self, const LmRowData *data)
{
    GtkWidget *widget = GTK_WIDGET(self);

    change_css_class(widget, self->data.css_class, data->css_class);
    lm_row_data_clear(&self->data);
    self->data = *data;
    show_marks(self, data);
    show_tokens(self, data);
    show_detail(self, data->detail);
    show_columns(self, data);
    show_why(self);
    lm_set_css_class(widget, "section", data->is_heading);
    lm_set_css_class(widget, "dim", data->is_dim);
    lm_set_css_class(widget, "changed", data->is_changed);
    lm_set_css_class(widget, "current", data->is_current);
}

const LmRowData *lm_row_get(LmRow *self)
{
    return &self->data;
}

static void ask_why(GtkWidget *widget, const char *action, GVariant *parameter)
{
    LmRow *self = LM_ROW(widget);

    if (self->data.has_question)
        lm_session_show_why(self->session, self->data.question);
}

static void go_to_change(GtkWidget *widget, const char *action, GVariant *parameter)
{
    LmRow *self = LM_ROW(widget);

    if (self->data.has_question && self->data.question.about == LM_ABOUT_FACT)
        lm_session_seek_change(self->session, self->data.question.index, self->data.question.element);
}

static void show_source(GtkWidget *widget, const char *action, GVariant *parameter)
{
    lm_session_show_source(LM_ROW(widget)->session, LM_ROW(widget)->data.place);
}

void lm_row_popup(LmRow *self)
{
    g_autoptr(GMenu) menu = g_menu_new();

    if (self->data.has_question)
        g_menu_append(menu, _("_Why?"), "row.why");
    if (self->data.has_question && self->data.question.about == LM_ABOUT_FACT)
        g_menu_append(menu, _("Go to _Last Change"), "row.last-change");
    if (self->data.place.line || lm_place_is_exact(self->data.place))
        g_menu_append(menu, _("Show _Source"), "row.source");
    lm_breakpoints_offer(menu, lm_session_get_world(self->session), &self->data);
    if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) == 0)
        return;
    if (!self->menu) {
        self->menu = gtk_popover_menu_new_from_model(NULL);
        gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
    }
    gtk_popover_set_has_arrow(GTK_POPOVER(self->menu), FALSE);
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(self->menu), G_MENU_MODEL(menu));
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

/* On the release: a menu that opened during the press would leave the row looking pressed. */
static void on_right_click(LmRow *self, int n_presses, double x, double y, GtkGesture *click)
{
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    lm_row_popup(self);
}

static gboolean show_hover(gpointer data)
{
    LmRow *self = data;

    self->hover_source = 0;
    show_why(self);
    return G_SOURCE_REMOVE;
}

/* A list that hides the hovered row hands the pointer on in mid-layout, when rows must not change. */
static void on_hover(LmRow *self, GParamSpec *property, GtkEventControllerMotion *motion)
{
    self->is_hovered = gtk_event_controller_motion_contains_pointer(motion);
    if (!self->hover_source && self->session)
        self->hover_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, show_hover, self, NULL);
}

static bool is_cut_short(GtkWidget *label)
{
    return label && pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(label)));
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    LmRow *self = LM_ROW(widget);
    const LmRowData *data = &self->data;

    if (!data->title || !(is_cut_short(self->parts[PART_TITLE]) || is_cut_short(self->parts[PART_DETAIL]))) {
        gtk_tooltip_set_text(tooltip, data->tooltip);
        return data->tooltip != NULL;
    }

    g_autofree char *own = data->tooltip ? g_markup_escape_text(data->tooltip, -1) : NULL;
    g_autofree char *whole = g_strjoin("\n", data->title, data->detail, NULL);
    g_autofree char *markup = g_strjoin("\n", whole, own, NULL);
    gtk_tooltip_set_markup(tooltip, markup);
    return TRUE;
}

static void lm_row_dispose(GObject *object)
{
    LmRow *self = LM_ROW(object);

    g_clear_handle_id(&self->hover_source, g_source_remove);
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    g_clear_object(&self->session);
    lm_row_data_clear(&self->data);
    memset(self->parts, 0, sizeof self->parts);
    G_OBJECT_CLASS(lm_row_parent_class)->dispose(object);
}

static void lm_row_class_init(LmRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = lm_row_dispose;
    widget_class->query_tooltip = query_tooltip;
    gtk_widget_class_set_css_name(widget_class, "lmrow");
    gtk_widget_class_install_action(widget_class, "row.why", NULL, ask_why);
    gtk_widget_class_install_action(widget_class, "row.last-change", NULL, go_to_change);
    gtk_widget_class_install_action(widget_class, "row.source", NULL, show_source);
    fold_signal = g_signal_new("fold", LM_TYPE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lm_row_init(LmRow *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkGesture *click = gtk_gesture_click_new();

    self->data = LM_ROW_DATA_INIT;
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
    g_signal_connect_swapped(motion, "notify::contains-pointer", G_CALLBACK(on_hover), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_right_click), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}

GtkWidget *lm_row_new(LmSession *session)
{
    LmRow *self = g_object_new(LM_TYPE_ROW, NULL);

    self->session = g_object_ref(session);
    return GTK_WIDGET(self);
}
