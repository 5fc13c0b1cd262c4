/* What the debugger draws over the layout. A new overlay is a function or two and a row of the table. */
#pragma once

#include "scene/lm-navigation-map.h"
#include "scene/lm-scene.h"

/* Back to front. */
typedef enum {
    LM_OVERLAY_OUTLINES,
    LM_OVERLAY_CLICKABLE,
    LM_OVERLAY_HIGHLIGHT,
    LM_OVERLAY_ROOTS,
    LM_OVERLAY_SELECTION,
    LM_OVERLAY_NAVIGATION,
    LM_OVERLAY_FOCUS,
    LM_OVERLAY_ROUTE,
    LM_OVERLAY_POINTER,
    LM_N_OVERLAYS,
} LmOverlayKind;

#define LM_OVERLAY_BIT(kind) (1U << (kind))
/* Those that show how input is routed. Exported pictures have these. */
#define LM_ROUTING_OVERLAYS                                                                                  \
    (LM_OVERLAY_BIT(LM_OVERLAY_ROOTS) | LM_OVERLAY_BIT(LM_OVERLAY_FOCUS) |                                   \
     LM_OVERLAY_BIT(LM_OVERLAY_ROUTE) | LM_OVERLAY_BIT(LM_OVERLAY_POINTER))

/* What the overlays are drawn from. */
typedef struct {
    const LmWorld *world;
    const LmView *view;
    const LmPath *path; /* or NULL */
    LmIndex selected;   /* or LM_NONE, as is the next */
    LmIndex hovered;
    const LmNavigationMap *navigation; /* or NULL */
    LmIndex navigation_subject;        /* the element whose arrows stand out, or LM_NONE */
} LmOverlayInput;

typedef void (*LmOverlayFunc)(LmScene *scene, const LmOverlayInput *input);

typedef struct {
    const char *name;
    const char *title; /* of its switch, not yet translated; NULL if it has no switch */
    /* Three passes over all the overlays, so that labels keep clear of each other and lie above every line.
     * Each may be NULL. */
    LmOverlayFunc reserve, draw, label;
} LmOverlay;

extern const LmOverlay lm_overlays[LM_N_OVERLAYS];

/* `shown` has an LM_OVERLAY_BIT() for each overlay to draw. */
void lm_scene_add_overlays(LmScene *scene, const LmOverlayInput *input, guint shown);
/* The routing overlays alone. `path` may be NULL. */
void lm_scene_add_routing(LmScene *scene, const LmWorld *world, const LmView *view, const LmPath *path);
