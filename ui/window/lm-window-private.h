/* What the window's files share. */
#pragma once

#include "ui/canvas/lm-canvas.h"
#include "ui/inject/lm-inject-bar.h"
#include "ui/panes/lm-answer-card.h"
#include "ui/panes/lm-breakpoints-pane.h"
#include "ui/session/lm-checker.h"
#include "ui/session/lm-course.h"
#include "ui/source/lm-source-page.h"
#include "ui/widgets/lm-compat.h"
#include "ui/widgets/lm-tabs.h"
#include "ui/window/lm-window.h"

/* The sizes that the dividers give their panes. */
typedef struct {
    double top;                    /* a share of the height, which may be about to change */
    int config;                    /* a height */
    int left, right, queue, trace; /* widths */
} LmPaneSizes;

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
    gconstpointer arranged_page; /* the lesson's page that the panes have made room for */
    bool is_arranged;            /* for the lesson panel or a presentation */
    LmPaneSizes own_sizes;       /* from before that; zero if the window had not been drawn */

    LmEditor *editor;
    struct _LmAutosave *autosave;
    LmCanvas *canvas;
    LmSourcePage *source_page;
    GtkStackPage *source_tab; /* hidden while the source is beside the canvas */
    GtkPaned *source_split;
    LmBreakpointsPane *breakpoints;
    guint export_kind;          /* what the file chooser is open for */
    LmLoadRequest held_request; /* what waits for the answer about unsaved text; with no file, closing does */
    bool is_asking, may_close;
    guint n_exports; /* under way */
    bool closes_after_exports;

    AdwWindowTitle *title;
    AdwBin *recovery_slot; /* holds the offer of work that an earlier run left unsaved */
    GtkWidget *conflict_strip, *error_strip;
    GtkLabel *error_label;
    GtkMenuButton *open_button;
    GMenu *recent_menu;
    GtkButton *warnings_button;
    GtkWidget *progress_strip;
    GtkLabel *progress_label;
    GtkProgressBar *progress;
    AdwToastOverlay *toasts;
    GtkPaned *side_split, *rows_split, *left_split, *right_split, *config_split, *queue_split, *path_split;
    LmTabs *left_tabs, *centre_tabs, *bottom_tabs;
    GtkStack *card_stack; /* the bottom tabs, or the card in their place */
    GtkBox *centre, *bottom;
};

GSimpleAction *lm_window_get_action(LmWindow *self, const char *name);

/* Problems and States (lm-window-check.c) */
void lm_window_add_check(LmWindow *self);

/* Lessons and presenting (lm-window-lessons.c) */
void lm_window_add_lessons(LmWindow *self);

/* Source, Breakpoints and Compare (lm-window-debug.c) */
void lm_window_add_debugger(LmWindow *self);

/* Exporting (lm-window-export.c) */
void lm_window_add_exports(LmWindow *self);

/* Saving (lm-window-saving.c) */
void lm_window_add_saving(LmWindow *self);
/* Asks for a file that is named like the open one. */
void lm_window_choose_target(LmWindow *self, const char *title, const char *extension, LmFileChosen chosen);
/* Each tells the user how saving went, and says whether it worked. */
bool lm_window_report_save(LmWindow *self, const char *path, const GError *error);
bool lm_window_save_bytes(LmWindow *self, const char *path, GBytes *bytes);
/* Opens something else, but asks first about unsaved text. */
void lm_window_load(LmWindow *self, const LmLoadRequest *request);

/* Arranging the panes (lm-window-panes.c). `page` is NULL outside a lesson. */
void lm_window_arrange_panes(LmWindow *self, const LmLessonPage *page);
/* For the start. Says whether the default size fitted the screen. */
bool lm_window_divide_space(LmWindow *self);
/* `panes` has a bit for each LmPane. */
void lm_window_mark_panes(LmWindow *self, const char *css_class, guint panes);
/* The state of one of the window's toggles. */
bool lm_window_is_on(LmWindow *self, const char *action);

/* Stepping and injecting (lm-window-actions.c) */
void lm_window_add_actions(LmWindow *self);
void lm_window_update_actions(LmWindow *self);

/* Opening, pasting and dropping (lm-window-files.c) */
void lm_window_add_file_actions(LmWindow *self);
/* The open file's name, with another extension. */
char *lm_window_name_beside(LmWindow *self, const char *extension);
