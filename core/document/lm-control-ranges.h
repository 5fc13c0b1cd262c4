/* Which values and attributes make sense for a control that was written by hand. An imported control may have
 * any value, as in its engine, which clamps it. */
#pragma once

#include "base/lm-diagnostics.h"
#include "document/lm-attributes.h"

/* Reports the attribute, given at `place`, if it is out of range or the layout's engine ignores it. */
void lm_control_check_attribute(const LmDocument *document, LmIndex control, const LmAttribute *attribute,
                                LmPlace place, LmDiagnostics *diagnostics);
/* Warns if the command `set` gives a number or an index that the control cannot have. */
void lm_control_check_new_value(const LmDocument *document, LmIndex control, gint32 value, LmPlace place,
                                LmDiagnostics *diagnostics);
