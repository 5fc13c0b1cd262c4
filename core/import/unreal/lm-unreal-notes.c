#include "import/unreal/lm-unreal-notes.h"

#include <glib/gi18n-lib.h>

enum {
    MAX_NAMES = 3
};

typedef struct {
    GPtrArray *sentences;
    LmPlace place;
    LmDiagnostics *diagnostics;
} Notes;

/* Takes `sentence`. */
static void add_note(const Notes *notes, LmCaveat caveat, char *sentence)
{
    g_ptr_array_add(notes->sentences, sentence);
    if (caveat == LM_CAVEAT_NONE)
        lm_diagnostics_add(notes->diagnostics, LM_SEVERITY_NOTE, notes->place, "%s", sentence);
    else
        lm_diagnostics_add_caveat(notes->diagnostics, caveat, notes->place, "%s", sentence);
}

static bool has_unknown_keys(const LmDumpAction *action)
{
    return !action->has_known_keys;
}

static bool is_split(const LmDumpAction *action)
{
    return action->parts->len > 1;
}

/* The names of the first few actions that pass `test`, or NULL if none does. */
static char *list_actions(const LmDumpActions *actions, bool (*test)(const LmDumpAction *))
{
    g_autoptr(GString) names = g_string_new(NULL);
    guint count = 0;
    for (guint i = 0; i < actions->list->len && count <= MAX_NAMES; i++) {
        const LmDumpAction *action = actions->list->pdata[i];
        if (test(action)) {
            g_string_append_printf(names, "%s%s", count ? ", " : "", count < MAX_NAMES ? action->name : "…");
            count++;
        }
    }
    return count ? g_strdup(names->str) : NULL;
}

static void note_keys(const Notes *notes, const LmDumpActions *actions, bool has_ini)
{
    g_autofree char *unknown = list_actions(actions, has_unknown_keys);
    g_autofree char *split = list_actions(actions, is_split);
    if (unknown && !has_ini)
        add_note(notes, LM_CAVEAT_LEFT_OUT,
                 g_strdup(_("The dump does not carry keys, so it is not known which key triggers a binding. "
                            "Give the project's DefaultInput.ini with --input-ini.")));
    else if (unknown)
        add_note(
            notes, LM_CAVEAT_LEFT_OUT,
            g_strdup_printf(_("The keys of these actions are not known, because neither the dump nor the "
                              ".ini file has them: %s"),
                            unknown));
    if (split)
        add_note(
            notes, LM_CAVEAT_NONE,
            g_strdup_printf(
                _("Keys of one action with different hold times are split into NAME, NAME@2 and so on: %s"),
                split));
}

static void note_domains(const Notes *notes, const LmDump *dump)
{
    if (dump->domains->len > 0)
        add_note(
            notes, LM_CAVEAT_NOT_KNOWN,
            g_strdup(_("The dump does not carry the behaviour or config of domains, so they have Unreal's "
                       "defaults.")));
    if (dump->domains->len > 1)
        add_note(
            notes, LM_CAVEAT_NOT_KNOWN,
            g_strdup(_("The order of the domains is not known. Leafmost uses the dump's order, but Unreal "
                       "routes input in the order of the project's action domain table.")));
}

/* At its first tick the router picks the activated root with the highest layer, whatever the dump states. */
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
        lm_diagnostics_add_caveat(diagnostics, LM_CAVEAT_LEFT_OUT, node->place,
                                  _("the dump lists only %u of the %u bindings that it counts for “%s”"),
                                  node->n_bindings, node->stated_bindings, node->name);
    if (node->n_bindings > 1)
        check_repeats(dump, node, diagnostics);
}

GPtrArray *lm_dump_notes(const LmDump *dump, const LmDumpActions *actions, bool has_ini,
                         LmDiagnostics *diagnostics)
{
    Notes notes = {g_ptr_array_new_with_free_func(g_free), dump->place, diagnostics};
    add_note(&notes, LM_CAVEAT_NOT_KNOWN,
             g_strdup(_("The dump does not carry input configs, so the mode is unset here and "
                        "bindings of every mode can fire.")));
    note_keys(&notes, actions, has_ini);
    add_note(&notes, LM_CAVEAT_NOT_KNOWN,
             g_strdup(_("The dump does not carry the leafmost node, focus or geometry. Leafmost works "
                        "out the leafmost node from the layers; the boxes only show nesting.")));
    add_note(&notes, LM_CAVEAT_NOT_KNOWN,
             g_strdup(_("The dump does not say what a binding does. Each is taken to consume a "
                        "press and do nothing more, so Back closes nothing.")));
    note_domains(&notes, dump);
    if (dump->n_dumps > 1)
        add_note(&notes, LM_CAVEAT_NONE,
                 g_strdup_printf(
                     _("The text holds several dumps. This is the first player's last one, from line %u."),
                     dump->place.line));

    if (dump->nodes->len == 0)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, dump->place,
                           _("the dump lists no activatable widgets"));
    check_active_root(dump, diagnostics);
    for (guint i = 0; i < dump->nodes->len; i++)
        check_node(dump, lm_dump_node(dump, i), diagnostics);
    return notes.sentences;
}

void lm_unreal_log_report(const LmUnrealLog *log, LmDiagnostics *diagnostics)
{
    for (guint i = 0; i < log->messages->len; i++) {
        const LmRouterMessage *message = &g_array_index(log->messages, LmRouterMessage, i);
        if (message->is_about_viewport)
            lm_diagnostics_add_caveat(
                diagnostics, LM_CAVEAT_ENGINE_ERROR, message->place,
                _("Unreal reports the wrong viewport client, so the game does not route input as shown here; "
                  "set Game Viewport Client Class to CommonGameViewportClient in the project's settings"));
        else if (message->is_error)
            lm_diagnostics_add_caveat(diagnostics, LM_CAVEAT_ENGINE_ERROR, message->place,
                                      /* Translators: %s is Unreal's own message, in English. */
                                      _("Unreal's action router logged an error: %s"), message->text);
        else
            lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, message->place,
                               /* Translators: %s is Unreal's own message, in English. */
                               _("Unreal's action router logged a warning: %s"), message->text);
    }
}
