#include "document/lm-calls.h"

#include "document/lm-origin.h"

#include <string.h>

static LmPlace find_place(const LmDocument *document, const LmCommand *command)
{
    const char *where = command->opaque->where;
    const char *colon = where ? strrchr(where, ':') : NULL;
    guint64 line = 0;

    if (!colon || !g_ascii_string_to_unsigned(colon + 1, 10, 1, G_MAXUINT32, &line, NULL))
        return command->place;
    g_autofree char *file = g_strndup(where, colon - where);
    for (const char *const *source = document->sources; *source; source++) {
        g_autofree char *path =
            g_str_has_suffix(*source, file) ? lm_path_in_project(document->project, *source) : NULL;

        if (g_strcmp0(path, file) == 0)
            return (LmPlace){*source, (guint32)line};
    }
    return command->place;
}

GArray *lm_script_list_calls(const LmDocument *document, const LmScript *script)
{
    GArray *calls = g_array_new(FALSE, FALSE, sizeof(LmCall));

    for (guint i = 0; script && i < script->n_commands; i++) {
        const LmCommand *command = &script->commands[i];

        if (command->kind == LM_COMMAND_CALL) {
            LmCall call = {
                command->opaque->note ? command->opaque->note : "", find_place(document, command), {command}};
            g_array_append_val(calls, call);
        }
        if (calls->len > 0)
            g_array_index(calls, LmCall, calls->len - 1).script.n_commands++;
    }
    return calls;
}
