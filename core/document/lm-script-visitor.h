/* Reports all that a script can read and write, with the scripts inside it: the branches of an `if`, what a
 * dialog's answers run, and the handler of an `on` command. */
#pragma once

#include "document/lm-document.h"

/* Each function may be NULL. */
typedef struct {
    /* A comparison of a condition. */
    void (*read)(const LmQuery *query, gpointer data);
    /* Any command but `if`. */
    void (*write)(const LmCommand *command, gpointer data);
    gpointer data;
} LmScriptVisitor;

/* `script` may be NULL. */
void lm_script_visit(const LmScript *script, const LmScriptVisitor *visitor);
void lm_document_visit_scripts(const LmDocument *document, const LmScriptVisitor *visitor);

/* NULL unless the command opens a screen and says more than which. */
static inline const LmOpening *lm_command_opening(const LmCommand *command)
{
    return command->kind == LM_COMMAND_PUSH || command->kind == LM_COMMAND_ADD_TO_VIEWPORT ? command->opening
                                                                                           : NULL;
}
