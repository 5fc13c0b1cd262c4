/* What the window's files share. */
#pragma once

#include "ui/lm-answer-card.h"
#include "ui/lm-checker.h"
#include "ui/lm-course.h"
#include "ui/lm-inject-bar.h"
#include "ui/lm-tabs.h"
#include "ui/lm-window.h"

struct _LmWindow {
    AdwApplicationWindow parent_instance;
    LmSession *session;
    char *theme, *input_ini;
    char *opened_file; /* to tell a new file from a replay or a reload */
    LmAnswerCard *card;
    LmChecker *checker;
    LmInjectBar *inject_bar;
    LmCourse *course;
    GtkStack *lesson_panel;
    AdwToast *toast; /* the one on show, or NULL */

    AdwWindowTitle *title;
    GtkMenuButton *open_button;
    GMenu *recent_menu;
    GtkButton *warnings_button;
    GtkWidget *progress_strip;
    GtkProgressBar *progress;
    AdwToastOverlay *toasts;
    GtkPaned *side_split, *rows_split, *left_split, *right_split, *config_split, *queue_split, *path_split;
    LmTabs *left_tabs, *centre_tabs, *bottom_tabs;
    GtkBox *centre, *bottom;
};

GSimpleAction *lm_window_get_action(LmWindow *self, const char *name);

/* Problems and States (lm-window-check.c) */
void lm_window_add_check(LmWindow *self);

/* Lessons and presenting (lm-window-lessons.c) */
void lm_window_add_lessons(LmWindow *self);

/* Stepping and injecting (lm-window-actions.c) */
void lm_window_add_actions(LmWindow *self);
void lm_window_update_actions(LmWindow *self);

/* Opening, pasting, dropping and saving (lm-window-files.c) */
void lm_window_add_file_actions(LmWindow *self);
