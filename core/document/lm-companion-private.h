/* A companion as it was read. For this folder only. */
#pragma once

#include "base/lm-xml.h"
#include "document/lm-attributes.h"
#include "document/lm-companion.h"

typedef enum {
    LM_ENTRY_COMPANION,
    LM_ENTRY_ELEMENT,
    LM_ENTRY_SETTINGS,
    LM_ENTRY_ACTION,
    LM_ENTRY_GAME,
    LM_ENTRY_ON,
    LM_ENTRY_BINDING,
    LM_N_ENTRY_KINDS,
} LmEntryKind;

/* Indexed by LmEntryKind; ends in NULL. */
extern const char *const lm_companion_tag_names[];

/* One tag. It has every attribute that its kind needs, and none that its kind cannot have. */
typedef struct {
    LmEntryKind kind;
    LmPlace place;
    GArray *attributes;  /* LmXmlAttribute */
    GPtrArray *children; /* LmCompanionEntry */
} LmCompanionEntry;

struct LmCompanion {
    GStringChunk *strings;
    const char *project;
    const char *file;
    const char *first_screen;
    LmCompanionEntry *root; /* NULL if there is no file, or it could not be read */
    GPtrArray *words;
};

/* NULL if the entry does not give it. */
const LmXmlAttribute *lm_entry_attribute(const LmCompanionEntry *entry, const char *name);
/* The path for a `file` or `first-screen` attribute, which may be written with backslashes. */
char *lm_companion_path(const LmCompanion *companion, const char *value);
/* Repeats the messages in `faults` as warnings that part of the companion was left out. */
void lm_companion_report(const LmDiagnostics *faults, LmDiagnostics *diagnostics);
/* Calls `visit` for each word of a script, until it returns true. */
bool lm_script_text_find_word(const char *text, bool (*visit)(const char *word, gpointer data),
                              gpointer data);
