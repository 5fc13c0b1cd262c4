/* What a document's files do not tell. Unknown is not the same as absent: an opaque handler runs, and `check`
 * withholds the findings that would rest on it. */
#pragma once

#include "document/lm-builder.h"

/* The values of <unknown what="…">, indexed by LmUnknownKind. Ends in NULL. */
extern const char *const lm_unknown_names[];
/* Never translated. It also has "script" and "keys". */
const char *lm_unknown_kind_name(LmUnknownKind kind);

/* For importers */

/* The command `opaque`, quoted for a script. Either argument may be NULL. */
char *lm_opaque_command(const char *note, const char *where);
/* "FILE:LINE" or "FILE:OBJECT", with the file relative to the project. */
char *lm_builder_where(const LmBuilder *builder, LmPlace place);
/* Adds an <unknown> to the open element, which then takes no more attributes. `note` may be NULL. */
void lm_builder_add_unknown(LmBuilder *builder, LmUnknownKind kind, LmPlace place, const char *note);

/* For readers */

/* The script's first `opaque` command, or NULL. `script` may be NULL. */
const LmCommand *lm_script_find_opaque(const LmScript *script);
/* Where to look for what an `opaque` command stands for, as "FILE:LINE" or "FILE:OBJECT". */
char *lm_opaque_where(const LmDocument *document, const LmCommand *command);
/* The same in few words, for a sentence that links to it: the file's name, and its line if it has lines. */
char *lm_opaque_short_where(const LmDocument *document, const LmCommand *command);
char *lm_unknown_where(const LmDocument *document, const LmUnknownDecl *unknown);
/* The positions in the document of its unknowns, as LmIndex. The instances of a widget count once. */
GArray *lm_document_list_distinct_unknowns(const LmDocument *document);
/* A translated sentence: "What Play does when it is clicked is not known." */
char *lm_unknown_describe(const LmDocument *document, const LmUnknownDecl *unknown);
/* That sentence, then the note and the place. */
char *lm_unknown_explain(const LmDocument *document, const LmUnknownDecl *unknown);
