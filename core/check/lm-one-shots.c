#include "check/lm-one-shots.h"

#include "check/lm-relevance.h"
#include "check/lm-sight.h"
#include "document/lm-script-visitor.h"
#include "router/lm-router-rules.h"
#include "state/lm-tree.h"

typedef struct {
    const LmDocument *document;
    const guint8 *flags;
    const bool *variables;
    guint *mentions;    /* by element: how many commands, focus targets and navigation rules name it */
    bool *is_heard;     /* by element: a handler at or above it runs commands when it is used */
    bool screens_heard; /* the same, of a place where screens are shown */
} Survey;

static void mention(Survey *survey, LmRef ref)
{
    if (ref.decl != LM_NONE)
        survey->mentions[ref.decl]++;
}

static void mention_in_command(const LmCommand *command, gpointer survey)
{
    mention(survey, command->element);
}

static void mention_targets(Survey *survey, const LmElementDecl *element)
{
    const LmNavigationDecl *rules = element->navigation;
    const LmNavigationRule all[] = {rules->up,    rules->down, rules->left,
                                    rules->right, rules->next, rules->previous};

    for (gsize i = 0; i < G_N_ELEMENTS(all); i++)
        if (all[i].kind == LM_NAVIGATE_EXPLICIT || all[i].kind == LM_NAVIGATE_BOUNDARY)
            mention(survey, all[i].target);
    for (guint i = 0; element->activatable && i < element->activatable->focus_targets.count; i++)
        mention(survey, element->activatable->focus_targets.refs[i]);
}

static void survey_elements(Survey *survey)
{
    const LmDocument *document = survey->document;

    lm_document_visit_scripts(document, &(LmScriptVisitor){.write = mention_in_command, .data = survey});
    for (LmIndex i = 0; i < document->n_elements; i++) {
        const LmElementDecl *element = &document->elements[i];

        mention_targets(survey, element);
        survey->is_heard[i] = (survey->flags[i] & LM_ELEMENT_HANDLERS_CHANGE) ||
                              (element->parent != LM_NONE && survey->is_heard[element->parent]);
        for (LmIndex n = 0; n < element->n_handlers; n++) {
            const LmHandlerDecl *handler = &document->handlers[element->first_handler + n];

            survey->is_heard[i] |= handler->script && handler->key == LM_KEY_NONE;
        }
        if (element->tag == LM_TAG_STACK || element->tag == LM_TAG_QUEUE || element->tag == LM_TAG_LAYOUT)
            survey->screens_heard |= survey->is_heard[i];
    }
}

typedef struct {
    guint n_own_mentions;
    LmIndex focus;
    bool uses_up, moves_others, does_more;
} Effects;

static void note_effect(const Survey *survey, LmIndex button, const LmCommand *command, Effects *effects)
{
    LmIndex target = command->element.decl;
    bool is_own =
        target >= button && target < survey->document->elements[button].end && command->element.instance <= 1;
    bool sets = command->kind == LM_COMMAND_SET;
    bool disables = sets && command->option == LM_SET_ENABLED;
    bool hides = command->kind == LM_COMMAND_REMOVE || (sets && command->option == LM_SET_VISIBILITY);
    bool restyles = command->kind == LM_COMMAND_ADD_CLASS || command->kind == LM_COMMAND_REMOVE_CLASS ||
                    (sets && (command->option == LM_SET_TEXT || command->option == LM_SET_STYLE));

    if (command->kind == LM_COMMAND_LET) {
        effects->does_more |= survey->variables[command->index];
    } else if (is_own && (disables || hides || restyles)) {
        effects->n_own_mentions++;
        effects->uses_up |= target == button && !restyles;
        effects->moves_others |= !disables;
    } else if (command->kind == LM_COMMAND_FOCUS) {
        effects->focus = target;
    } else {
        effects->does_more = true;
    }
}

/* Whether only the button's own commands depend on the button, or on anything inside it. */
static bool stands_alone(const Survey *survey, LmIndex button, guint n_own_mentions)
{
    const LmElementDecl *elements = survey->document->elements;
    guint n_mentions = 0;

    for (LmIndex i = button; i < elements[button].end; i++) {
        if (survey->is_heard[i] || elements[i].n_bindings > 0 || elements[i].activatable ||
            (i != button && (elements[i].focusable || elements[i].script)) ||
            (survey->flags[i] & (LM_ELEMENT_IS_FILTER | LM_ELEMENT_VALUE_MATTERS)))
            return false;
        n_mentions += survey->mentions[i];
    }
    return n_mentions == n_own_mentions && elements[button].action == LM_NONE &&
           !(survey->screens_heard && elements[button].screen != LM_NONE);
}

static bool is_one_shot(const Survey *survey, LmIndex button, Effects *effects)
{
    const LmElementDecl *decl = &survey->document->elements[button];

    if (decl->tag != LM_TAG_BUTTON || !decl->script || ((const LmButtonSettings *)decl->settings)->selectable)
        return false;
    for (guint i = 0; i < decl->script->n_commands; i++)
        note_effect(survey, button, &decl->script->commands[i], effects);
    return effects->uses_up && !effects->does_more && stands_alone(survey, button, effects->n_own_mentions);
}

static LmIndex find_owner(const LmDocument *document, LmIndex element)
{
    while (!document->elements[element].activatable && document->elements[element].parent != LM_NONE)
        element = document->elements[element].parent;
    return element;
}

