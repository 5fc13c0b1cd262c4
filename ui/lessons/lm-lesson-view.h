/* The page of the lesson that the learner is on. */
#pragma once

#include <gtk/gtk.h>

#include "ui/session/lm-course.h"

#define LM_TYPE_LESSON_VIEW (lm_lesson_view_get_type())
G_DECLARE_FINAL_TYPE(LmLessonView, lm_lesson_view, LM, LESSON_VIEW, GtkBox)

GtkWidget *lm_lesson_view_new(LmCourse *course, LmSession *session);
