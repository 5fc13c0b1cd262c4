/* Bindings that never fire, and keys whose route hangs on the binding scope. */
#include <glib/gi18n-lib.h>

#include "check/lm-finders.h"
#include "router/lm-router-rules.h"

/* What is known of one declared binding, over all instances of its screen. */
typedef struct {
    bool fired; /* by a key */
    bool was_live;

    LmVerdict obstacle; /* the most telling one, while its activatable was active */
    LmIndex obstructed; /* the world's binding that met it, or none */
    LmIndex obstructed_state;
    LmMode mode;

    LmIndex consumer; /* the first binding that took its key while it was live, or none */
    LmIndex consumed;
    LmWitness consumption;
} Record;

struct LmBindingTracker {
    LmFindings *findings;
    const LmWorld *world;
    Record *records;
    GArray *live; /* the world's bindings that are live in the visited state, and have never fired */
};

LmBindingTracker *lm_binding_tracker_new(LmFindings *findings)
{
    LmBindingTracker *tracker = g_new0(LmBindingTracker, 1);

    tracker->findings = findings;
    tracker->world = findings->search->world;
    tracker->records = g_new(Record, tracker->world->document->n_bindings);
    for (LmIndex i = 0; i < tracker->world->document->n_bindings; i++)
        tracker->records[i] = (Record){.obstructed = LM_NONE, .consumer = LM_NONE};
    tracker->live = g_array_new(FALSE, FALSE, sizeof(LmIndex));
    return tracker;
}

void lm_binding_tracker_free(LmBindingTracker *tracker)
{
    g_free(tracker->records);
    g_array_unref(tracker->live);
    g_free(tracker);
}

static Record *record_of(const LmBindingTracker *tracker, LmIndex binding)
{
    return &tracker->records[lm_binding(tracker->world, binding)->decl - tracker->world->document->bindings];
}

/* The further a binding gets towards firing, the more its obstacle says about the cure. */
static gint rank_of(LmReason reason)
{
    switch (reason) {
    case LM_REASON_DETACHED:
    case LM_REASON_INACTIVE:
        return 0;
    case LM_REASON_NOT_ACTIVE_ROOT:
    case LM_REASON_DOMAIN_BLOCKED:
        return 1;
    case LM_REASON_OFF_LEAF_PATH:
        return 2;
    case LM_REASON_WRONG_MODE:
        return 3;
    default:
        return 4;
    }
}

static bool owner_is_active(const LmWorld *world, LmIndex binding)
{
    LmIndex element = lm_binding(world, binding)->element;
    LmIndex node = element == LM_NONE ? LM_NONE : lm_node_at(world, element);

    if (node == LM_NONE)
        return element == LM_NONE || lm_element_state(world, element)->attached;
    return lm_node_state(world, node)->active;
}

void lm_binding_tracker_visit(LmBindingTracker *tracker, LmIndex state)
{
    const LmWorld *world = tracker->world;

    g_array_set_size(tracker->live, 0);
    for (LmIndex binding = 0; binding < (LmIndex)world->bindings->len; binding++) {
        Record *record = record_of(tracker, binding);

        if (record->fired)
            continue;

        LmVerdict verdict = lm_binding_verdict(world, binding);
        if (verdict.reason == LM_REASON_NONE) {
            record->was_live = true;
            g_array_append_val(tracker->live, binding);
        } else if (!record->was_live && owner_is_active(world, binding) &&
                   (record->obstructed == LM_NONE ||
                    rank_of(verdict.reason) > rank_of(record->obstacle.reason))) {
            record->obstacle = verdict;
            record->obstructed = binding;
            record->obstructed_state = state;
            record->mode = lm_global(world)->config.mode;
        }
    }
}

static bool is_hold(const LmWorld *world, LmIndex binding)
{
    return lm_binding(world, binding)->element != LM_NONE && lm_binding_action(world, binding)->hold > 0;
}

/* Whether the result is of the part of the move that the binding waits for. */
static bool waits_for(const LmWorld *world, LmIndex binding, const LmMove *move, const LmStep *result)
{
    static const LmReason parts[] = {
        [LM_PRESSED] = LM_REASON_PRESS,
        [LM_RELEASED] = LM_REASON_RELEASE,
        [LM_REPEAT] = LM_REASON_REPEAT,
    };

    if (!lm_action_has_key(lm_binding_action(world, binding), result->subject))
        return false;
    if (is_hold(world, binding))
        return move->is_hold && result->reason == LM_REASON_PRESS;
    return result->reason == parts[lm_binding(world, binding)->decl->event];
}

