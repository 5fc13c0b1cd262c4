/* Finds the images and fonts that a project's styles refer to. One that cannot be used gets a warning. */
#pragma once

#include "document/lm-builder.h"
#include "import/unity/lm-unity-project.h"
#include "media/lm-media.h"

typedef struct LmUnityMedia LmUnityMedia;

/* What is found goes into `found`. */
LmUnityMedia *lm_unity_media_new(LmUnityProject *project, LmMedia *found, LmBuilder *builder,
                                 LmDiagnostics *diagnostics);
void lm_unity_media_free(LmUnityMedia *media);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmUnityMedia, lm_unity_media_free)

/* A style knows a file only by the text of its reference. So where two folders use one relative path for
 * different files, these spell the second with a leading "./". */
void lm_unity_media_link_sheet(LmUnityMedia *media, LmUss *uss);
/* Returns the style attribute to use. `style` may be NULL. */
char *lm_unity_media_link_inline(LmUnityMedia *media, const char *style, LmPlace place);
