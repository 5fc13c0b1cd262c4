#include "document/lm-script-visitor.h"

static void visit_condition(const LmCondition *condition, const LmScriptVisitor *visitor)
{
    if (condition->test && visitor->read)
        visitor->read(condition->test->query, visitor->data);
    for (guint i = 0; i < condition->n_operands; i++)
        visit_condition(&condition->operands[i], visitor);
}

static void visit_command(const LmCommand *command, const LmScriptVisitor *visitor)
{
    const LmOpening *opening = lm_command_opening(command);

    if (command->kind == LM_COMMAND_IF) {
        visit_condition(&command->branches->condition, visitor);
        lm_script_visit(command->branches->then, visitor);
        lm_script_visit(command->branches->otherwise, visitor);
        return;
    }
    if (visitor->write)
        visitor->write(command, visitor->data);
    if (command->kind == LM_COMMAND_ON)
        lm_script_visit(command->handler->script, visitor);
    for (guint i = 0; opening && i < opening->n_callbacks; i++)
        lm_script_visit(opening->callbacks[i].script, visitor);
}

void lm_script_visit(const LmScript *script, const LmScriptVisitor *visitor)
{
    for (guint i = 0; script && i < script->n_commands; i++)
        visit_command(&script->commands[i], visitor);
}

void lm_document_visit_scripts(const LmDocument *document, const LmScriptVisitor *visitor)
{
    for (LmIndex i = 0; i < document->n_scripts; i++)
        lm_script_visit(document->scripts[i], visitor);
}
