#include "ui/panes/lm-bindings-pane.h"

#include <glib/gi18n-lib.h>

#include "router/lm-router-rules.h"
#include "trace/lm-sentence.h"
#include "ui/widgets/lm-row-list.h"
#include "ui/widgets/lm-rows.h"

/* The order of the list. */
typedef enum {
    RANK_LIVE,
    RANK_LIVE_IN_GAME,
    RANK_NOT_LIVE,
    RANK_NOT_LIVE_IN_GAME,
    RANK_DETACHED,
} Rank;

typedef struct {
    LmIndex binding;
    Rank rank;
    bool is_changed;
} Line;

struct _LmBindingsPane {
    LmSessionPane parent_instance;
    GtkLabel *status;
    GtkMenuButton *scope_button;
    GSimpleAction *scope;
    LmRowList *list;
    GArray *lines;
};

G_DEFINE_FINAL_TYPE(LmBindingsPane, lm_bindings_pane, LM_TYPE_SESSION_PANE)

static Rank rank_of(const LmWorld *world, LmIndex binding)
{
    LmReason reason = lm_binding_verdict(world, binding).reason;
    bool is_games = lm_binding(world, binding)->element == LM_NONE;

    if (reason == LM_REASON_NONE)
        return is_games ? RANK_LIVE_IN_GAME : RANK_LIVE;
    if (reason == LM_REASON_DETACHED)
        return RANK_DETACHED;
    return is_games ? RANK_NOT_LIVE_IN_GAME : RANK_NOT_LIVE;
}

static bool is_live(Rank rank)
{
    return rank <= RANK_LIVE_IN_GAME;
}

static int by_rank(gconstpointer a, gconstpointer b)
{
    return (int)((const Line *)a)->rank - (int)((const Line *)b)->rank;
}

static void rebuild(LmBindingsPane *self)
{
    LmWorld *world = lm_session_get_world(lm_pane_session(self));
    guint n_bindings = world->bindings->len;
    guint n_live = 0;

    g_array_set_size(self->lines, n_bindings);
    lm_history_seek(world, lm_session_get_baseline(lm_pane_session(self)));
    for (guint i = 0; i < n_bindings; i++)
        g_array_index(self->lines, Line, i) = (Line){i, rank_of(world, i)};
    lm_history_seek(world, lm_session_get_cursor(lm_pane_session(self)));
    for (guint i = 0; i < n_bindings; i++) {
        Line *line = &g_array_index(self->lines, Line, i);
        Rank rank = rank_of(world, i);

        *line = (Line){i, rank, is_live(rank) != is_live(line->rank)};
        n_live += is_live(rank);
    }
    g_array_sort(self->lines, by_rank);

    g_autofree char *status = g_strdup_printf(_("%u live · %u not"), n_live, n_bindings - n_live);
    gtk_label_set_text(self->status, n_bindings ? status : _("none in this layout"));
}

static char *describe_live(const LmWorld *world, LmIndex binding)
{
    const LmBinding *record = lm_binding(world, binding);
    const char *owner = record->element == LM_NONE ? _("the game") : lm_element_id(world, record->element);
    char seconds[G_ASCII_DTOSTR_BUF_SIZE];

    if (lm_binding_action(world, binding)->hold > 0 && record->element != LM_NONE) {
        g_ascii_formatd(seconds, sizeof seconds, "%g", lm_binding_action(world, binding)->hold);
        return g_markup_printf_escaped(_("%s · hold %s s"), owner, seconds);
    }
    if (record->decl->event != LM_PRESSED)
        return g_markup_printf_escaped("%s · %s", owner, lm_key_event_names[record->decl->event]);
    return g_markup_printf_escaped(record->decl->persistent ? _("%s · persistent") : "%s", owner);
}

