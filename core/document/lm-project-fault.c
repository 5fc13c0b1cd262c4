#include "document/lm-project-fault.h"

#include "document/lm-builder-private.h"

void lm_builder_add_project_fault(LmBuilder *builder, LmProjectFault fault)
{
    LmDocumentStore *store = builder->document->store;
    fault.element = lm_arena_strdup(store->arena, fault.element);
    fault.subject = lm_arena_strdup(store->arena, fault.subject);
    fault.place.file = lm_builder_add_source(builder, fault.place.file);
    g_ptr_array_add(store->project_faults, lm_arena_copy(store->arena, &fault, sizeof fault));
}

const LmProjectFault *lm_document_project_fault(const LmDocument *document, guint index)
{
    const GPtrArray *faults = document->store->project_faults;
    return index < faults->len ? faults->pdata[index] : NULL;
}
