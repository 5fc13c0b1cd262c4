#include "ui/panes/lm-config-pane.h"

#include <glib/gi18n-lib.h>

#include "router/lm-router-rules.h"
#include "ui/widgets/lm-row-list.h"
#include "ui/widgets/lm-rows.h"

enum {
    /* So that a step costs no more in a very long input. */
    MAX_STEPS_READ = 20000
};

struct _LmConfigPane {
    LmSessionPane parent_instance;
    GtkLabel *status;
    LmRowList *list;
};

G_DEFINE_FINAL_TYPE(LmConfigPane, lm_config_pane, LM_TYPE_SESSION_PANE)

/* Each is indexed by its enum. */
static const char *const capture_words[] = {N_("no capture"), N_("captured"),
                                            N_("captured, with first click"), N_("captured while down"),
                                            N_("captured while right is down")};
static const char *const lock_words[] = {N_("not locked"), N_("locked on capture"), N_("always locked")};
static const char *const method_words[] = {N_("mouse and keyboard"), N_("gamepad"), N_("touch")};

static void add_value(GArray *rows, const char *title, LmFact fact, const char *first, const char *second)
{
    g_autofree char *value = g_strjoin(" · ", first, second, NULL);
    lm_row_data_ask(lm_rows_add(rows, title, value), LM_ABOUT_FACT, fact, LM_NONE);
}

static bool is_dump(const LmWorld *world)
{
    return world->document->format == LM_FORMAT_UNREAL_DUMP;
}

static const char *describe_mode(const LmWorld *world)
{
    switch (lm_global(world)->config.mode) {
    case LM_MODE_MENU:
        return lm_router_blocks_game(world) ? _("the game gets no keys") : _("capture lets keys through");
    case LM_MODE_GAME:
        return _("menu bindings are off");
    case LM_MODE_ALL:
        return _("menus first, then the game");
    default:
        return is_dump(world) ? _("not in the dump") : _("no config is in force");
    }
}

static void add_mode(GArray *rows, const LmWorld *world)
{
    LmMode mode = lm_global(world)->config.mode;
    LmRowData *row = lm_rows_add(rows, _("Mode"), describe_mode(world));

    row->badges[0] =
        mode == LM_MODE_UNSET ? (LmBadge){"unset"} : (LmBadge){lm_mode_names[mode], LM_COLOUR_ACTIVE_ROOT};
    lm_row_data_ask(row, LM_ABOUT_FACT, LM_FACT_MODE, LM_NONE);
}

/* The keys that the shown input has flushed, up to the history's position. */
static char *flushed_keys(LmSession *session)
{
    const LmWorld *world = lm_session_get_world(session);
    const LmInput *input = lm_sim_input(lm_session_get_sim(session), lm_session_get_shown_input(session));
    LmIndex end = MIN(input->end_step, world->history.position + 1);
    LmIndex start = MAX(MAX(input->first_step, world->history.first), end - MAX_STEPS_READ);
    GString *keys = g_string_new(NULL);

    for (LmIndex step = start; input->command && step < end; step++) {
        if (lm_step(world, step)->kind == LM_STEP_FLUSH)
            g_string_append_printf(keys, keys->len ? " %s" : "%s",
                                   lm_key_info(lm_step(world, step)->subject)->name);
    }
    return g_string_free(keys, keys->len == 0);
}

static void add_game_keys(GArray *rows, LmSession *session)
{
    const LmGlobalState *global = lm_global(lm_session_get_world(session));
    g_autofree char *held = lm_fact_read(lm_session_get_sim(session), LM_FACT_GAME_KEYS, LM_NONE);
    g_autofree char *flushed = flushed_keys(session);
    g_autofree char *note = flushed ? g_strdup_printf(_("%s released by the flush"), flushed) : NULL;

    add_value(rows, _("Game holds"), LM_FACT_GAME_KEYS, global->game_keys.length ? held : _("no keys"),
              global->flush_due && global->game_keys.length ? _("flush due") : note);
}

static void add_values(GArray *rows, LmSession *session)
{
    const LmGlobalState *global = lm_global(lm_session_get_world(session));
    const LmInputConfig *config = &global->config;

    add_mode(rows, lm_session_get_world(session));
    add_value(rows, _("Mouse"), LM_FACT_MOUSE_CAPTURE, _(capture_words[config->capture]),
              _(lock_words[config->lock]));
    add_value(rows, _("Cursor"), LM_FACT_CURSOR, global->cursor_hidden ? _("hidden") : _("shown"),
              global->viewport_capture ? _("the viewport has the mouse") : NULL);
    add_value(rows, _("Move · look"),
              config->ignore_look && !config->ignore_move ? LM_FACT_IGNORE_LOOK : LM_FACT_IGNORE_MOVE,
              config->ignore_move ? _("ignored") : _("allowed"),
              config->ignore_look ? _("ignored") : _("allowed"));
    lm_rows_add_fact(rows, lm_session_get_sim(session), _("Tags"), LM_FACT_MODE_TAGS, LM_NONE);
    add_game_keys(rows, session);
    if (global->suspended)
        lm_rows_add(rows, _("Input"), NULL)->badges[0] = (LmBadge){_("suspended"), LM_COLOUR_STOPPED};
}

