/* The causes of inoperable-control that keep every click from a control. */
#include <glib/gi18n-lib.h>

#include "check/lm-inoperable.h"
#include "geometry/lm-pick.h"
#include "state/lm-element-style.h"
#include "state/lm-tree.h"
#include "trace/lm-engine-words.h"
#include "trace/lm-file-words.h"

/* Whether something else in front of the control paints over it, such as a dialog's backdrop. */
static bool is_painted_over(const LmWorld *world, LmIndex control)
{
    float x = 0, y = 0;

    lm_rect_centre(lm_world_rect(world, control), &x, &y);
    g_autoptr(GArray) candidates = lm_pick_all(world, x, y);
    for (guint i = 0; i < candidates->len; i++) {
        const LmPickCandidate *candidate = &g_array_index(candidates, LmPickCandidate, i);
        const LmStyle *style = lm_element_style(world, candidate->element);

        if (lm_tree_contains(world, control, candidate->element))
            break;
        if (candidate->verdict.reason == LM_REASON_NONE &&
            ((style->background_color & 0xff) || style->has_image) &&
            lm_fader_of(world, candidate->element) == LM_NONE)
            return true;
    }
    return false;
}

static bool is_cover(LmSightKind kind)
{
    return kind >= LM_SIGHT_UNDER_TEXT && kind <= LM_SIGHT_UNDER_BLANK;
}

static void describe(LmFinding *finding, const LmWorld *world, LmIndex control, LmSight sight)
{
    const char *name = lm_declared_name(world, control);
    const char *culprit = lm_declared_name(world, sight.culprit);

    switch (sight.kind) {
    case LM_SIGHT_UNDER_TEXT:
        finding->symptom = g_strdup_printf(_("No click reaches %s, because %s covers it: a label's whole box "
                                             "takes clicks, not just its text."),
                                           name, culprit);
        break;
    case LM_SIGHT_CENTRE_UNDER_TEXT:
        finding->symptom = g_strdup_printf(_("No click reaches the middle of %s, because %s covers it: a "
                                             "label's whole box takes clicks, not just its text."),
                                           name, culprit);
        break;
    case LM_SIGHT_UNDER_FADED:
        finding->symptom = g_strdup_printf(
            _("No click reaches %s, because %s covers it: an element with opacity 0 still takes clicks."),
            name, culprit);
        finding->remedy = lm_remedy_for_faded(world, sight.culprit);
        return;
    case LM_SIGHT_UNDER_BLANK:
        finding->symptom = g_strdup_printf(_("No click reaches %s, because %s covers it: it draws nothing "
                                             "there, but its whole box takes clicks."),
                                           name, culprit);
        break;
    case LM_SIGHT_IGNORES_POINTER:
        finding->symptom =
            g_strdup_printf(_("No click reaches %s, because %s has %s."), name, culprit,
                            lm_visibility_setting(world, lm_tree_visibility(world, sight.culprit)));
        finding->remedy = sight.culprit == control
                              ? g_strdup_printf(_("Remove that setting from %s."), culprit)
                              : g_strdup_printf(_("Give %s %s."), culprit,
                                                lm_visibility_setting(world, LM_SELF_HIT_TEST_INVISIBLE));
        return;
    case LM_SIGHT_OFF_SCREEN:
        finding->symptom =
            g_strdup_printf(_("No click reaches %s, because it lies outside the screen of %d×%d pixels."),
                            name, (int)world->document->width, (int)world->document->height);
        finding->remedy = g_strdup(_("Make it fit that screen, or put it in a scroll view."));
        return;
    case LM_SIGHT_CLIPPED:
        finding->symptom = g_strdup_printf(
            _("No click reaches %s, because it overflows %s, which hides what overflows it."), name, culprit);
        finding->remedy =
            g_strdup_printf(_("Make %s large enough, or put its content in a scroll view."), culprit);
        return;
    default:
        finding->symptom = g_strdup_printf(
            _("No click reaches %s, because the viewport has captured the mouse whenever it is shown."),
            name);
        finding->remedy = g_strdup(
            lm_is_from_unreal(world)
                ? _("Give its screen an input config with the mouse capture mode No Capture, or give it a "
                    "Triggering Input Action.")
                : _("Give its screen an input-mode with mouse-capture=\"none\", or give it an action."));
        return;
    }
    finding->remedy =
        g_strdup_printf(_("Give %s %s."), culprit, lm_visibility_setting(world, LM_SELF_HIT_TEST_INVISIBLE));
}

