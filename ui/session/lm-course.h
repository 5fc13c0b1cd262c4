/* The lessons, the page that the learner is on, and what has been done. It puts each page into the session.
 *
 * Signals:
 *   "changed" ()                        anything but the page
 *   "turned"  ()                        another page, or none; "changed" follows
 *   "load"    (const LmLoadRequest *)   for the window to pass to the session */
#pragma once

#include "lesson/lm-progress.h"
#include "ui/session/lm-session.h"

#define LM_TYPE_COURSE (lm_course_get_type())
G_DECLARE_FINAL_TYPE(LmCourse, lm_course, LM, COURSE, GObject)

LmCourse *lm_course_new(LmSession *session);
LmProgress *lm_course_get_progress(LmCourse *self);
void lm_course_save(LmCourse *self);

/* The built-in ones, then the files that have been opened: an array of LmLesson. */
const GPtrArray *lm_course_get_lessons(LmCourse *self);
/* Goes on where the learner left it. NULL goes back to the list. */
void lm_course_start(LmCourse *self, const LmLesson *lesson);
/* False after an error, and then nothing has changed. */
bool lm_course_open_file(LmCourse *self, const char *file, LmDiagnostics *diagnostics);
/* Forgets the progress in this lesson. */
void lm_course_start_over(LmCourse *self);

/* Each is NULL at the list. */
const LmLesson *lm_course_get_lesson(LmCourse *self);
const LmLessonPage *lm_course_get_page(LmCourse *self);
guint lm_course_get_page_number(LmCourse *self);
/* Past the last page comes the next lesson, or the list. */
void lm_course_turn(LmCourse *self, bool forward);

/* The learner's prediction, or LM_NONE. */
LmIndex lm_course_get_choice(LmCourse *self);
void lm_course_choose(LmCourse *self, LmIndex choice);
/* Whether the page has been run, answered or mended, or asks for none of those. */
bool lm_course_is_done(LmCourse *self);
/* Runs the page's commands or checks its layout; once it is done, turns the page. `typed` is the layout's
 * text where that is not the session's, and else NULL. */
void lm_course_go_on(LmCourse *self, const char *typed);
/* Why the last check of a layout failed, or NULL. */
const char *lm_course_get_fault(LmCourse *self);
void lm_course_show_solution(LmCourse *self);

/* Whether the session has the page's layout, however much it was edited. */
bool lm_course_is_on_stage(LmCourse *self);
/* Whether the session has another layout, or other inputs, than the page gave it. */
bool lm_course_has_wandered(LmCourse *self);
void lm_course_return(LmCourse *self);
