#include "ui/panes/lm-tree-pane.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "geometry/lm-flex-text.h"
#include "router/lm-router-rules.h"
#include "state/lm-tree.h"
#include "ui/widgets/lm-row-list.h"
#include "ui/widgets/lm-rows.h"

/* Estimates in pixels, for a pane of the usual width. */
enum {
    FONT_SIZE = 12,
    BADGE_FONT_SIZE = 10,
    BADGE_PADDING = 20,
    INDENT = 14,
    ROOM_FOR_NAME_AND_BADGES = 200,
};

typedef enum {
    LINE_HEADING, /* subject: a Heading */
    LINE_NO_NODES,
    LINE_DOMAIN,
    LINE_NODE,
    LINE_BADGES, /* of the node above, whose name leaves no room for them */
    LINE_CONTAINER,
    LINE_FACT,
} LineKind;

typedef enum {
    HEADING_ROOTS,
    HEADING_CONTAINERS,
    HEADING_FOCUS,
} Heading;

/* What a node's row shows of its state. */
enum {
    IS_BUILT = 1 << 0,
    IS_ACTIVE = 1 << 1,
    IS_RECEIVING = 1 << 2,
    IS_ACTIVE_ROOT = 1 << 3,
    IS_LEAFMOST = 1 << 4,
};

typedef struct {
    LineKind kind;
    LmIndex subject;
    int depth;
    guint look, former_look; /* at the cursor and at the baseline */
} Line;

struct _LmTreePane {
    LmSessionPane parent_instance;
    LmRowList *list;
    GArray *lines;
    GHashTable *folded; /* nodes */
    GArray *containers; /* among the first `n_scanned` elements */
    guint n_scanned;
};

G_DEFINE_FINAL_TYPE(LmTreePane, lm_tree_pane, LM_TYPE_SESSION_PANE)

static const char *const headings[] = {N_("Roots, front to back"), N_("Stacks and queues"),
                                       N_("Focus and pointer")};

static const struct {
    LmFact fact;
    const char *title;
} facts[] = {
    {LM_FACT_FOCUS, N_("Focus")},
    {LM_FACT_PICKED, N_("Under the pointer")},
    {LM_FACT_CAPTOR, N_("Pointer captor")},
};

static void add_line(LmTreePane *self, LineKind kind, LmIndex subject, int depth)
{
    g_array_append_vals(self->lines, &(Line){kind, subject, depth}, 1);
}

static void add_node(LmTreePane *self, const LmWorld *world, LmIndex node, int depth)
{
    const LmList *children = &lm_node_state(world, node)->children;

    add_line(self, LINE_NODE, node, depth);
    if (children->length == 0 || g_hash_table_contains(self->folded, GINT_TO_POINTER(node)))
        return;
    for (gint32 i = 0; i < children->length; i++)
        add_node(self, world, lm_list_get(world, children, i), depth + 1);
}

static int front_first(gconstpointer a, gconstpointer b, gpointer world)
{
    return lm_node_state(world, *(const LmIndex *)b)->layer -
           lm_node_state(world, *(const LmIndex *)a)->layer;
}

static void add_roots(LmTreePane *self, LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);
    g_autoptr(GArray) roots = g_array_new(FALSE, FALSE, sizeof(LmIndex));
    LmIndex domain = LM_NONE;

    for (gint32 i = 0; i < global->roots.length; i++)
        g_array_append_vals(roots, &(LmIndex){lm_list_get(world, &global->roots, i)}, 1);
    g_array_sort_with_data(roots, front_first, world);
    add_line(self, LINE_HEADING, HEADING_ROOTS, 0);
    if (roots->len == 0)
        add_line(self, LINE_NO_NODES, 0, 0);
    for (guint i = 0; i < roots->len; i++)
        add_node(self, world, g_array_index(roots, LmIndex, i), 0);

    for (gint32 i = 0; i < global->domain_roots.length; i++) {
        LmIndex root = lm_list_get(world, &global->domain_roots, i);
        if (lm_node_state(world, root)->domain != domain) {
            domain = lm_node_state(world, root)->domain;
            add_line(self, LINE_DOMAIN, domain, 0);
        }
        add_node(self, world, root, 0);
    }
}

