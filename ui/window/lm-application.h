/* The application: its command line, its shortcuts and its window. */
#pragma once

#include <adwaita.h>

#define LM_TYPE_APPLICATION (lm_application_get_type())
G_DECLARE_FINAL_TYPE(LmApplication, lm_application, LM, APPLICATION, AdwApplication)

LmApplication *lm_application_new(void);
