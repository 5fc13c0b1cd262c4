/* One entry of a project, with the preview that the chooser shows. It emits "changed" when that arrives. */
#pragma once

#include <gtk/gtk.h>

#include "base/lm-job-progress.h"
#include "import/lm-load-options.h"

typedef struct {
    GdkTexture *thumbnail; /* NULL if the screen could not be loaded */
    guint n_problems;
    bool is_cut_short; /* the search stopped early, so there may be more problems */
    bool is_complete;  /* nothing was left out, cut short or withheld */
} LmPreview;

/* Loads, draws and checks the screen. For a worker thread. */
LmPreview lm_preview_make(const char *path, const LmLoadOptions *options, bool is_dark,
                          LmJobProgress *progress);

#define LM_TYPE_SCREEN_ITEM (lm_screen_item_get_type())
G_DECLARE_FINAL_TYPE(LmScreenItem, lm_screen_item, LM, SCREEN_ITEM, GObject)

/* Only the project model changes these. */
struct _LmScreenItem {
    GObject parent_instance;
    char *path;          /* to load */
    char *relative;      /* to the project's folder */
    char *name, *folder; /* to show */
    bool is_screen;      /* else it is a widget or a template */
    bool has_preview;
    bool is_fresh; /* the preview was made since the files last changed */
    LmPreview preview;
};

LmScreenItem *lm_screen_item_new(const char *path, const char *relative);
/* Takes over the preview. */
void lm_screen_item_set_preview(LmScreenItem *self, LmPreview preview);
/* A file's name without its folder and its extension, fit to show. */
char *lm_screen_name_of(const char *path);
