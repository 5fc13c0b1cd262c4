/* Makes a layout of a dump: a labelled box for each node, in a grid of roots, above the notes. */
#include "import/unreal/lm-unreal.h"

#include "document/lm-provenance.h"

#include <string.h>

/* In pixels. Heights are fixed, so that no translation of the notes changes a rect. */
enum {
    COLUMN_WIDTH = 640,
    MAX_PAGE_HEIGHT = 1000000,
    MAX_BOXES_IN_TWO_COLUMNS = 4, /* a narrow page is drawn larger */
    GAP = 12,
    BORDER = 2,
    CAPTION_HEIGHT = 36,
    LINE_HEIGHT = 30,
    NOTE_HEIGHT = 2 * LINE_HEIGHT,                      /* at most */
    BOX_HEIGHT = 3 * GAP + 2 * BORDER + CAPTION_HEIGHT, /* with nothing in it, and with the gap above it */
};

#define BOX_STYLE                                                                                            \
    "flex-shrink: 0; padding: 12px; border-width: 2px; border-radius: 10px; border-color: #8a93a6; "         \
    "background-color: #8a93a61f"
#define CAPTION_STYLE "height: 36px; font-size: 26px; -unity-font-style: bold; -unity-text-align: middle-left"
#define LINE_STYLE "height: 30px; font-size: 20px; -unity-text-align: middle-left"
#define NOTE_STYLE "margin-top: 6px; font-size: 20px; white-space: normal"

typedef struct {
    const LmDumpBinding *binding;
    bool persistent;
    gint32 priority;
} Entry;

typedef struct {
    const LmDump *dump;
    const LmDumpActions *actions;
    LmBuilder *builder;
    bool stopped;           /* the builder has refused a tag */
    LmPlace place;          /* of the tag that is open */
    GHashTable *ids;        /* each id in use, with the last number given to a repeat of it */
    GPtrArray *node_ids;    /* by node */
    GHashTable *persistent; /* a node's name, if unique -> its persistent Entries, or NULL */
    GArray *ownerless;      /* Entry: the persistent bindings whose owner is none of those nodes */
    char *root_style;
} Import;

/* Tags */

static void open_tag(Import *import, const char *tag, LmPlace place)
{
    import->place = place;
    import->stopped = import->stopped || !lm_builder_open(import->builder, tag, place);
}

static void set(Import *import, const char *attribute, const char *value)
{
    if (!import->stopped)
        lm_builder_set(import->builder, attribute, value, import->place);
}

static void set_number(Import *import, const char *attribute, double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    set(import, attribute, g_ascii_formatd(text, sizeof text, "%.10g", number));
}

static void mark(Import *import, const char *attribute, LmProvenance provenance)
{
    if (!import->stopped)
        lm_builder_mark(import->builder, attribute, provenance);
}

static void set_read(Import *import, const char *attribute, const char *value)
{
    set(import, attribute, value);
    mark(import, attribute, LM_PROVENANCE_READ);
}

/* Sets a name that may have been given a number, to tell it from another that is `written` the same. */
static void set_name(Import *import, const char *attribute, const char *name, const char *written)
{
    set(import, attribute, name);
    mark(import, attribute, g_str_equal(name, written) ? LM_PROVENANCE_READ : LM_PROVENANCE_INFERRED);
}

static void close_tag(Import *import)
{
    if (!import->stopped)
        lm_builder_close(import->builder);
}

/* Opens an element that is only there to be drawn. The dump has no geometry, so it takes no pointer input. */
static void open_decoration(Import *import, const char *tag, const char *style, LmPlace place)
{
    open_tag(import, tag, place);
    set(import, "visibility", lm_visibility_names[LM_SELF_HIT_TEST_INVISIBLE]);
    set(import, "style", style);
}

static void add_label(Import *import, const char *text, const char *style, LmPlace place)
{
    open_decoration(import, "label", style, place);
    set(import, "text", text);
    close_tag(import);
}

