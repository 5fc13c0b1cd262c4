/* Images and fonts of a Unity project, from their references to the pixels. */
#include "scene/lm-scene-paint.h"
#include "scene/lm-svg.h"
#include "sim/lm-sim.h"
#include "tests/import/unity/unity-project.h"

#include <fontconfig/fontconfig.h>

#define RED 0xffff0000U
#define BLUE 0xff0000ffU
#define GREEN 0xff00ff00U

/* 20 by 10: its left half has the colour `left`, and its right half is blue. */
static void write_image(const Project *project, const char *name, guint32 left)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 20, 10);
    guint32 *pixels = (gpointer)cairo_image_surface_get_data(surface);

    for (int i = 0; i < 20 * 10; i++)
        pixels[i] = i % 20 < 10 ? left : BLUE;
    cairo_surface_mark_dirty(surface);

    g_autoptr(GBytes) png = lm_surface_to_png(surface);
    write_bytes(project, name, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png));
    cairo_surface_destroy(surface);
}

static guint32 pixel_at(const Project *project, int x, int y)
{
    g_autoptr(LmSim) sim = lm_sim_new(project->document);
    g_autoptr(LmScene) scene = lm_scene_new();
    LmView view = {200, 200, 1, .look = LM_LOOK_ON_DARK};

    lm_scene_add_layout(scene, lm_sim_world(sim), &view);

    cairo_surface_t *surface = lm_scene_rasterize(scene, &view, 1);
    guint32 pixel = ((const guint32 *)(gpointer)cairo_image_surface_get_data(surface))[y * 200 + x];
    cairo_surface_destroy(surface);
    return pixel;
}

TEST(test_drawing)
{
    static const struct {
        const char *style;
        int x, y;
        guint32 color;
    } cases[] = {
        {"", 20, 5, RED},
        {"", 80, 95, BLUE},
        {"-unity-background-scale-mode: scale-to-fit", 20, 20, GREEN},
        {"-unity-background-scale-mode: scale-to-fit", 20, 30, RED},
        {"background-size: contain; background-position: left top", 20, 20, RED},
        {"background-size: cover; background-position-x: right", 20, 5, BLUE},
        {"background-size: 20px", 30, 50, GREEN},
        {"-unity-background-image-tint-color: #800000", 20, 50, 0xff800000},
        {"-unity-slice-left: 10", 20, 50, BLUE},
        {"-unity-slice-left: 10; -unity-slice-scale: 3", 20, 50, RED},
        {"background-image: url(Two.png#Right)", 20, 50, BLUE},
        {"background-image: resource(Art/Other)", 20, 50, 0xffffffff},
    };

    write_image(project, "Assets/UI/Two.png", RED);
    write_image(project, "Assets/Resources/Art/Other.png", 0xffffffff);
    write_file(project, "Assets/UI/Two.png.meta",
               "TextureImporter:\n  spriteMode: 2\n  spriteSheet:\n    sprites:\n"
               "    - {name: Right, rect: {x: 10, y: 0, width: 10, height: 10}}\n");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *uxml = g_strdup_printf(
            UXML("<ui:VisualElement style='width: 100px; height: 100px; background-color: lime; "
                 "background-image: url(Two.png); %s'/>"),
            cases[i].style);

        load_cleanly(project, uxml);
        g_assert_cmphex(pixel_at(project, cases[i].x, cases[i].y), ==, cases[i].color);
    }

    g_autoptr(LmSim) sim = lm_sim_new(project->document);
    g_autofree char *svg = lm_svg_export(lm_sim_world(sim), LM_NONE);
    g_assert_nonnull(strstr(svg, "data:image/png;base64,"));
}

