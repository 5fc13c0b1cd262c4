#include "ui/lessons/lm-lesson-list.h"

#include <glib/gi18n-lib.h>

#include "ui/widgets/lm-widgets.h"

struct _LmLessonList {
    GtkBox parent_instance;
    LmCourse *course;
    GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE(LmLessonList, lm_lesson_list, GTK_TYPE_BOX)

/* NULL for a lesson that has not been begun. */
static char *describe_score(LmScore score, guint n_pages)
{
    if (score.n_done == 0)
        return NULL;
    if (score.n_done < n_pages)
        return g_strdup_printf(_("Pages done: %u of %u"), score.n_done, n_pages);
    if (score.n_questions == 0)
        return g_strdup(_("Done"));
    return g_strdup_printf(_("Done. Right predictions: %u of %u"), score.n_right, score.n_questions);
}

static GtkWidget *new_row(const LmLesson *lesson, guint number, LmScore score)
{
    bool is_done = score.n_done == lesson->pages->len;
    g_autofree char *mark = is_done ? g_strdup("✓") : g_strdup_printf("%u", number);
    g_autofree char *status = describe_score(score, lesson->pages->len);
    GtkWidget *badge = g_object_new(GTK_TYPE_LABEL, "label", mark, "valign", GTK_ALIGN_START, NULL);
    GtkBox *words = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);

    gtk_widget_add_css_class(badge, "lesson-number");
    lm_set_css_class(badge, "done", is_done);
    gtk_box_append(words, lm_wrapping_label_new(lesson->title, "lesson-name"));
    if (lesson->summary)
        gtk_box_append(words, lm_wrapping_label_new(lesson->summary, "detail"));
    if (status)
        gtk_box_append(words, lm_wrapping_label_new(status, "leafmost"));
    gtk_box_append(line, badge);
    gtk_box_append(line, GTK_WIDGET(words));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, lesson->title,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, status ? status : "", -1);
    return row;
}

static void on_row_activated(LmLessonList *self, GtkListBoxRow *row)
{
    lm_course_start(self->course,
                    g_ptr_array_index(lm_course_get_lessons(self->course), gtk_list_box_row_get_index(row)));
}

/* Progress changes only while the list is hidden. */
static void lm_lesson_list_map(GtkWidget *widget)
{
    LmLessonList *self = LM_LESSON_LIST(widget);
    const GPtrArray *lessons = lm_course_get_lessons(self->course);

    while (gtk_list_box_get_row_at_index(self->rows, 0))
        gtk_list_box_remove(self->rows, GTK_WIDGET(gtk_list_box_get_row_at_index(self->rows, 0)));
    for (guint i = 0; i < lessons->len; i++) {
        const LmLesson *lesson = g_ptr_array_index(lessons, i);
        LmScore score = lm_progress_score(lm_course_get_progress(self->course), lesson);

        gtk_list_box_append(self->rows, new_row(lesson, i + 1, score));
    }
    GTK_WIDGET_CLASS(lm_lesson_list_parent_class)->map(widget);
}

/* The focus goes to the first lesson that is not done. */
static gboolean lm_lesson_list_grab_focus(GtkWidget *widget)
{
    LmLessonList *self = LM_LESSON_LIST(widget);
    const GPtrArray *lessons = lm_course_get_lessons(self->course);
    guint next = 0;

    for (guint i = lessons->len; i-- > 0;) {
        const LmLesson *lesson = g_ptr_array_index(lessons, i);

        if (lm_progress_score(lm_course_get_progress(self->course), lesson).n_done < lesson->pages->len)
            next = i;
    }

    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->rows, (int)next);
    return row && gtk_widget_grab_focus(GTK_WIDGET(row));
}

static void lm_lesson_list_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), LM_TYPE_LESSON_LIST);
    g_clear_object(&LM_LESSON_LIST(object)->course);
    G_OBJECT_CLASS(lm_lesson_list_parent_class)->dispose(object);
}

static void lm_lesson_list_class_init(LmLessonListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = lm_lesson_list_dispose;
    widget_class->map = lm_lesson_list_map;
    widget_class->grab_focus = lm_lesson_list_grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/lessons/lm-lesson-list.ui");
    gtk_widget_class_bind_template_child(widget_class, LmLessonList, rows);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void lm_lesson_list_init(LmLessonList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lm_lesson_list_new(LmCourse *course)
{
    LmLessonList *self = g_object_new(LM_TYPE_LESSON_LIST, NULL);

    self->course = g_object_ref(course);
    return GTK_WIDGET(self);
}
