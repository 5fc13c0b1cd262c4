/* no-focus-target: a screen of an Unreal project has buttons, but says nothing of where focus starts. */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"
#include "document/lm-script-visitor.h"

static void note_focus(const LmCommand *command, gpointer gives_focus)
{
    *(bool *)gives_focus |= command->kind == LM_COMMAND_FOCUS;
}

/* Whether the element can take focus for the screen, or give it, in another way than by the screen's target.
 */
static bool may_give_focus(const LmDocument *document, const LmElementDecl *element)
{
    const LmActivatableDecl *activatable = element->activatable;
    bool gives_focus = activatable && (activatable->focus_targets.count > 0 || element->focusable);
    LmScriptVisitor visitor = {.write = note_focus, .data = &gives_focus};

    if (activatable)
        lm_script_visit(activatable->on_activated, &visitor);
    for (LmIndex i = 0; i < element->n_handlers; i++)
        lm_script_visit(document->handlers[element->first_handler + i].script, &visitor);
    return gives_focus;
}

static bool lacks_target(const LmDocument *document, LmIndex screen)
{
    const LmActivatableDecl *activatable = document->elements[screen].activatable;
    bool has_button = false;

    /* A screen for the game's mode is a HUD, which leaves focus on the viewport on purpose. */
    if (!activatable || !activatable->activation_focus || activatable->config.mode == LM_MODE_GAME)
        return false;
    for (LmIndex i = screen; i < document->elements[screen].end; i++) {
        const LmElementDecl *element = &document->elements[i];

        if (may_give_focus(document, element))
            return false;
        has_button |= element->tag == LM_TAG_BUTTON && element->focusable;
    }
    return has_button;
}

static void report(LmFindings *findings, gpointer data)
{
    const LmDocument *document = findings->search->world->document;
    g_autofree char *opened = g_canonicalize_filename(document->file, NULL);

    for (LmIndex i = 0; i < document->n_screens && document->format == LM_FORMAT_UNREAL_ASSET; i++) {
        LmIndex screen = document->screens[i];
        const LmPlace *place = &document->elements[screen].place;
        /* Each screen is checked from its own file, where the search may show the fault as focus-lost. */
        bool is_news = g_str_equal(place->file, opened) && lacks_target(document, screen) &&
                       !lm_findings_get(findings, LM_CHECK_FOCUS_LOST, place);
        LmFinding *finding =
            is_news ? lm_findings_add_at(findings, LM_CHECK_NO_FOCUS_TARGET, screen, LM_NO_WITNESS) : NULL;

        if (!finding)
            continue;
        finding->symptom = g_strdup_printf(
            _("A gamepad cannot reach the buttons of %s: it has no focus target."), finding->name);
        finding->remedy = g_strdup(_("Override Get Desired Focus Target, or set its Desired Focus Widget."));
    }
}

const LmFinder lm_no_focus_target_finder = {
    .severity = LM_SEVERITY_WARNING,
    .summary = N_("A screen has buttons but no focus target."),
    .finish = report,
};