/* NAME, or NAME@2 and so on for a repeat. */
static const char *claim_id(Import *import, const char *name)
{
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(import->ids, name));
    char *id = g_strdup(name);
    while (g_hash_table_contains(import->ids, id)) {
        g_free(id);
        id = g_strdup_printf("%s@%u", name, ++number);
    }
    if (number > 0)
        g_hash_table_insert(import->ids, g_strdup(name), GUINT_TO_POINTER(number));
    g_hash_table_insert(import->ids, id, GUINT_TO_POINTER(1));
    return id;
}

/* Bindings */

static void add_binding(Import *import, const Entry *entry)
{
    const LmDumpBinding *binding = entry->binding;
    const LmDumpAction *action = g_hash_table_lookup(import->actions->by_name, binding->action);
    for (guint i = 0; i < action->parts->len; i++) {
        open_tag(import, "binding", binding->place);
        set_name(import, "action", lm_dump_action_part(action, i)->name, action->name);
        set_read(import, "mode", lm_mode_names[binding->mode]);
        set_read(import, "in-bar", binding->displayed && i == 0 ? "true" : "false");
        set_read(import, "persistent", entry->persistent ? "true" : "false");
        set_number(import, "priority", entry->priority);
        mark(import, "priority", LM_PROVENANCE_INFERRED);
        close_tag(import);
    }
}

static GArray *entries_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Entry));
}

static void entries_free(gpointer entries)
{
    if (entries)
        g_array_unref(entries);
}

/* Writes the bindings into the open element, with a line of text for each. */
static void add_bindings(Import *import, const GArray *entries, bool names_owner)
{
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        const LmDumpBinding *binding = entry->binding;
        g_autofree char *text = g_strdup_printf(
            "%s%s%s  [%s%s]", names_owner ? binding->owner : "", names_owner ? ": " : "", binding->action,
            lm_mode_names[binding->mode], entry->persistent ? ", persistent" : "");
        add_binding(import, entry);
        add_label(import, text, LINE_STYLE, binding->place);
    }
}

/* A list of Entries for each owner, in the order of their first. The first list, which may be empty, is that
 * of `own_name`. */
static GPtrArray *group_by_owner(const GArray *entries, const char *own_name)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func(entries_free);
    g_autoptr(GHashTable) by_owner = g_hash_table_new(g_str_hash, g_str_equal);
    g_ptr_array_add(groups, entries_new());
    if (own_name)
        g_hash_table_insert(by_owner, (gpointer)own_name, groups->pdata[0]);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        GArray *group = g_hash_table_lookup(by_owner, entry->binding->owner);
        if (!group) {
            group = entries_new();
            g_ptr_array_add(groups, group);
            g_hash_table_insert(by_owner, (gpointer)entry->binding->owner, group);
        }
        g_array_append_val(group, *entry);
    }
    return groups;
}

/* A node tries its bindings in the order of the dump, but a layout registers them owner by owner. Where
 * the two differ, priorities keep the dump's order. Otherwise they are all set to 0. */
static void drop_needless_priorities(const GPtrArray *groups)
{
    gint32 last = G_MAXINT32;
    for (guint i = 0; i < groups->len; i++) {
        const GArray *group = groups->pdata[i];
        for (guint j = 0; j < group->len; j++) {
            if (g_array_index(group, Entry, j).priority > last)
                return;
            last = g_array_index(group, Entry, j).priority;
        }
    }
    for (guint i = 0; i < groups->len; i++) {
        const GArray *group = groups->pdata[i];
        for (guint j = 0; j < group->len; j++)
            g_array_index(group, Entry, j).priority = 0;
    }
}

/* An owner that is not the node itself is a widget somewhere in it, often a button. `own_name` is NULL
 * where there is no node. */
static void add_owners(Import *import, const GArray *entries, const char *own_name)
{
    g_autoptr(GPtrArray) groups = group_by_owner(entries, own_name);
    if (own_name)
        drop_needless_priorities(groups);
    add_bindings(import, groups->pdata[0], false);
    for (guint i = 1; i < groups->len; i++) {
        const GArray *group = groups->pdata[i];
        const LmDumpBinding *first = g_array_index(group, Entry, 0).binding;
        open_decoration(import, "widget", "", first->place);
        set_name(import, "id", claim_id(import, first->owner), first->owner);
        add_bindings(import, group, true);
        close_tag(import);
    }
}

