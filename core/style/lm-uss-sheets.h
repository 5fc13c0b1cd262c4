/* The style sheets of one document: each is read once, with its imports, and its rules join one trie. */
#pragma once

#include "document/lm-builder.h"
#include "import/unity/lm-unity-project.h"
#include "style/lm-selector-trie.h"
#include "style/lm-uss.h"

typedef struct LmSheet LmSheet;

/* What the trie holds. */
typedef struct {
    const LmUssRule *rule;
    const LmSheet *sheet;
} LmSheetRule;

struct LmSheet {
    LmUss *uss;
    LmSheetRule *rules;
    bool built_in;
    char *root_key;       /* stands for ":root" in its selectors: the element that it is attached to */
    GPtrArray *imports;   /* LmSheet */
    GPtrArray *flattened; /* see lm_sheet_flatten() */
    bool is_loading;
    guint rank; /* the cascade's: 0 while it is not attached, and the higher the later */
};

typedef struct LmSheets LmSheets;

LmSheets *lm_sheets_new(LmUnityProject *project, LmBuilder *builder, LmDiagnostics *diagnostics);
void lm_sheets_free(LmSheets *sheets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmSheets, lm_sheets_free)

LmSheet *lm_sheets_add_built_in(LmSheets *sheets, const char *text);
/* NULL if the file cannot be read, which is reported with `severity`. */
LmSheet *lm_sheets_load(LmSheets *sheets, const char *file, LmSeverity severity);
LmSelectorTrie *lm_sheets_get_trie(LmSheets *sheets);

/* All that the sheet imports, each once, and then the sheet: weakest first. The sheet owns the list. */
const GPtrArray *lm_sheet_flatten(LmSheet *sheet);
