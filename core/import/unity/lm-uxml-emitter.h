/* Gives elements to the builder, each with an id of its own. */
#pragma once

#include "document/lm-builder.h"
#include "import/unity/lm-unity-controls.h"

/* An element of the expanded tree: a tag, or a part of a control. Any of its strings but `type` may be
 * NULL. */
typedef struct {
    const LmControl *control;
    const char *type;
    const char *role; /* of a part that is in the row of its control's tag; else NULL */
    const char *id;   /* what it would like to be called */
    const char *name; /* what selectors know it by */
    const char *classes;
    const char *style;
    const char *text;
    const char *sheets[2]; /* names with spaces between, the weaker list first */
    const char *bound;
    guint logical_depth; /* of the open element that selectors take for its parent; 0 for the innermost */
    LmPlace place;
    gint32 tab_index;
    bool ignores_pointer;
    bool focusable;
    bool delegates_focus;
    bool enabled;
    bool checked;
} LmUxmlElement;

/* With the defaults of its control. */
LmUxmlElement lm_uxml_element_new(const LmControl *control, const char *type, LmPlace place);

typedef struct LmUxmlEmitter LmUxmlEmitter;

LmUxmlEmitter *lm_uxml_emitter_new(LmBuilder *builder, LmDiagnostics *diagnostics);
void lm_uxml_emitter_free(LmUxmlEmitter *emitter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmUxmlEmitter, lm_uxml_emitter_free)

/* The first element is the panel root. Returns false past a limit: the caller then stops. `id`, unless it
 * is NULL, is set to the id that the element got, which lasts as long as the emitter. */
bool lm_uxml_emitter_open(LmUxmlEmitter *emitter, const LmUxmlElement *element, const char **id);
/* Gives the element that was just opened an attribute of the layout format, unless `value` is NULL or empty.
 */
void lm_uxml_emitter_set(LmUxmlEmitter *emitter, const char *attribute, const char *value, LmPlace place);
void lm_uxml_emitter_close(LmUxmlEmitter *emitter);
/* How many elements are open. */
guint lm_uxml_emitter_depth(const LmUxmlEmitter *emitter);
