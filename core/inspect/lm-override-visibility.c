/* The changes that hide and show an element, and that let clicks through it. */
#include "inspect/lm-overrides.h"

#include "document/lm-ui-documents.h"
#include "state/lm-element-style.h"

/* The three ways in which an element can be hidden. Only the first leaves the others alone, so it is the one
 * that the eye uses to hide. */
static const LmOverride ways[] = {
    {LM_OVERRIDE_STYLE, .name = "display"},
    {LM_OVERRIDE_STYLE, .name = "visibility"},
    {LM_OVERRIDE_SETTING, .name = "visibility"},
};

const LmOverride *lm_overrides_find_eye(const GArray *overrides, LmIndex element)
{
    const LmOverride *eye = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(ways) && !eye; i++)
        eye = lm_overrides_find(overrides, ways[i].kind, element, ways[i].name);
    return eye;
}

bool lm_element_is_shown(const LmWorld *world, LmIndex element)
{
    return lm_element_state(world, element)->visibility < LM_HIDDEN;
}

bool lm_element_takes_clicks(const LmWorld *world, LmIndex element)
{
    return lm_element_state(world, element)->given_visibility == LM_VISIBLE;
}

/* Whether one of the user's changes is all that shows the element. */
static bool is_shown_by_user(LmSim *sim, LmIndex element)
{
    LmWorld *world = lm_sim_world(sim);
    g_autoptr(GArray) overrides = lm_overrides_list(sim);
    LmIndex position = lm_overrides_find_eye(overrides, element) ? lm_overrides_seek_before(sim) : LM_NONE;

    if (position == LM_NONE)
        return false;

    bool was_hidden = !lm_element_is_shown(world, element);
    lm_history_seek(world, position);
    return was_hidden;
}

static void add_edit(GArray *edits, gsize way, LmIndex element, const char *value)
{
    g_array_append_vals(edits, &(LmOverride){ways[way].kind, element, ways[way].name, value}, 1);
}

void lm_override_shown(GArray *edits, LmSim *sim, LmIndex element, bool is_shown)
{
    const LmWorld *world = lm_sim_world(sim);
    const LmElementDecl *decl = lm_element(world, element)->decl;
    /* The root of a Unity document never takes clicks. */
    LmVisibility written =
        lm_document_find_ui_document(world->document, decl) ? LM_SELF_HIT_TEST_INVISIBLE : decl->visibility;

    if (!is_shown && is_shown_by_user(sim, element)) {
        for (gsize way = 0; way < G_N_ELEMENTS(ways); way++)
            add_edit(edits, way, element, NULL);
        return;
    }
    if (!is_shown || lm_element_style(world, element)->display_none)
        add_edit(edits, 0, element, is_shown ? "flex" : "none");
    if (is_shown && lm_element_style(world, element)->shown == LM_NOT_SHOWN)
        add_edit(edits, 1, element, "visible");
    if (is_shown && lm_element_state(world, element)->given_visibility >= LM_HIDDEN)
        add_edit(edits, 2, element, lm_visibility_names[written < LM_HIDDEN ? written : LM_VISIBLE]);
}

LmOverride lm_override_takes_clicks(LmIndex element, bool takes_clicks)
{
    return (LmOverride){LM_OVERRIDE_SETTING, element, "visibility",
                        lm_visibility_names[takes_clicks ? LM_VISIBLE : LM_SELF_HIT_TEST_INVISIBLE]};
}
