/* no-way-back: a screen that the player can neither close nor leave. In Menu mode some nodes hold the
 * player, in one of the two ways that `Hold` lists. A node is a trap if it holds the player in every state
 * that can be reached from there. */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"
#include "router/lm-router-rules.h"
#include "state/lm-tree.h"

typedef struct {
    guint start, length;
} Slice;

typedef enum {
    HOLD_IN_FRONT,  /* the nodes from the leading root down to its leafmost node */
    HOLD_FROM_GAME, /* the open screens that lie between the player and the game, covered ones too */
    N_HOLDS
} Hold;

typedef struct {
    Slice holders[N_HOLDS]; /* the outermost first */
    Slice opened;           /* what the move that led here pushed or activated */
    LmMode mode;
} Entry;

typedef struct {
    LmFindings *findings;
    GArray *entries; /* by state */
    GArray *nodes;   /* LmIndex: the storage that the slices point into */
} Tracker;

/* The search's edges, indexed by destination. The vertices are the states, then one for each state group.
 * Each state has an edge to its group's vertex, which has an edge for each click that the group shares. */
typedef struct {
    Hold hold;
    guint n_states, n_vertices;
    LmIndex *first; /* by vertex: an index into `links`, or none */
    GArray *links;  /* Link */
    guint *firm;    /* by vertex: how many of its holders the player can never leave */
} Graph;

typedef struct {
    LmIndex from, next;
} Link;

static gpointer start_tracker(LmFindings *findings)
{
    Tracker *tracker = g_new0(Tracker, 1);

    tracker->findings = findings;
    tracker->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    tracker->nodes = g_array_new(FALSE, FALSE, sizeof(LmIndex));
    return tracker;
}

static void free_tracker(gpointer data)
{
    Tracker *tracker = data;

    g_array_unref(tracker->entries);
    g_array_unref(tracker->nodes);
    g_free(tracker);
}

static void add_holders(GArray *nodes, const LmWorld *world, LmIndex node)
{
    if (node == LM_NONE)
        return;
    add_holders(nodes, world, lm_node_state(world, node)->parent);
    g_array_append_val(nodes, node);
}

static LmIndex node_in(const Tracker *tracker, Slice slice, guint i)
{
    return g_array_index(tracker->nodes, LmIndex, slice.start + i);
}

/* The first of `holders` that is in `opened`. */
static LmIndex find_opened(const Tracker *tracker, Slice holders, Slice opened)
{
    for (guint h = 0; h < holders.length; h++) {
        for (guint o = 0; o < opened.length; o++) {
            if (node_in(tracker, opened, o) == node_in(tracker, holders, h))
                return node_in(tracker, holders, h);
        }
    }
    return LM_NONE;
}

static bool is_open(const LmWorld *world, LmIndex screen)
{
    return lm_tree_is_attached(world, screen) &&
           (lm_node_state(world, screen)->active ||
            (lm_tree_is_covered(world, screen) && lm_tree_container_of(world, screen) != LM_NONE));
}

/* A front end's first menu need not close, so only menus that lead back to the game count. */
static void add_holders_from_game(Tracker *tracker, const Entry *before, const Entry *entry)
{
    const LmWorld *world = tracker->findings->search->world;
    Slice earlier = before->holders[HOLD_FROM_GAME];
    bool from_game = before->mode == LM_MODE_GAME || before->mode == LM_MODE_ALL;
    LmIndex newest = find_opened(tracker, entry->holders[HOLD_IN_FRONT], entry->opened);

    for (guint i = 0; i < earlier.length; i++) {
        LmIndex screen = node_in(tracker, earlier, i);

        if (is_open(world, screen)) {
            from_game = true;
            if (screen != newest)
                g_array_append_val(tracker->nodes, screen);
        }
    }
    if (from_game && newest != LM_NONE)
        g_array_append_val(tracker->nodes, newest);
}

static Slice slice_since(const Tracker *tracker, guint start)
{
    return (Slice){start, tracker->nodes->len - start};
}

