/* Tells when files have changed on the disk, once the writing has died down. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* `only_first` says that none but the first of the files has changed. */
typedef void (*LmFilesChanged)(gpointer data, bool only_first);
typedef struct LmFileWatch LmFileWatch;

LmFileWatch *lm_file_watch_new(LmFilesChanged changed, gpointer data);
void lm_file_watch_free(LmFileWatch *watch);
/* `first` may be NULL; `others` ends in NULL. */
void lm_file_watch_set(LmFileWatch *watch, const char *first, const char *const *others);
/* Calls back soon, as if files had changed. */
void lm_file_watch_check(LmFileWatch *watch, bool only_first);
