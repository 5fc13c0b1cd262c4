/* Makes a document from tags and attributes of the layout format. The XML reader and the importers all
 * go through it, so each gets the same defaults and the same checks. */
#pragma once

#include "document/lm-document.h"

typedef struct LmBuilder LmBuilder;

LmBuilder *lm_builder_new(const char *file, LmFormat format, LmDiagnostics *diagnostics);
void lm_builder_free(LmBuilder *builder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmBuilder, lm_builder_free)

/* Elements get their parts and defaults as they are opened, and Unreal's differ. So if <settings> may come
 * after an element, name its engine before the first tag. */
void lm_builder_expect_engine(LmBuilder *builder, LmEngine engine);

/* Notes another file that the document depends on. Returns a copy of the name that places can use. */
const char *lm_builder_add_source(LmBuilder *builder, const char *file);

/* Opens a tag, "layout" first. Returns false once a limit is passed: the caller then stops. */
bool lm_builder_open(LmBuilder *builder, const char *tag, LmPlace place);
/* Gives the tag that was just opened an attribute. Both strings are copied. */
void lm_builder_set(LmBuilder *builder, const char *attribute, const char *value, LmPlace place);
/* Like lm_builder_set(), with the value's own place in the file, so that messages can point inside it. */
void lm_builder_set_at(LmBuilder *builder, const char *attribute, const char *value, LmPlace place,
                       LmPlace value_place);
/* Text inside the open tag, piece by piece. Only a <sheet> holds text, and any other tag ignores it. */
void lm_builder_add_text(LmBuilder *builder, const char *text, gsize length);
/* Notes where a run of text that is not blank starts, or reports that the open tag holds none. */
void lm_builder_place_text(LmBuilder *builder, LmPlace place);
void lm_builder_close(LmBuilder *builder);

/* Takes a sheet that an importer has parsed. Returns its name for the attribute `sheets`, which is made from
 * `wanted_name` and lasts as long as the document. */
const char *lm_builder_add_sheet(LmBuilder *builder, const char *wanted_name, LmSheetKind kind, LmUss *uss);

/* Resolves names and parses commands. NULL if the diagnostics hold an error. */
LmDocument *lm_builder_finish(LmBuilder *builder);
