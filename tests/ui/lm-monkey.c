#include "tests/ui/lm-monkey.h"

#include "tests/ui/lm-harness.h"
#include "ui/widgets/lm-row.h"

guint lm_monkey_below(LmMonkey *monkey, guint limit)
{
    return g_rand_int(monkey->rand) % MAX(limit, 1);
}

bool lm_monkey_chance(LmMonkey *monkey, guint percent)
{
    return lm_monkey_below(monkey, 100) < percent;
}

const char *lm_monkey_choose(LmMonkey *monkey, const char *const *choices)
{
    return choices[lm_monkey_below(monkey, g_strv_length((char **)choices))];
}

int lm_monkey_compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

char *lm_monkey_edit_text(LmMonkey *monkey, const char *text)
{
    static const char *const insertions[] = {"<button id='按钮' text='&lt;b> %s'/>", "<widget>", "\"", NULL};
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    guint n_lines = g_strv_length(lines);
    guint target = lm_monkey_below(monkey, n_lines);
    guint other = lm_monkey_below(monkey, n_lines);
    guint how = lm_monkey_below(monkey, 4);
    GString *edited = g_string_new(NULL);

    for (guint i = 0; i < n_lines; i++) {
        if (i == target && how > 0)
            g_string_append(edited, how == 1 ? lm_monkey_choose(monkey, insertions) : lines[other]);
        if ((i != target || how > 0) && (i != other || how != 2))
            g_string_append_printf(edited, "%s\n", lines[i]);
    }
    return g_string_free(edited, FALSE);
}

static void use_button(LmMonkey *monkey, gpointer button)
{
    g_signal_emit_by_name(button, "clicked");
}

static void use_check_button(LmMonkey *monkey, gpointer button)
{
    gtk_widget_activate(button);
}

static void use_row(LmMonkey *monkey, gpointer row)
{
    static const char *const actions[] = {"row.why", "row.last-change", "row.source", NULL};

    if (lm_monkey_chance(monkey, 10))
        lm_row_popup(row);
    else
        gtk_widget_activate_action(row, lm_monkey_choose(monkey, actions), NULL);
}

static void use_list(LmMonkey *monkey, gpointer list)
{
    guint n_items = g_list_model_get_n_items(G_LIST_MODEL(gtk_list_view_get_model(list)));

    if (n_items > 0)
        gtk_widget_activate_action(list, "list.activate-item", "u", lm_monkey_below(monkey, n_items));
}

static void use_list_box_row(LmMonkey *monkey, gpointer row)
{
    gtk_widget_activate(row);
}

static void use_drop_down(LmMonkey *monkey, gpointer list)
{
    gtk_drop_down_set_selected(
        list, lm_monkey_below(monkey, g_list_model_get_n_items(gtk_drop_down_get_model(list))));
}

static void use_entry(LmMonkey *monkey, gpointer entry)
{
    static const char *const texts[] = {"",           "e",    "click ", "why ",          "Escape",
                                        "help facts", "按钮", "<&%s",   "event KeyDown", "mode = menu",
                                        "R20",        NULL};

    gtk_editable_set_text(entry, lm_monkey_choose(monkey, texts));
    if (lm_monkey_chance(monkey, 60))
        g_signal_emit_by_name(entry, "activate");
}

void lm_monkey_edit_buffer(LmMonkey *monkey, GtkTextBuffer *buffer)
{
    GtkTextIter start, end;

    gtk_text_buffer_get_bounds(buffer, &start, &end);
    g_autofree char *text = gtk_text_buffer_get_text(buffer, &start, &end, TRUE);
    g_autofree char *edited = lm_monkey_edit_text(monkey, text);
    gtk_text_buffer_begin_user_action(buffer);
    gtk_text_buffer_delete(buffer, &start, &end);
    gtk_text_buffer_insert(buffer, &start, edited, -1);
    gtk_text_buffer_end_user_action(buffer);
}

static void use_text_view(LmMonkey *monkey, gpointer view)
{
    if (gtk_text_view_get_editable(view))
        lm_monkey_edit_buffer(monkey, gtk_text_view_get_buffer(view));
}

static void use_range(LmMonkey *monkey, gpointer range)
{
    GtkAdjustment *bounds = gtk_range_get_adjustment(range);
    double value =
        g_rand_double_range(monkey->rand, gtk_adjustment_get_lower(bounds), gtk_adjustment_get_upper(bounds));
    gboolean is_handled;

    g_signal_emit_by_name(range, "change-value", GTK_SCROLL_JUMP, value, &is_handled);
}

static void use_paned(LmMonkey *monkey, gpointer paned)
{
    gtk_paned_set_position(paned, gtk_paned_get_position(paned) + (int)lm_monkey_below(monkey, 400) - 200);
}

static void use_link(LmMonkey *monkey, gpointer label)
{
    g_auto(GStrv) parts = g_regex_split_simple("<a href=['\"]([^'\"]*)", gtk_label_get_label(label), 0, 0);
    gboolean is_handled;

    /* Addresses and the text between them take turns. */
    g_signal_emit_by_name(label, "activate-link",
                          parts[1 + 2 * lm_monkey_below(monkey, g_strv_length(parts) / 2)], &is_handled);
}

typedef struct {
    GType (*get_type)(void);
    void (*use)(LmMonkey *monkey, gpointer widget);
    guint weight;
} Hand;

