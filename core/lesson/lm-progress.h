/* How far the learner has come in each lesson, kept in a key file. */
#pragma once

#include "lesson/lm-lesson.h"

typedef struct LmProgress LmProgress;

/* A file that is missing or damaged counts as no progress. */
LmProgress *lm_progress_new(const char *file);
void lm_progress_free(LmProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmProgress, lm_progress_free)
bool lm_progress_save(LmProgress *progress, GError **error);

/* The page that the learner was last on. */
guint lm_progress_get_page(LmProgress *progress, const LmLesson *lesson);
void lm_progress_set_page(LmProgress *progress, const LmLesson *lesson, guint page);

/* A page is done once it has been read, run, answered or fixed. `choice` is the learner's, or LM_NONE. */
void lm_progress_finish(LmProgress *progress, const LmLesson *lesson, guint page, LmIndex choice);
bool lm_progress_is_done(LmProgress *progress, const LmLesson *lesson, guint page);
LmIndex lm_progress_get_choice(LmProgress *progress, const LmLesson *lesson, guint page);
void lm_progress_forget(LmProgress *progress, const LmLesson *lesson);

typedef struct {
    guint n_done, n_questions, n_right;
} LmScore;

/* lm_lesson_run() must have been called on the lesson. */
LmScore lm_progress_score(LmProgress *progress, const LmLesson *lesson);