static void add_state(LmFindings *findings, const LmTrial *trial, gpointer data)
{
    Tracker *tracker = data;
    const LmSearch *search = findings->search;
    const LmWorld *world = search->world;
    const LmSearchState *state = lm_search_state(search, (LmIndex)tracker->entries->len);
    LmIndex leaf = lm_router_leafmost(world);
    /* Leaving is a way out of every screen. */
    Entry entry = {.mode = lm_global(world)->has_left ? LM_MODE_UNSET : lm_global(world)->config.mode};
    guint start = tracker->nodes->len;

    if (entry.mode == LM_MODE_MENU)
        add_holders(tracker->nodes, world, leaf != LM_NONE ? leaf : lm_router_leading_root(world));
    entry.holders[HOLD_IN_FRONT] = slice_since(tracker, start);

    start = tracker->nodes->len;
    LM_FOR_STEPS (world, index) {
        const LmStep *step = lm_step(world, index);

        if (state->move && (step->kind == LM_STEP_PUSH ||
                            (step->kind == LM_STEP_ACTIVATE && step->reason != LM_REASON_SHOWN)))
            g_array_append_val(tracker->nodes, step->subject);
    }
    entry.opened = slice_since(tracker, start);

    start = tracker->nodes->len;
    if (entry.mode == LM_MODE_MENU && state->parent != LM_NONE)
        add_holders_from_game(tracker, &g_array_index(tracker->entries, Entry, state->parent), &entry);
    entry.holders[HOLD_FROM_GAME] = slice_since(tracker, start);
    g_array_append_val(tracker->entries, entry);
}

static Slice holders_of(const Tracker *tracker, Hold hold, LmIndex vertex)
{
    const LmSearch *search = tracker->findings->search;
    LmIndex state_group = vertex - (LmIndex)search->states->len;
    LmIndex state =
        state_group < 0 ? vertex : g_array_index(search->state_groups, LmStateGroup, state_group).first_state;

    return g_array_index(tracker->entries, Entry, state).holders[hold];
}

static guint count_common(const Tracker *tracker, Slice a, Slice b)
{
    guint count = 0;

    while (count < MIN(a.length, b.length) && node_in(tracker, a, count) == node_in(tracker, b, count))
        count++;
    return count;
}

static void link_vertices(Graph *graph, LmIndex from, LmIndex to)
{
    Link link = {from, graph->first[to]};

    graph->first[to] = (LmIndex)graph->links->len;
    g_array_append_val(graph->links, link);
}

static void build_graph(Graph *graph, const Tracker *tracker)
{
    const LmSearch *search = tracker->findings->search;

    for (guint vertex = 0; vertex < graph->n_vertices; vertex++) {
        graph->first[vertex] = LM_NONE;
        graph->firm[vertex] = holders_of(tracker, graph->hold, vertex).length;
    }
    for (guint state = 0; state < graph->n_states; state++) {
        link_vertices(graph, state, graph->n_states + lm_search_state(search, state)->state_group);
        /* What was not explored may lead anywhere, so a partial search raises no false alarm. */
        if (!lm_search_state(search, state)->explored)
            graph->firm[state] = 0;
    }
    for (guint i = 0; i < search->edges->len; i++) {
        const LmSearchEdge *edge = &g_array_index(search->edges, LmSearchEdge, i);
        LmIndex state_group = (LmIndex)graph->n_states + lm_search_state(search, edge->from)->state_group;

        link_vertices(graph, edge->shared ? state_group : edge->from, edge->to);
    }
}

/* Propagates each exit backwards along the edges, until no `firm` count falls any further. */
static void spread_exits(Graph *graph, const Tracker *tracker)
{
    g_autoptr(GArray) pending = g_array_sized_new(FALSE, FALSE, sizeof(LmIndex), graph->n_vertices);

    for (LmIndex vertex = 0; vertex < (LmIndex)graph->n_vertices; vertex++)
        g_array_append_val(pending, vertex);
    for (guint next = 0; next < pending->len; next++) {
        LmIndex to = g_array_index(pending, LmIndex, next);

        for (LmIndex i = graph->first[to]; i != LM_NONE; i = g_array_index(graph->links, Link, i).next) {
            LmIndex from = g_array_index(graph->links, Link, i).from;
            guint common = count_common(tracker, holders_of(tracker, graph->hold, from),
                                        holders_of(tracker, graph->hold, to));
            guint firm = MIN(common, graph->firm[to]);

            if (firm < graph->firm[from]) {
                graph->firm[from] = firm;
                g_array_append_val(pending, from);
            }
        }
    }
}

/* Of the holders that the player can never leave, returns the one that an input opened last. If that input
 * opened several, returns the outermost. */
static LmIndex find_trap(const Tracker *tracker, const Graph *graph, LmIndex state)
{
    Slice firm = {holders_of(tracker, graph->hold, state).start, graph->firm[state]};
    LmIndex trap = LM_NONE;

    /* A screen that could be closed when it opened is not to blame for a trap over it. */
    if (graph->hold == HOLD_FROM_GAME)
        return find_opened(tracker, firm, g_array_index(tracker->entries, Entry, state).opened);
    for (LmIndex each = state; firm.length > 0 && trap == LM_NONE && each != LM_NONE;
         each = lm_search_state(tracker->findings->search, each)->parent)
        trap = find_opened(tracker, firm, g_array_index(tracker->entries, Entry, each).opened);
    return trap;
}

