/* The settings in a project's .ini files. */
#pragma once

#include "base/lm-diagnostics.h"

typedef struct {
    const char *section; /* without its brackets */
    const char *key;     /* without a leading + or . */
    const char *value;   /* without the quotes round it */
    LmPlace place;
} LmUnrealSetting;

typedef struct {
    GArray *settings; /* LmUnrealSetting, in the order read */
    GStringChunk *strings;
} LmUnrealConfig;

LmUnrealConfig lm_unreal_config_new(void);
void lm_unreal_config_clear(LmUnrealConfig *config);
/* Adds a file's settings. Returns false if it cannot be read. */
bool lm_unreal_config_read(LmUnrealConfig *config, const char *file);

/* The last setting of a key, or NULL. A NULL `section` matches any. */
const LmUnrealSetting *lm_unreal_config_find(const LmUnrealConfig *config, const char *section,
                                             const char *key);
/* Its value. NULL if it is absent, empty or None. */
const char *lm_unreal_config_get(const LmUnrealConfig *config, const char *section, const char *key);
bool lm_unreal_config_get_bool(const LmUnrealConfig *config, const char *section, const char *key,
                               bool fallback);

/* The text in quotes after NAME= in a struct's text, such as (TagName="A.B"). NULL if there is none. */
char *lm_unreal_quoted_field(const char *text, const char *name);
/* The class path that a map in the settings gives for a gameplay tag, or NULL. */
char *lm_unreal_config_class_for_tag(const LmUnrealConfig *config, const char *tag);
/* How much Unreal scales its UI on a screen of this size. */
double lm_unreal_config_dpi_scale(const LmUnrealConfig *config, double width, double height);
