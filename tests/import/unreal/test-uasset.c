/* The reader of Unreal's asset format. */
#include "import/unreal/lm-uasset-node.h"
#include "tests/import/unreal/sample-game.h"

#include <string.h>

static LmUasset *read_back(Asset *asset)
{
    g_autoptr(GBytes) bytes = asset_finish(asset);
    g_autoptr(GError) error = NULL;
    LmUasset *read = lm_uasset_new_from_bytes("A.uasset", bytes, &error);
    g_assert_no_error(error);
    return read;
}

static void test_properties(gconstpointer version)
{
    Asset *written = asset_new(version);
    asset_add(written, NULL, "Thing", "Image",
              "On=true; Off=false; Count=i:-3; Ratio=0.25; Mode=e:EMode::Game; Tag=n:None; Text=t:开始; "
              "Size=v:3,4; Tint=c:1,0.5,0,1; "
              "Deep={Inner={Left=7}}; Self=#Thing; Class=@/Game/A.A_C:Part; Soft=~/Game/B.B_C; "
              "Rows=[{Name=n:One}; {Name=n:Two}]; Last=i:9");
    g_autoptr(LmUasset) asset = read_back(written);
    LmUassetValue thing = lm_uasset_properties(asset, lm_uasset_find_export(asset, 0, "THING"));
    double numbers[4] = {0};

    g_assert_cmpstr(lm_uasset_class_name(asset, 1), ==, "Image");
    g_assert_true(lm_uasset_bool(lm_uasset_get(thing, "on"), false));
    g_assert_false(lm_uasset_bool(lm_uasset_get(thing, "Off"), true));
    g_assert_cmpfloat(lm_uasset_number(lm_uasset_get(thing, "Count"), 0), ==, -3);
    g_assert_cmpfloat(lm_uasset_number(lm_uasset_get(thing, "Ratio"), 0), ==, 0.25);
    g_assert_cmpfloat(lm_uasset_number(lm_uasset_get(thing, "Deep.Inner.Left"), 0), ==, 7);
    g_assert_cmpfloat(lm_uasset_number(lm_uasset_get(thing, "Text"), 5), ==, 5);
    g_assert_cmpfloat(lm_uasset_number(lm_uasset_get(thing, "Last"), 0), ==, 9);
    g_assert_cmpstr(lm_uasset_get_string(thing, "Mode"), ==, "Game");
    g_assert_null(lm_uasset_get_string(thing, "Tag"));
    g_assert_cmpstr(lm_uasset_get_string(thing, "Text"), ==, "开始");
    g_assert_true(lm_uasset_numbers(lm_uasset_get(thing, "Size"), numbers, 2));
    g_assert_cmpfloat(numbers[1], ==, 4);
    g_assert_true(lm_uasset_numbers(lm_uasset_get(thing, "Tint"), numbers, 4));
    g_assert_cmpfloat(numbers[1], ==, 0.5);
    g_assert_cmpint(lm_uasset_ref(lm_uasset_get(thing, "Self")), ==, 1);
    g_assert_cmpstr(lm_uasset_target(lm_uasset_get(thing, "Class")), ==, "/Game/A.A_C:Part");
    g_assert_cmpstr(lm_uasset_target(lm_uasset_get(thing, "Soft")), ==, "/Game/B.B_C");

    g_autoptr(GString) names = g_string_new(NULL);
    for (LmUassetIter iter = lm_uasset_items(lm_uasset_get(thing, "Rows")); lm_uasset_next_item(&iter);)
        g_string_append(names, lm_uasset_get_string(iter.value, "Name"));
    g_assert_cmpstr(names->str, ==, "OneTwo");
    g_assert_false(asset->is_damaged);
}

static void test_wires(gconstpointer version)
{
    g_autoptr(LmUasset) asset = read_back(sample_screen(version, "W", "Next"));
    LmUassetRef graph = lm_uasset_find_export(asset, 1, "EventGraph");
    const LmGraphNode *event = lm_graph_node(asset, lm_uasset_find_export(asset, graph, "OnOpen"));
    const LmGraphNode *push = lm_graph_follow(lm_graph_output(event, "then"), 0)->node;

    g_assert_cmpstr(push->kind, ==, "CallFunction");
    g_assert_cmpstr(lm_uasset_path(asset, lm_graph_input(push, "ActivatableWidgetClass")->default_object), ==,
                    "/Game/Next.Next_C");
    g_assert_cmpstr(lm_graph_follow(lm_graph_input(push, "self"), 0)->name, ==, "Menus");
    g_assert_null(lm_graph_follow(lm_graph_input(push, "self"), 1));
}

static void assert_refused(const void *data, gsize size, LmUassetError code)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_assert_null(lm_uasset_new_from_bytes("A.uasset", bytes, &error));
    g_assert_error(error, LM_UASSET_ERROR, (int)code);
}

static void test_every_truncation_is_refused(gconstpointer version)
{
    g_autoptr(GBytes) bytes = asset_finish(sample_button(version));
    for (gsize size = 0; size < g_bytes_get_size(bytes); size += 7)
        assert_refused(g_bytes_get_data(bytes, NULL), size, LM_UASSET_ERROR_DAMAGED);
}

static void test_refusals(void)
{
    static const char pointer[] = "version https://git-lfs.github.com/spec/v1\n";
    static const struct {
        gsize offset;
        gint32 value;
        LmUassetError code;
    } changes[] = {
        {0, 1, LM_UASSET_ERROR_NOT_AN_ASSET},      {4, -10, LM_UASSET_ERROR_TOO_NEW},
        {12, 0, LM_UASSET_ERROR_COOKED},           {12, 510, LM_UASSET_ERROR_TOO_OLD},
        {48, G_MAXINT32, LM_UASSET_ERROR_DAMAGED}, {61, G_MININT32, LM_UASSET_ERROR_COOKED},
        {65, G_MAXINT32, LM_UASSET_ERROR_DAMAGED},
    };
    assert_refused(pointer, strlen(pointer), LM_UASSET_ERROR_LFS_POINTER);
    for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
        gsize size = 0;
        g_autofree char *data = g_bytes_unref_to_data(asset_finish(sample_button(ASSET_NEWEST)), &size);
        gint32 value = GINT32_TO_LE(changes[i].value);
        memcpy(data + changes[i].offset, &value, sizeof value);
        assert_refused(data, size, changes[i].code);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        GTestDataFunc run;
    } tests[] = {{"properties", test_properties},
                 {"wires", test_wires},
                 {"truncation", test_every_truncation_is_refused}};
    g_test_init(&argc, &argv, NULL);
    for (const AssetVersion *version = asset_versions; version->engine; version++) {
        for (guint i = 0; i < G_N_ELEMENTS(tests); i++) {
            g_autofree char *path = g_strdup_printf("/uasset/%s/%s", tests[i].name, version->engine);
            g_test_add_data_func(path, version, tests[i].run);
        }
    }
    g_test_add_func("/uasset/refusals", test_refusals);
    return g_test_run();
}
