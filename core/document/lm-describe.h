/* Lists the attributes of what a document declares, spelled as a layout spells them. */
#pragma once

#include "document/lm-attributes.h"

/* `value` lasts for the call only. An attribute that has no value, such as a missing `do`, is left out. */
typedef void (*LmAttributeFunc)(const LmAttribute *attribute, const char *value, bool is_default,
                                gpointer data);

void lm_describe_element(const LmDocument *document, LmIndex element, LmAttributeFunc func, gpointer data);
/* `decl` is the LmActionDecl, LmDomainDecl, LmHandlerDecl or LmBindingDecl that `markup` stands for, or for
 * <settings> the document. */
void lm_describe(const LmDocument *document, LmMarkup markup, gconstpointer decl, LmAttributeFunc func,
                 gpointer data);
