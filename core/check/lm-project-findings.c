#include "check/lm-project-findings.h"

#include "base/lm-place.h"
#include "document/lm-project-fault.h"

void lm_findings_add_project_faults(LmFindings *findings, LmCheckCode code,
                                    void (*describe)(LmFinding *finding, const char *subject))
{
    const LmDocument *document = findings->search->world->document;
    /* Each instance of a Blueprint repeats the faults in its file. */
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const LmProjectFault *fault = NULL;

    for (guint i = 0; (fault = lm_document_project_fault(document, i)); i++) {
        if (fault->code != code || !g_hash_table_add(places, lm_place_format(fault->place)))
            continue;

        LmIndex element = lm_document_find_element(document, fault->element);
        LmFinding *finding = lm_findings_add(findings, code, MAX(element, 0), &fault->place, LM_NO_WITNESS);

        if (finding)
            describe(finding, fault->subject);
    }
}
