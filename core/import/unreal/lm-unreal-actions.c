#include "import/unreal/lm-unreal-actions.h"

#include "language/lm-keys.h"

#include <glib/gi18n-lib.h>

static void clear_part(gpointer data)
{
    LmActionPart *part = data;
    g_free(part->name);
    g_string_free(part->keys, TRUE);
}

static void free_action(gpointer data)
{
    LmDumpAction *action = data;
    g_array_unref(action->parts);
    g_free(action);
}

static LmActionPart *find_part(LmDumpAction *action, double hold, double rollback)
{
    guint count = action->parts->len;
    for (guint i = 0; i < count; i++)
        if (lm_dump_action_part(action, i)->hold == hold &&
            lm_dump_action_part(action, i)->rollback == rollback)
            return lm_dump_action_part(action, i);
    char *name = count == 0 ? g_strdup(action->name) : g_strdup_printf("%s@%u", action->name, count + 1);
    LmActionPart part = {name, g_string_new(NULL), hold, rollback};
    g_array_append_val(action->parts, part);
    return lm_dump_action_part(action, count);
}

static void add_keys(LmDumpAction *action, const LmIniAction *listed, LmDiagnostics *diagnostics)
{
    /* A key may be listed once for a press and once for a hold. */
    g_autofree bool *seen = g_new0(bool, 2 * (gsize)lm_key_count());
    for (guint i = 0; i < listed->keys->len; i++) {
        const LmIniKey *mapping = &g_array_index(listed->keys, LmIniKey, i);
        LmKey key = lm_key_find(mapping->key);
        bool held = mapping->hold > 0;
        if (key == LM_KEY_NONE) {
            lm_diagnostics_add_caveat(
                diagnostics, LM_CAVEAT_LEFT_OUT, listed->place,
                _("Leafmost does not know the key “%s”, so it is left out of the action “%s”"), mapping->key,
                action->name);
        } else if (!seen[2 * key + held]) {
            seen[2 * key + held] = true;
            GString *keys = find_part(action, mapping->hold, held ? mapping->rollback : 0)->keys;
            g_string_append_printf(keys, "%s%s", keys->len ? " " : "", lm_key_info(key)->name);
        }
    }
}

static void collect(LmDumpActions *actions, const GArray *bindings, const LmInputIni *ini,
                    LmDiagnostics *diagnostics)
{
    for (guint i = 0; i < bindings->len; i++) {
        const LmDumpBinding *binding = &g_array_index(bindings, LmDumpBinding, i);
        if (g_hash_table_contains(actions->by_name, binding->action))
            continue;
        LmDumpAction *action = g_new(LmDumpAction, 1);
        *action = (LmDumpAction){binding->action, NULL, g_array_new(FALSE, FALSE, sizeof(LmActionPart)),
                                 binding->place};
        g_array_set_clear_func(action->parts, clear_part);
        g_ptr_array_add(actions->list, action);
        g_hash_table_insert(actions->by_name, (gpointer)action->name, action);

        const LmIniAction *listed = ini ? lm_input_ini_find(ini, action->name) : NULL;
        if (listed) {
            action->label = listed->label && *listed->label ? listed->label : NULL;
            action->place = listed->place;
            action->has_known_keys = true;
            add_keys(action, listed, diagnostics);
        }
        if (action->parts->len == 0)
            find_part(action, 0, 0);
    }
}

LmDumpActions lm_dump_actions_collect(const LmDump *dump, const LmInputIni *ini, LmDiagnostics *diagnostics)
{
    LmDumpActions actions = {g_ptr_array_new_with_free_func(free_action),
                             g_hash_table_new(g_str_hash, g_str_equal)};
    collect(&actions, dump->bindings, ini, diagnostics);
    collect(&actions, dump->persistent, ini, diagnostics);
    return actions;
}

void lm_dump_actions_clear(LmDumpActions *actions)
{
    g_ptr_array_unref(actions->list);
    g_hash_table_unref(actions->by_name);
}
