#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/lm-save.h"

static char *scratch;

static void remove_file(gpointer file)
{
    g_assert_cmpint(g_remove(file), ==, 0);
    g_free(file);
}

static char *scratch_file(const char *name)
{
    char *file = g_build_filename(scratch, name, NULL);

    g_test_queue_destroy(remove_file, g_strdup(file));
    return file;
}

static void assert_holds(const char *file, const char *text)
{
    g_autofree char *contents = NULL;

    g_assert_true(g_file_get_contents(file, &contents, NULL, NULL));
    g_assert_cmpstr(contents, ==, text);
}

static void test_new_file(void)
{
    g_autofree char *file = scratch_file("菜单.xml");
    g_autofree char *text = g_strnfill(200000, 'x');

    g_assert_true(lm_file_save(file, text, strlen(text), NULL));
    assert_holds(file, text);
}

static void test_link_and_mode_stay(void)
{
    g_autofree char *file = scratch_file("real");
    g_autofree char *link_name = scratch_file("link");
    GStatBuf status;

    g_assert_true(lm_file_save(file, "old", 3, NULL));
    g_assert_cmpint(g_chmod(file, 0664), ==, 0);
    g_assert_cmpint(symlink(file, link_name), ==, 0);
    g_assert_true(lm_file_save(link_name, "new", 3, NULL));

    assert_holds(file, "new");
    g_assert_true(g_file_test(link_name, G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpint(g_stat(file, &status), ==, 0);
    g_assert_cmpuint(status.st_mode & ACCESSPERMS, ==, 0664);
}

static void test_link_to_a_new_file_stays(void)
{
    g_autofree char *file = scratch_file("new");
    g_autofree char *link_name = scratch_file("link");
    g_autofree char *loop = scratch_file("loop");

    g_assert_no_errno(symlink("new", link_name));
    g_assert_true(lm_file_save(link_name, "new", 3, NULL));
    assert_holds(file, "new");
    g_assert_true(g_file_test(link_name, G_FILE_TEST_IS_SYMLINK));

    g_assert_no_errno(symlink("loop", loop));
    g_assert_false(lm_file_save(loop, "new", 3, NULL));
}

static void test_hard_link_stays(void)
{
    g_autofree char *file = scratch_file("first");
    g_autofree char *other = scratch_file("second");

    g_assert_true(lm_file_save(file, "old and long", 12, NULL));
    g_assert_no_errno(link(file, other));
    g_assert_true(lm_file_save(file, "new", 3, NULL));
    assert_holds(other, "new");
}

static void test_pipe_is_not_replaced(void)
{
    g_autofree char *file = scratch_file("pipe");
    g_autoptr(GError) error = NULL;

    g_assert_cmpint(mkfifo(file, 0600), ==, 0);
    g_assert_false(lm_file_save(file, "new", 3, &error));
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL);
}

/* A limit on the size of files stands in for a full disk. */
static void test_failed_save_keeps_old_file(gconstpointer has_hard_link)
{
    g_autofree char *file = scratch_file("kept");
    g_autofree char *text = g_strnfill(10000, 'x');
    struct rlimit before;

    g_assert_true(lm_file_save(file, "old", 3, NULL));
    if (has_hard_link) {
        g_autofree char *other = scratch_file("linked");
        g_assert_no_errno(link(file, other));
    }
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &before), ==, 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, before.rlim_max});
    bool saved = lm_file_save(file, text, strlen(text), NULL);
    setrlimit(RLIMIT_FSIZE, &before);

    g_assert_false(saved);
    assert_holds(file, "old");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    umask(022);
    scratch = g_dir_make_tmp(NULL, NULL);
    g_assert_nonnull(scratch);
    g_test_add_func("/save/new-file", test_new_file);
    g_test_add_func("/save/link-and-mode-stay", test_link_and_mode_stay);
    g_test_add_func("/save/pipe-is-not-replaced", test_pipe_is_not_replaced);
    g_test_add_func("/save/link-to-a-new-file", test_link_to_a_new_file_stays);
    g_test_add_func("/save/hard-link", test_hard_link_stays);
    g_test_add_data_func("/save/failed-save-keeps-old-file", NULL, test_failed_save_keeps_old_file);
    g_test_add_data_func("/save/failed-save-keeps-linked-file", "yes", test_failed_save_keeps_old_file);

    int status = g_test_run();
    /* This fails if a save left its temporary file behind. */
    remove_file(scratch);
    return status;
}
