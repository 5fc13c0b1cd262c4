/* Offers a layout's tags, attributes, values and ids in the Source page. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "ui/session/lm-editor.h"

#define LM_TYPE_SOURCE_COMPLETION (lm_source_completion_get_type())
G_DECLARE_FINAL_TYPE(LmSourceCompletion, lm_source_completion, LM, SOURCE_COMPLETION, GObject)

GtkSourceCompletionProvider *lm_source_completion_new(LmSession *session, LmEditor *editor);
