#include "ui/lessons/lm-lesson-view.h"

#include <glib/gi18n-lib.h>

#include "ui/widgets/lm-widgets.h"

enum {
    N_NUMBER_KEYS = 9
};

struct _LmLessonView {
    GtkBox parent_instance;
    LmCourse *course;
    bool follows_end; /* the outcome has just come, and is to be scrolled into view */

    GtkLabel *lesson_title, *title, *text, *look, *prompt, *commands_title, *commands, *hint;
    GtkLabel *verdict, *explanation, *page_number;
    GtkProgressBar *progress;
    GtkAdjustment *scrolling;
    GtkBox *choices;
    GtkExpander *hint_expander;
    GtkWidget *commands_box, *solution_button, *outcome, *wandered, *previous_button, *skip_button;
    GtkButton *go_button;
};

G_DEFINE_FINAL_TYPE(LmLessonView, lm_lesson_view, GTK_TYPE_BOX)

static const char *const look_sentences[LM_N_PANES] = {
    [LM_PANE_CANVAS] = N_("Watch the canvas."),
    [LM_PANE_SOURCE] = N_("Edit the source under the canvas, then press Check."),
    [LM_PANE_TREE] = N_("Watch the Activatable Tree."),
    [LM_PANE_ELEMENTS] = N_("Watch the Elements pane."),
    [LM_PANE_CONFIG] = N_("Watch the Input Config."),
    [LM_PANE_BINDINGS] = N_("Watch the Bindings."),
    [LM_PANE_QUEUE] = N_("Watch the Event Queue."),
    [LM_PANE_PATH] = N_("Watch the Propagation Path."),
    [LM_PANE_TRACE] = N_("Watch History, under the Answer."),
};

static void show_prose(GtkLabel *label, const char *prose)
{
    g_autofree char *markup = prose ? lm_lesson_markup(prose) : NULL;

    lm_label_update(label, markup);
}

static char *choice_markup(const LmLessonQuestion *question, guint index)
{
    const LmChoice *choice = lm_lesson_choice(question, index);

    if (choice->label)
        return lm_lesson_markup(choice->label);

    g_auto(GStrv) items = g_strsplit(choice->value.text, " ", -1);
    for (char **item = items; *item; item++) {
        g_autofree char *name = *item;
        *item = g_markup_printf_escaped("<span allow_breaks='false'>%s</span>", name);
    }
    return g_strjoinv(question->is_sequence ? "\u00a0→ " : ", ", items);
}

/* Numbered, so that an audience can call out its answer. */
static GtkWidget *new_choice_words(const LmLessonQuestion *question, guint index)
{
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    g_autofree char *markup = choice_markup(question, index);
    GtkBox *words = GTK_BOX(lm_box_new(GTK_ORIENTATION_HORIZONTAL, 8, "words"));
    GtkWidget *mark = g_object_new(GTK_TYPE_LABEL, "label", number, "valign", GTK_ALIGN_START, NULL);
    GtkWidget *label = lm_wrapping_label_new("", "choice");

    gtk_widget_add_css_class(mark, "choice-number");
    gtk_label_set_markup(GTK_LABEL(label), markup);
    gtk_box_append(words, mark);
    gtk_box_append(words, label);
    return GTK_WIDGET(words);
}

static void on_choice_toggled(GtkCheckButton *button, LmLessonView *self)
{
    LmIndex index = 0;

    for (GtkWidget *each = GTK_WIDGET(button); (each = gtk_widget_get_prev_sibling(each));)
        index++;
    if (gtk_check_button_get_active(button))
        lm_course_choose(self->course, index);
}

static void add_number_key(GtkWidget *button, guint number)
{
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_MANAGED);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_0 + number, GDK_ALT_MASK),
                         g_object_ref(gtk_activate_action_get())));
    gtk_widget_add_controller(button, keys);
}

static GtkWidget *new_choice_button(LmLessonView *self, GtkWidget *label, LmIndex index)
{
    GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", label, "group",
                                     gtk_widget_get_first_child(GTK_WIDGET(self->choices)), NULL);

    lm_set_accessible_name(button, gtk_label_get_text(GTK_LABEL(gtk_widget_get_last_child(label))));
    if (index < N_NUMBER_KEYS)
        add_number_key(button, index + 1);
    g_signal_connect(button, "toggled", G_CALLBACK(on_choice_toggled), self);
    return button;
}

