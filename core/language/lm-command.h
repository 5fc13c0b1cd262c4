/* Commands, parsed and with their names resolved. */
#pragma once

#include "language/lm-events.h"
#include "language/lm-facts.h"
#include "language/lm-keys.h"

typedef struct LmHandlerDecl LmHandlerDecl;
typedef struct LmScript LmScript;
typedef struct LmCommand LmCommand;

/* An element by name. The world turns it into one of its elements (P15). */
typedef struct {
    LmIndex decl;    /* in the document's elements, or LM_NONE for no element */
    gint32 instance; /* N for a screen's NAME@N; 0 for the instance that runs the command, else the first */
    LmIndex action;  /* for BAR.ACTION, where decl is the bar; else LM_NONE */
} LmRef;

#define LM_NO_REF ((LmRef){LM_NONE, 0, LM_NONE})

/* Beside each kind are the fields of LmCommand that hold its operands. */
typedef enum {
    LM_COMMAND_PRESS,      /* key, modifiers */
    LM_COMMAND_DOWN,       /* key, modifiers */
    LM_COMMAND_REPEAT,     /* key, modifiers */
    LM_COMMAND_UP,         /* key, modifiers */
    LM_COMMAND_HOLD,       /* key, modifiers; number: frames */
    LM_COMMAND_TYPE,       /* string */
    LM_COMMAND_MOVE,       /* element, or else x and y */
    LM_COMMAND_CLICK,      /* element, or else x and y */
    LM_COMMAND_TAP,        /* element, or else x and y */
    LM_COMMAND_DRAG,       /* element, or else x and y; destination */
    LM_COMMAND_WHEEL,      /* number */
    LM_COMMAND_STICK,      /* x and y */
    LM_COMMAND_TICK,       /* number: frames */
    LM_COMMAND_WAIT,       /* number: frames */
    LM_COMMAND_SETTLE,     /* number: 0 or 1 */
    LM_COMMAND_ACTIVATE,   /* element: an activatable */
    LM_COMMAND_DEACTIVATE, /* element: an activatable */
    LM_COMMAND_PUSH,       /* element: a container; number: the screen, in the document's screens; opening */
    LM_COMMAND_POP,        /* element: a container */
    LM_COMMAND_CLEAR,      /* element: a container */
    LM_COMMAND_ANSWER,     /* string */
    LM_COMMAND_SUSPEND_INPUT,   /* number: 0 or 1 */
    LM_COMMAND_BINDING_SCOPE,   /* number: LmBindingScope */
    LM_COMMAND_ADD_TO_VIEWPORT, /* number: the screen; opening */
    LM_COMMAND_INPUT_MODE,      /* number: LmInputModeCall; element: to focus, if any */
    LM_COMMAND_ADD_CONTEXT,     /* index: the context; number: its priority, or LM_OWN_PRIORITY */
    LM_COMMAND_REMOVE_CONTEXT,  /* index: the context */
    LM_COMMAND_LEAVE,
    LM_COMMAND_LET,          /* index: the variable; number: the place of the value among its values */
    LM_COMMAND_IF,           /* branches */
    LM_COMMAND_REMOVE,       /* element: not the root or a bar's button */
    LM_COMMAND_SET,          /* element; option: LmSettable; number: the value */
    LM_COMMAND_ADD_CLASS,    /* element; string: the class */
    LM_COMMAND_REMOVE_CLASS, /* element; string: the class */
    LM_COMMAND_TOGGLE_CLASS, /* element; string: the class */
    LM_COMMAND_SELECT,       /* element: a switcher or tabs; number: the index of the page or tab */
    LM_COMMAND_REGISTER, /* handler, or else binding; element: its owner, with the instance that was named */
    LM_COMMAND_UNREGISTER, /* the same as for REGISTER */
    LM_COMMAND_ON,         /* handler, element */
    LM_COMMAND_OPAQUE,     /* opaque */
    LM_COMMAND_CALL,       /* opaque: its note is the name */
    LM_COMMAND_SEND,       /* event; element, if any; option: LmSendMode */
    LM_COMMAND_FOCUS,      /* element */
    LM_COMMAND_BLUR,
    LM_COMMAND_CAPTURE, /* element */
    LM_COMMAND_RELEASE, /* element */
    LM_COMMAND_CLOSE_GATE,
    LM_COMMAND_OPEN_GATE,
    LM_COMMAND_PUSH_CONTEXT,
    LM_COMMAND_POP_CONTEXT,
    LM_COMMAND_DISPOSE_PANEL,
    LM_COMMAND_STOP,
    LM_COMMAND_STOP_IMMEDIATE,
    LM_COMMAND_IGNORE_EVENT,
    LM_COMMAND_EXIT_GUI,
    LM_COMMAND_EXPECT, /* query: a fact or a variable, with value and negated */
    LM_COMMAND_SHOW,   /* query: a fact or a variable */
    LM_COMMAND_WHY,    /* query */
    LM_N_COMMANDS,
} LmCommandKind;

