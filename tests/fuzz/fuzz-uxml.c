/* A case is Main.uxml, then Part.uxml and Main.uss, which it may refer to. */
#include "tests/fuzz/lm-fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) page = lm_fuzz_take_part(&data, &size);
    g_autoptr(GBytes) part = lm_fuzz_take_part(&data, &size);
    g_autoptr(GBytes) sheet = lm_fuzz_take_part(&data, &size);

    g_free(lm_fuzz_write_asset("Main.uxml", page));
    g_free(lm_fuzz_write_asset("Part.uxml", part));
    g_free(lm_fuzz_write_asset("Main.uss", sheet));
    lm_fuzz_open("Main.uxml", page, NULL);
    return 0;
}