static GtkWidget *new_marked_choice(GtkWidget *label, bool is_right, bool is_chosen)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *mark = gtk_label_new(is_right ? "✓" : is_chosen ? "✗" : "");

    gtk_widget_add_css_class(mark, "mark");
    if (is_right || is_chosen)
        lm_set_accessible_name(mark, is_right ? _("The engine’s answer") : _("Your answer"));
    gtk_box_append(GTK_BOX(line), mark);
    gtk_box_append(GTK_BOX(line), label);
    gtk_widget_add_css_class(line, is_right ? "right" : is_chosen ? "wrong" : "passed-over");
    return line;
}

/* The focus moves to the main button when the part that has it is hidden. */
static void show_part(LmLessonView *self, gpointer part, bool is_shown)
{
    if (!is_shown && gtk_widget_get_state_flags(part) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_widget_grab_focus(GTK_WIDGET(self->go_button));
    gtk_widget_set_visible(part, is_shown);
}

static void show_choices(LmLessonView *self, const LmLessonQuestion *question)
{
    show_part(self, self->choices, false);
    while (gtk_widget_get_first_child(GTK_WIDGET(self->choices)))
        gtk_box_remove(self->choices, gtk_widget_get_first_child(GTK_WIDGET(self->choices)));
    for (LmIndex i = 0; i < (LmIndex)question->choices->len; i++) {
        GtkWidget *label = new_choice_words(question, i);

        gtk_box_append(self->choices, lm_course_is_done(self->course)
                                          ? new_marked_choice(label, i == question->right,
                                                              i == lm_course_get_choice(self->course))
                                          : new_choice_button(self, label, i));
    }
    show_part(self, self->choices, question->prompt != NULL);
}

static void show_commands(LmLessonView *self, const LmLessonPage *page)
{
    const char *text = page->fix.goal.text ? page->fix.goal.text : page->run.commands.text;
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);

    for (char **line = lines; *line; line++)
        g_strstrip(*line);

    g_autofree char *commands = g_strstrip(g_strjoinv("\n", lines));
    gtk_label_set_text(self->commands, commands);
    gtk_label_set_text(self->commands_title,
                       page->fix.goal.text ? _("Your fix has to pass this scenario:") : _("This will run:"));
    gtk_widget_set_visible(self->commands_box, *commands && !lm_course_is_done(self->course));
}

/* NULL if the page has no right or wrong outcome. */
static const char *verdict_of(LmLessonView *self, const LmLessonPage *page, bool *is_good)
{
    LmIndex choice = lm_course_get_choice(self->course);

    *is_good = lm_course_is_done(self->course) && (!page->question.prompt || choice == page->question.right);
    if (lm_course_get_fault(self->course))
        return _("Not fixed yet");
    if (!lm_course_is_done(self->course))
        return NULL;
    if (page->fix.goal.text)
        return _("Fixed");
    if (choice == LM_NONE)
        return NULL;
    return *is_good ? _("You predicted it") : _("The engine did something else");
}

static void show_outcome(LmLessonView *self, const LmLessonPage *page)
{
    const char *fault = lm_course_get_fault(self->course);
    const char *explanation = lm_course_is_done(self->course) ? page->explanation : fault;
    bool is_good = false;
    const char *verdict = verdict_of(self, page, &is_good);

    show_prose(self->verdict, verdict);
    show_prose(self->explanation, explanation);
    lm_set_colour(GTK_WIDGET(self->verdict), is_good ? LM_COLOUR_LEAFMOST : LM_COLOUR_STOPPED);
    gtk_widget_set_visible(self->outcome, verdict || explanation);
    self->follows_end = verdict || explanation;
}

static const char *go_label(LmLessonView *self, const LmLessonPage *page)
{
    guint n_pages = lm_course_get_lesson(self->course)->pages->len;

    if (lm_course_is_done(self->course))
        return lm_course_get_page_number(self->course) + 1 < n_pages ? _("Next") : _("Finish");
    if (page->fix.goal.text)
        return _("Check");
    return page->question.prompt ? _("Reveal") : _("Run");
}

