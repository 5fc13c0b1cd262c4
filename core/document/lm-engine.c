#include "document/lm-engine.h"

#include "document/lm-defaults.h"

#include <glib/gi18n-lib.h>

/* The move keys that Unity has beside those of the combined engine. Unreal has the stick's too. */
static LmDirection extra_unity_direction(LmKey key)
{
    static const struct {
        const char *name;
        LmDirection direction;
    } moves[] = {
        {"W", LM_DIRECTION_UP},
        {"S", LM_DIRECTION_DOWN},
        {"A", LM_DIRECTION_LEFT},
        {"D", LM_DIRECTION_RIGHT},
        {"Gamepad_LeftStick_Up", LM_DIRECTION_UP},
        {"Gamepad_LeftStick_Down", LM_DIRECTION_DOWN},
        {"Gamepad_LeftStick_Left", LM_DIRECTION_LEFT},
        {"Gamepad_LeftStick_Right", LM_DIRECTION_RIGHT},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++)
        if (lm_same_word(moves[i].name, lm_key_info(key)->name))
            return moves[i].direction;
    return LM_DIRECTION_NONE;
}

LmDirection lm_left_stick_direction(LmKey key)
{
    return lm_key_info(key)->method == LM_METHOD_GAMEPAD ? extra_unity_direction(key) : LM_DIRECTION_NONE;
}

/* Slate has no events for submit and cancel (W10, W11). */
static LmKeyNavigation slate_navigation(LmKey key, LmModifiers modifiers, LmKeyNavigation combined)
{
    LmDirection direction =
        combined.direction != LM_DIRECTION_NONE ? combined.direction : lm_left_stick_direction(key);
    if (direction == LM_DIRECTION_NONE || (key == LM_KEY_TAB && (modifiers & (LM_MOD_CTRL | LM_MOD_ALT))))
        return (LmKeyNavigation){LM_EVENT_NONE};
    return (LmKeyNavigation){LM_EVENT_NAVIGATION_MOVE, direction};
}

LmKeyNavigation lm_engine_navigation(const LmDocument *document, LmKey key, LmModifiers modifiers)
{
    LmKeyNavigation found = {lm_key_navigation(key), lm_key_info(key)->direction};

    if (found.direction == LM_DIRECTION_NEXT && (modifiers & LM_MOD_SHIFT))
        found.direction = LM_DIRECTION_PREVIOUS;
    /* Where there is a router, gamepad accept is a click or a plain key (P17). */
    if (key == LM_KEY_PAD_ACCEPT && document->routed)
        found.type = LM_EVENT_NONE;
    if (document->engine == LM_ENGINE_UNREAL)
        return slate_navigation(key, modifiers, found);
    if (document->engine != LM_ENGINE_UNITY)
        return found;
    if (key == LM_KEY_SPACE && !document->space_submits)
        found.type = LM_EVENT_NONE;
    else if (found.type == LM_EVENT_NONE && extra_unity_direction(key) != LM_DIRECTION_NONE)
        found = (LmKeyNavigation){LM_EVENT_NAVIGATION_MOVE, extra_unity_direction(key)};
    return found;
}

static void refuse_tag(LmDiagnostics *diagnostics, LmPlace place, const char *tag)
{
    lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, place,
                       _("<%s> needs a router, and the engine \"unity\" has none; use engine=\"combined\""),
                       tag);
}

static void warn_if_used(LmDiagnostics *diagnostics, LmPlace place, const char *attribute, bool is_used)
{
    if (is_used)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, place,
                           _("\"%s\" does nothing here, because the engine \"unity\" has no router"),
                           attribute);
}

static void check_slate_handler(const LmHandlerDecl *handler, LmDiagnostics *diagnostics)
{
    const char *event = lm_event_table[handler->event].name;
    if (handler->event == LM_EVENT_NAVIGATION_SUBMIT || handler->event == LM_EVENT_NAVIGATION_CANCEL)
        lm_diagnostics_add(
            diagnostics, LM_SEVERITY_WARNING, handler->place,
            _("no key makes %s under the engine \"unreal\"; listen for KeyDown, or bind an action"), event);
    else if (handler->phase == LM_PHASE_TRICKLE && lm_slate_skips_preview(handler->event))
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, handler->place,
                           _("this handler never runs, because Slate previews only presses, and not %s"),
                           event);
}

void lm_engine_check_layout(const LmDocument *document, LmPlace settings, LmDiagnostics *diagnostics)
{
    const LmDocument *plain = &lm_default_document;

    for (LmIndex i = 0; i < document->n_handlers && document->engine == LM_ENGINE_UNREAL; i++)
        check_slate_handler(&document->handlers[i], diagnostics);
    if (document->engine != LM_ENGINE_UNITY)
        return;
    warn_if_used(diagnostics, settings, "back-action", document->back_action != plain->back_action);
    warn_if_used(diagnostics, settings, "default-config", document->default_config != plain->default_config);
    warn_if_used(diagnostics, settings, "flush-keys", document->flush_keys != plain->flush_keys);
    warn_if_used(diagnostics, settings, "binding-scope", document->binding_scope != plain->binding_scope);
    for (LmIndex i = 0; i < document->n_elements; i++)
        if (lm_tags[document->elements[i].tag].flags & LM_NEEDS_ROUTER)
            refuse_tag(diagnostics, document->elements[i].place, lm_tag_name(document->elements[i].tag));
    for (LmIndex i = 0; i < document->n_contexts; i++)
        refuse_tag(diagnostics, document->contexts[i].place, "context");
    for (LmIndex i = 0; i < document->first_game_binding; i++)
        if (document->bindings[i].kind != LM_BINDING_BACK)
            lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, document->bindings[i].place,
                               _("only the game can bind an action, because the engine \"unity\" has no "
                                 "router; put a <binding> in <game>, or use an <on> handler"));
}
