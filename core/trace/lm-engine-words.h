/* Words that differ by engine, so that a Unity user is never told to use an attribute of Unreal's. */
#pragma once

#include "state/lm-world.h"

/* Whether answers use the words of UI Toolkit, which has no router, input modes or roots. */
bool lm_uses_unity_words(const LmWorld *world);

/* The visibility as the file would spell it: visibility="collapsed" in a layout, display: none in Unity. */
const char *lm_visibility_setting(const LmWorld *world, LmVisibility visibility);

/* How a key ended, translated: "blocked". The fact `result` keeps the words of lm_result_names. */
const char *lm_result_title(const LmWorld *world, LmResult result);

/* Whether an imported element has a type, such as a custom control, that may draw itself and handle input in
 * ways that neither the file nor Leafmost knows. */
bool lm_type_is_unknown(const LmWorld *world, LmIndex element);

/* The phase, translated: "trickle", or under Unreal "preview". */
const char *lm_phase_title(const LmWorld *world, LmPhase phase);