static LmRowData *add_link(GArray *rows, int number, const char *name, const char *detail, bool wins)
{
    LmRowData *row = lm_rows_add(rows, NULL, NULL);

    row->title = g_markup_printf_escaped(wins ? "<b>%d  %s</b>" : "%d  %s", number, name);
    row->detail = lm_escape(detail);
    row->is_dim = !wins;
    lm_row_data_ask(row, LM_ABOUT_FACT, LM_FACT_CONFIG_SOURCE, LM_NONE);
    return row;
}

static void add_offer(GArray *rows, int number, const char *name, const LmInputConfig *config, LmPlace place)
{
    g_autofree char *detail = g_strdup_printf(_("%s, %s · line %u"), lm_mode_names[config->mode],
                                              _(capture_words[config->capture]), place.line);

    add_link(rows, number, name, detail, true)->place = place;
}

/* Where no node of the chain made an offer. */
static void add_fallback(GArray *rows, const LmWorld *world, int number)
{
    const LmGlobalState *global = lm_global(world);

    switch (global->source_kind) {
    case LM_REASON_DEFAULT_CONFIG:
        add_link(rows, number, _("The default config"), lm_rule_code(LM_R(24)), true);
        break;
    case LM_REASON_TABLE_CONFIG:
        add_link(rows, number, _("The domain table"), lm_rule_code(LM_R(25)), true);
        break;
    case LM_REASON_OWN_CONFIG:
        add_link(rows, number, lm_element_id(world, global->source), _("its config still stands"), true)
            ->element = global->source;
        break;
    case LM_REASON_DOMAIN_CONFIG:
        add_link(rows, number, world->document->domains[global->source].name, _("its config still stands"),
                 true);
        break;
    default:
        add_link(rows, number, _("Nothing offers a config"), NULL, false);
    }
}

static void add_chain(GArray *rows, const LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);
    int number = 1;

    lm_rows_add_heading(rows, _("Resolved from"));
    for (LmIndex node = global->resolved_leaf; node != LM_NONE && lm_node_state(world, node)->built;
         node = lm_node_state(world, node)->parent) {
        const LmElement *element = lm_element(world, node);
        LmOffer offer = lm_node_offer(world, node);
        /* Between a change of leaf and its resolution, an offer is not yet in force. */
        bool is_source = (gint32)offer.kind == global->source_kind && offer.source == global->source;

        if (offer.kind == LM_REASON_OWN_CONFIG && is_source)
            add_offer(rows, number++, element->id, offer.config, element->decl->place);
        else
            add_link(rows, number++, element->id,
                     offer.kind == LM_REASON_OWN_CONFIG ? _("not applied") : _("no opinion"), false);
        g_array_index(rows, LmRowData, rows->len - 1).element = node;

        if (offer.kind == LM_REASON_DOMAIN_CONFIG && is_source) {
            const LmDomainDecl *domain = &world->document->domains[offer.source];
            g_autofree char *name = g_strdup_printf(_("Domain %s"), domain->name);
            add_offer(rows, number, name, offer.config, domain->place);
        }
        if (offer.kind != LM_REASON_NO_OFFER && is_source)
            return;
    }
    add_fallback(rows, world, number);
}

static GArray *make_rows(LmSession *session)
{
    const LmWorld *world = lm_session_get_world(session);
    GArray *rows = lm_rows_new();

    /* The game has a config all the same, so the defaults must not pass for its values. */
    if (is_dump(world) && lm_global(world)->config.mode == LM_MODE_UNSET) {
        add_mode(rows, world);
        add_game_keys(rows, session);
        lm_rows_add(rows, _("A dump carries no input configs."), NULL)->is_dim = true;
        lm_rows_add(rows, _("Bindings of every mode can fire here."), NULL)->is_dim = true;
        return rows;
    }
    add_values(rows, session);
    add_chain(rows, world);
    return rows;
}

static void lm_config_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmConfigPane *self = LM_CONFIG_PANE(pane);

    if (!(changes & LM_CHANGED_CURSOR))
        return;
    gtk_label_set_text(self->status,
                       _(method_words[lm_global(lm_session_get_world(lm_pane_session(self)))->input_method]));
    lm_row_list_set_rows(self->list, lm_rows_make_marked(lm_pane_session(self), make_rows));
}

static void lm_config_pane_constructed(GObject *object)
{
    LmConfigPane *self = LM_CONFIG_PANE(object);
    LmSession *session = lm_pane_session(self);

    G_OBJECT_CLASS(lm_config_pane_parent_class)->constructed(object);
    self->list = lm_row_list_new(session, _("Input Config"), NULL, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
}

static void lm_config_pane_class_init(LmConfigPaneClass *klass)
{
    LM_SESSION_PANE_CLASS(klass)->update = lm_config_pane_update;
    G_OBJECT_CLASS(klass)->constructed = lm_config_pane_constructed;
}

static void lm_config_pane_init(LmConfigPane *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "pane");
    gtk_box_append(GTK_BOX(self), lm_pane_header_new(_("Input Config"), &self->status));
}