typedef enum {
    LM_SEND_QUEUED,
    LM_SEND_IMMEDIATE,
    LM_SEND_DIRECT,
} LmSendMode;

typedef enum {
    LM_SET_ENABLED,
    LM_SET_VISIBILITY,
    LM_SET_VALUE, /* the string holds it if it is text */
    LM_SET_LAYER, /* LM_NONE unpins it */
    LM_SET_FOCUSABLE,
    LM_SET_INTERACTIVE, /* this and the next two are a button's */
    LM_SET_LOCKED,
    LM_SET_SELECTED,
    LM_SET_STYLE, /* the command's string holds the value of these three */
    LM_SET_TEXT,
    LM_SET_FORCE,        /* number: the LmPseudoStates too */
    LM_SET_ITEMS,        /* number: the rows of a list */
    LM_SET_PICKING_MODE, /* number: 1 for "ignore" */
} LmSettable;

static inline bool lm_is_button_flag(LmSettable settable)
{
    return settable == LM_SET_INTERACTIVE || settable == LM_SET_LOCKED || settable == LM_SET_SELECTED;
}

typedef enum {
    LM_ABOUT_HANDLER,    /* handler, element */
    LM_ABOUT_BINDING,    /* index: in the document's bindings; element: its owner, none for the game */
    LM_ABOUT_ELEMENT,    /* element */
    LM_ABOUT_ACTION,     /* index: the action */
    LM_ABOUT_KEY,        /* index: LmKey */
    LM_ABOUT_FACT,       /* index: LmFact; element: its argument, if any */
    LM_ABOUT_BAR_ACTION, /* index: the action */
    LM_ABOUT_VARIABLE,   /* index: in the document's variables */
    LM_ABOUT_CONTEXT,    /* index: in the document's contexts */
    /* OWNER.ACTION of a back handler that binds nothing, as there is no back action (P20). */
    LM_ABOUT_UNBOUND_BACK, /* element */
} LmAbout;

typedef struct {
    LmAbout about;
    LmIndex index;
    LmRef element;
    const LmHandlerDecl *handler;
    const char *value; /* what `expect` wants, spelled as lm_fact_read() spells it */
    bool negated;
    bool is_by_id; /* a binding was named by its id, and not as OWNER.ACTION, which several can share */
} LmQuery;

/* The centre of an element, or else x and y. */
typedef struct {
    LmRef element;
    float x, y;
} LmPointOperand;

/* Stands for code whose effects are not known. Each field may be NULL. */
typedef struct {
    const char *note;
    const char *where;
} LmOpaque;

typedef enum {
    LM_CONDITION_TEST,
    LM_CONDITION_ALL, /* `and` */
    LM_CONDITION_ANY, /* `or` */
} LmConditionKind;

typedef struct LmCondition LmCondition;
struct LmCondition {
    LmConditionKind kind;
    const LmCommand *test; /* an `expect`, whose text lacks that word */
    const LmCondition *operands;
    guint n_operands;
};

typedef struct {
    LmCondition condition;
    const LmScript *then;
    const LmScript *otherwise; /* or NULL */
} LmBranches;

/* What runs when a dialog gives the answer of that name. */
typedef struct {
    const char *name;
    const LmScript *script;
    LmPlace place;
} LmCallback;

/* What a command that opens a screen says about it. */
typedef struct {
    gint32 z_order;
    const LmCallback *callbacks;
    guint n_callbacks;
} LmOpening;

/* A binding that has an id. Commands are parsed before bindings get their final order, so they point here. */
typedef struct {
    LmIndex index;   /* in the document's bindings */
    LmIndex element; /* in the document's elements; LM_NONE for the game's */
    LmPlace place;
} LmNamedBinding;

/* Stands for the priority that a mapping context declares itself. */
#define LM_OWN_PRIORITY G_MININT32

