/* What a style, a class or a data binding has to do with an element's state. */
#include "state/lm-element-style.h"
#include "trace/lm-style-words.h"
#include "why/lm-causes.h"

static LmCause add_clause(LmWhyContext *why, LmCause cause, char *clause)
{
    return clause
               ? lm_cause_add(why, cause, lm_why_keep(why, lm_phrase_as_sentence(lm_why_keep(why, clause))))
               : cause;
}

LmCause lm_cause_add_bound_shown(LmWhyContext *why, LmCause cause, LmIndex element)
{
    return add_clause(why, cause, lm_bound_shown_clause(why->world, element));
}

LmCause lm_cause_add_bound_enabled(LmWhyContext *why, LmCause cause, LmIndex element)
{
    return add_clause(why, cause, lm_bound_enabled_clause(why->world, element));
}

/* The step that put a RESTYLE step's element on the list of those to restyle, or none. */
static LmIndex find_trigger(LmWhyContext *why, LmIndex restyle)
{
    const LmList *unstyled = &lm_global(why->world)->unstyled;
    LmIndex element = lm_at(why, restyle)->subject;
    LmIndex trigger = LM_NONE;

    for (LmIndex step = restyle; step > why->world->history.first;) {
        LM_LOOK_AT(why, step - 1);
        if (lm_list_find(why->world, unstyled, element) == LM_NONE)
            break;
        step = trigger = lm_find_change(why, &unstyled->length);
    }
    return trigger;
}

static const char *name_source(LmWhyContext *why, const LmMatchedRule *rule, LmPlace place)
{
    if (rule->origin == LM_ORIGIN_BUILT_IN)
        return _("the built-in style of its control");
    if (!rule->selector)
        return _("its inline style");

    g_autofree char *file = g_filename_display_basename(place.file);
    g_autofree char *line = g_strdup_printf("%s:%u", file, place.line);
    return LM_SAY(why, _("the rule {value} at {other}"), .value = rule->selector, .other = line);
}

LmCause lm_cause_styled_visibility(LmWhyContext *why, LmIndex element, LmIndex step)
{
    const LmStyle *style = lm_element_style(why->world, element);
    const char *property = style->display_none            ? "display"
                           : style->shown == LM_NOT_SHOWN ? "visibility"
                                                          : NULL;
    LmSlots slots = {.value = lm_visibility_setting(why->world, lm_tree_visibility(why->world, element))};
    g_autoptr(GArray) rules = lm_element_matched_rules(why->world, element);
    const LmMatchedRule *rule = NULL;
    const LmMatchedDeclaration *winner = property ? lm_matched_rules_find(rules, property, &rule) : NULL;

    /* What the element's own tag says needs no more explaining. */
    if (step == LM_NONE ? !winner || !rule->selector || why->world->history.first > 0
                        : lm_at(why, step)->kind != LM_STEP_RESTYLE)
        return LM_NO_CAUSE;
    if (step != LM_NONE)
        lm_link_origin(why, find_trigger(why, step));
    if (!winner)
        return lm_blame(why, element, step, LM_P(26),
                        _("{culprit} has {value}, because its style stopped hiding it at step {step}"),
                        slots);

    slots.word = name_source(why, rule, winner->place);
    LmCause cause = lm_blame(why, element, step, LM_P(12),
                             step == LM_NONE ? _("{culprit} has {value}, from {word}")
                                             : _("{culprit} has {value}, from {word}, since step {step}"),
                             slots);
    if (winner->place.file)
        cause.place = winner->place;
    return cause;
}

LmCause lm_cause_states(LmWhyContext *why, LmIndex element)
{
    static const char *const sentences[LM_N_PSEUDO_STATES] = {
        N_("{element} has :hover while the pointer is over it or over something inside it."),
        N_("{element} has :active while the pointer holds it down."),
        N_("{element} has :focus while it, or one of its parts, has the focus."),
        N_("{element} has :checked while it is on or selected."),
        N_("{element} has :disabled while it, or an element around it, is disabled."),
    };
    guint forced = lm_element_forced_states(why->world, element);
    guint natural = lm_element_states(why->world, element) & ~forced;

    for (int bit = 0; bit < LM_N_PSEUDO_STATES; bit++)
        if (natural & 1U << bit)
            lm_link(why, LM_LINK_CAUSE, element, LM_P(26),
                    LM_SAY(why, _(sentences[bit]), .element = lm_name(why, element)));
    if (!forced)
        return LM_BLAME(why, element, LM_NONE, LM_P(26),
                        natural ? _("the states of {culprit} follow from the input so far")
                                : _("{culprit} is not hovered, pressed, focused, checked or disabled"));

    LmIndex step = lm_find_change(why, &lm_element_state(why->world, element)->put_states);
    lm_link_origin(why, step);
    return LM_BLAME(why, element, step, LM_P(26), _("a command has forced states on {culprit}"));
}