static void add_containers(LmTreePane *self, const LmWorld *world)
{
    guint first = self->lines->len;

    for (; self->n_scanned < world->elements->len; self->n_scanned++) {
        if (lm_is_container(world, self->n_scanned))
            g_array_append_val(self->containers, self->n_scanned);
    }
    for (guint i = 0; i < self->containers->len; i++) {
        LmIndex container = g_array_index(self->containers, LmIndex, i);
        if (!lm_tree_is_attached(world, container))
            continue;
        if (self->lines->len == first)
            add_line(self, LINE_HEADING, HEADING_CONTAINERS, 0);
        add_line(self, LINE_CONTAINER, container, 0);
    }
}

static guint node_look(const LmWorld *world, LmIndex node, LmIndex leafmost)
{
    const LmNodeState *state = lm_node_state(world, node);

    if (!state->built)
        return 0;
    return IS_BUILT | (state->active ? IS_ACTIVE : 0) |
           (lm_node_is_receiving(world, node) ? IS_RECEIVING : 0) |
           (node == lm_global(world)->active_root ? IS_ACTIVE_ROOT : 0) |
           (node == leafmost ? IS_LEAFMOST : 0);
}

static guint fact_look(const LmSim *sim, LmFact fact, LmIndex element)
{
    g_autofree char *value = lm_fact_read(sim, fact, element);
    return g_str_hash(value);
}

/* Each call moves the looks of the one before to `former_look`. */
static void take_looks(LmTreePane *self, LmIndex step)
{
    LmSim *sim = lm_session_get_sim(lm_pane_session(self));
    LmWorld *world = lm_sim_world(sim);
    LmIndex leafmost = LM_NONE;

    lm_history_seek(world, step);
    for (guint i = 0; i < self->lines->len; i++) {
        Line *line = &g_array_index(self->lines, Line, i);

        line->former_look = line->look;
        if (line->kind == LINE_NODE && line->depth == 0) {
            const LmNodeState *root = lm_node_state(world, line->subject);
            leafmost = root->built && root->active ? lm_root_leafmost(world, line->subject) : LM_NONE;
        }
        if (line->kind == LINE_NODE)
            line->look = node_look(world, line->subject, leafmost);
        else if (line->kind == LINE_CONTAINER)
            line->look = fact_look(sim, LM_FACT_STACK, line->subject);
        else if (line->kind == LINE_FACT)
            line->look = fact_look(sim, facts[line->subject].fact, LM_NONE);
    }
}

static void choose_badges(const LmWorld *world, const Line *line, LmBadge *badge)
{
    bool is_receiving = line->look & IS_RECEIVING;

    if (line->look & IS_ACTIVE_ROOT)
        *badge++ = (LmBadge){line->look & IS_LEAFMOST ? _("root") : _("active root"), LM_COLOUR_ACTIVE_ROOT};
    else if (lm_element(world, line->subject)->decl->activatable->modal)
        *badge++ = (LmBadge){_("modal")};
    if (line->look & IS_LEAFMOST)
        *badge = (LmBadge){is_receiving ? _("leafmost") : _("would be leafmost"), LM_COLOUR_LEAFMOST,
                           !is_receiving};
}

static bool is_crowded(const LmWorld *world, const Line *line)
{
    LmBadge badges[LM_ROW_BADGES] = {0};

    choose_badges(world, line, badges);
    if (!badges[0].text)
        return false;

    float width = lm_text_estimate(lm_element_id(world, line->subject), FONT_SIZE, INFINITY).width;
    for (int i = 0; i < LM_ROW_BADGES && badges[i].text; i++)
        width += lm_text_estimate(badges[i].text, BADGE_FONT_SIZE, INFINITY).width + BADGE_PADDING;
    return width > (float)(ROOM_FOR_NAME_AND_BADGES - line->depth * INDENT);
}

static void add_badge_lines(LmTreePane *self, const LmWorld *world)
{
    g_autoptr(GArray) plain = g_steal_pointer(&self->lines);

    self->lines = g_array_sized_new(FALSE, FALSE, sizeof(Line), plain->len);
    for (guint i = 0; i < plain->len; i++) {
        Line line = g_array_index(plain, Line, i);

        g_array_append_val(self->lines, line);
        if (line.kind == LINE_NODE && is_crowded(world, &line)) {
            line.kind = LINE_BADGES;
            g_array_append_val(self->lines, line);
        }
    }
}

