/* hidden-key: a mapping context hides a binding's key, and nothing answers the action that it maps it to
 * (W53, W55). */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"
#include "router/lm-contexts.h"
#include "router/lm-router-rules.h"
#include "trace/lm-file-words.h"

/* The finder's data has one of these for each key mapping that hides another. */
typedef struct {
    bool is_found;
    LmIndex state, binding;
} Record;

static gpointer start(LmFindings *findings)
{
    return g_new0(Record, findings->search->world->document->n_key_mappings);
}

/* Whether the key is rightly the other action's. The game's action does not count against a menu's binding,
 * and one that nothing binds may be handled in code, or block a game key on purpose. */
static bool is_answered(const LmWorld *world, LmIndex action, bool against_game)
{
    const GArray *in_ui = g_ptr_array_index(world->by_action, action);
    bool is_bound = in_ui && in_ui->len > 0;

    for (guint i = 0; in_ui && i < in_ui->len; i++) {
        if (lm_binding_verdict(world, g_array_index(in_ui, LmIndex, i)).reason == LM_REASON_NONE)
            return true;
    }
    for (LmIndex each = world->document->first_game_binding;
         against_game && each < world->document->n_bindings; each++) {
        if (lm_binding(world, each)->decl->action == action)
            return true;
    }
    return against_game && !is_bound;
}

static void note_hidden(LmFindings *findings, LmIndex state, gpointer data)
{
    const LmWorld *world = findings->search->world;
    const LmDocument *document = world->document;

    if (document->n_key_mappings == 0 || lm_search_state_group(findings->search, state)->first_state != state)
        return;
    for (LmIndex binding = 0; binding < (LmIndex)world->bindings->len; binding++) {
        const LmActionDecl *action = lm_binding_action(world, binding);
        LmReason reason = action->is_mapped ? lm_binding_verdict(world, binding).reason : LM_REASON_INACTIVE;
        bool is_game = lm_binding(world, binding)->element == LM_NONE;

        for (guint k = 0; k < action->n_keys && (reason == LM_REASON_NONE || reason == LM_REASON_NO_MAPPING);
             k++) {
            LmKeyVerdict verdict = lm_binding_key_verdict(world, binding, action->keys[k]);
            Record *record = verdict.reason == LM_REASON_KEY_HIDDEN ? (Record *)data + verdict.hider : NULL;

            if (record && !record->is_found &&
                lm_key_info(action->keys[k])->method == lm_search_state(findings->search, state)->method &&
                !(is_game && lm_router_blocks_game(world)) &&
                !is_answered(world, document->key_mappings[verdict.hider].action, is_game))
                *record = (Record){true, state, binding};
        }
    }
}

static void report(LmFindings *findings, gpointer data)
{
    const LmWorld *world = findings->search->world;
    const LmDocument *document = world->document;

    for (LmIndex i = 0; i < document->n_key_mappings; i++) {
        const Record *record = (const Record *)data + i;
        const LmKeyMapping *hider = &document->key_mappings[i];

        if (!record->is_found)
            continue;

        const LmBinding *binding = lm_binding(world, record->binding);
        LmWitness witness = {record->state,
                             lm_moves_for_binding(findings->search->moves, binding->decl, hider->key)};
        LmFinding *finding = lm_findings_get(findings, LM_CHECK_DEAD_BINDING, &binding->decl->place)
                                 ? NULL
                                 : lm_findings_add(findings, LM_CHECK_HIDDEN_KEY, binding->element,
                                                   &binding->decl->place, witness);
        if (!finding)
            continue;
        lm_finding_decided_by(finding, LM_STEP_END, NULL, binding->name);
        finding->symptom = g_strdup_printf(
            _("%s does not fire %s, because the context %s maps that key to %s and comes first."),
            lm_key_info(hider->key)->name, lm_declared_binding_name(world, record->binding),
            document->contexts[hider->context].id, document->actions[hider->action].name);
        finding->remedy = g_strdup_printf(
            lm_is_from_unreal(findings->search->world)
                ? _("Remove %s while it is not needed, or let %s not consume lower-priority mappings.")
                : _("Remove %s while it is not needed, or give %s consume-input=\"false\"."),
            document->contexts[hider->context].id, document->actions[hider->action].name);
    }
}

const LmFinder lm_hidden_key_finder = {
    .severity = LM_SEVERITY_WARNING,
    .summary = N_("A mapping context hides the key of a binding."),
    .start = start,
    .visit = note_hidden,
    .finish = report,
    .free = g_free,
};