TEST(test_one_name_in_two_folders)
{
    write_image(project, "Assets/UI/Back.png", RED);
    write_image(project, "Assets/Other/Back.png", GREEN);
    write_file(
        project, "Assets/Other/Look.uss",
        "* { width: 100px; height: 100px } #A { --back: url(Back.png); background-image: var(--back) }");
    load_cleanly(project,
                 UXML("<Style src='../Other/Look.uss'/><ui:VisualElement name='A'/>"
                      "<ui:VisualElement style='flex-shrink: 0; background-image: url(Back.png)'/>"));
    g_assert_cmphex(pixel_at(project, 20, 20), ==, GREEN);
    g_assert_cmphex(pixel_at(project, 20, 150), ==, RED);
}

TEST(test_unusable_files)
{
    write_file(project, "Assets/UI/Pointer.png",
               "version https://git-lfs.github.com/spec/v1\noid sha256:0\n");
    write_file(project, "Assets/UI/Text.png", "words");
    write_file(project, "Assets/UI/Text.ttf", "words");
    write_image(project, "Assets/UI/Secret.txt", RED);
    load_text(
        project,
        UXML("<a style='background-image: url(Pointer.png)'/><a style='background-image: url(Gone.png)'/>"
             "<a style='background-image: url(Text.png)'/><a style='-unity-font-definition: url(Text.ttf)'/>"
             "<a name='Secret' style='background-image: url(Secret.txt)'/>"));
    assert_says(project, "“Pointer.png” is a Git LFS pointer");
    assert_says(project, "the image “Gone.png” was not found");
    assert_says(project, "the image “Text.png” is not drawn");
    assert_says(project, "the font “Text.ttf” has no readable font file");
    g_assert_null(lm_media_image(project->document->media, style_of(project, "Secret")->image));
}

/* Copies a font of the machine's in which every character is 0.602 of the font size wide. */
static bool write_font(const Project *project, const char *name)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)"DejaVu Sans Mono:style=Book");
    FcResult result;
    FcPattern *match = FcFontMatch(NULL, pattern, &result);
    FcChar8 *path = NULL;
    g_autofree char *bytes = NULL;
    gsize size = 0;

    if (match && FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
        strstr((char *)path, "DejaVuSansMono") && g_file_get_contents((char *)path, &bytes, &size, NULL))
        write_bytes(project, name, bytes, (gssize)size);
    g_clear_pointer(&match, FcPatternDestroy);
    FcPatternDestroy(pattern);
    return bytes != NULL;
}

TEST(test_fonts)
{
    if (!write_font(project, "Assets/UI/Mono.ttf")) {
        g_test_skip("DejaVu Sans Mono is not installed");
        return;
    }
    write_file(project, "Assets/UI/Mono.ttf.meta", "guid: 11111111111111111111111111111111");
    write_file(project, "Assets/UI/Mono.asset",
               "%YAML 1.1\n  m_SourceFontFileGUID: 11111111111111111111111111111111");
    write_file(project, "Assets/UI/Main.uss",
               "Label { padding: 0; margin: 0; font-size: 10px; align-self: flex-start; color: white }");
    load_cleanly(project, UXML("<Style src='Main.uss'/><a style='-unity-font-definition: url(Mono.asset)'>"
                               "<ui:Label name='Own' text='iiiiiiiiiiiiiiiiiiiiiiiii███'/></a>"
                               "<ui:Label name='Plain' text='iiiiiiiiii'/>"));

    g_autoptr(LmSim) sim = lm_sim_new(project->document);
    const LmWorld *world = lm_sim_world(sim);
    g_assert_cmpfloat_with_epsilon(
        lm_world_rect(world, lm_document_find_element(project->document, "Own"))->width, 28 * 6.02, 0.1);
    g_assert_cmpfloat(lm_world_rect(world, lm_document_find_element(project->document, "Plain"))->width, ==,
                      30);
    g_assert_cmphex(pixel_at(project, 159, 6), ==, 0xffffffff);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("/media/drawing", test_drawing);
    ADD_TEST("/media/one-name-in-two-folders", test_one_name_in_two_folders);
    ADD_TEST("/media/unusable-files", test_unusable_files);
    ADD_TEST("/media/fonts", test_fonts);
    return g_test_run();
}