struct LmCommand {
    guint8 kind;  /* LmCommandKind */
    guint8 event; /* LmEventType */
    guint8 option;
    guint8 modifiers; /* LmModifiers */
    LmKey key;
    gint32 number;
    float x, y;
    LmRef element;
    union {
        const LmPointOperand *destination;
        const char *string;
        const LmOpaque *opaque;
        const LmBranches *branches;
        const LmOpening *opening; /* may be NULL */
        const LmNamedBinding *binding;
        LmIndex index;
    };
    const LmHandlerDecl *handler;
    const LmQuery *query;
    /* As written, trimmed and without its comment. It parses to the same command, but for an `if` in an
     * attribute, which keeps only its condition. */
    const char *text;
    LmPlace place;
};

/* The document or script context that parsed a script owns it. */
struct LmScript {
    const LmCommand *commands;
    guint n_commands;
    const char *text; /* of a `do` and the like, as written */
};

typedef enum {
    LM_GROUP_INPUT,
    LM_GROUP_TIME,
    LM_GROUP_ROUTER,
    LM_GROUP_GAME,
    LM_GROUP_LOGIC,
    LM_GROUP_TREE,
    LM_GROUP_DISPATCHER,
    LM_GROUP_HANDLER, /* in `on` only */
    LM_GROUP_QUERY,
} LmCommandGroup;

typedef enum {
    LM_OPERAND_NONE,
    LM_OPERAND_KEY,
    LM_OPERAND_SECONDS,
    LM_OPERAND_POINT,
    LM_OPERAND_DESTINATION, /* a second point */
    LM_OPERAND_TEXT,        /* the rest of the command */
    LM_OPERAND_NOTCHES,
    LM_OPERAND_AXES,    /* X Y, each from -1 to 1 */
    LM_OPERAND_FRAMES,  /* optional */
    LM_OPERAND_WORD,    /* one of the command's `words` */
    LM_OPERAND_ELEMENT, /* that meets the command's `need` */
    LM_OPERAND_CLASS,
    LM_OPERAND_SCREEN,
    LM_OPERAND_PAGE,       /* of the switcher or tabs before it */
    LM_OPERAND_ANY_SCREEN, /* it need not be an activatable */
    LM_OPERAND_OPENING,    /* [Z-ORDER] [ANSWER="COMMANDS" ...] */
    LM_OPERAND_ANSWER,
    LM_OPERAND_FOCUS_ELEMENT, /* optional */
    LM_OPERAND_CONTEXT,
    LM_OPERAND_PRIORITY, /* optional */
    LM_OPERAND_VARIABLE,
    LM_OPERAND_VARIABLE_VALUE,
    LM_OPERAND_BRANCHES,
    LM_OPERAND_HANDLER,
    LM_OPERAND_EVENT,
    LM_OPERAND_DELIVERY, /* [TARGET] [immediate|direct] */
    LM_OPERAND_SETTING,  /* ATTRIBUTE VALUE */
    LM_OPERAND_ATTRIBUTES,
    LM_OPERAND_OPAQUE, /* [NOTE [PLACE]] */
    LM_OPERAND_FACT,
    LM_OPERAND_COMPARISON,
    LM_OPERAND_SUBJECT, /* of `why` */
} LmOperand;

enum {
    LM_MAX_OPERANDS = 3
};

typedef struct {
    const char *name;
    const char *usage; /* "hold KEY SECONDS" */
    const char *help;  /* one line; translate it with _() */
    LmCommandGroup group;
    LmOperand operands[LM_MAX_OPERANDS];
    LmNeed need;
    const char *const *words;
} LmCommandInfo;

/* Each ends in NULL. The first is indexed by LmSettable; the second starts at LM_SEND_IMMEDIATE. */
extern const char *const lm_settable_names[];
extern const char *const lm_send_mode_names[];

/* The listed values that `set` takes for it, or NULL if it takes any text. */
const char *const *lm_settable_words(LmSettable settable);

const LmCommandInfo *lm_command_info(LmCommandKind kind);
/* In any letter case. LM_NONE if there is none. */
LmIndex lm_command_find(const char *name);
const char *lm_command_name(LmCommandKind kind);
LmCommandGroup lm_command_group(LmCommandKind kind);

/* `word`, in quotes if the parser needs them to read it as one word. */
char *lm_command_quote(const char *word);
/* The value of an `expect`, which may be several words, in quotes if the parser needs them. */
char *lm_command_quote_value(const char *value);