/* The result names the binding that took the press. After a short hold another may take the tap (R43). */
static LmIndex find_consumer(const LmWorld *world, LmIndex binding, const LmStep *result)
{
    LM_FOR_STEPS (world, index) {
        const LmStep *step = lm_step(world, index);

        if (step->kind == LM_STEP_SKIP_BINDING && step->subject == binding &&
            step->reason == LM_REASON_CONSUMED)
            return step->object;
    }
    return result->object;
}

static void note_consumption(LmBindingTracker *tracker, const LmTrial *trial, const LmStep *result)
{
    for (guint i = 0; i < tracker->live->len; i++) {
        LmIndex binding = g_array_index(tracker->live, LmIndex, i);
        Record *record = record_of(tracker, binding);

        if (record->consumer == LM_NONE && record != record_of(tracker, result->object) &&
            waits_for(tracker->world, binding, trial->move, result)) {
            record->consumer = find_consumer(tracker->world, binding, result);
            record->consumed = binding;
            record->consumption = LM_WITNESS_OF(trial);
        }
    }
}

static LmFinding *add_for_binding(LmBindingTracker *tracker, LmCheckCode code, LmIndex binding,
                                  LmWitness witness)
{
    const LmBinding *entry = lm_binding(tracker->world, binding);
    LmFinding *finding =
        lm_findings_add(tracker->findings, code, entry->element, &entry->decl->place, witness);

    if (finding)
        lm_finding_decided_by(finding, LM_STEP_SKIP_BINDING, entry->name, entry->name);
    return finding;
}

static const char *declared_name(const LmWorld *world, LmIndex binding)
{
    return lm_binding(world, (LmIndex)(lm_binding(world, binding)->decl - world->document->bindings))->name;
}

/* The first binding that the key fires, or starts a hold on, in the route that the step is part of. */
static LmIndex first_taker(const LmWorld *world, LmIndex step)
{
    LmIndex route = lm_step_enclosing(world, step, LM_STEP_ROUTE);

    for (LmIndex index = route == LM_NONE ? step : route; index < world->history.length; index++) {
        if (lm_step(world, index)->kind == LM_STEP_FIRE || lm_step(world, index)->kind == LM_STEP_HOLD)
            return lm_step(world, index)->subject;
    }
    return LM_NONE;
}

static void report_scope(LmBindingTracker *tracker, const LmTrial *trial, LmIndex index)
{
    const LmWorld *world = tracker->world;
    const LmStep *step = lm_step(world, index);
    LmIndex binding = step->object != LM_NONE ? step->object : first_taker(world, index);
    const char *key = lm_key_info(step->subject)->name;

    if (binding == LM_NONE)
        return;

    const LmBinding *entry = lm_binding(world, binding);
    LmFinding *finding = lm_findings_add(tracker->findings, LM_CHECK_SCOPE_DIFFERS, entry->element,
                                         &entry->decl->place, LM_WITNESS_OF(trial));
    if (!finding)
        return;
    lm_finding_decided_by(finding, LM_STEP_SCOPE_DIFFERS, NULL, key);
    const char *other = lm_binding_scope_names[step->detail == LM_SCOPE_LEAF_PATH];
    finding->symptom = g_strdup_printf(
        step->object != LM_NONE ? _("%s would fire %s under binding-scope \"%s\", and does not here.")
                                : _("%s fires %s here, and is routed otherwise under binding-scope \"%s\"."),
        key, declared_name(world, binding), other);
    finding->remedy =
        g_strdup(_("Deactivate the branches that should not take keys, so that both scopes agree."));
}

void lm_binding_tracker_trial(LmBindingTracker *tracker, const LmTrial *trial)
{
    const LmWorld *world = tracker->world;

    LM_FOR_STEPS (world, index) {
        const LmStep *step = lm_step(world, index);

        if (step->kind == LM_STEP_FIRE && step->reason != LM_REASON_BAR)
            record_of(tracker, step->subject)->fired = true;
        else if (step->kind == LM_STEP_RESULT && step->detail == LM_RESULT_HANDLED && step->object != LM_NONE)
            note_consumption(tracker, trial, step);
        else if (step->kind == LM_STEP_SCOPE_DIFFERS)
            report_scope(tracker, trial, index);
    }
}