static void show_look(LmLessonView *self, const LmLessonPage *page)
{
    bool is_done = lm_course_is_done(self->course);

    if (page->covered && !is_done)
        show_prose(self->look, _("Panes that would give the answer away are blurred."));
    else if (page->look == LM_NONE || (page->fix.goal.text && is_done))
        show_prose(self->look, NULL);
    else
        show_prose(self->look, _(look_sentences[page->look]));
}

static void show_wandering(LmLessonView *self)
{
    show_part(self, self->wandered, lm_course_has_wandered(self->course));
}

static void on_changed(LmLessonView *self)
{
    const LmLessonPage *page = lm_course_get_page(self->course);
    bool is_done = lm_course_is_done(self->course);

    if (!page)
        return;
    show_look(self, page);
    show_choices(self, &page->question);
    show_commands(self, page);
    show_outcome(self, page);
    show_wandering(self);
    show_part(self, self->hint_expander, !is_done && (page->fix.hint || page->fix.find.text));
    show_part(self, self->skip_button, !is_done);
    gtk_button_set_label(self->go_button, go_label(self, page));
}

static void on_turned(LmLessonView *self)
{
    const LmLesson *lesson = lm_course_get_lesson(self->course);
    const LmLessonPage *page = lm_course_get_page(self->course);
    guint number = lm_course_get_page_number(self->course) + 1;

    if (!page)
        return;

    g_autofree char *place = g_strdup_printf("%u / %u", number, lesson->pages->len);
    gtk_label_set_text(self->lesson_title, lesson->title);
    gtk_label_set_text(self->page_number, place);
    gtk_progress_bar_set_fraction(self->progress, (double)number / lesson->pages->len);
    show_prose(self->title, page->title);
    show_prose(self->text, page->text);
    show_prose(self->prompt, page->question.prompt);
    show_prose(self->hint, page->fix.hint);
    gtk_expander_set_expanded(self->hint_expander, FALSE);
    gtk_widget_set_visible(self->solution_button, page->fix.find.text != NULL);
    gtk_widget_set_sensitive(self->previous_button, number > 1);
    gtk_adjustment_set_value(self->scrolling, 0);
}

static gboolean scroll_to_end(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    GtkAdjustment *scrolling = LM_LESSON_VIEW(widget)->scrolling;

    gtk_adjustment_set_value(scrolling, gtk_adjustment_get_upper(scrolling));
    return G_SOURCE_REMOVE;
}

/* The text has been measured, but it is too late in this frame to move it. */
static void on_text_resized(LmLessonView *self)
{
    if (self->follows_end || gtk_expander_get_expanded(self->hint_expander))
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_end, NULL, NULL);
    self->follows_end = false;
}

static void on_previous_clicked(LmLessonView *self)
{
    lm_course_turn(self->course, false);
}

static gboolean lm_lesson_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(LM_LESSON_VIEW(widget)->go_button));
}

static void lm_lesson_view_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), LM_TYPE_LESSON_VIEW);
    g_clear_object(&LM_LESSON_VIEW(object)->course);
    G_OBJECT_CLASS(lm_lesson_view_parent_class)->dispose(object);
}

static void lm_lesson_view_class_init(LmLessonViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = lm_lesson_view_dispose;
    widget_class->grab_focus = lm_lesson_view_grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/lessons/lm-lesson-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, lesson_title);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, title);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, text);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, look);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, prompt);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, commands_title);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, commands);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, hint);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, verdict);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, explanation);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, page_number);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, progress);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, scrolling);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, choices);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, hint_expander);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, commands_box);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, solution_button);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, outcome);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, wandered);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, previous_button);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, skip_button);
    gtk_widget_class_bind_template_child(widget_class, LmLessonView, go_button);
    gtk_widget_class_bind_template_callback(widget_class, on_previous_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_text_resized);
}

static void lm_lesson_view_init(LmLessonView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lm_lesson_view_new(LmCourse *course, LmSession *session)
{
    LmLessonView *self = g_object_new(LM_TYPE_LESSON_VIEW, NULL);

    self->course = g_object_ref(course);
    g_signal_connect_object(course, "turned", G_CALLBACK(on_turned), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(course, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "changed", G_CALLBACK(show_wandering), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
