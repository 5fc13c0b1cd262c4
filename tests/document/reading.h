/* Reads layouts and scenarios from strings. */
#pragma once

#include "document/lm-reader.h"
#include "document/lm-script-context.h"

static inline char *join_messages(const LmDiagnostics *diagnostics)
{
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < lm_diagnostics_count(diagnostics); i++) {
        g_autofree char *line = lm_diagnostic_format(lm_diagnostics_get(diagnostics, i));
        g_string_append_printf(all, "%s%s", i ? "\n" : "", line);
    }
    return g_string_free(all, FALSE);
}

/* The caller frees `messages`. */
static inline LmDocument *try_bytes(const char *data, gsize size, char **messages)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    LmDocument *document = lm_layout_read("t.xml", bytes, diagnostics);
    *messages = join_messages(diagnostics);
    return document;
}

static inline LmDocument *read_layout(const char *xml)
{
    g_autofree char *messages = NULL;
    LmDocument *document = try_bytes(xml, strlen(xml), &messages);
    g_assert_cmpstr(messages, ==, "");
    g_assert_nonnull(document);
    return document;
}

static inline char *layout_errors(const char *xml)
{
    char *messages = NULL;
    g_assert_null(try_bytes(xml, strlen(xml), &messages));
    return messages;
}

static inline void assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part))
        g_error("\"%s\" is missing from: %.2000s", part, text);
}

static inline const LmElementDecl *element_of(const LmDocument *document, const char *id)
{
    LmIndex index = lm_document_find_element(document, id);
    g_assert_cmpint(index, !=, LM_NONE);
    return &document->elements[index];
}

static inline char *read_project_file(const char *folder, const char *name)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", folder, name, NULL);
    g_autoptr(GError) error = NULL;
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

static const char menu_layout[] =
    "<layout>"
    "<settings back-action='Back'/>"
    "<action name='Back' keys='Esc'/><action name='UI.Jump' keys='Space'/><domain name='Toasts'/>"
    "<game><binding action='UI.Jump'/></game>"
    "<stack id='Menus'/><toggle id='Mute'/>"
    "<widget id='Main'/><widget id='Main Menu'/><widget id='设置'/><widget id='a.b'/><widget id='W'/>"
    "<screens><activatable id='Pause' back-handler='true'>"
    "<on id='log' event='Click'/><button id='Resume'/><button id='Resume@3'/><action-bar id='Bar'/>"
    "</activatable></screens>"
    "</layout>";
