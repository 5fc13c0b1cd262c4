#include "base/lm-diagnostics.h"

#include "base/lm-place.h"
#include "base/lm-terminal.h"

#include <glib/gi18n-lib.h>

enum {
    MAX_MESSAGE_CHARACTERS = 600
};

struct LmDiagnostics {
    GPtrArray *items; /* LmDiagnostic, which stays where it is while the list grows */
    GStringChunk *strings;
    /* The counts include messages that the list had no room for. */
    guint n_errors;
    guint n_others[LM_N_CAVEATS]; /* warnings and notes, by caveat */
    guint n_unread_files;
};

LmDiagnostics *lm_diagnostics_new(void)
{
    LmDiagnostics *diagnostics = g_new0(LmDiagnostics, 1);
    diagnostics->items = g_ptr_array_new_with_free_func(g_free);
    diagnostics->strings = g_string_chunk_new(1024);
    return diagnostics;
}

void lm_diagnostics_free(LmDiagnostics *diagnostics)
{
    if (!diagnostics)
        return;
    g_ptr_array_unref(diagnostics->items);
    g_string_chunk_free(diagnostics->strings);
    g_free(diagnostics);
}

/* A message quotes the input, which may be huge or no text at all. */
static char *make_readable(const char *message)
{
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    glong length = g_utf8_strlen(valid, -1);
    if (length <= MAX_MESSAGE_CHARACTERS)
        return g_steal_pointer(&valid);
    g_autofree char *head = g_utf8_substring(valid, 0, MAX_MESSAGE_CHARACTERS / 2);
    return g_strconcat(head, "...", g_utf8_offset_to_pointer(valid, length - MAX_MESSAGE_CHARACTERS / 2),
                       NULL);
}

static LmDiagnostic *append(LmDiagnostics *diagnostics, LmSeverity severity, LmPlace place,
                            const char *message)
{
    g_autofree char *readable = make_readable(message);
    LmDiagnostic *item = g_new(LmDiagnostic, 1);
    if (place.file)
        place.file = g_string_chunk_insert_const(diagnostics->strings, place.file);
    *item = (LmDiagnostic){severity, place, g_string_chunk_insert(diagnostics->strings, readable)};
    g_ptr_array_add(diagnostics->items, item);
    return item;
}

/* Counts a message, and says whether there is room for it. */
static bool admit(LmDiagnostics *diagnostics, LmSeverity severity, LmCaveat caveat, LmPlace place)
{
    bool is_error = severity == LM_SEVERITY_ERROR;
    guint count = is_error ? ++diagnostics->n_errors : ++diagnostics->n_others[caveat];
    if (count == LM_MAX_MESSAGES + 1)
        append(diagnostics, LM_SEVERITY_NOTE, (LmPlace){place.file},
               is_error ? _("there are more errors, which are not shown")
                        : _("there are more warnings, which are not shown"))
            ->caveat = caveat;
    return count <= LM_MAX_MESSAGES;
}

void lm_diagnostics_add(LmDiagnostics *diagnostics, LmSeverity severity, LmPlace place, const char *format,
                        ...)
{
    if (!admit(diagnostics, severity, LM_CAVEAT_NONE, place))
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    append(diagnostics, severity, place, message);
}

void lm_diagnostics_add_unknown(LmDiagnostics *diagnostics, LmPlace place, const char *nearest,
                                const char *format, ...)
{
    if (!admit(diagnostics, LM_SEVERITY_ERROR, LM_CAVEAT_NONE, place))
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* Translators: an error message about a name, then the valid name that is nearest in spelling. */
    g_autofree char *offer =
        nearest ? g_strdup_printf(_("%s; did you mean \"%s\"?"), message, nearest) : NULL;
    append(diagnostics, LM_SEVERITY_ERROR, place, offer ? offer : message);
}

void lm_diagnostics_add_caveat(LmDiagnostics *diagnostics, LmCaveat caveat, LmPlace place, const char *format,
                               ...)
{
    g_return_if_fail(caveat > LM_CAVEAT_NONE && caveat < LM_N_CAVEATS);

    LmSeverity severity = caveat == LM_CAVEAT_NOT_KNOWN ? LM_SEVERITY_NOTE : LM_SEVERITY_WARNING;
    if (!admit(diagnostics, severity, caveat, place))
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    append(diagnostics, severity, place, message)->caveat = caveat;
}

