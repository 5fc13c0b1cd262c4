/* A scene's objects as scripts see them: plain records, with prefabs expanded and references resolved. */
#pragma once

#include "import/unity/lm-uxml-draft.h"

typedef struct LmUnityObject LmUnityObject;
typedef struct LmUnityComponent LmUnityComponent;

typedef enum {
    LM_SAVED_UNKNOWN,   /* a reference that leads to nothing below */
    LM_SAVED_NULL,      /* {fileID: 0} */
    LM_SAVED_TEXT,      /* any scalar */
    LM_SAVED_LIST,      /* `first` leads to the items */
    LM_SAVED_RECORD,    /* `first` leads to the fields */
    LM_SAVED_OBJECT,    /* a GameObject of this scene, or its Transform */
    LM_SAVED_COMPONENT, /* a script or UIDocument of this scene */
    LM_SAVED_ASSET,     /* `text` is the file; only UXML files are read */
} LmSavedKind;

/* A serialized field of a script, or an item of one. */
typedef struct LmSavedValue {
    LmSavedKind kind;
    const char *key; /* NULL in a list */
    const char *text;
    const LmUnityObject *object;
    const LmUnityComponent *component;
    const struct LmSavedValue *first, *next;
} LmSavedValue;

struct LmUnityObject {
    const char *name;
    const LmUnityObject *parent; /* or NULL */
    bool is_active;              /* its own m_IsActive */
};

/* A user's script or a UIDocument. */
struct LmUnityComponent {
    const LmUnityObject *object;
    bool is_enabled;
    bool is_document;

    const char *script;         /* the .cs file; NULL for a document, or if the script is missing */
    const LmSavedValue *fields; /* the first, or NULL */

    const char *uxml; /* a document's file, or NULL */
    /* A document's root in the draft tree, whether or not the document is shown. NULL if it is not in the
     * tree, as when another UXML file is opened alone. */
    LmUxmlDraft *root;
};

typedef struct {
    GPtrArray *objects;    /* LmUnityObject, in file order */
    GPtrArray *components; /* LmUnityComponent, in file order */
} LmUnityObjects;
