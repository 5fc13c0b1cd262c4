#include "trace/lm-style-words.h"

#include "state/lm-element-names.h"
#include "state/lm-element-style.h"
#include "state/lm-tree.h"
#include "trace/lm-phrase.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const char *property; /* NULL ends a list */
    bool reaches_descendants;
    const char *format;
} BoundWording;

static char *say_bound(const LmWorld *world, LmIndex element, const BoundWording *wordings)
{
    LM_FOR_ANCESTRY (world, each, element) {
        for (const BoundWording *wording = wordings; wording->property; wording++) {
            g_autofree char *path = lm_document_bound_path(lm_element(world, each)->decl, wording->property);

            if (!path || (each != element && !wording->reaches_descendants))
                continue;

            g_autofree char *binding = lm_phrase(*path ? _("a data binding to {value}") : _("a data binding"),
                                                 LM_SLOTS(.value = path));
            return lm_phrase(_(wording->format),
                             LM_SLOTS(.element = lm_element_name(world, each), .word = binding));
        }
    }
    return NULL;
}

char *lm_bound_shown_clause(const LmWorld *world, LmIndex element)
{
    static const BoundWording wordings[] = {
        {"display", true, N_("in the game, {word} decides whether {element} is shown")},
        {"visibility", true, N_("in the game, {word} decides whether {element} is shown")},
        {"picking-mode", false, N_("in the game, {word} decides whether {element} takes clicks")},
        {NULL},
    };

    return say_bound(world, element, wordings);
}

char *lm_bound_enabled_clause(const LmWorld *world, LmIndex element)
{
    static const BoundWording wordings[] = {
        {"enabled", true, N_("in the game, {word} decides whether {element} is enabled")},
        {NULL},
    };

    return say_bound(world, element, wordings);
}

char *lm_scaled_away_clause(const LmWorld *world, LmIndex element, LmIndex *culprit)
{
    LM_FOR_ANCESTRY (world, each, element) {
        const LmStyle *style = lm_element_style(world, each);

        if (each != LM_ROOT && (style->scale[LM_AXIS_X] == 0 || style->scale[LM_AXIS_Y] == 0)) {
            *culprit = each;
            return lm_phrase(_("{culprit} has a scale of 0, so nothing in it can be clicked"),
                             LM_SLOTS(.culprit = lm_element_name(world, each)));
        }
    }
    return NULL;
}