static void assign_persistent_bindings(Import *import)
{
    const LmDump *dump = import->dump;
    for (guint i = 0; i < dump->nodes->len; i++) {
        const char *name = lm_dump_node(dump, i)->name;
        if (GPOINTER_TO_UINT(g_hash_table_lookup(import->ids, name)) == 1)
            g_hash_table_insert(import->persistent, (gpointer)name, NULL);
    }
    for (guint i = 0; i < dump->persistent->len; i++) {
        Entry entry = {&g_array_index(dump->persistent, LmDumpBinding, i), true, -(gint32)i};
        gpointer entries = NULL;
        if (!g_hash_table_lookup_extended(import->persistent, entry.binding->owner, NULL, &entries)) {
            entries = import->ownerless;
        } else if (!entries) {
            entries = entries_new();
            g_hash_table_insert(import->persistent, (gpointer)entry.binding->owner, entries);
        }
        g_array_append_val(entries, entry);
    }
}

/* Nodes */

static void add_node_bindings(Import *import, const LmDumpNode *node)
{
    const GArray *persistent = g_hash_table_lookup(import->persistent, node->name);
    if (node->n_bindings > 0) {
        g_autoptr(GArray) entries = entries_new();
        for (guint i = 0; i < node->n_bindings; i++) {
            Entry entry = {lm_dump_node_binding(import->dump, node, i), false, -(gint32)i};
            g_array_append_val(entries, entry);
        }
        add_owners(import, entries, node->name);
    }
    if (persistent)
        add_bindings(import, persistent, false);
}

/* Returns the index of the node after its last descendant. */
static guint add_node(Import *import, guint index)
{
    const LmDump *dump = import->dump;
    const LmDumpNode *node = lm_dump_node(dump, index);
    const char *id = import->node_ids->pdata[index];
    const char *domain =
        node->domain != LM_NONE ? g_array_index(dump->domains, LmDumpDomain, node->domain).name : NULL;
    open_tag(import, "activatable", node->place);
    set_name(import, "id", id, node->dead ? "" : node->name);
    set(import, "auto-activate", node->active ? "true" : "false");
    set_number(import, "layer", node->layer);
    if (!node->dead) {
        mark(import, "auto-activate", LM_PROVENANCE_INFERRED); /* the dump only says what is active now */
        mark(import, "layer", LM_PROVENANCE_READ);
    }
    if (domain)
        set_read(import, "domain", domain);
    set(import, "style", node->parent == LM_NONE ? import->root_style : "margin-top: 12px; " BOX_STYLE);
    g_autofree char *caption = domain ? g_strdup_printf("%s  [%s]", id, domain) : g_strdup(id);
    add_label(import, caption, CAPTION_STYLE, node->place);
    add_node_bindings(import, node);

    guint next = index + 1;
    while (!import->stopped && next < dump->nodes->len && lm_dump_node(dump, next)->parent == (LmIndex)index)
        next = add_node(import, next);
    close_tag(import);
    return next;
}

/* The page */

/* The height of each box that lies directly on the page, with its margins. */
static GArray *measure_boxes(const Import *import)
{
    GArray *heights = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < import->dump->nodes->len; i++) {
        const LmDumpNode *node = lm_dump_node(import->dump, i);
        const GArray *persistent = g_hash_table_lookup(import->persistent, node->name);
        double height = GAP;
        if (node->parent == LM_NONE)
            g_array_append_val(heights, height);
        g_array_index(heights, double, heights->len - 1) +=
            BOX_HEIGHT + (double)LINE_HEIGHT * (node->n_bindings + (persistent ? persistent->len : 0));
    }
    double height = GAP + BOX_HEIGHT + (double)LINE_HEIGHT * import->ownerless->len;
    if (import->ownerless->len > 0)
        g_array_append_val(heights, height);
    return heights;
}

