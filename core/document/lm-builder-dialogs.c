/* Matches the answers that dialogs give with those that their openers wait for (P28). */
#include "document/lm-builder-private.h"
#include "document/lm-script-visitor.h"

#include <glib/gi18n-lib.h>

typedef struct {
    LmDiagnostics *diagnostics;
    GHashTable *given; /* in lower case */
} Answers;

static void note_answer(const LmCommand *command, gpointer answers)
{
    if (command->kind == LM_COMMAND_ANSWER)
        g_hash_table_add(((Answers *)answers)->given, g_ascii_strdown(command->string, -1));
}

static void check_callbacks(const LmCommand *command, gpointer data)
{
    const Answers *answers = data;
    const LmOpening *opening = lm_command_opening(command);

    for (guint i = 0; opening && i < opening->n_callbacks; i++) {
        g_autofree char *name = g_ascii_strdown(opening->callbacks[i].name, -1);

        if (!g_hash_table_contains(answers->given, name))
            lm_diagnostics_add(
                answers->diagnostics, LM_SEVERITY_WARNING, opening->callbacks[i].place,
                _("these commands never run, because nothing in the layout runs \"answer %s\""),
                opening->callbacks[i].name);
    }
}

void lm_builder_check_answers(LmBuilder *builder)
{
    g_autoptr(GHashTable) given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Answers answers = {builder->parser.diagnostics, given};

    lm_document_visit_scripts(builder->document, &(LmScriptVisitor){.write = note_answer, .data = &answers});
    lm_document_visit_scripts(builder->document,
                              &(LmScriptVisitor){.write = check_callbacks, .data = &answers});
}