static void rebuild(LmTreePane *self)
{
    LmWorld *world = lm_session_get_world(lm_pane_session(self));

    g_array_set_size(self->lines, 0);
    add_roots(self, world);
    add_containers(self, world);
    add_line(self, LINE_HEADING, HEADING_FOCUS, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(facts); i++)
        add_line(self, LINE_FACT, i, 0);
    take_looks(self, lm_session_get_baseline(lm_pane_session(self)));
    take_looks(self, lm_session_get_cursor(lm_pane_session(self)));
    add_badge_lines(self, world);
}

static char *node_detail(const LmWorld *world, const Line *line)
{
    LmIndex node = line->subject;
    gint32 layer = lm_node_state(world, node)->layer;

    if (lm_tree_is_covered(world, node))
        return g_markup_printf_escaped(_("covered in %s"),
                                       lm_element_id(world, lm_tree_container_of(world, node)));
    if (!(line->look & IS_ACTIVE))
        return lm_escape(_("inactive"));
    if (line->depth == 0 && !(line->look & (IS_RECEIVING | IS_LEAFMOST)))
        return g_markup_printf_escaped(_("no input · %d"), layer);
    return g_strdup_printf("%d", layer);
}

static void fill_node(LmTreePane *self, const LmWorld *world, const Line *line, LmRowData *data)
{
    LmIndex node = line->subject;
    const LmElement *element = lm_element(world, node);
    bool is_receiving = line->look & IS_RECEIVING;

    data->title = g_markup_printf_escaped(line->look & IS_ACTIVE_ROOT ? "<b>%s</b>" : "%s", element->id);
    data->detail = node_detail(world, line);
    data->depth = line->depth;
    data->fold = g_hash_table_contains(self->folded, GINT_TO_POINTER(node)) ? LM_FOLD_CLOSED : LM_FOLD_OPEN;
    if (lm_node_state(world, node)->children.length == 0)
        data->fold = LM_FOLD_LEAF;
    data->is_dim = !(line->look & IS_ACTIVE);
    data->dot = is_receiving ? LM_DOT_LIVE : data->is_dim ? LM_DOT_OFF : LM_DOT_IDLE;
    if (!is_crowded(world, line))
        choose_badges(world, line, data->badges);
    data->element = node;
    data->place = element->decl->place;
    if (line->depth > 0 && (line->look & IS_LEAFMOST))
        lm_row_data_ask(data, LM_ABOUT_FACT, LM_FACT_LEAFMOST, lm_node_root(world, node));
    else
        lm_row_data_ask(data, LM_ABOUT_FACT, data->is_dim ? LM_FACT_ACTIVE : LM_FACT_RECEIVING, node);
}

static char *entries_of(const LmWorld *world, LmIndex container)
{
    GString *text = g_string_new(NULL);

    LM_FOR_CHILDREN (world, entry, container) {
        const char *format = lm_node_state(world, entry)->popped                    ? "<s>%s</s>"
                             : entry == lm_container_state(world, container)->shown ? "<b>%s</b>"
                                                                                    : "%s";
        g_autofree char *name = g_markup_printf_escaped(format, lm_element_id(world, entry));
        g_string_append(g_string_append(text, text->len ? " › " : ""), name);
    }
    if (text->len == 0)
        g_string_append(text, _("empty"));
    return g_string_free(text, FALSE);
}

static void fill_container(const LmWorld *world, LmIndex container, LmRowData *data)
{
    const LmElement *element = lm_element(world, container);
    const LmContainerState *state = lm_container_state(world, container);

    data->title = lm_escape(element->id);
    data->detail = entries_of(world, container);
    if (state->transition != LM_TRANSITION_NONE) {
        double half = MAX(ceil(element->decl->transition * LM_FRAMES_PER_SECOND / 2), state->frames_left);
        data->badges[0] = (LmBadge){state->transition == LM_TRANSITION_OUT ? _("going out") : _("coming in")};
        data->progress = 1 - state->frames_left / (half + 1);
    }
    data->element = container;
    data->place = element->decl->place;
    lm_row_data_ask(data, LM_ABOUT_FACT, LM_FACT_STACK, container);
}

static void fill_fact(const LmSim *sim, LmIndex index, LmRowData *data)
{
    g_autofree char *value = lm_fact_read(sim, facts[index].fact, LM_NONE);

    data->title = lm_escape(_(facts[index].title));
    data->detail = lm_escape(value);
    lm_row_data_ask(data, LM_ABOUT_FACT, facts[index].fact, LM_NONE);
}

