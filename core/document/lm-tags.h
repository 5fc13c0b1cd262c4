/* The table of element tags. A control's row says what it is; its class in controls/ says what it does. */
#pragma once

#include "language/lm-values.h"
#include "style/lm-style.h"

typedef enum {
    LM_TAG_LAYOUT,
    LM_TAG_WIDGET,
    LM_TAG_LABEL,
    LM_TAG_BUTTON,
    LM_TAG_TOGGLE,
    LM_TAG_RADIO,
    LM_TAG_RADIO_GROUP,
    LM_TAG_TEXT_FIELD,
    LM_TAG_SLIDER,
    LM_TAG_DROPDOWN,
    LM_TAG_LIST,
    LM_TAG_SCROLL_VIEW,
    LM_TAG_FOLDOUT,
    LM_TAG_TABS,
    LM_TAG_SWITCHER,
    LM_TAG_ACTIVATABLE,
    LM_TAG_STACK,
    LM_TAG_QUEUE,
    LM_TAG_ACTION_BAR,
    /* The engine makes those from here on, and no file declares them. */
    LM_TAG_BAR_BUTTON,
    LM_N_TAGS,
    LM_N_DECLARED_TAGS = LM_TAG_BAR_BUTTON,
} LmTag;

typedef enum {
    LM_IS_CONTROL = 1 << 0,   /* it has a class in controls/ */
    LM_IS_CLICKABLE = 1 << 1, /* it takes a press and a submit as a button does (D54 to D56) */
    LM_IS_FOCUSABLE = 1 << 2,
    LM_IS_OUTSIDE_RING = 1 << 3, /* its tab-index is -1 */
    LM_DELEGATES_FOCUS = 1 << 4,
    LM_IGNORES_POINTER = 1 << 5, /* its visibility is self-hit-test-invisible */
    LM_HAS_TEXT = 1 << 6,        /* it takes the attribute `text` */
    LM_HAS_STATE = 1 << 7,       /* it has an LmControlState */
    LM_IS_COMPOSITE = 1 << 8, /* the elements inside it come together in the focus ring, at its tab-index */
    LM_NEEDS_ROUTER = 1 << 9,
} LmTagFlags;

/* What a control's value cell holds. */
typedef enum {
    LM_HOLDS_NOTHING,
    LM_HOLDS_BOOLEAN,
    LM_HOLDS_INDEX,  /* from 0, or -1 for none */
    LM_HOLDS_NUMBER, /* a float's bits */
    LM_HOLDS_TEXT,   /* an index into the world's texts */
} LmValueType;

typedef union {
    float number;
    gint32 cell;
} LmFloatCell;

static inline float lm_cell_to_float(gint32 cell)
{
    return (LmFloatCell){.cell = cell}.number;
}

static inline gint32 lm_float_to_cell(float number)
{
    return (LmFloatCell){.number = number}.cell;
}

/* A value that is not text, as `show` prints it. */
char *lm_value_spell(LmValueType type, gint32 cell);

typedef enum {
    LM_MARK_NONE,
    LM_MARK_CHECK_BOX,
    LM_MARK_RADIO,
    LM_MARK_KEY_CAP,
    LM_MARK_ROWS, /* a list's rows, which fill it */
} LmLeafMark;

/* How a control that has no parts is sized and drawn. */
typedef struct {
    float inset_x, inset_y; /* round its text, in multiples of the font size */
    LmLeafMark mark;        /* before its text */
    bool has_face;          /* it is drawn as a box, with its text centred */
} LmLeafLook;

/* Which of its control's attributes give an element its text. */
typedef enum {
    LM_SHOWS_NOTHING,
    LM_SHOWS_TEXT,
    LM_SHOWS_LABEL,
    LM_SHOWS_LABEL_AND_TEXT,
    LM_SHOWS_TITLE,
    LM_SHOWS_CHOICE,
} LmShows;

typedef enum {
    LM_PART_IGNORES_POINTER = 1 << 0,
    LM_PART_NEEDS_TEXT = 1 << 1,      /* it is left out where it has none */
    LM_PART_HOLDS_CONTENT = 1 << 2,   /* the control's children go into it */
    LM_PART_FOR_EACH_CHOICE = 1 << 3, /* it is repeated for each of the control's `choices` */
    LM_PART_PLACED_BY_VALUE = 1 << 4,
    LM_PART_SIZED_BY_VALUE = 1 << 5,
    LM_PART_FOCUSABLE = 1 << 6,
    LM_PART_LISTENS =
        1 << 7, /* its control's class handles events here too; not for a part that is a control */
    LM_PART_STARTS_DETACHED = 1 << 8, /* its control attaches it when it is needed */
    LM_PART_IS_UNNUMBERED = 1 << 9,   /* UXML's automatic ids do not count it */
} LmPartFlags;

typedef struct LmControlPart LmControlPart;

/* An ordinary element inside a control. Its id is CONTROL.ROLE, and for each USS class C of its control it
 * has the class C__ROLE. */
struct LmControlPart {
    const char *role; /* NULL ends a list */
    const char *type; /* Unity's */
    const char *name; /* which selectors know it by; or NULL */
    LmShows shows;
    guint flags;                /* LmPartFlags */
    const LmControlPart *parts; /* or NULL */
    LmTag tag;                  /* a widget if it is left out */
    const char *classes;        /* in place of C__ROLE; or NULL */
};

typedef struct LmAttribute LmAttribute;

typedef struct {
    const char *name;
    guint flags; /* LmTagFlags */
    LmValueType value;
    gint32 default_value;          /* the cell; a text starts empty */
    const char *classes;           /* Unity's USS classes, with spaces between; or NULL */
    const LmAttribute *attributes; /* its own, ending in one with no name; or NULL */
    /* The defaults of a struct that holds its attributes of LM_RECORD_CONTROL; or NULL. */
    const void *settings;
    gsize settings_size;
    const LmControlPart *parts; /* or NULL */
    LmLeafLook look;
} LmTagInfo;

extern const LmTagInfo lm_tags[LM_N_TAGS];

/* The row that gives an element its defaults, classes and parts. Some tags have another under Unreal; all
 * else about a tag is in lm_tags. */
const LmTagInfo *lm_tag_row(LmTag tag, LmEngine engine);

static inline const char *lm_tag_name(LmTag tag)
{
    return lm_tags[tag].name;
}

/* The tag under which an unnamed element of a UXML file is numbered, as in widget@3. */
static inline LmTag lm_tag_counted_in_uxml(LmTag tag)
{
    if (tag == LM_TAG_RADIO)
        return LM_TAG_TOGGLE;
    return lm_tags[tag].parts ? LM_TAG_WIDGET : tag;
}

/* The part with that role, at any depth, or NULL. `parts` may be NULL. */
const LmControlPart *lm_parts_find(const LmControlPart *parts, const char *role);
