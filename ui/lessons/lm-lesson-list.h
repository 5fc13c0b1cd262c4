/* The lessons with the progress in each, under a welcome on the first start. */
#pragma once

#include <gtk/gtk.h>

#include "ui/session/lm-course.h"

#define LM_TYPE_LESSON_LIST (lm_lesson_list_get_type())
G_DECLARE_FINAL_TYPE(LmLessonList, lm_lesson_list, LM, LESSON_LIST, GtkBox)

GtkWidget *lm_lesson_list_new(LmCourse *course);
