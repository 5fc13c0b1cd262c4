/* Records where each value of an imported document came from, so that a guess is never shown as a fact. */
#pragma once

#include "document/lm-attributes.h"
#include "document/lm-builder.h"

typedef enum {
    LM_PROVENANCE_DEFAULTED, /* the files say nothing, so it is the engine's or Leafmost's default */
    LM_PROVENANCE_READ,      /* the files state it */
    LM_PROVENANCE_INFERRED,  /* the importer worked it out from something else */
    LM_N_PROVENANCES,
} LmProvenance;

/* "read", never translated. */
const char *lm_provenance_name(LmProvenance provenance);

/* Marks an attribute of the element, action, domain or binding that was just opened, whether or not it was
 * given a value. An attribute that is never marked is defaulted. One that the tag lacks is ignored. */
void lm_builder_mark(LmBuilder *builder, const char *attribute, LmProvenance provenance);

/* `attribute` is a position in lm_markup_attributes() of the record's tag. */
LmProvenance lm_provenance_get(LmProvenanceMarks marks, guint attribute);

/* Whether the imported files do not say which keys the action has. */
bool lm_action_keys_are_unknown(const LmDocument *document, LmIndex action);
