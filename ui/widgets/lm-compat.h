/* The calls that newer GTK deprecates, and for which 4.8 has nothing else. */
#pragma once

#include <gtk/gtk.h>

typedef void (*LmFileChosen)(GtkWindow *parent, const char *path);

/* `chosen` is not called if the user cancels. `suffixes` ends in NULL; all files can be chosen too. */
void lm_compat_open_file(GtkWindow *parent, const char *title, const char *kind, const char *const *suffixes,
                         LmFileChosen chosen);
void lm_compat_open_folder(GtkWindow *parent, const char *title, LmFileChosen chosen);
/* If `name` is an absolute path, the chooser starts in its folder. */
void lm_compat_save_file(GtkWindow *parent, const char *title, const char *name, LmFileChosen chosen);

void lm_compat_load_css(GtkCssProvider *provider, const char *css);
