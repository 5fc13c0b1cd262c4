#include "lesson/lm-progress.h"

#include "base/lm-save.h"

/* A lesson is a group, with the key "page", and "done-N" for each page that is done. That holds the value
 * that was chosen and not its place, so that it outlives a change to the choices. */
struct LmProgress {
    char *file;
    GKeyFile *keys;
};

LmProgress *lm_progress_new(const char *file)
{
    LmProgress *progress = g_new(LmProgress, 1);

    *progress = (LmProgress){g_strdup(file), g_key_file_new()};
    g_key_file_load_from_file(progress->keys, file, G_KEY_FILE_NONE, NULL);
    return progress;
}

void lm_progress_free(LmProgress *progress)
{
    g_key_file_unref(progress->keys);
    g_free(progress->file);
    g_free(progress);
}

bool lm_progress_save(LmProgress *progress, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(progress->file);
    gsize length = 0;
    g_autofree char *text = g_key_file_to_data(progress->keys, &length, NULL);

    g_mkdir_with_parents(folder, 0700);
    return lm_file_save(progress->file, text, length, error);
}

static char *group_of(const LmLesson *lesson)
{
    return g_uri_escape_string(lesson->file, "/", FALSE);
}

guint lm_progress_get_page(LmProgress *progress, const LmLesson *lesson)
{
    g_autofree char *group = group_of(lesson);
    guint64 number = g_key_file_get_uint64(progress->keys, group, "page", NULL);

    return number >= 1 && number <= lesson->pages->len ? number - 1 : 0;
}

void lm_progress_set_page(LmProgress *progress, const LmLesson *lesson, guint page)
{
    g_autofree char *group = group_of(lesson);

    g_key_file_set_uint64(progress->keys, group, "page", page + 1);
}

void lm_progress_finish(LmProgress *progress, const LmLesson *lesson, guint page, LmIndex choice)
{
    g_autofree char *group = group_of(lesson);
    g_autofree char *key = g_strdup_printf("done-%u", page + 1);
    const LmLessonQuestion *question = &lm_lesson_page(lesson, page)->question;

    g_key_file_set_string(progress->keys, group, key,
                          choice == LM_NONE ? "" : lm_lesson_choice(question, choice)->value.text);
}

/* NULL if the page is not done. */
static char *chosen_value(LmProgress *progress, const LmLesson *lesson, guint page)
{
    g_autofree char *group = group_of(lesson);
    g_autofree char *key = g_strdup_printf("done-%u", page + 1);

    return g_key_file_get_string(progress->keys, group, key, NULL);
}

bool lm_progress_is_done(LmProgress *progress, const LmLesson *lesson, guint page)
{
    g_autofree char *value = chosen_value(progress, lesson, page);

    return value != NULL;
}

LmIndex lm_progress_get_choice(LmProgress *progress, const LmLesson *lesson, guint page)
{
    g_autofree char *value = chosen_value(progress, lesson, page);
    const LmLessonQuestion *question = &lm_lesson_page(lesson, page)->question;

    for (guint i = 0; i < question->choices->len; i++)
        if (g_strcmp0(lm_lesson_choice(question, i)->value.text, value) == 0)
            return (LmIndex)i;
    return LM_NONE;
}

void lm_progress_forget(LmProgress *progress, const LmLesson *lesson)
{
    g_autofree char *group = group_of(lesson);

    g_key_file_remove_group(progress->keys, group, NULL);
}

LmScore lm_progress_score(LmProgress *progress, const LmLesson *lesson)
{
    LmScore score = {0};

    for (guint page = 0; page < lesson->pages->len; page++) {
        const LmLessonQuestion *question = &lm_lesson_page(lesson, page)->question;

        score.n_done += lm_progress_is_done(progress, lesson, page);
        score.n_questions += question->prompt != NULL;
        score.n_right +=
            question->prompt && lm_progress_get_choice(progress, lesson, page) == question->right;
    }
    return score;
}