void lm_diagnostics_add_unread_file(LmDiagnostics *diagnostics, const char *file, LmPlace place,
                                    const char *format, ...)
{
    g_return_if_fail(file != NULL);

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    LmDiagnostic *item = append(diagnostics, LM_SEVERITY_WARNING, place, message);
    item->caveat = LM_CAVEAT_LEFT_OUT;
    item->unread_file = g_string_chunk_insert_const(diagnostics->strings, file);
    diagnostics->n_unread_files++;
}

void lm_diagnostics_tolerate(LmDiagnostics *diagnostics, guint first)
{
    for (guint i = first; i < diagnostics->items->len; i++) {
        LmDiagnostic *item = diagnostics->items->pdata[i];
        if (item->severity != LM_SEVERITY_ERROR)
            continue;
        item->severity = LM_SEVERITY_WARNING;
        item->caveat = LM_CAVEAT_LEFT_OUT;
        item->unread_file = item->place.file;
        diagnostics->n_errors--;
        diagnostics->n_unread_files++;
    }
}

guint lm_diagnostics_count_caveats(const LmDiagnostics *diagnostics, LmCaveat caveat)
{
    g_return_val_if_fail(caveat > LM_CAVEAT_NONE && caveat < LM_N_CAVEATS, 0);

    return diagnostics->n_others[caveat] + (caveat == LM_CAVEAT_LEFT_OUT ? diagnostics->n_unread_files : 0);
}

bool lm_diagnostics_is_full(const LmDiagnostics *diagnostics)
{
    return diagnostics->n_errors >= LM_MAX_MESSAGES;
}

/* Messages without a line are sorted last. */
static guint64 sort_key(gconstpointer item)
{
    LmPlace place = (*(const LmDiagnostic *const *)item)->place;
    return place.line ? (guint64)place.line << 32 | place.column : G_MAXUINT64;
}

static int compare_places(gconstpointer a, gconstpointer b, gpointer unused)
{
    return (sort_key(a) > sort_key(b)) - (sort_key(a) < sort_key(b));
}

void lm_diagnostics_sort(LmDiagnostics *diagnostics, guint first)
{
    GPtrArray *items = diagnostics->items;
    if (first < items->len)
        g_qsort_with_data(items->pdata + first, (int)(items->len - first), sizeof(gpointer), compare_places,
                          NULL);
}

guint lm_diagnostics_count(const LmDiagnostics *diagnostics)
{
    return diagnostics->items->len;
}

guint lm_diagnostics_count_errors(const LmDiagnostics *diagnostics)
{
    return diagnostics->n_errors;
}

const LmDiagnostic *lm_diagnostics_get(const LmDiagnostics *diagnostics, guint index)
{
    LM_ASSERT_INDEX(index, diagnostics->items->len);
    return diagnostics->items->pdata[index];
}

const char *lm_diagnostics_first_error(const LmDiagnostics *diagnostics)
{
    for (guint i = 0; i < diagnostics->items->len; i++)
        if (lm_diagnostics_get(diagnostics, i)->severity == LM_SEVERITY_ERROR)
            return lm_diagnostics_get(diagnostics, i)->message;
    return NULL;
}

static const char *const severity_names[] = {"note", "warning", "error"};
G_STATIC_ASSERT(G_N_ELEMENTS(severity_names) == LM_SEVERITY_ERROR + 1);

const char *lm_severity_name(LmSeverity severity)
{
    return severity_names[severity];
}

char *lm_diagnostic_format(const LmDiagnostic *diagnostic)
{
    LmPlace place = diagnostic->place;
    if (!place.file)
        place.file = "leafmost";
    g_autofree char *where = lm_place_format(place);
    g_autoptr(GString) text = g_string_new(where);
    /* Editors and CI systems match the severity, so it stays in English. */
    g_string_append_printf(text, ": %s: %s", lm_severity_name(diagnostic->severity), diagnostic->message);
    return lm_terminal_safe(text->str);
}
