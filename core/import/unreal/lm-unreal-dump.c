#include "import/unreal/lm-unreal-dump.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
    INDENT = 4
};

typedef struct {
    LmIndex node;
    int indent;
} OpenNode;

typedef struct {
    LmDump *dump;
    LmDiagnostics *diagnostics;
    GRegex *node_fields, *binding_fields;
    GArray *open;             /* OpenNode: the last node and its ancestors */
    GHashTable *domain_names; /* those that have been listed */
    LmIndex domain;
    bool expects_active_root;
    bool in_persistent;
    bool in_repeated_domain;
} Parser;

/* "W_Menu_C_0: " or "-Back: ", without its punctuation. NULL if that leaves nothing. */
static const char *keep_name(const Parser *parser, char *text)
{
    gsize length = strlen(g_strstrip(text));
    if (length > 0 && text[length - 1] == ':')
        text[length - 1] = '\0';
    return *g_strchomp(text) ? g_string_chunk_insert_const(parser->dump->strings, text) : NULL;
}

static gint32 fetch_number(const GMatchInfo *match, int group)
{
    g_autofree char *digits = g_match_info_fetch(match, group);
    gint64 number = g_ascii_strtoll(digits, NULL, 10);
    return (gint32)CLAMP(number, 0, G_MAXINT32);
}

static bool fetch_flag(const GMatchInfo *match, int group)
{
    g_autofree char *word = g_match_info_fetch(match, group);
    return g_ascii_tolower(*word) == 't';
}

/* A line is a child only if it is indented by two spaces or more, so one stray space does no harm. */
static LmIndex find_parent(Parser *parser, const LmDumpLine *line, const char *name)
{
    GArray *open = parser->open;
    while (open->len > 0 && g_array_index(open, OpenNode, open->len - 1).indent + 1 >= line->indent)
        g_array_set_size(open, open->len - 1);
    if (open->len == 0)
        return LM_NONE;
    OpenNode parent = g_array_index(open, OpenNode, open->len - 1);
    if (ABS(line->indent - parent.indent - INDENT) > 1)
        lm_diagnostics_add(
            parser->diagnostics, LM_SEVERITY_WARNING, line->place,
            _("“%s” is not indented by four spaces a level; it is taken to be a child of “%s”"), name,
            lm_dump_node(parser->dump, parent.node)->name);
    return parent.node;
}

static void add_node(Parser *parser, const LmDumpLine *line, LmDumpNode node)
{
    LmDump *dump = parser->dump;
    OpenNode opened = {(LmIndex)dump->nodes->len, line->indent};
    node.parent = find_parent(parser, line, node.name);
    node.domain = node.parent == LM_NONE ? parser->domain : LM_NONE;
    node.first_binding = dump->bindings->len;
    node.place = line->place;
    g_array_append_val(dump->nodes, node);
    g_array_append_val(parser->open, opened);
    if (parser->expects_active_root)
        dump->active_root = opened.node;
    parser->expects_active_root = parser->in_persistent = false;
}

static void read_node(Parser *parser, const LmDumpLine *line)
{
    g_autoptr(GMatchInfo) match = NULL;
    const char *name = keep_name(parser, line->before);
    if (!name || !g_regex_match(parser->node_fields, line->after, 0, &match)) {
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, line->place,
                           _("this line of the dump is cut short or changed; it should read like “%s”"),
                           "W_Menu_C_0: IsActivated? [true]. LayerId=[58]. [1] Normal Bindings.");
        return;
    }
    if (strchr(name, ' '))
        lm_diagnostics_add(
            parser->diagnostics, LM_SEVERITY_WARNING, line->place,
            _("the widget's name is read as “%s”; if it starts with a prefix of the log, remove "
              "that prefix from each line"),
            name);
    add_node(parser, line,
             (LmDumpNode){name, .active = fetch_flag(match, 1), .layer = fetch_number(match, 2),
                          .stated_bindings = (guint)fetch_number(match, 3)});
}

static void read_binding(Parser *parser, const LmDumpLine *line)
{
    LmDump *dump = parser->dump;
    g_autoptr(GMatchInfo) match = NULL;
    const char *action = keep_name(parser, line->before + 1);
    if (!action || !g_regex_match(parser->binding_fields, line->after, 0, &match)) {
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, line->place,
                           _("this line of the dump is cut short or changed; it should read like “%s”"),
                           "-UI.Action.Back: Owner [W_Menu_C_0], Mode [Menu], Displayed? [true]");
        return;
    }
    g_autofree char *owner = g_match_info_fetch(match, 1);
    g_autofree char *mode = g_match_info_fetch(match, 2);
    const char *name = keep_name(parser, owner);
    LmDumpBinding binding = {action, name ? name : "None", (LmMode)lm_value_find(lm_mode_names, mode),
                             fetch_flag(match, 3), line->place};
    if (parser->in_persistent) {
        g_array_append_val(dump->persistent, binding);
    } else if (parser->open->len > 0) {
        g_array_append_val(dump->bindings, binding);
        g_array_index(dump->nodes, LmDumpNode, dump->nodes->len - 1).n_bindings++;
    } else {
        lm_diagnostics_add_caveat(parser->diagnostics, LM_CAVEAT_LEFT_OUT, line->place,
                                  _("the binding of “%s” follows no widget, so it is left out"), action);
    }
}

