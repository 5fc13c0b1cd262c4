/* A case is Main.unity, then Part.prefab and Panel.asset. Their guids are 32 times the digit 1, 2 and 3, and
 * that of a fixed Main.uxml is all 4. */
#include "tests/fuzz/lm-fuzz.h"

#include <string.h>

static void write_asset(const char *name, GBytes *bytes, char digit)
{
    g_autofree char *meta_name = g_strconcat(name, ".meta", NULL);
    g_autofree char *guid = g_strnfill(32, digit);
    g_autofree char *text = g_strconcat("guid: ", guid, NULL);
    g_autoptr(GBytes) meta = g_bytes_new(text, strlen(text));

    g_free(lm_fuzz_write_asset(name, bytes));
    g_free(lm_fuzz_write_asset(meta_name, meta));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char page_text[] = "<UXML><Button name='Play' text='Play'/></UXML>";
    g_autoptr(GBytes) page = g_bytes_new_static(page_text, sizeof page_text - 1);
    g_autoptr(GBytes) scene = lm_fuzz_take_part(&data, &size);
    g_autoptr(GBytes) prefab = lm_fuzz_take_part(&data, &size);
    g_autoptr(GBytes) panel = lm_fuzz_take_part(&data, &size);

    write_asset("Main.unity", scene, '1');
    write_asset("Part.prefab", prefab, '2');
    write_asset("Panel.asset", panel, '3');
    write_asset("Main.uxml", page, '4');
    lm_fuzz_open("Main.unity", scene, NULL);
    lm_fuzz_open("Main.uxml", page, NULL);
    return 0;
}
