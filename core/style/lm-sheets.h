/* The style sheets of one document, with all their selectors in one trie. */
#pragma once

#include "style/lm-selector-trie.h"
#include "style/lm-uss.h"

/* A rule of a later kind beats any rule of an earlier kind, whatever their selectors. */
typedef enum {
    LM_SHEET_BUILT_IN,
    LM_SHEET_THEME,
    LM_SHEET_ORDINARY,
} LmSheetKind;

typedef struct LmSheet LmSheet;

/* What the trie holds. */
typedef struct {
    const LmUssRule *rule;
    const LmSheet *sheet;
} LmSheetRule;

struct LmSheet {
    char *name; /* by which elements attach it; NULL if it applies to the whole layout */
    LmSheetKind kind;
    LmUss *uss;
    LmSheetRule *rules;
    char *root_key; /* stands for ":root" in its selectors: an element that it is attached to */
};

typedef enum {
    LM_STATE_HOVER = 1 << 0,
    LM_STATE_ACTIVE = 1 << 1,
    LM_STATE_FOCUS = 1 << 2,
    LM_STATE_CHECKED = 1 << 3,
    LM_STATE_DISABLED = 1 << 4,
    LM_N_PSEUDO_STATES = 5,
    LM_ALL_PSEUDO_STATES = (1 << LM_N_PSEUDO_STATES) - 1,
    /* No pseudo-state: the outermost of some disabled elements has the class unity-disabled. */
    LM_STATE_OUTERMOST_DISABLED = 1 << LM_N_PSEUDO_STATES,
} LmPseudoState;

/* "hover" and so on, by the number of the bit; ends in NULL. */
extern const char *const lm_pseudo_state_names[];

/* What selectors can tell about an element. Any string but `type` may be NULL. */
typedef struct {
    const char *type;
    const char *name;
    const char *classes; /* with spaces between */
    const char *sheets;  /* the names of those that it attaches, weakest first, with spaces between */
    guint states;        /* LmPseudoState */
} LmStyleSubject;

typedef struct {
    GPtrArray *all; /* LmSheet */
    GHashTable *by_name;
    LmSelectorTrie *trie;
    guint used_states;         /* the LmPseudoStates that some selector tests */
    GPtrArray *live_rules;     /* the LmUssRules that test a pseudo-state and can affect input */
    GHashTable *input_classes; /* a set: the classes in the selectors of rules that can affect input */
} LmSheets;

LmSheets *lm_sheets_new(void);
void lm_sheets_free(LmSheets *sheets);

/* Takes `uss`. `name` is NULL, or one that no other sheet has. */
void lm_sheets_add(LmSheets *sheets, const char *name, LmSheetKind kind, LmUss *uss);
/* Adds Leafmost's look for Unity's controls, which stands in for Unity's default theme. */
void lm_sheets_add_built_in(LmSheets *sheets);

/* Appends the trie's keys for the simple selectors that the element satisfies, other than ":root". */
void lm_sheets_list_keys(const LmSheets *sheets, const LmStyleSubject *subject, GString *scratch,
                         GPtrArray *keys);

typedef enum {
    LM_LIVE_ANY_CLASS = 1 << 0,        /* take the element to have whatever classes a rule asks for */
    LM_LIVE_NO_HOVER_EFFECTS = 1 << 1, /* pass over rules that only transform the hovered element itself */
} LmLiveFlags;

/* The pseudo-states of this element on which some rule that can affect input may depend. */
guint lm_sheets_find_live_states(const LmSheets *sheets, const LmStyleSubject *subject, guint flags);

/* The sheets in force at an element: those in force at its parent, and then its own `names`. The root also
 * attaches every sheet that has no name. NULL stands for no sheets. */
const LmTuple *lm_sheets_attach(const LmSheets *sheets, LmTuples *tuples, const LmTuple *outer,
                                const char *names, bool is_root);
/* Appends the keys for ":root" in the sheets that were attached last. */
void lm_sheets_list_root_keys(const LmSheets *sheets, const LmTuple *in_force, GPtrArray *keys);
/* Drops the LmSheetRules whose sheet is not in force, and puts the others strongest first. */
void lm_sheets_order_rules(const LmTuple *in_force, GPtrArray *rules);
