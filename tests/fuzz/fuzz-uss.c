/* A case is a style sheet, Main.uss. It is the theme of one fixed page. */
#include "tests/fuzz/lm-fuzz.h"

static const char page_text[] = "<UXML><VisualElement name='Menu' class='panel wide'>"
                                "<Label name='Title' class='title' text='Two words'/>"
                                "<VisualElement class='row'><Button name='Play' class='big' text='Play'/>"
                                "<Toggle label='Sound'/><VisualElement class='row'/></VisualElement>"
                                "</VisualElement></UXML>";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) sheet = g_bytes_new(data, size);
    g_autoptr(GBytes) page = g_bytes_new_static(page_text, sizeof page_text - 1);
    g_autofree char *theme = lm_fuzz_write_asset("Main.uss", sheet);

    lm_fuzz_open("Main.uxml", page, &(LmLoadOptions){.theme = theme});
    return 0;
}
