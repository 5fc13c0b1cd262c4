/* Expands UXML files into the emitter's draft tree. */
#pragma once

#include "import/unity/lm-unity-media.h"
#include "import/unity/lm-uxml-emitter.h"
#include "import/unity/lm-uxml-linker.h"

typedef struct {
    LmUxmlEmitter *emitter;
    LmUxmlLinker *linker;
    LmUnityMedia *media;
    GHashTable *warned; /* a set of pointers, which starts empty */
    LmDiagnostics *diagnostics;
    LmJobProgress *progress;
    /* The built-in control that a custom type derives from, or NULL. */
    const char *(*base_control)(gpointer data, const char *type);
    gpointer base_control_data;
} LmUxmlExpander;

/* Opens the root of a document, with the file's elements in it. The caller closes it. `root` gives its id,
 * its own classes and its theme. `file` may be NULL. Returns NULL past a limit, or once the load is
 * cancelled. */
LmUxmlDraft *lm_uxml_open_document(LmUxmlExpander *expander, const LmUxmlFile *file, LmUxmlElement root);
/* A TemplateContainer with the file's elements, as a script clones it. It is outside the tree if no element
 * is open. NULL after a message. */
LmUxmlDraft *lm_uxml_clone(LmUxmlExpander *expander, const char *path);
