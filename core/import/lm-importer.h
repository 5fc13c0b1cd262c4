/* An importer opens one kind of input. To add one, define its LmImporter in a file of its own and list it in
 * lm-importers.c. Its readers, which give plain records, and its mapping to the builder go in the engine's
 * folder. */
#pragma once

#include "base/lm-job-progress.h"
#include "document/lm-document.h"
#include "import/lm-load-options.h"

/* What an importer is asked to open. */
typedef struct {
    const char *path;
    bool is_folder;
    /* The content, which may be an editor's unsaved text. NULL for a folder, and for a file past
     * LM_MAX_FILE_BYTES. */
    GBytes *bytes;
    const LmLoadOptions *options;
    LmJobProgress *progress; /* or NULL */
    LmDiagnostics *diagnostics;

    /* Found from the first bytes, so that no probe has to parse the file. */
    bool is_xml;    /* it starts with "<", or is blank */
    char *root_tag; /* without its prefix; NULL if there is no well-formed first tag */
    LmPlace root_place;
} LmImport;

/* Something in a project that can be opened. */
typedef struct {
    char *path;
    const char *kind; /* such as "document"; never translated */
} LmImportEntry;

typedef struct {
    const char *name;
    LmFormat format;               /* of its documents */
    const char *const *extensions; /* for file choosers, without dots; ends in NULL */
    guint32 options;               /* a bit for each LmLoadOptionId that applies */
    bool streams;                  /* it can read a file past LM_MAX_FILE_BYTES from its path */

    /* Whether the input is of this kind. It is quick and adds no message. The first importer to say yes wins.
     */
    bool (*probe)(const LmImport *import);
    /* Appends an LmImportEntry for all that the project round the path offers. NULL if there are no projects.
     */
    void (*list_entries)(const LmImport *import, GArray *entries);
    /* Returns NULL after it has added an error, or when the progress is cancelled. */
    LmDocument *(*load)(const LmImport *import);
} LmImporter;
G_STATIC_ASSERT(LM_N_LOAD_OPTIONS <= 32);

extern const LmImporter lm_layout_importer;
extern const LmImporter lm_uxml_importer;
extern const LmImporter lm_dump_importer;

/* Every importer, in the order in which they are asked. Ends in NULL. */
const LmImporter *const *lm_importers(void);
/* Whether the importer that made a document of this format takes the option. */
bool lm_load_option_applies(LmLoadOptionId id, LmFormat format);
/* The extensions of all that the importers and their options take, for a file chooser. */
GStrv lm_importers_list_extensions(void);
