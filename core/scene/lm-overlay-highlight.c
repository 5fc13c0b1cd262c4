/* Overlays for the elements that the user points at and has selected. */
#include "scene/lm-overlays-private.h"

#include <math.h>

#define COLOR_CONTENT 0x62a0ea80U

static void add_guide(LmScene *scene, const LmView *view, LmPoint from, LmPoint to)
{
    lm_scene_add(scene, (LmShape){.kind = LM_SHAPE_POLYGON,
                                  .n_points = 2,
                                  .points = {from, to},
                                  .stroke = lm_color_fade(lm_view_line(view, LM_COLOR_NEUTRAL), 0.5F),
                                  .line_width = 1,
                                  .dashed = true});
}

/* Lines across the screen along the element's edges, to show what it lines up with. */
static void add_guides(LmScene *scene, const LmOverlayInput *input, LmRect rect)
{
    LmRect screen = lm_overlay_screen(input);

    for (int side = 0; side < 2; side++) {
        float x = roundf(rect.x + (float)side * (rect.width - 1)) + 0.5F;
        float y = roundf(rect.y + (float)side * (rect.height - 1)) + 0.5F;

        if (x > screen.x + 1 && x < screen.x + screen.width - 1)
            add_guide(scene, input->view, (LmPoint){x, screen.y}, (LmPoint){x, screen.y + screen.height});
        if (y > screen.y + 1 && y < screen.y + screen.height - 1)
            add_guide(scene, input->view, (LmPoint){screen.x, y}, (LmPoint){screen.x + screen.width, y});
    }
}

void lm_draw_highlight(LmScene *scene, const LmOverlayInput *input)
{
    LmRect rect;

    if (!lm_overlay_find_rect(input, input->hovered, &rect))
        return;
    lm_scene_add_box(scene, rect, 0, COLOR_CONTENT, 0, 0);
    add_guides(scene, input, rect);
}

void lm_label_highlight(LmScene *scene, const LmOverlayInput *input)
{
    LmRect rect;

    if (!lm_overlay_find_rect(input, input->hovered, &rect))
        return;

    const LmRect *size = lm_world_rect(input->world, input->hovered);
    g_autofree char *text = g_strdup_printf("%s  %.0f × %.0f", lm_element_name(input->world, input->hovered),
                                            size->width, size->height);
    lm_overlay_add_side_tag(scene, input->view, rect, LM_WHITE, text);
}

void lm_draw_selection(LmScene *scene, const LmOverlayInput *input)
{
    LmRect rect;

    if (lm_overlay_find_rect(input, input->selected, &rect))
        lm_overlay_add_outline(scene, input->view, lm_rect_inset(rect, -1, -1), LM_COLOR_SELECTION, false);
}