static void open_page(Import *import, guint n_notes)
{
    g_autoptr(GArray) boxes = measure_boxes(import);
    guint columns = boxes->len <= MAX_BOXES_IN_TWO_COLUMNS ? 2 : 3;
    guint width = columns * COLUMN_WIDTH;
    double height = 4 * GAP + (double)NOTE_HEIGHT * n_notes;
    for (guint row = 0; row < boxes->len; row += columns) {
        double tallest = 0;
        for (guint i = row; i < MIN(row + columns, boxes->len); i++)
            tallest = MAX(tallest, g_array_index(boxes, double, i));
        height += tallest;
    }
    import->root_style = g_strdup_printf("position: relative; width: %upx; margin: 12px; " BOX_STYLE,
                                         (width - 2 * GAP) / columns - 2 * GAP);
    open_tag(import, "layout", import->dump->place);
    set_number(import, "width", width);
    set_number(import, "height", CLAMP(height, width * 9.0 / 16, MAX_PAGE_HEIGHT));
    set(import, "style", "flex-direction: row; flex-wrap: wrap; padding: 12px");
}

static void add_action(Import *import, const LmDumpAction *action)
{
    for (guint i = 0; i < action->parts->len; i++) {
        const LmActionPart *part = lm_dump_action_part(action, i);
        open_tag(import, "action", action->place);
        set_name(import, "name", part->name, action->name);
        set(import, "keys", part->keys->str);
        if (action->label)
            set_read(import, "label", action->label);
        set_number(import, "hold", part->hold);
        set_number(import, "rollback", part->rollback);
        if (action->has_known_keys)
            set_read(import, "ini-tag", "true");
        if (action->has_known_keys)
            mark(import, "keys", LM_PROVENANCE_READ);
        if (part->hold > 0)
            mark(import, "hold", LM_PROVENANCE_READ);
        if (part->rollback > 0)
            mark(import, "rollback", LM_PROVENANCE_READ);
        close_tag(import);
    }
}

static void add_declarations(Import *import)
{
    const LmDump *dump = import->dump;
    open_tag(import, "settings", dump->place);
    set(import, "engine", lm_engine_names[LM_ENGINE_UNREAL]);
    /* The default config would set the mode to Menu, but the dump does not say what the mode is. */
    set(import, "default-config", "false");
    close_tag(import);
    for (guint i = 0; i < import->actions->list->len; i++)
        add_action(import, import->actions->list->pdata[i]);
    for (guint i = 0; i < dump->domains->len; i++) {
        const LmDumpDomain *domain = &g_array_index(dump->domains, LmDumpDomain, i);
        open_tag(import, "domain", domain->place);
        set_read(import, "name", domain->name);
        close_tag(import);
    }
}

static void add_ownerless(Import *import)
{
    LmPlace place = g_array_index(import->ownerless, Entry, 0).binding->place;
    open_decoration(import, "widget", import->root_style, place);
    set(import, "id", claim_id(import, "PersistentActions"));
    add_label(import, "Persistent Action Collection", CAPTION_STYLE, place);
    add_owners(import, import->ownerless, NULL);
    close_tag(import);
}

/* The notes are labels, so that they show on the canvas and stay in a converted layout. */
static void add_notes(Import *import, const GPtrArray *notes)
{
    open_decoration(import, "widget", "position: absolute; left: 24px; right: 24px; bottom: 12px",
                    import->dump->place);
    set(import, "id", claim_id(import, "ImportNotes"));
    for (guint i = 0; i < notes->len; i++)
        add_label(import, notes->pdata[i], NOTE_STYLE, import->dump->place);
    close_tag(import);
}

void lm_dump_build(LmBuilder *builder, const LmDump *dump, const LmDumpActions *actions,
                   const GPtrArray *notes)
{
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) persistent = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, entries_free);
    g_autoptr(GPtrArray) node_ids = g_ptr_array_new();
    g_autoptr(GArray) ownerless = entries_new();
    Import import = {dump,
                     actions,
                     builder,
                     .ids = ids,
                     .node_ids = node_ids,
                     .persistent = persistent,
                     .ownerless = ownerless};
    for (guint i = 0; i < dump->nodes->len; i++)
        g_ptr_array_add(node_ids, (gpointer)claim_id(&import, lm_dump_node(dump, i)->name));
    assign_persistent_bindings(&import);

    open_page(&import, notes->len);
    add_declarations(&import);
    for (guint next = 0; !import.stopped && next < dump->nodes->len;)
        next = add_node(&import, next);
    if (ownerless->len > 0)
        add_ownerless(&import);
    add_notes(&import, notes);
    close_tag(&import);
    g_free(import.root_style);
}