static bool closes_on_back(const LmDocument *document, LmIndex owner)
{
    const LmActivatableDecl *decl = document->elements[owner].activatable;

    return decl && decl->back_handler && !decl->on_back && document->back_action != LM_NONE &&
           lm_action_key_for(&document->actions[document->back_action], LM_METHOD_MOUSE_KEYBOARD) !=
               LM_KEY_NONE &&
           lm_action_key_for(&document->actions[document->back_action], LM_METHOD_GAMEPAD) != LM_KEY_NONE;
}

static void clear_one_shots(gpointer data)
{
    g_array_unref(((LmOneShots *)data)->buttons);
}

GArray *lm_one_shots_find(const LmDocument *document, const guint8 *flags, const bool *variables)
{
    g_autofree guint *mentions = g_new0(guint, document->n_elements);
    g_autofree bool *is_heard = g_new0(bool, document->n_elements);
    g_autofree guint *places = g_new0(guint, document->n_elements); /* by owner, counted from 1 */
    Survey survey = {document, flags, variables, mentions, is_heard};
    GArray *all = g_array_new(FALSE, FALSE, sizeof(LmOneShots));

    g_array_set_clear_func(all, clear_one_shots);
    survey_elements(&survey);
    for (LmIndex button = 0; button < document->n_elements; button++) {
        Effects effects = {.focus = LM_NONE};

        if (!is_one_shot(&survey, button, &effects))
            continue;

        LmIndex owner = find_owner(document, button);
        if (places[owner] == 0) {
            LmOneShots first = {owner, g_array_new(FALSE, FALSE, sizeof(LmIndex)),
                                closes_on_back(document, owner), .focus = effects.focus};

            places[owner] = g_array_append_val(all, first)->len;
        }

        LmOneShots *shots = &g_array_index(all, LmOneShots, places[owner] - 1);
        g_array_append_val(shots->buttons, button);
        shots->moves_others |= effects.moves_others;
        shots->differ |= effects.focus != shots->focus;
    }
    return all;
}

static bool has_rules(const LmNavigationDecl *rules)
{
    const LmNavigationRule all[] = {rules->up,    rules->down, rules->left,
                                    rules->right, rules->next, rules->previous};

    for (gsize i = 0; i < G_N_ELEMENTS(all); i++)
        if (all[i].kind != LM_NAVIGATE_ESCAPE && all[i].kind != LM_NAVIGATE_UNSET)
            return true;
    return false;
}

static bool follows_alike(const LmElementDecl *elements, LmIndex before, LmIndex button)
{
    const LmElementDecl *first = &elements[before], *second = &elements[button];

    return first->end == button && first->parent == second->parent && first->tab_index == second->tab_index &&
           first->focusable == second->focusable && !has_rules(first->navigation) &&
           !has_rules(second->navigation);
}

/* Whether anything else that can take focus is level with a part of the line from `first` to `last`. */
static bool has_neighbour(const LmWorld *world, LmIndex first, LmIndex last, bool in_column)
{
    const LmGeometry *geometry = lm_world_geometry(world);
    const LmRect *a = lm_world_rect(world, first), *b = lm_world_rect(world, last);
    float start = in_column ? MIN(a->y, b->y) : MIN(a->x, b->x);
    float end = in_column ? MAX(a->y + a->height, b->y + b->height) : MAX(a->x + a->width, b->x + b->width);

    for (LmIndex box = 0; box < geometry->n_boxes; box++) {
        LmIndex element = geometry->boxes[box].element;
        const LmRect *rect = &geometry->rects[box];
        bool is_level = in_column ? rect->y < end && rect->y + rect->height > start
                                  : rect->x < end && rect->x + rect->width > start;

        if (is_level && (element < first || element > last) && lm_element_state(world, element)->focusable &&
            !lm_tree_contains(world, element, first) &&
            lm_tree_drawn_verdict(world, element).reason == LM_REASON_NONE)
            return true;
    }
    return false;
}

/* Equal siblings in an unbroken line, with nothing beside it, act as one block. Focus enters and leaves it
 * only at its ends, by the same routes whichever buttons are left, and using any of them has the same effect.
 */
bool lm_one_shots_are_interchangeable(const LmWorld *world, const LmOneShots *shots, LmIndex shift)
{
    const LmIndex *buttons = (const LmIndex *)shots->buttons->data;
    const LmActivatableDecl *owner = world->document->elements[shots->owner].activatable;
    const LmRect *first = lm_world_rect(world, buttons[0] + shift);
    guint count = shots->buttons->len;
    bool in_column = true, in_row = true;

    /* The search forgets the buttons of a closed screen, so its focus must not depend on them when it opens.
     */
    if (shots->moves_others || shots->differ ||
        (shots->has_back && (owner->restore_focus || owner->focus_targets.count == 0)))
        return false;
    for (guint i = 0; i < count; i++) {
        const LmRect *rect = lm_world_rect(world, buttons[i] + shift);

        if (!first || !rect ||
            (i > 0 && !follows_alike(world->document->elements, buttons[i - 1], buttons[i])) ||
            lm_sight_of(world, buttons[i] + shift).kind != lm_sight_of(world, buttons[0] + shift).kind)
            return false;
        in_column &= rect->x == first->x && rect->width == first->width;
        in_row &= rect->y == first->y && rect->height == first->height;
    }
    return (in_column || in_row) &&
           !has_neighbour(world, buttons[0] + shift, buttons[count - 1] + shift, in_column);
}
