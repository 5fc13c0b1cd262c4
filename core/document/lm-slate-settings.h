/* What a layout can say of Unreal's widgets and of Slate's navigation. */
#pragma once

#include "language/lm-command.h"

/* What a widget answers when navigation asks it about a direction (W12 to W14). */
typedef enum {
    LM_NAVIGATE_ESCAPE,
    LM_NAVIGATE_STOP,
    LM_NAVIGATE_WRAP,
    LM_NAVIGATE_NOWHERE,  /* Custom, with a function that returns nothing */
    LM_NAVIGATE_EXPLICIT, /* or Custom, with a function that returns the target */
    LM_NAVIGATE_BOUNDARY, /* CustomBoundary: the target, if the search inside finds nothing */
    LM_NAVIGATE_UNSET,
} LmNavigationRuleKind;

/* Each ends in NULL, and is indexed by LmNavigationRuleKind as far as it goes. */
extern const char *const lm_navigation_names[];
extern const char *const lm_navigation_rule_names[];
#define LM_BOUNDARY_WORD "boundary"

typedef struct {
    LmNavigationRuleKind kind;
    LmRef target;
} LmNavigationRule;

typedef struct {
    LmNavigationRuleKind all; /* for each direction whose own rule is unset */
    LmNavigationRule up, down, left, right, next, previous;
} LmNavigationDecl;

extern const LmNavigationDecl lm_default_navigation;

/* Never LM_NAVIGATE_UNSET. */
LmNavigationRule lm_navigation_rule(const LmNavigationDecl *navigation, LmDirection direction);

typedef enum {
    LM_BUTTON_COMMON,
    LM_BUTTON_PLAIN,
} LmButtonKind;

extern const char *const lm_button_kind_names[];

typedef struct {
    LmButtonKind kind;
    bool interactive;
    bool selectable;
    bool toggleable;
    bool selected;
    bool select_on_focus;
    bool click_when_selected;
    bool locked;
    const char *group;         /* or NULL */
    const LmScript *on_locked; /* or NULL */
    double hold, gamepad_hold; /* seconds; the second is 0 where the first applies */
    LmMode action_mode;
    bool action_persistent;
    bool action_in_bar;
} LmButtonSettings;

extern const LmButtonSettings lm_default_button;

/* How many seconds the button must be held under that input method, or 0 (W37). */
double lm_button_hold(const LmButtonSettings *button, LmInputMethod method);
