/* A case is a layout. */
#include "tests/fuzz/lm-fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) layout = g_bytes_new(data, size);

    lm_fuzz_open("layout.xml", layout, NULL);
    return 0;
}
