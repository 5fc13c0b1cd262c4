#include "import/unreal/lm-unreal-notes.h"

#include <glib/gi18n-lib.h>

enum {
    MAX_NAMES = 3
};

/* The first few that have no key, or with `split`, that have several hold times. NULL if there are none. */
static char *list_actions(const LmDumpActions *actions, bool split)
{
    g_autoptr(GString) names = g_string_new(NULL);
    guint count = 0;
    for (guint i = 0; i < actions->list->len && count <= MAX_NAMES; i++) {
        const LmDumpAction *action = actions->list->pdata[i];
        if (split ? action->parts->len > 1 : lm_dump_action_part(action, 0)->keys->len == 0) {
            g_string_append_printf(names, "%s%s", count ? ", " : "", count < MAX_NAMES ? action->name : "…");
            count++;
        }
    }
    return count ? g_strdup(names->str) : NULL;
}

static void note_keys(GPtrArray *notes, const LmDumpActions *actions, bool has_ini)
{
    g_autofree char *keyless = list_actions(actions, false);
    g_autofree char *split = list_actions(actions, true);
    if (!has_ini)
        g_ptr_array_add(notes, g_strdup(_("The dump does not carry keys, so no key triggers a binding. Give "
                                          "the project's DefaultInput.ini with --input-ini.")));
    else if (keyless)
        g_ptr_array_add(notes, g_strdup_printf(_("Neither the dump nor the .ini file has keys for these "
                                                 "actions, so no key triggers them: %s"),
                                               keyless));
    if (split)
        g_ptr_array_add(
            notes,
            g_strdup_printf(
                _("Keys of one action with different hold times are split into NAME, NAME@2 and so on: %s"),
                split));
}

/* R15 decides at the first tick, whatever the dump states. */
static void check_active_root(const LmDump *dump, LmDiagnostics *diagnostics)
{
    const LmDumpNode *stated = dump->active_root != LM_NONE ? lm_dump_node(dump, dump->active_root) : NULL;
    const LmDumpNode *front = NULL;
    for (guint i = 0; i < dump->nodes->len; i++) {
        const LmDumpNode *node = lm_dump_node(dump, i);
        if (node->parent == LM_NONE && node->domain == LM_NONE && node->active &&
            (!front || node->layer > front->layer))
            front = node;
    }
    if (!stated && front)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, front->place,
                           _("the dump states no active root, but “%s” is activated, so the next tick makes "
                             "it the active root"),
                           front->name);
    else if (stated && !stated->active)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, stated->place,
                           _("the dump states that “%s” is the active root, but it is not activated, so it "
                             "is not the active root after the next tick"),
                           stated->name);
    else if (stated && front && front != stated)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, front->place,
                           _("the dump states that “%s” is the active root, but “%s” is activated on a "
                             "higher layer and takes over at the next tick"),
                           stated->name, front->name);
}

static void check_repeats(const LmDump *dump, const LmDumpNode *node, LmDiagnostics *diagnostics)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < node->n_bindings; i++) {
        const LmDumpBinding *binding = lm_dump_node_binding(dump, node, i);
        if (!g_hash_table_add(seen, g_strconcat(binding->owner, "\n", binding->action, NULL)))
            lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, binding->place,
                               _("“%s” binds “%s” again; the dump does not say for which key event, so only "
                                 "the first binding runs"),
                               binding->owner, binding->action);
    }
}

static void check_node(const LmDump *dump, const LmDumpNode *node, LmDiagnostics *diagnostics)
{
    if (node->dead)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, node->place,
                           _("this node's widget was destroyed, so the dump has no name or layer for it; it "
                             "is shown as an inactive “%s”"),
                           node->name);
    if (node->n_bindings < node->stated_bindings)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, node->place,
                           _("the dump lists only %u of the %u bindings that it counts for “%s”"),
                           node->n_bindings, node->stated_bindings, node->name);
    if (node->n_bindings > 1)
        check_repeats(dump, node, diagnostics);
}

GPtrArray *lm_dump_notes(const LmDump *dump, const LmDumpActions *actions, bool has_ini,
                         LmDiagnostics *diagnostics)
{
    GPtrArray *notes = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(notes, g_strdup(_("The dump does not carry input configs, so the mode is unset here and "
                                      "bindings of every mode can fire.")));
    note_keys(notes, actions, has_ini);
    g_ptr_array_add(notes,
                    g_strdup(_("The dump does not carry the leafmost node, focus or geometry. Leafmost works "
                               "out the leafmost node from the layers; the boxes only show nesting.")));
    g_ptr_array_add(notes, g_strdup(_("The dump does not say what a binding does. Each is taken to consume a "
                                      "press and do nothing more, so Back closes nothing.")));
    if (dump->domains->len > 0)
        g_ptr_array_add(notes, g_strdup(_("The dump does not carry the behaviour or config of domains, so "
                                          "they have Unreal's defaults.")));
    if (dump->n_dumps > 1)
        g_ptr_array_add(
            notes, g_strdup_printf(
                       _("The text holds several dumps. This is the first player's last one, from line %u."),
                       dump->place.line));
    for (guint i = 0; i < notes->len; i++)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_NOTE, dump->place, "%s", (const char *)notes->pdata[i]);

    if (dump->nodes->len == 0)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, dump->place,
                           _("the dump lists no activatable widgets"));
    check_active_root(dump, diagnostics);
    for (guint i = 0; i < dump->nodes->len; i++)
        check_node(dump, lm_dump_node(dump, i), diagnostics);
    return notes;
}