static const Hand hands[] = {
    {gtk_button_get_type, use_button, 10},
    {gtk_check_button_get_type, use_check_button, 2},
    {lm_row_get_type, use_row, 4},
    {gtk_list_view_get_type, use_list, 4},
    {gtk_list_box_row_get_type, use_list_box_row, 2},
    {gtk_drop_down_get_type, use_drop_down, 1},
    {gtk_text_get_type, use_entry, 2},
    {gtk_text_view_get_type, use_text_view, 4},
    {gtk_range_get_type, use_range, 2},
    {gtk_paned_get_type, use_paned, 1},
    {gtk_label_get_type, use_link, 3},
};

static void collect(GtkWidget *widget, GType type, GPtrArray *found)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) ||
        !gtk_widget_get_can_target(widget) || GTK_IS_WINDOW_CONTROLS(widget))
        return;
    if (G_TYPE_CHECK_INSTANCE_TYPE(widget, type) &&
        (!GTK_IS_LABEL(widget) || (gtk_label_get_use_markup(GTK_LABEL(widget)) &&
                                   strstr(gtk_label_get_label(GTK_LABEL(widget)), "<a href="))))
        g_ptr_array_add(found, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        collect(child, type, found);
}

static GtkWidget *choose_widget(LmMonkey *monkey, gpointer top, GType type)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();

    collect(top, type, found);
    return found->len ? found->pdata[lm_monkey_below(monkey, found->len)] : NULL;
}

static const Hand *choose_hand(LmMonkey *monkey)
{
    for (;;) {
        const Hand *current = &hands[lm_monkey_below(monkey, G_N_ELEMENTS(hands))];
        if (lm_monkey_below(monkey, hands[0].weight) < current->weight)
            return current;
    }
}

static void report_use(GtkWidget *widget)
{
    g_autoptr(GString) path = g_string_new(G_OBJECT_TYPE_NAME(widget));

    while ((widget = gtk_widget_get_parent(widget))) {
        if (g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Lm"))
            g_string_append_printf(path, " in %s", G_OBJECT_TYPE_NAME(widget));
    }
    g_test_message("use %s", path->str);
}

/* A user cannot press what is scrolled out of the window, and GTK finds no monitor for its menu. */
static bool is_outside_window(GtkWidget *widget)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_native(widget));
    graphene_rect_t area =
        GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(window), gtk_widget_get_height(window));
    graphene_rect_t bounds;

    return !gtk_widget_compute_bounds(widget, window, &bounds) ||
           !graphene_rect_intersection(&area, &bounds, NULL);
}

void lm_monkey_use_widget(LmMonkey *monkey)
{
    const Hand *current = choose_hand(monkey);
    gpointer top = monkey->window;

    /* A row's own buttons and the tabs would otherwise be lost among the rest. */
    if (lm_monkey_chance(monkey, 15)) {
        current = &hands[0];
        top = choose_widget(monkey, top, GTK_TYPE_STACK_SWITCHER);
    }

    GtkWidget *widget = top ? choose_widget(monkey, top, current->get_type()) : NULL;
    if (!widget)
        return;
    report_use(widget);
    if (GTK_IS_MENU_BUTTON(gtk_widget_get_parent(widget)) && is_outside_window(widget)) {
        g_test_message("it is out of reach");
        return;
    }
    g_object_ref(widget);
    current->use(monkey, widget);
    g_object_unref(widget);
}

static void use_popover(LmMonkey *monkey, GtkWidget *popover)
{
    /* The type of a menu's items is not public. */
    GType type = GTK_IS_POPOVER_MENU(popover) ? g_type_from_name("GtkModelButton") : GTK_TYPE_BUTTON;
    GtkWidget *item = choose_widget(monkey, popover, type);
    const char *action = item ? gtk_actionable_get_action_name(GTK_ACTIONABLE(item)) : NULL;

    if (!item || lm_monkey_chance(monkey, 30) || g_strcmp0(action, "app.quit") == 0) {
        gtk_popover_popdown(GTK_POPOVER(popover));
        return;
    }
    g_test_message("choose %s", action ? action : G_OBJECT_TYPE_NAME(item));
    use_button(monkey, item);
}

void lm_monkey_answer_dialogs(LmMonkey *monkey)
{
    GtkWidget *popover = choose_widget(monkey, monkey->window, GTK_TYPE_POPOVER);

    if (popover) {
        g_object_ref(popover);
        use_popover(monkey, popover);
        g_object_unref(popover);
    }

    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);

        if (!window || LM_IS_WINDOW(window) || !gtk_widget_get_visible(GTK_WIDGET(window)))
            continue;
        lm_test_settle(monkey->window);
        GtkWidget *answer =
            ADW_IS_MESSAGE_DIALOG(window) ? choose_widget(monkey, window, GTK_TYPE_BUTTON) : NULL;
        g_test_message("%s %s", answer ? "answer" : "close", G_OBJECT_TYPE_NAME(window));
        if (answer)
            use_button(monkey, answer);
        else
            gtk_window_close(window);
    }
}

void lm_monkey_close_popovers(LmMonkey *monkey)
{
    GtkWidget *popover;

    while ((popover = choose_widget(monkey, monkey->window, GTK_TYPE_POPOVER)))
        gtk_popover_popdown(GTK_POPOVER(popover));
    lm_test_settle(monkey->window);
}
