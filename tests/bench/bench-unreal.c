/* usage: bench-unreal LEAFMOST [DIVISOR]
 * Lists and opens a generated project of 1,000 Widget Blueprints among 50,000 assets, and one of a tenth of
 * that. DIVISOR makes both smaller. */
#include "tests/bench/bench.h"
#include "tests/import/unreal/sample-game.h"

#include <fcntl.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    N_BLUEPRINTS = 1000,
    ASSETS_PER_BLUEPRINT = 50,
    SCREENS_IN_A_CHAIN = 5,
    N_RUNS = 5,
};

typedef struct {
    double seconds, mebibytes;
} Cost;

typedef struct {
    Cost baseline, list, screen, whole;
} Costs;

/* As with a real texture, it has some dozens of names, and is longer than the first read. */
static GBytes *other_asset(void)
{
    Asset *asset = asset_new(ASSET_NEWEST);
    asset_add(asset, NULL, "T_Texture", "/Script/Engine.Texture2D", "");
    for (int i = 0; i < 200; i++) {
        g_autofree char *property = g_strdup_printf("SomeTextureSetting%d=i:1", i % 60);
        asset_set(asset, "T_Texture", property);
    }
    return asset_finish(asset);
}

static GPtrArray *write_project(const char *root, int n_blueprints)
{
    g_autoptr(GBytes) other = other_asset();
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    save_sample_base(ASSET_NEWEST, root);
    for (int i = 0; i < n_blueprints; i++) {
        g_autofree char *path = g_strdup_printf("Content/W_%d", i);
        g_autofree char *next =
            (i + 1) % SCREENS_IN_A_CHAIN && i + 1 < n_blueprints ? g_strdup_printf("W_%d", i + 1) : NULL;
        g_autofree char *folder = g_strdup_printf("%s/Content/Art/Set%d", root, i);
        asset_save(sample_screen(ASSET_NEWEST, path + strlen("Content/"), next), root, path);
        g_ptr_array_add(files, g_strdup_printf("%s/%s.uasset", root, path));
        g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
        for (int j = 1; j < ASSETS_PER_BLUEPRINT; j++) {
            g_ptr_array_add(files, g_strdup_printf("%s/T_%d.uasset", folder, j));
            g_assert_true(g_file_set_contents_full(
                files->pdata[files->len - 1], g_bytes_get_data(other, NULL), (gssize)g_bytes_get_size(other),
                G_FILE_SET_CONTENTS_NONE, 0600, NULL));
        }
    }
    return files;
}

static double read_starts(const GPtrArray *files)
{
    double best = G_MAXDOUBLE;
    for (int run = 0; run < N_RUNS; run++) {
        double start = cpu_seconds();
        for (guint i = 0; i < files->len; i++) {
            char head[4096];
            int descriptor = open(files->pdata[i], O_RDONLY | O_CLOEXEC);
            g_assert_cmpint(read(descriptor, head, sizeof head), >, 0);
            close(descriptor);
        }
        best = MIN(best, cpu_seconds() - start);
    }
    return best;
}

/* The least processor time of several runs. `path` may be NULL. */
static Cost run_leafmost(const char *program, const char *subcommand, const char *path)
{
    Cost best = {G_MAXDOUBLE};
    for (int run = 0; run < N_RUNS; run++) {
        const char *argv[] = {program, subcommand, path, NULL};
        GPid child = 0;
        int status = 0;
        struct rusage usage;
        g_assert_true(g_spawn_async(NULL, (char **)argv, NULL,
                                    G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                                    &child, NULL));
        g_assert_cmpint(wait4(child, &status, 0, &usage), ==, child);
        g_assert_cmpint(status, ==, 0);
        double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
        best = (Cost){MIN(best.seconds, seconds), (double)usage.ru_maxrss / 1024};
    }
    return best;
}

static Costs measure(const char *program, int n_blueprints, double start_up)
{
    g_autofree char *root = g_dir_make_tmp("leafmost-bench-XXXXXX", NULL);
    g_autoptr(GPtrArray) files = write_project(root, n_blueprints);
    Costs costs = {{read_starts(files)},
                   run_leafmost(program, "list", root),
                   run_leafmost(program, "inspect", files->pdata[0]),
                   run_leafmost(program, "convert", root)};
    printf("%u assets: first 4 KiB of each %.3f s, list %.3f s, one screen %.3f s, every screen %.3f s; "
           "start-up is %.3f s of each\n",
           files->len, costs.baseline.seconds, costs.list.seconds, costs.screen.seconds, costs.whole.seconds,
           start_up);
    remove_folder(root);
    return costs;
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, >=, 2);

    int n_blueprints = N_BLUEPRINTS / (argc > 2 ? (int)CLAMP(g_ascii_strtoll(argv[2], NULL, 10), 1, 100) : 1);
    double start_up = run_leafmost(argv[1], "--version", NULL).seconds;
    Costs small = measure(argv[1], n_blueprints / 10, start_up);
    Costs large = measure(argv[1], n_blueprints, start_up);
    bool fine = report("list, without start-up, against reading the first 4 KiB",
                       (large.list.seconds - start_up) / large.baseline.seconds, "times", 3);
    fine &= report("one screen, at ten times the size: time", large.screen.seconds / small.screen.seconds,
                   "times", 1.5);
    fine &= report("list, at ten times the size: time", large.list.seconds / small.list.seconds, "times", 13);
    fine &= report("list, at ten times the size: memory", large.list.mebibytes / small.list.mebibytes,
                   "times", 13);
    fine &= report("every screen, at ten times the size: time", large.whole.seconds / small.whole.seconds,
                   "times", 13);
    fine &= report("every screen, at ten times the size: memory",
                   large.whole.mebibytes / small.whole.mebibytes, "times", 13);
    return !fine;
}
