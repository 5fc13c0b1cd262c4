/* usage: write-seeds TARGET FOLDER
 * Writes random layouts, random scenarios or both, as that target takes them. For uasset it writes assets. */
#include "tests/fuzz/lm-fuzz.h"
#include "tests/import/unreal/sample-game.h"
#include "tests/sim/random-layout.h"

enum {
    N_SEEDS = 60,
    N_COMMANDS = 12
};

static void write_assets(const char *folder)
{
    for (const AssetVersion *version = asset_versions; version->engine; version++) {
        g_autoptr(GBytes) screen = asset_finish(sample_screen(version, "W_MainMenu", "W_Options"));
        g_autoptr(GBytes) button = asset_finish(sample_button(version));
        g_autoptr(GString) seed =
            g_string_new_len(g_bytes_get_data(screen, NULL), (gssize)g_bytes_get_size(screen));
        g_autofree char *path = g_strdup_printf("%s/sample-%s", folder, version->engine);

        g_string_append(seed, LM_FUZZ_SEPARATOR);
        g_string_append_len(seed, g_bytes_get_data(button, NULL), (gssize)g_bytes_get_size(button));
        g_assert_true(g_file_set_contents(path, seed->str, (gssize)seed->len, NULL));
    }
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 3);
    if (g_str_equal(argv[1], "uasset")) {
        write_assets(argv[2]);
        return 0;
    }

    bool has_layout = !g_str_equal(argv[1], "commands");
    bool has_scenario = !g_str_equal(argv[1], "layout");

    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autofree char *layout = random_layout(rand, true);
        g_autofree char *scenario = random_scenario(rand, N_COMMANDS);
        g_autofree char *text =
            g_strdup_printf("%s%s%swhy h%u\nwhy b%u\nwhy focus\n", layout, LM_FUZZ_SEPARATOR, scenario,
                            seed % RANDOM_HANDLERS, seed % random_kinds[RANDOM_BUTTON].count);
        g_autofree char *path = g_strdup_printf("%s/random-%u", argv[2], seed);

        g_assert_true(g_file_set_contents(path,
                                          !has_layout    ? scenario
                                          : has_scenario ? text
                                                         : layout,
                                          -1, NULL));
    }
    return 0;
}
