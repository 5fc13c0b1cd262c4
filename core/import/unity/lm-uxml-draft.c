#include "import/unity/lm-uxml-draft.h"

LmUxmlElement lm_uxml_element_new(const LmControl *control, const char *type, LmPlace place)
{
    return (LmUxmlElement){
        .control = control,
        .type = type,
        .place = place,
        .tab_index = control->flags & LM_CONTROL_OUTSIDE_RING ? -1 : 0,
        .ignores_pointer = control->flags & LM_CONTROL_IGNORES_POINTER,
        .focusable = control->flags & LM_CONTROL_FOCUSABLE,
        .delegates_focus = control->flags & LM_CONTROL_DELEGATES_FOCUS,
        .enabled = true,
        .checked = control->flags & LM_CONTROL_CHECKED,
    };
}

LmUxmlDraft *lm_uxml_draft_next(const LmUxmlDraft *draft, const LmUxmlDraft *top)
{
    if (draft->first_child)
        return draft->first_child;
    while (draft != top && !draft->next)
        draft = draft->parent;
    return draft == top ? NULL : draft->next;
}

bool lm_uxml_draft_is_within(const LmUxmlDraft *draft, const LmUxmlDraft *top)
{
    while (draft && draft != top)
        draft = draft->parent;
    return draft != NULL;
}
