/* Maps a dump that has been read to a document. */
#pragma once

#include "document/lm-builder.h"
#include "import/unreal/lm-unreal-actions.h"

/* Gives the builder a whole layout, and shows the sentences in `notes` under it. */
void lm_dump_build(LmBuilder *builder, const LmDump *dump, const LmDumpActions *actions,
                   const GPtrArray *notes);
