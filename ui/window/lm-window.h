/* The window, which holds one session and the panes that watch it. */
#pragma once

#include <adwaita.h>

#include "ui/session/lm-session.h"

#define LM_TYPE_WINDOW (lm_window_get_type())
G_DECLARE_FINAL_TYPE(LmWindow, lm_window, LM, WINDOW, AdwApplicationWindow)

LmWindow *lm_window_new(GtkApplication *application);
LmSession *lm_window_get_session(LmWindow *self);

/* For every file that the window opens from now on. */
void lm_window_set_options(LmWindow *self, LmLoadOptions options);
/* `scenario` may be NULL. */
void lm_window_open(LmWindow *self, const char *file, const char *scenario);
/* "shooter", "nested" or "form". */
void lm_window_open_example(LmWindow *self, const char *name);

void lm_window_open_lesson(LmWindow *self, const char *file);

/* Restores the size, panes and style of the last run, and saves them when the window closes. */
void lm_window_recall(LmWindow *self);

/* Brings something on screen: a pane of lm_pane_table, or "canvas", "source", "states", "breakpoints" or
 * "problems". It changes the workspace if need be. */
void lm_window_show_tab(LmWindow *self, const char *name);