static void fill(gpointer pane, guint position, LmRowData *data)
{
    LmTreePane *self = pane;
    const LmWorld *world = lm_session_get_world(lm_pane_session(self));
    const Line *line = &g_array_index(self->lines, Line, position);

    data->is_heading = line->kind == LINE_HEADING || line->kind == LINE_DOMAIN;
    data->is_changed = line->look != line->former_look;
    switch (line->kind) {
    case LINE_HEADING:
        data->title = lm_escape(_(headings[line->subject]));
        data->detail = line->subject == HEADING_ROOTS ? lm_escape(_("paint layer")) : NULL;
        break;
    case LINE_NO_NODES:
        data->title = lm_escape(world->document->routed ? _("No root is on screen")
                                                        : _("This layout has no activatables"));
        data->is_dim = true;
        break;
    case LINE_DOMAIN:
        data->title =
            g_markup_printf_escaped(_("Action domain: %s"), world->document->domains[line->subject].name);
        break;
    case LINE_NODE:
        fill_node(self, world, line, data);
        break;
    case LINE_BADGES:
        choose_badges(world, line, data->badges);
        data->depth = line->depth + 2;
        data->element = line->subject;
        break;
    case LINE_CONTAINER:
        fill_container(world, line->subject, data);
        break;
    case LINE_FACT:
        fill_fact(lm_session_get_sim(lm_pane_session(self)), line->subject, data);
        break;
    }
    data->is_current =
        data->element != LM_NONE && data->element == lm_session_get_selected(lm_pane_session(self));
}

static void on_fold(LmTreePane *self, guint position)
{
    gpointer node = GINT_TO_POINTER(g_array_index(self->lines, Line, position).subject);

    if (!g_hash_table_remove(self->folded, node))
        g_hash_table_add(self->folded, node);
    rebuild(self);
    lm_row_list_update(self->list, self->lines->len);
}

static void reveal_selection(LmTreePane *self)
{
    for (guint i = 0; i < self->lines->len; i++) {
        const Line *line = &g_array_index(self->lines, Line, i);
        if (line->kind == LINE_NODE && line->subject == lm_session_get_selected(lm_pane_session(self)))
            lm_row_list_scroll_to(self->list, i);
    }
}

static void lm_tree_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmTreePane *self = LM_TREE_PANE(pane);

    if (changes & LM_CHANGED_SIM) {
        g_hash_table_remove_all(self->folded);
        g_array_set_size(self->containers, 0);
        self->n_scanned = 0;
    }
    if (changes & LM_CHANGED_STRUCTURE)
        rebuild(self);
    if (changes & (LM_CHANGED_CURSOR | LM_CHANGED_SELECTION))
        lm_row_list_update(self->list, self->lines->len);
    if (changes & LM_CHANGED_SELECTION)
        reveal_selection(self);
}

static void lm_tree_pane_finalize(GObject *object)
{
    LmTreePane *self = LM_TREE_PANE(object);

    g_array_unref(self->lines);
    g_array_unref(self->containers);
    g_hash_table_unref(self->folded);
    G_OBJECT_CLASS(lm_tree_pane_parent_class)->finalize(object);
}

static void lm_tree_pane_constructed(GObject *object)
{
    LmTreePane *self = LM_TREE_PANE(object);
    LmSession *session = lm_pane_session(self);

    G_OBJECT_CLASS(lm_tree_pane_parent_class)->constructed(object);
    self->list = lm_row_list_new(session, _("Activatable Tree"), fill, self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
    g_signal_connect_swapped(self->list, "fold", G_CALLBACK(on_fold), self);
}

static void lm_tree_pane_class_init(LmTreePaneClass *klass)
{
    LM_SESSION_PANE_CLASS(klass)->update = lm_tree_pane_update;
    G_OBJECT_CLASS(klass)->constructed = lm_tree_pane_constructed;
    G_OBJECT_CLASS(klass)->finalize = lm_tree_pane_finalize;
}

static void lm_tree_pane_init(LmTreePane *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    self->containers = g_array_new(FALSE, FALSE, sizeof(LmIndex));
    self->folded = g_hash_table_new(NULL, NULL);
}
