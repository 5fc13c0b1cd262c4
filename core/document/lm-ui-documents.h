/* The UIDocuments of a Unity scene, as a document lists them. */
#pragma once

#include "document/lm-document.h"

/* A child of the root with this type is one of several panels, each with a focus ring of its own. */
#define LM_PANEL_TYPE "PanelRootElement"

struct LmUiDocument {
    const char *object; /* the name of its GameObject */
    const char *uxml;   /* its file, or NULL */
    const char *root;   /* the id of its root element */
    double sort_order;
    bool is_active; /* as saved */
    bool has_panel;
    float width, height; /* of its panel */
};

/* For an importer, while nothing shares the document yet. Copies the LmUiDocuments and their strings. */
void lm_document_set_ui_documents(LmDocument *document, const GArray *list);
/* The one whose root is that element, or NULL. */
const LmUiDocument *lm_document_find_ui_document(const LmDocument *document, const LmElementDecl *root);
