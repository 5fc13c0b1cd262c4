/* The actions that a dump's bindings name, with their keys from a DefaultInput.ini. */
#pragma once

#include "import/unreal/lm-unreal-dump.h"
#include "import/unreal/lm-unreal-ini.h"

/* An action of the layout. Keys with different hold times go into separate ones, as a key may be listed both
 * for a press and for a hold, and scenarios name the parts. */
typedef struct {
    char *name;
    GString *keys;
    double hold, rollback;
} LmActionPart;

typedef struct {
    const char *name;
    const char *label; /* or NULL */
    GArray *parts;     /* LmActionPart; the first has the action's own name */
    LmPlace place;
    bool has_known_keys; /* the .ini file lists it, perhaps with no keys */
} LmDumpAction;

typedef struct {
    GPtrArray *list;     /* LmDumpAction, in the order of their first use */
    GHashTable *by_name; /* the same actions */
} LmDumpActions;

/* `ini` may be NULL. It and the dump must outlive the result. */
LmDumpActions lm_dump_actions_collect(const LmDump *dump, const LmInputIni *ini, LmDiagnostics *diagnostics);
void lm_dump_actions_clear(LmDumpActions *actions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmDumpActions, lm_dump_actions_clear)

static inline LmActionPart *lm_dump_action_part(const LmDumpAction *action, guint index)
{
    return &g_array_index(action->parts, LmActionPart, index);
}