static const char *choose_remedy(const LmDocument *document, const LmActivatableDecl *trap)
{
    if (!trap->back_handler && document->format == LM_FORMAT_UNREAL_ASSET)
        return _("Turn on its Is Back Handler, or give it a way out that the player can reach.");
    if (!trap->back_handler)
        return _("Give it back-handler=\"true\", or a way out that the player can reach.");
    if (trap->on_back)
        return document->format == LM_FORMAT_UNREAL_ASSET
                   ? _("Its On Handle Back Action runs in place of closing it: let that close it, and give "
                       "the back action a key of that input method.")
                   : _("Its on-back runs in place of closing it: let that close it, and give the back action "
                       "a key "
                       "of that input method.");
    return _(
        "Give the back action a key of that input method, and see that the key reaches the back handler.");
}

static void report_trap(LmFindings *findings, LmIndex state, LmIndex trap, guint8 *methods)
{
    static const char *const symptoms[] = {
        [1 << LM_METHOD_MOUSE_KEYBOARD] =
            N_("With mouse and keyboard the player can neither close nor leave %s."),
        [1 << LM_METHOD_GAMEPAD] = N_("With a gamepad the player can neither close nor leave %s."),
        [1 << LM_METHOD_MOUSE_KEYBOARD | 1 << LM_METHOD_GAMEPAD] =
            N_("The player can neither close nor leave %s, with mouse and keyboard or with a gamepad."),
    };
    const LmWorld *world = findings->search->world;
    const LmElementDecl *decl = lm_element(world, trap)->decl;
    LmFinding *finding = lm_findings_add_at(findings, LM_CHECK_NO_WAY_BACK, trap, (LmWitness){state});

    if (finding) {
        lm_finding_decided_by(finding, LM_STEP_ACTIVATE, lm_element_id(world, trap), NULL);
        lm_finding_ask_about(finding, LM_FACT_ACTIVE, lm_element_id(world, trap));
        finding->remedy = g_strdup(choose_remedy(world->document, decl->activatable));
    }
    finding = lm_findings_get(findings, LM_CHECK_NO_WAY_BACK, &decl->place);
    if (!finding)
        return;

    guint8 *trapped = &methods[decl - world->document->elements];
    *trapped |= 1 << lm_search_state(findings->search, state)->method;
    g_free(finding->symptom);
    finding->symptom = g_strdup_printf(_(symptoms[*trapped]), finding->name);
}

/* Sets the bit of `hold` for each state in a trap of that kind, and reports the first of each trap. */
static void mark_traps(Tracker *tracker, Hold hold, guint8 *holds, guint8 *methods)
{
    const LmSearch *search = tracker->findings->search;
    guint n_vertices = search->states->len + search->state_groups->len;
    g_autofree LmIndex *first = g_new(LmIndex, n_vertices);
    g_autofree guint *firm = g_new0(guint, n_vertices);
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(Link));
    Graph graph = {hold, search->states->len, n_vertices, first, links, firm};

    build_graph(&graph, tracker);
    spread_exits(&graph, tracker);
    for (LmIndex state = 0; state < (LmIndex)graph.n_states; state++) {
        LmIndex parent = lm_search_state(search, state)->parent;

        if (parent == LM_NONE || !(holds[parent] & 1 << hold)) {
            LmIndex trap = find_trap(tracker, &graph, state);

            if (trap == LM_NONE)
                continue;
            report_trap(tracker->findings, state, trap, methods);
        }
        holds[state] |= 1 << hold;
    }
}

static void report(LmFindings *findings, gpointer tracker)
{
    const LmSearch *search = findings->search;
    g_autofree guint8 *holds = g_new0(guint8, search->states->len);
    g_autofree guint8 *methods = g_new0(guint8, search->world->document->n_elements);

    mark_traps(tracker, HOLD_IN_FRONT, holds, methods);
    mark_traps(tracker, HOLD_FROM_GAME, holds, methods);
    for (LmIndex state = 0; state < (LmIndex)search->states->len; state++) {
        if (holds[state])
            lm_map_mark_trap(findings->map, search, state);
    }
}

const LmFinder lm_no_way_back_finder = {
    .severity = LM_SEVERITY_WARNING,
    .summary = N_("A screen can be neither closed nor left."),
    .sees_leaving = true,
    .start = start_tracker,
    .new_state = add_state,
    .finish = report,
    .free = free_tracker,
};