static void fill(gpointer pane, guint position, LmRowData *data)
{
    LmBindingsPane *self = pane;
    const LmWorld *world = lm_session_get_world(lm_pane_session(self));
    const Line *line = &g_array_index(self->lines, Line, position);
    const LmBinding *binding = lm_binding(world, line->binding);
    const LmActionDecl *action = lm_binding_action(world, line->binding);
    LmVerdict verdict = lm_binding_verdict(world, line->binding);

    data->title = lm_escape(action->name);
    data->is_dim = verdict.reason != LM_REASON_NONE;
    data->dot = data->is_dim ? LM_DOT_OFF : LM_DOT_LIVE;
    if (data->is_dim) {
        g_autofree char *sentence = lm_verdict_sentence(world, verdict, binding->element, LM_PLAIN);
        data->detail = lm_verdict_brief(world, verdict, binding->element, LM_MARKUP);
        data->tooltip = g_strjoin("\n", binding->name, sentence, NULL);
    } else {
        data->key = lm_action_key_for(action, lm_global(world)->input_method);
        if (action->n_keys == 0)
            data->badges[0] = (LmBadge){_("no key")};
        data->detail = describe_live(world, line->binding);
    }
    data->progress = lm_binding_hold_progress(world, line->binding);
    data->is_changed = line->is_changed;
    data->element = binding->element;
    data->is_current =
        data->element != LM_NONE && data->element == lm_session_get_selected(lm_pane_session(self));
    data->place = binding->decl->place;
    lm_row_data_ask(data, LM_ABOUT_BINDING, line->binding, LM_NONE);
}

static void show_scope(LmBindingsPane *self)
{
    LmBindingScope scope = lm_global(lm_session_get_world(lm_pane_session(self)))->binding_scope;
    const char *label = scope == LM_SCOPE_RECEIVING ? _("Unreal’s") : _("Leaf path");

    g_simple_action_set_state(self->scope, g_variant_new_string(lm_binding_scope_names[scope]));
    if (g_strcmp0(gtk_menu_button_get_label(self->scope_button), label) != 0)
        gtk_menu_button_set_label(self->scope_button, label);
}

static void lm_bindings_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmBindingsPane *self = LM_BINDINGS_PANE(pane);

    if (changes & LM_CHANGED_STRUCTURE) {
        rebuild(self);
        show_scope(self);
    }
    if (changes & (LM_CHANGED_CURSOR | LM_CHANGED_SELECTION))
        lm_row_list_update(self->list, self->lines->len);
}

static void on_scope_chosen(LmBindingsPane *self, GVariant *scope)
{
    lm_session_inject(lm_pane_session(self), "binding-scope %s", g_variant_get_string(scope, NULL));
}

static void lm_bindings_pane_finalize(GObject *object)
{
    LmBindingsPane *self = LM_BINDINGS_PANE(object);

    g_array_unref(self->lines);
    g_object_unref(self->scope);
    G_OBJECT_CLASS(lm_bindings_pane_parent_class)->finalize(object);
}

static void lm_bindings_pane_constructed(GObject *object)
{
    LmBindingsPane *self = LM_BINDINGS_PANE(object);
    LmSession *session = lm_pane_session(self);

    G_OBJECT_CLASS(lm_bindings_pane_parent_class)->constructed(object);
    self->list = lm_row_list_new(session, _("Bindings"), fill, self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
}

static void lm_bindings_pane_class_init(LmBindingsPaneClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    LM_SESSION_PANE_CLASS(klass)->update = lm_bindings_pane_update;
    G_OBJECT_CLASS(klass)->constructed = lm_bindings_pane_constructed;
    G_OBJECT_CLASS(klass)->finalize = lm_bindings_pane_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/panes/lm-bindings-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, LmBindingsPane, status);
    gtk_widget_class_bind_template_child(widget_class, LmBindingsPane, scope_button);
}

static void lm_bindings_pane_init(LmBindingsPane *self)
{
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    self->scope = g_simple_action_new_stateful("scope", G_VARIANT_TYPE_STRING, g_variant_new_string(""));
    g_signal_connect_swapped(self->scope, "activate", G_CALLBACK(on_scope_chosen), self);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(self->scope));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "bindings", G_ACTION_GROUP(actions));
}
