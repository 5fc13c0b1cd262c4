/* An importer opens one kind of input. To add one, define its LmImporter in a file of its own and list it in
 * lm-importers.c. Its readers, which give plain records, and its mapping to the builder go in the engine's
 * folder. */
#pragma once

#include "base/lm-job-progress.h"
#include "document/lm-companion.h"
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

    /* Set after the probe, if the importer finds a project round the path. */
    const char *project; /* its folder */
    const LmCompanion *companion;

    LmRect screen; /* the size in the options; empty if they give none */
} LmImport;

/* Something in a project that can be opened. */
typedef struct {
    char *path;       /* relative to the project's folder */
    const char *kind; /* "screen", "widget", "scene" or "document"; never translated */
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
    /* The folder of the project that the path is or is in, or NULL. An importer without projects leaves out
     * this and list_entries. */
    char *(*find_project)(const char *path);
    /* Appends an LmImportEntry for all that the import's project offers. */
    void (*list_entries)(const LmImport *import, GArray *entries);
    /* Returns NULL after it has added an error, or when the progress is cancelled. */
    LmDocument *(*load)(const LmImport *import);
} LmImporter;
G_STATIC_ASSERT(LM_N_LOAD_OPTIONS <= 32);

/* A builder that applies the project's companion when it finishes. */
LmBuilder *lm_import_new_builder(const LmImport *import, LmFormat format);

extern const LmImporter lm_layout_importer;
extern const LmImporter lm_uxml_importer;
extern const LmImporter lm_unreal_importer;
extern const LmImporter lm_dump_importer;

/* Every importer, in the order in which they are asked. Ends in NULL. */
const LmImporter *const *lm_importers(void);
/* Whether the importer that made a document of this format takes the option. */
bool lm_load_option_applies(LmLoadOptionId id, LmFormat format);
/* The extensions of all that the importers and their options take, for a file chooser. */
GStrv lm_importers_list_extensions(void);
