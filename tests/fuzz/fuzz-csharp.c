/* A case is a script, Menu.cs. It is on the one object of a fixed scene, beside a document. */
#include "tests/fuzz/lm-fuzz.h"

#include <string.h>

#define GUID(digit) "guid: " #digit "0000000000000000000000000000000"
#define BUILT_IN "guid: 0000000000000000e000000000000000, type: 0}\n"

static const char *const assets[][2] = {
    {"Main.uxml",
     "<UXML><VisualElement name='Page' class='wide'><Button name='Play' text='Play'/>"
     "<Toggle name='Sound'/><ScrollView name='List'/><Game.Card name='Card'/></VisualElement></UXML>"},
    {"Main.uxml.meta", GUID(1)},
    {"Menu.cs.meta", GUID(2)},
    {"Row.uxml", "<UXML><Button name='Ok'/></UXML>"},
    {"Row.uxml.meta", GUID(3)},
    {"Panel.asset", "%YAML 1.1\n--- !u!114 &11400000\nMonoBehaviour:\n  m_Script: {fileID: 19101, " BUILT_IN},
    {"Panel.asset.meta", GUID(4)},
};

static const char scene_text[] =
    "%YAML 1.1\n--- !u!1 &1\nGameObject:\n  m_Name: Menu\n  m_IsActive: 1\n"
    "--- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n"
    "--- !u!114 &3\nMonoBehaviour:\n  m_GameObject: {fileID: 1}\n  m_Enabled: 1\n  m_Script: {fileID: "
    "19102, " BUILT_IN "  m_PanelSettings: {fileID: 11400000, " GUID(4) "}\n  sourceAsset: {fileID: 1, " GUID(
        1) "}\n"
           "--- !u!114 &4\nMonoBehaviour:\n  m_GameObject: {fileID: 1}\n  m_Enabled: 1\n"
           "  m_Script: {fileID: 11500000, " GUID(2) "}\n  document: {fileID: 3}\n  row: {fileID: 1, " GUID(
               3) "}\n"
                  "  names: [Play, Sound]\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool has_assets;
    for (gsize i = 0; i < G_N_ELEMENTS(assets) && !has_assets; i++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(assets[i][1], strlen(assets[i][1]));
        g_free(lm_fuzz_write_asset(assets[i][0], bytes));
    }
    has_assets = true;

    g_autoptr(GBytes) script = g_bytes_new(data, size);
    g_autoptr(GBytes) scene = g_bytes_new_static(scene_text, sizeof scene_text - 1);
    g_free(lm_fuzz_write_asset("Menu.cs", script));
    /* No script may keep its scene from opening. */
    g_autoptr(LmDocument) document = lm_fuzz_load("Main.unity", scene, NULL);
    g_assert_nonnull(document);
    lm_fuzz_open("Main.unity", scene, NULL);
    return 0;
}
