/* A case is a dump, then its DefaultInput.ini if it has one. */
#include "tests/fuzz/lm-fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) dump = lm_fuzz_take_part(&data, &size);
    g_autoptr(GBytes) ini = lm_fuzz_take_part(&data, &size);
    g_autofree char *path = g_bytes_get_size(ini) ? lm_fuzz_write_asset("DefaultInput.ini", ini) : NULL;

    lm_fuzz_open("dump.txt", dump, &(LmLoadOptions){.input_ini = path});
    return 0;
}
