#include "import/unreal/lm-unreal-log.h"

#include "base/lm-line-reader.h"
#include "import/unreal/lm-unreal-ini.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define VIEWPORT_WORDS "without a CommonGameViewportClient"

enum {
    MAX_MESSAGES = 50 /* of each severity */
};

typedef struct {
    LmUnrealLog *log;
    char *first_player;
    LmLineKind previous;
    bool is_past_tree; /* the persistent bindings have begun, so a node belongs to a new dump */
    bool is_keeping;   /* the current dump is the one to read, unless a later one replaces it */
    gsize kept_bytes;
    guint n_errors, n_warnings;
    bool has_viewport_message;
    bool has_more_than_bindings; /* binding lines alone are not a dump */
} Scan;

/* Dumps */

/* A dump starts at its header or, where that was not pasted, at the first line that cannot be in the last. */
static bool starts_dump(const Scan *scan, LmLineKind kind)
{
    if (kind == LM_LINE_RULE)
        return false;
    if (scan->previous == LM_LINE_OTHER || kind == LM_LINE_HEADER)
        return true;
    if (kind == LM_LINE_ACTIVE_ROOT)
        return scan->previous != LM_LINE_HEADER;
    return scan->is_past_tree && kind == LM_LINE_NODE;
}

/* Players are told apart by "User N" alone, as their ControllerId can change during a game. */
static bool is_first_player(Scan *scan, const LmDumpLine *header)
{
    g_autofree char *player = g_strndup(header->after, strcspn(header->after, ",]"));
    if (!scan->first_player)
        scan->first_player = g_strdup(player);
    return g_str_equal(scan->first_player, player);
}

static void start_dump(Scan *scan, const LmDumpLine *line)
{
    LmUnrealLog *log = scan->log;
    log->n_dumps++;
    scan->is_past_tree = false;
    scan->is_keeping = line->kind != LM_LINE_HEADER || is_first_player(scan, line);
    if (!scan->is_keeping)
        return;
    log->place = line->place;
    g_array_set_size(log->lines, 0);
    g_string_chunk_clear(log->strings);
    scan->kept_bytes = 0;
}

static void take_line(Scan *scan, LmDumpLine line)
{
    LmUnrealLog *log = scan->log;
    if (starts_dump(scan, line.kind))
        start_dump(scan, &line);
    if (line.kind == LM_LINE_PERSISTENT || line.kind == LM_LINE_DOMAIN)
        scan->is_past_tree = line.kind == LM_LINE_PERSISTENT;
    if (line.kind != LM_LINE_RULE)
        scan->previous = line.kind;
    scan->has_more_than_bindings |= line.kind != LM_LINE_RULE && line.kind != LM_LINE_BINDING;
    if (!scan->is_keeping)
        return;
    /* Logs are full of rows of stars, and a second row in succession says nothing new. */
    if (line.kind == LM_LINE_RULE &&
        g_array_index(log->lines, LmDumpLine, log->lines->len - 1).kind == LM_LINE_RULE)
        return;
    scan->kept_bytes += strlen(line.before) + strlen(line.after) + strlen("IsActivated?");
    line.before = g_string_chunk_insert(log->strings, line.before);
    line.after = g_string_chunk_insert(log->strings, line.after);
    g_array_append_val(log->lines, line);
}

/* The router's own messages */

static const char *after_word(const char *text, const char *word)
{
    return g_str_has_prefix(text, word) ? text + strlen(word) : NULL;
}

static bool has_message(const LmUnrealLog *log, const char *text)
{
    for (guint i = 0; i < log->messages->len; i++)
        if (g_str_equal(g_array_index(log->messages, LmRouterMessage, i).text, text))
            return true;
    return false;
}

/* `rest` follows the category. The editor's copy of the viewport message may lack the word "Error". */
static void take_message(Scan *scan, const char *rest, LmPlace place)
{
    rest += strspn(rest, " \t");
    const char *error = after_word(rest, "Error:");
    const char *warning = after_word(rest, "Warning:");
    bool is_about_viewport = strstr(rest, VIEWPORT_WORDS);
    bool is_error = error || is_about_viewport;
    guint *count = is_error ? &scan->n_errors : &scan->n_warnings;
    bool has_room = is_about_viewport ? !scan->has_viewport_message : *count < MAX_MESSAGES;
    /* "No World, unable to run ..." is about a console command, not about the UI. */
    if (!(is_error || warning) || !has_room || strstr(rest, "unable to run"))
        return;
    g_autofree char *text = g_strstrip(g_utf8_make_valid(error ? error : warning ? warning : rest, -1));
    if (has_message(scan->log, text))
        return;
    LmRouterMessage message = {g_steal_pointer(&text), is_error, is_about_viewport, place};
    g_array_append_val(scan->log->messages, message);
    scan->has_viewport_message |= is_about_viewport;
    ++*count;
}

static void scan_line(Scan *scan, const char *text, LmPlace place)
{
    const char *category = strstr(text, LM_ROUTER_CATEGORY);
    if (category)
        take_message(scan, category + strlen(LM_ROUTER_CATEGORY), place);
    if (g_str_has_prefix(text, LM_INI_SECTION) || g_str_has_prefix(text, "[/Script/Engine.InputSettings]"))
        scan->log->is_input_ini = true;
    if (!lm_dump_line_is_candidate(text))
        return;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    LmDumpLine line = lm_dump_line_parse(valid, place);
    if (line.kind != LM_LINE_OTHER)
        take_line(scan, line);
}

static void clear_message(gpointer message)
{
    g_free(((LmRouterMessage *)message)->text);
}

void lm_unreal_log_free(LmUnrealLog *log)
{
    g_array_unref(log->lines);
    g_array_unref(log->messages);
    g_string_chunk_free(log->strings);
    g_free(log);
}

LmUnrealLog *lm_unreal_log_read(const char *file, GBytes *bytes, LmJobProgress *progress,
                                LmDiagnostics *diagnostics)
{
    g_autoptr(LmLineReader) reader = lm_line_reader_new(file, bytes, progress, diagnostics);
    if (!reader)
        return NULL;
    g_autoptr(LmUnrealLog) log = g_new(LmUnrealLog, 1);
    *log = (LmUnrealLog){
        .lines = g_array_new(FALSE, FALSE, sizeof(LmDumpLine)),
        .messages = g_array_new(FALSE, FALSE, sizeof(LmRouterMessage)),
        .strings = g_string_chunk_new(4096),
    };
    g_array_set_clear_func(log->messages, clear_message);

    Scan scan = {log};
    LmPlace place = {file, 1, 1};
    for (const char *text; scan.kept_bytes <= LM_MAX_FILE_BYTES && (text = lm_line_reader_next(reader));
         place.line++)
        scan_line(&scan, text, place);
    g_free(scan.first_player);
    if (!scan.has_more_than_bindings)
        log->n_dumps = 0;
    if (scan.kept_bytes > LM_MAX_FILE_BYTES) {
        lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, log->place,
                           _("this dump is larger than the limit of %d MiB"), LM_MAX_FILE_BYTES >> 20);
        return NULL;
    }
    return lm_line_reader_failed(reader) ? NULL : g_steal_pointer(&log);
}