/* invisible-blocker names some covers already, and `allow` may have accepted them under that code. */
static bool is_known_blocker(const LmFindings *findings, LmIndex control, LmIndex cover)
{
    return lm_findings_has_judged(findings, LM_CHECK_INVISIBLE_BLOCKER, cover) ||
           lm_findings_allowed(findings, LM_CHECK_INVISIBLE_BLOCKER, control);
}

static void report_cause(LmFindings *findings, const LmControlRecord *record, guint n_controls)
{
    const LmWorld *world = findings->search->world;
    LmIndex control = record->pointer_instance;
    LmSight sight = record->obstacle;
    bool blames_culprit = sight.kind <= LM_SIGHT_IGNORES_POINTER;

    lm_search_go_to(findings->search, record->pointer_state);
    if (is_cover(sight.kind) &&
        (is_known_blocker(findings, control, sight.culprit) || is_painted_over(world, control)))
        return;
    /* A menu that only code shows may get its place, its input mode and an empty screen from that code too.
     */
    if (findings->shown_menu != LM_NONE && (!blames_culprit || !lm_findings_judges(findings, sight.culprit)))
        return;
    /* A project does not tell the shape of its players' screens, so only a size that was asked for counts. */
    if (sight.kind == LM_SIGHT_OFF_SCREEN && world->document->project &&
        !findings->search->budget.limits.screens)
        return;
    /* Unknown code may move the control, make it take clicks or free the mouse, as it may revive a binding.
     */
    if (!is_cover(sight.kind) &&
        lm_findings_withhold(findings, LM_CHECK_INOPERABLE_CONTROL, control,
                             lm_find_lasting_unknown(world->document, LM_CHECK_DEAD_BINDING,
                                                     lm_declared_element(world, control))))
        return;

    LmWitness witness = {record->pointer_state, lm_moves_click(findings->search->moves, control)};
    LmFinding *finding = lm_findings_add_at(findings, LM_CHECK_INOPERABLE_CONTROL,
                                            blames_culprit ? sight.culprit : control, witness);
    if (!finding)
        return;
    lm_finding_decided_by(finding, LM_STEP_END, NULL, lm_element_id(world, control));
    describe(finding, world, control, sight);
    lm_finding_count_others(finding, n_controls - 1);
}

static bool is_blocked(const LmFindings *findings, const LmControlRecord *record)
{
    return !record->takes_pointer && record->pointer_state != LM_NONE &&
           !lm_findings_allowed(findings, LM_CHECK_INOPERABLE_CONTROL, record->pointer_instance) &&
           !lm_findings_follows_fault(findings, record->pointer_instance);
}

void lm_report_pointer_obstacles(LmFindings *findings, const LmOperability *operability)
{
    const LmWorld *world = findings->search->world;
    LmIndex n_elements = world->document->n_elements;
    g_autofree guint *n_blocked = g_new0(guint, n_elements); /* by culprit */

    for (LmIndex i = 0; i < n_elements; i++) {
        if (is_blocked(findings, &operability->records[i]))
            n_blocked[lm_declared_element(world, operability->records[i].obstacle.culprit)]++;
    }
    for (LmIndex i = 0; i < n_elements; i++) {
        const LmControlRecord *record = &operability->records[i];
        guint *count = is_blocked(findings, record)
                           ? &n_blocked[lm_declared_element(world, record->obstacle.culprit)]
                           : NULL;

        if (count && *count > 0) {
            report_cause(findings, record, *count);
            *count = 0;
        }
    }
}
