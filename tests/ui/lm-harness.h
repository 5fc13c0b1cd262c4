/* Drives the real window, with warnings fatal. A pane is named by its type; LM_TYPE_WINDOW is all of them. */
#pragma once

#include "ui/window/lm-window.h"

/* In place of g_test_init() and g_test_run(). The user's own settings and files are never touched. */
void lm_test_init(int *argc, char ***argv);
int lm_test_run(void);

/* Writes a file into the test's own folder, and gives its path. */
char *lm_test_write(const char *name, const char *text);
void lm_test_expect_file(const char *path, const char *expected);

/* Each gives a window that has loaded, is drawn and has the keyboard. */
LmWindow *lm_test_open_example(const char *name);
LmWindow *lm_test_open_layout(const char *text);
/* Does the same for a window that the test has made. */
LmWindow *lm_test_present(LmWindow *window);
/* Fails unless the window's session goes with it. */
void lm_test_close(LmWindow *window);

/* Runs the main loop until no job is under way and what has changed is drawn. */
void lm_test_settle(LmWindow *window);
/* Runs the main loop while that much time passes on the tests' clock, which does not sleep. */
void lm_test_spin(guint milliseconds);
/* Lets an edit of the source take effect. */
void lm_test_pause_typing(LmWindow *window);

/* The open question about unsaved work, or NULL. */
AdwMessageDialog *lm_test_find_question(void);
/* "save", "discard" or "cancel". Fails if no question is open. */
void lm_test_answer(LmWindow *window, const char *response);
/* Waits for the window's title to start with this, such as "• menu.xml". */
void lm_assert_title(LmWindow *window, const char *name);

/* A window's action with its target: "forward::into". */
void lm_test_activate(LmWindow *window, const char *action);
/* Starts an export; `kind` is its extension. */
void lm_test_export(LmWindow *window, const char *kind, const char *path);
/* Shows the Source page, and gives its text. */
GtkTextBuffer *lm_test_source(LmWindow *window);
/* Replaces the first `from` there. */
void lm_test_edit(LmWindow *window, const char *from, const char *to);
/* Each enters a line in the console, and the second then settles. */
void lm_test_enter(LmWindow *window, const char *line);
void lm_test_command(LmWindow *window, const char *line);
/* A scenario that repeats the lines for at least that many steps. It runs them twice, to count theirs. */
char *lm_test_repeat(LmWindow *window, const char *lines, LmIndex n_steps);
/* Runs xdotool with those arguments, so that real keys and clicks arrive. No frame is drawn between them. */
void lm_test_xdotool(LmWindow *window, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Moves the real pointer to the middle of a widget, once the check has ended and the widget is at rest. */
void lm_test_point_at(LmWindow *window, GtkWidget *widget);
/* Really clicks the label that reads `text`. */
void lm_test_click(LmWindow *window, GType pane, const char *text);
void lm_test_click_widget(LmWindow *window, GtkWidget *widget);

/* The first widget of that type at or under `top`. Fails if there is none. */
gpointer lm_test_find(gpointer top, GType type);
/* The label on screen that reads exactly `text`. Fails if none comes. */
GtkWidget *lm_test_find_label(LmWindow *window, GType pane, const char *text);
/* The pane's labels that are on screen, with a space between them, and a line for each row of a list. */
char *lm_test_read(LmWindow *window, GType pane);

/* Each waits a while for the pane's text to match the regular expression, or not to, and then fails with it.
 */
#define lm_assert_shows(window, pane, pattern) lm_test_expect(window, pane, pattern, true, G_STRLOC)
#define lm_assert_lacks(window, pane, pattern) lm_test_expect(window, pane, pattern, false, G_STRLOC)
void lm_test_expect(LmWindow *window, GType pane, const char *pattern, bool matches, const char *location);

/* Compares all the inputs so far, one a line, with a regular expression. */
#define lm_assert_inputs(window, pattern) lm_test_expect_inputs(window, pattern, G_STRLOC)
void lm_test_expect_inputs(LmWindow *window, const char *pattern, const char *location);