static void read_domain(Parser *parser, const LmDumpLine *line)
{
    LmDumpDomain domain = {keep_name(parser, g_strdelimit(line->after, "*", ' ')), line->place};
    if (!domain.name)
        domain.name = "None";
    parser->in_repeated_domain = !g_hash_table_add(parser->domain_names, (gpointer)domain.name);
    if (parser->in_repeated_domain) {
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_WARNING, line->place,
                           _("the domain “%s” is listed again; only its first listing is read"), domain.name);
        return;
    }
    parser->domain = (LmIndex)parser->dump->domains->len;
    g_array_append_val(parser->dump->domains, domain);
}

static void read_line(Parser *parser, const LmDumpLine *line)
{
    bool is_entry =
        line->kind == LM_LINE_NODE || line->kind == LM_LINE_DEAD_NODE || line->kind == LM_LINE_BINDING;
    if (!is_entry) {
        g_array_set_size(parser->open, 0);
        parser->expects_active_root = line->kind == LM_LINE_ACTIVE_ROOT;
        parser->in_persistent = line->kind == LM_LINE_PERSISTENT;
        if (line->kind == LM_LINE_DOMAIN)
            read_domain(parser, line);
    } else if (parser->in_repeated_domain) {
        return;
    } else if (line->kind == LM_LINE_NODE) {
        read_node(parser, line);
    } else if (line->kind == LM_LINE_DEAD_NODE) {
        add_node(parser, line, (LmDumpNode){"INVALID_NODE", .dead = true});
    } else {
        read_binding(parser, line);
    }
}

static LmDump *dump_new(const LmUnrealLog *log)
{
    LmDump *dump = g_new(LmDump, 1);
    *dump = (LmDump){
        .nodes = g_array_new(FALSE, FALSE, sizeof(LmDumpNode)),
        .bindings = g_array_new(FALSE, FALSE, sizeof(LmDumpBinding)),
        .persistent = g_array_new(FALSE, FALSE, sizeof(LmDumpBinding)),
        .domains = g_array_new(FALSE, FALSE, sizeof(LmDumpDomain)),
        .active_root = LM_NONE,
        .n_dumps = log->n_dumps,
        .place = log->place,
        .strings = g_string_chunk_new(4096),
    };
    return dump;
}

void lm_dump_free(LmDump *dump)
{
    g_array_unref(dump->nodes);
    g_array_unref(dump->bindings);
    g_array_unref(dump->persistent);
    g_array_unref(dump->domains);
    g_string_chunk_free(dump->strings);
    g_free(dump);
}

LmDump *lm_dump_parse(LmUnrealLog *log, LmDiagnostics *diagnostics)
{
    g_return_val_if_fail(log->n_dumps > 0, NULL);

    const GRegexCompileFlags flags = G_REGEX_ANCHORED | G_REGEX_CASELESS | G_REGEX_RAW;
    g_autoptr(LmDump) dump = dump_new(log);
    g_autoptr(GRegex) node_fields = g_regex_new(
        " ?\\[ ?(true|false) ?\\][. ]*LayerId ?= ?\\[ ?(-?\\d+) ?\\][. ]*\\[ ?(\\d+) ?\\]", flags, 0, NULL);
    g_autoptr(GRegex) binding_fields = g_regex_new("([^\\]]*)\\][, ]*Mode ?\\[ ?(?:\\w+::)?(menu|game|all) "
                                                   "?\\][, ]*Displayed\\? ?\\[ ?(true|false) ?\\]",
                                                   flags, 0, NULL);
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(OpenNode));
    g_autoptr(GHashTable) domain_names = g_hash_table_new(g_str_hash, g_str_equal);
    Parser parser = {dump, diagnostics, node_fields, binding_fields, open, domain_names, .domain = LM_NONE};

    guint errors = lm_diagnostics_count_errors(diagnostics);
    for (guint i = 0; i < log->lines->len; i++)
        read_line(&parser, &g_array_index(log->lines, LmDumpLine, i));
    return lm_diagnostics_count_errors(diagnostics) == errors ? g_steal_pointer(&dump) : NULL;
}
