/* pointer-only-button: a Unity script handles a Button's ClickEvent, which only the pointer sends. */
#include <glib/gi18n-lib.h>

#include "check/lm-devices.h"
#include "check/lm-inoperable.h"

/* An ancestor's handler for these can click the focused button. */
static bool hears_keys(const LmDocument *document, LmIndex element)
{
    for (; element != LM_NONE; element = document->elements[element].parent) {
        const LmElementDecl *decl = &document->elements[element];

        for (LmIndex i = 0; i < decl->n_handlers; i++) {
            LmEventType event = document->handlers[decl->first_handler + i].event;

            if (event == LM_EVENT_NAVIGATION_SUBMIT || event == LM_EVENT_KEY_DOWN || event == LM_EVENT_KEY_UP)
                return true;
        }
    }
    return false;
}

static bool is_from_script(const LmHandlerDecl *handler)
{
    return handler->script && handler->script->n_commands > 0 &&
           handler->script->commands->kind == LM_COMMAND_CALL;
}

static void report(LmFindings *findings, gpointer data)
{
    const LmDocument *document = findings->search->world->document;
    LmIndex reported = LM_NONE;
    LmFinding *only = NULL; /* without gamepad support, one finding stands for all */
    guint n_others = 0;

    if (!lm_devices_allow(document, LM_METHOD_GAMEPAD))
        return;
    for (LmIndex i = 0; i < document->n_handlers && document->format == LM_FORMAT_UXML; i++) {
        const LmHandlerDecl *handler = &document->handlers[i];
        const LmElementDecl *button = &document->elements[handler->element];

        if (handler->event != LM_EVENT_CLICK || handler->element == reported || !is_from_script(handler) ||
            button->tag != LM_TAG_BUTTON || !button->focusable || button->script ||
            hears_keys(document, handler->element))
            continue;
        reported = handler->element;
        if (only) {
            n_others++;
            continue;
        }

        LmFinding *finding = lm_findings_add(findings, LM_CHECK_POINTER_ONLY_BUTTON, handler->element,
                                             &handler->place, LM_NO_WITNESS);
        if (!finding)
            continue;
        finding->symptom = g_strdup_printf(_("A keyboard or gamepad cannot use %s: its only handler is for "
                                             "ClickEvent, which only the pointer sends."),
                                           finding->name);
        finding->remedy =
            g_strdup(_("Subscribe to the Button's “clicked” instead, which fires for all three."));
        only = findings->expects_gamepad ? NULL : finding;
    }
    lm_finding_count_others(only, n_others);
}

const LmFinder lm_pointer_only_button_finder = {
    .severity = LM_SEVERITY_WARNING,
    .summary = N_("A button can take the focus, but answers only the pointer."),
    .finish = report,
};