static void report_shadowed(LmBindingTracker *tracker, const Record *record)
{
    LmFinding *finding =
        add_for_binding(tracker, LM_CHECK_SHADOWED_BINDING, record->consumed, record->consumption);

    if (!finding)
        return;
    finding->symptom = g_strdup_printf(_("No key ever fires %s, because %s consumes %s first."),
                                       declared_name(tracker->world, record->consumed),
                                       declared_name(tracker->world, record->consumer),
                                       lm_key_info(record->consumption.move->key)->name);
    finding->remedy =
        g_strdup(_("Give its action keys of its own, or give the other binding consume=\"false\"."));
}

static void describe_wrong_mode(LmFinding *finding, const LmWorld *world, const Record *record)
{
    const LmBindingDecl *decl = lm_binding(world, record->obstructed)->decl;
    const char *name = declared_name(world, record->obstructed);

    if (decl->element == LM_NONE) {
        finding->symptom = g_strdup_printf(_("%s never fires, because the mode is always Menu."), name);
        finding->remedy = g_strdup(_("Let the player reach a screen with input-mode \"game\" or \"all\"."));
        return;
    }
    finding->symptom =
        g_strdup_printf(_("%s never fires, because its mode is \"%s\" and the mode in force is \"%s\"."),
                        name, lm_mode_names[decl->mode], lm_mode_names[record->mode]);
    finding->remedy = decl->kind == LM_BINDING_PLAIN
                          ? g_strdup_printf(_("Give the binding mode=\"%s\"."), lm_mode_names[record->mode])
                          : g_strdup(_("Give its screen input-mode \"menu\" or \"all\"."));
}

static void describe_dead(LmFinding *finding, const LmWorld *world, const Record *record)
{
    /* Each symptom takes the binding's name, and may take the culprit's. */
    static const struct {
        LmReason reason;
        const char *symptom, *remedy;
    } wordings[] = {
        {LM_REASON_NO_NODE, N_("%s never fires, because no activatable is above %s."),
         N_("Move it into an activatable, or make it persistent.")},
        {LM_REASON_REPEATED_BINDING, N_("%s never fires, because %s binds that action and event already."),
         N_("Join the two bindings into one.")},
        {LM_REASON_DISABLED, N_("%s never fires, because %s is disabled."),
         N_("Enable that element, or move the binding out of it.")},
        {LM_REASON_HIDDEN, N_("%s never fires, because %s is hidden or ignores the pointer."),
         N_("Make that element visible, or move the binding out of it.")},
        {LM_REASON_OFF_LEAF_PATH, N_("%s never fires, because it is off the path to the leafmost node, %s."),
         N_("Move the binding to a node on that path, or make it persistent.")},
        {LM_REASON_INACTIVE, N_("%s never fires, because %s is not active."),
         N_("Activate that element, or make the binding persistent.")},
        {LM_REASON_NONE, N_("%s never fires, because the input goes to %s."),
         N_("Let its root get the input, or make the binding persistent.")},
    };
    gsize i = 0;

    while (wordings[i].reason != record->obstacle.reason && wordings[i].reason != LM_REASON_NONE)
        i++;
    finding->symptom = g_strdup_printf(_(wordings[i].symptom), declared_name(world, record->obstructed),
                                       lm_element_id(world, record->obstacle.culprit));
    finding->remedy = g_strdup(_(wordings[i].remedy));
}

static void report_dead(LmBindingTracker *tracker, const Record *record)
{
    const LmWorld *world = tracker->world;
    const LmSearch *search = tracker->findings->search;
    const LmActionDecl *action = lm_binding_action(world, record->obstructed);
    LmKey key = lm_action_key_for(action, lm_search_state(search, record->obstructed_state)->method);
    LmWitness witness = {record->obstructed_state};

    if (key == LM_KEY_NONE && action->n_keys > 0)
        key = action->keys[0];
    if (key != LM_KEY_NONE)
        witness.move = lm_moves_for_binding(search->moves, lm_binding(world, record->obstructed)->decl, key);

    LmFinding *finding = add_for_binding(tracker, LM_CHECK_DEAD_BINDING, record->obstructed, witness);
    if (finding && record->obstacle.reason == LM_REASON_WRONG_MODE)
        describe_wrong_mode(finding, world, record);
    else if (finding)
        describe_dead(finding, world, record);
}

void lm_binding_tracker_report(LmBindingTracker *tracker)
{
    for (LmIndex i = 0; i < tracker->world->document->n_bindings; i++) {
        const Record *record = &tracker->records[i];

        if (!record->fired && record->consumer != LM_NONE)
            report_shadowed(tracker, record);
        if (!record->fired && !record->was_live && record->obstructed != LM_NONE)
            report_dead(tracker, record);
    }
}
