/* A case is a screen, then the Blueprint W_Button if it has one. They are opened in the sample game. */
#include "tests/fuzz/lm-fuzz.h"

#include "tests/import/unreal/sample-game.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static GBytes *usual_button;
    if (!usual_button) {
        g_autofree char *folder = lm_fuzz_asset_path("");
        save_sample_game(ASSET_NEWEST, folder);
        usual_button = asset_finish(sample_button(ASSET_NEWEST));
    }
    g_autoptr(GBytes) screen = lm_fuzz_take_part(&data, &size);
    g_autoptr(GBytes) button = lm_fuzz_take_part(&data, &size);

    g_free(lm_fuzz_write_asset("Content/W_MainMenu.uasset", screen));
    g_free(lm_fuzz_write_asset("Content/W_Button.uasset", g_bytes_get_size(button) ? button : usual_button));
    lm_fuzz_open("Content/W_MainMenu.uasset", screen, NULL);
    return 0;
}
