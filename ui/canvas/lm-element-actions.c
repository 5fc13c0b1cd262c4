#include "ui/canvas/lm-element-actions.h"

#include <glib/gi18n-lib.h>

#include "state/lm-tree.h"
#include "ui/widgets/lm-breakpoint-menu.h"

enum {
    /* Each hidden sibling is a change, and so a line of the scenario. */
    MAX_SIBLINGS = 200
};

static bool can_hide(const LmWorld *world, LmIndex element)
{
    return element != LM_ROOT && lm_element_can_change(world, element);
}

void lm_element_toggle_shown(LmSession *session, LmIndex element)
{
    const LmWorld *world = lm_session_get_world(session);

    if (!can_hide(world, element))
        return;

    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(LmOverride));
    lm_override_shown(edits, lm_session_get_sim(session), element, !lm_element_is_shown(world, element));
    lm_session_override(session, (const LmOverride *)(gpointer)edits->data, edits->len);
}

void lm_element_toggle_siblings(LmSession *session, LmIndex element)
{
    LmSim *sim = lm_session_get_sim(session);
    const LmWorld *world = lm_sim_world(sim);
    g_autoptr(GArray) overrides = lm_overrides_list(sim);
    g_autoptr(GArray) hides = g_array_new(FALSE, FALSE, sizeof(LmOverride));
    g_autoptr(GArray) restores = g_array_new(FALSE, FALSE, sizeof(LmOverride));

    if (!can_hide(world, element) || lm_element_state(world, element)->parent == LM_NONE)
        return;
    LM_FOR_CHILDREN (world, sibling, lm_element_state(world, element)->parent) {
        const LmOverride *eye = lm_overrides_find_eye(overrides, sibling);

        if (hides->len > MAX_SIBLINGS) {
            lm_session_notify(session,
                              _("This element has too many siblings to hide one by one. Hide its parent."));
            return;
        }
        if (lm_element_is_shown(world, sibling) != (sibling == element))
            lm_override_shown(hides, sim, sibling, sibling == element);
        else if (eye && sibling != element)
            g_array_append_vals(restores, &(LmOverride){eye->kind, sibling, eye->name, NULL}, 1);
    }

    const GArray *edits = hides->len > 0 ? hides : restores;
    lm_session_override(session, (const LmOverride *)(gpointer)edits->data, edits->len);
}

static void run_action(GSimpleAction *action, GVariant *parameter, gpointer session)
{
    const char *name = g_action_get_name(G_ACTION(action));
    const LmWorld *world = lm_session_get_world(session);
    LmIndex element = lm_session_get_selected(session);

    if (element == LM_NONE)
        return;
    if (g_str_equal(name, "hide")) {
        lm_element_toggle_shown(session, element);
    } else if (g_str_equal(name, "hide-siblings")) {
        lm_element_toggle_siblings(session, element);
    } else if (g_str_equal(name, "why")) {
        lm_session_show_why(session, (LmQuestion){LM_ABOUT_ELEMENT, element, LM_NONE});
    } else if (g_str_equal(name, "source")) {
        lm_session_show_source(session, lm_element(world, element)->decl->place);
    } else {
        g_autofree char *id = lm_command_quote(lm_element_id(world, element));
        g_autofree char *notice = g_strdup_printf(_("Copied %s"), id);

        gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()), id);
        lm_session_notify(session, notice);
    }
}

static const struct {
    const char *name, *label, *key;
} commands[] = {
    {"hide", N_("_Hide or Show"), "h"},        {"hide-siblings", N_("Hide or Show Si_blings"), "<Shift>h"},
    {"copy-id", N_("_Copy Id"), "<Control>c"}, {"why", N_("_Why?"), "question"},
    {"source", N_("Show _Source"), NULL},
};

void lm_element_actions_attach(GtkWidget *widget, LmSession *session)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    GtkEventController *keys = gtk_shortcut_controller_new();

    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *action = g_strconcat("element.", commands[i].name, NULL);

        g_action_map_add_action_entries(G_ACTION_MAP(group), &(GActionEntry){commands[i].name, run_action}, 1,
                                        session);
        if (commands[i].key)
            gtk_shortcut_controller_add_shortcut(
                GTK_SHORTCUT_CONTROLLER(keys),
                gtk_shortcut_new(gtk_shortcut_trigger_parse_string(commands[i].key),
                                 gtk_named_action_new(action)));
    }
    gtk_widget_insert_action_group(widget, "element", G_ACTION_GROUP(group));
    gtk_widget_add_controller(widget, keys);
}

static void on_owner_destroyed(GtkWidget *popover)
{
    gtk_widget_unparent(popover);
}

void lm_element_menu_popup(GtkWidget *widget, LmSession *session, double x, double y)
{
    GtkPopover *popover = g_object_get_data(G_OBJECT(widget), "element-menu");
    g_autoptr(GMenu) menu = g_menu_new();
    LmRowData row = LM_ROW_DATA_INIT;

    row.element = lm_session_get_selected(session);
    if (row.element == LM_NONE)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *action = g_strconcat("element.", commands[i].name, NULL);
        g_autoptr(GMenuItem) item = g_menu_item_new(_(commands[i].label), action);

        if (commands[i].key)
            g_menu_item_set_attribute(item, "accel", "s", commands[i].key);
        g_menu_append_item(menu, item);
    }
    lm_breakpoints_offer(menu, lm_session_get_world(session), &row);
    if (!popover) {
        popover = g_object_new(GTK_TYPE_POPOVER_MENU, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
        gtk_widget_set_parent(GTK_WIDGET(popover), widget);
        g_object_set_data(G_OBJECT(widget), "element-menu", popover);
        g_signal_connect_object(widget, "destroy", G_CALLBACK(on_owner_destroyed), popover,
                                G_CONNECT_SWAPPED);
    }
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(popover), G_MENU_MODEL(menu));
    gtk_popover_set_pointing_to(popover, &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(popover);
}
