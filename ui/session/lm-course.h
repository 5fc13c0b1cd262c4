/* The lessons, the page that the learner is on, and what has been done. It puts each page into the session.
 *
 * Signals:
 *   "changed" ()                        the page's state has changed
 *   "turned"  ()                        another page or the list is shown; "changed" follows
 *   "load"    (const LmLoadRequest *)   for the window to pass to the session */
#pragma once

#include "lesson/lm-progress.h"
#include "ui/session/lm-session.h"

#define LM_TYPE_COURSE (lm_course_get_type())
G_DECLARE_FINAL_TYPE(LmCourse, lm_course, LM, COURSE, GObject)

LmCourse *lm_course_new(LmSession *session);
LmProgress *lm_course_get_progress(LmCourse *self);

/* An array of LmLesson: the built-in lessons, then those opened from files. */
const GPtrArray *lm_course_get_lessons(LmCourse *self);
/* Opens the lesson at the page where the learner left it. NULL returns to the list of lessons. */
void lm_course_start(LmCourse *self, const LmLesson *lesson);
/* Returns false, and changes nothing, if the file has an error. */
bool lm_course_open_file(LmCourse *self, const char *file, LmDiagnostics *diagnostics);
/* Forgets the progress in this lesson. */
void lm_course_start_over(LmCourse *self);

/* These return NULL while the list of lessons is shown. */
const LmLesson *lm_course_get_lesson(LmCourse *self);
const LmLessonPage *lm_course_get_page(LmCourse *self);
guint lm_course_get_page_number(LmCourse *self);
/* Turning past the last page opens the next lesson, or else the list. */
void lm_course_turn(LmCourse *self, bool forward);

/* The learner's prediction, or LM_NONE. */
LmIndex lm_course_get_choice(LmCourse *self);
void lm_course_choose(LmCourse *self, LmIndex choice);
/* Whether the page's commands were run, its question answered or its exercise solved. True if it has none. */
bool lm_course_is_done(LmCourse *self);
/* Runs the page's commands or checks its exercise. If the page is already done, turns it. `typed` is the
 * editor's text if the session has not loaded it yet, or else NULL. */
void lm_course_go_on(LmCourse *self, const char *typed);
/* Why the last check of a layout failed, or NULL. */
const char *lm_course_get_fault(LmCourse *self);
void lm_course_show_solution(LmCourse *self);

/* Whether the session has the page's layout, however much it was edited. */
bool lm_course_is_on_stage(LmCourse *self);
/* Whether the session has another layout, or other inputs, than the page gave it. */
bool lm_course_has_wandered(LmCourse *self);
void lm_course_return(LmCourse *self);
