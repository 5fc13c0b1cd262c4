/* The classes that controls have under the engine "unreal", and what the simulation asks of them. */
#pragma once

#include "controls/lm-control-helpers.h"
#include "controls/lm-slate-button.h"

extern const LmControlClass lm_slate_text_class;
extern const LmControlClass lm_slate_slider_class;
extern const LmControlClass lm_slate_rotator_class;
extern const LmControlClass lm_slate_list_class;
extern const LmControlClass lm_slate_scroll_box_class;
extern const LmControlClass lm_slate_tabs_class;
extern const LmControlClass lm_slate_switcher_class;

/* Makes pages follow their owner, after `element` was activated or deactivated, or was constructed if it is a
 * switcher (W25). */
void lm_slate_update_pages(LmWorld *world, LmIndex element);
/* Runs one frame of each switcher's transition. */
void lm_slate_switchers_advance(LmWorld *world);

/* Selects the nearest interactive tab after the selected one, or for a `step` of -1 before it (W40). */
void lm_slate_tabs_step(LmWorld *world, LmIndex tabs, gint32 step);
void lm_slate_tabs_select(LmWorld *world, LmIndex tabs, LmIndex button);

/* At most as many as the file gives it. */
void lm_slate_list_set_items(LmWorld *world, LmIndex list, gint32 count);

/* The scroll offset nearest to `offset` at which a span of the content is inside a view of that length. */
static inline float lm_offset_showing(float offset, float start, float length, float view_length)
{
    return MIN(MAX(offset, start + length - view_length), start);
}
