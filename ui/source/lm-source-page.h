/* The open file's text, with its errors, the current step's line and the selected element. */
#pragma once

#include <adwaita.h>

#include "ui/session/lm-editor.h"

#define LM_TYPE_SOURCE_PAGE (lm_source_page_get_type())
G_DECLARE_FINAL_TYPE(LmSourcePage, lm_source_page, LM, SOURCE_PAGE, GtkBox)

/* Its text view is made when it is first shown. */
LmSourcePage *lm_source_page_new(LmSession *session, LmEditor *editor);
/* Takes the keyboard, and puts the caret at the place unless its line is 0. */
void lm_source_page_go_to(LmSourcePage *self, LmPlace place);
