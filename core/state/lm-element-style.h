/* An element's classes, pseudo-states, text and style, as they are at the history's position.
 *
 * The functions that change them go through the journal, and record no step of their own. A change that only
 * alters how the element looks applies at once. Any other waits, as in Unity, until the next frame restyles
 * before its layout. */
#pragma once

#include "state/lm-world.h"
#include "style/lm-matched-rules.h"

static inline const LmStyle *lm_element_style(const LmWorld *world, LmIndex element)
{
    return lm_cascade_style(world->cascade, lm_element_state(world, element)->style);
}

/* Each of these two may be NULL. Classes have spaces between. */
const char *lm_element_text(const LmWorld *world, LmIndex element);
const char *lm_element_classes(const LmWorld *world, LmIndex element);
bool lm_element_has_class(const LmWorld *world, LmIndex element, const char *name);
const char *lm_element_inline_style(const LmWorld *world, LmIndex element);
/* LmPseudoStates: those that follow from pointer, focus, value and enabling, and those that were put or
 * forced. */
guint lm_element_states(const LmWorld *world, LmIndex element);
guint lm_element_forced_states(const LmWorld *world, LmIndex element);
LmScroll lm_element_scroll(const LmWorld *world, LmIndex element);
/* An array of LmMatchedRule, strongest first. */
GArray *lm_element_matched_rules(const LmWorld *world, LmIndex element);

void lm_element_put_class(LmWorld *world, LmIndex element, const char *name, bool present);
void lm_element_put_text(LmWorld *world, LmIndex element, const char *text);
/* Merges declarations into the inline style, as lm_inline_style_merge() does. An empty text brings back the
 * inline style that the file gives. Invalid declarations have no effect. */
void lm_element_put_style(LmWorld *world, LmIndex element, const char *declarations);
/* For a control, to give itself or a part pseudo-states that do not follow by themselves. */
void lm_element_put_state(LmWorld *world, LmIndex element, guint states, bool present);
/* For the user: these pseudo-states hold, whatever the input. It replaces those that were forced before. */
void lm_element_force_states(LmWorld *world, LmIndex element, guint states);
/* Moves the element's children left and up, and clips them to it. */
void lm_element_put_scroll(LmWorld *world, LmIndex element, float x, float y);

/* Restyling (lm-restyle.c) */

/* Call it after changing something that the element's style depends on. */
void lm_restyle_note(LmWorld *world, LmIndex element);
/* The same for pseudo-states, at no cost where no selector tests them. `element` may be none. */
void lm_restyle_note_states(LmWorld *world, LmIndex element, guint states);
/* Call each after the global state has changed, with what it held before. */
void lm_restyle_note_hover(LmWorld *world, LmIndex former);
void lm_restyle_note_focus(LmWorld *world, LmIndex former);
/* Brings every style up to date. */
void lm_restyle(LmWorld *world);
/* Styles a subtree afresh, for the place where it has just been attached. */
void lm_restyle_subtree(LmWorld *world, LmIndex top);
