/* Unreal's enums and input configs in Leafmost's words (U15, U18). */
#include "import/unreal/lm-umg.h"

#include <string.h>

/* Pairs of Unreal's name and Leafmost's. The first is the default. */
static const char *const visibilities[] = {"Visible",
                                           "visible",
                                           "Collapsed",
                                           "collapsed",
                                           "Hidden",
                                           "hidden",
                                           "HitTestInvisible",
                                           "hit-test-invisible",
                                           "SelfHitTestInvisible",
                                           "self-hit-test-invisible",
                                           NULL};
static const char *const modes[] = {"Menu", "menu", "Game", "game", "All", "all", NULL};
static const char *const captures[] = {"NoCapture",
                                       "none",
                                       "CapturePermanently",
                                       "permanent",
                                       "CapturePermanently_IncludingInitialMouseDown",
                                       "permanent-with-initial-down",
                                       "CaptureDuringMouseDown",
                                       "during-mouse-down",
                                       "CaptureDuringRightMouseDown",
                                       "during-right-mouse-down",
                                       NULL};
static const char *const locks[] = {"DoNotLock",        "none",       "LockOnCapture",
                                    "on-capture",       "LockAlways", "always",
                                    "LockInFullscreen", "always",     NULL};
static const char *const on_by_default[] = {"true", "true", "false", "false", NULL};
static const char *const off_by_default[] = {"false", "false", "true", "true", NULL};

const char *const lm_umg_config_fields[] = {"InputMode",
                                            "MouseCaptureMode",
                                            "MouseLockMode",
                                            "bHideCursorDuringViewportCapture",
                                            "bIgnoreMoveInput",
                                            "bIgnoreLookInput",
                                            NULL};
static const struct {
    const char *attribute;
    const char *const *words;
} fields[] = {
    {"input-mode", modes},          {"mouse-capture", captures},     {"mouse-lock", locks},
    {"hide-cursor", on_by_default}, {"ignore-move", off_by_default}, {"ignore-look", off_by_default},
};
G_STATIC_ASSERT(G_N_ELEMENTS(fields) == LM_UMG_N_CONFIG_FIELDS);
G_STATIC_ASSERT(G_N_ELEMENTS(lm_umg_config_fields) == LM_UMG_N_CONFIG_FIELDS + 1);

static const char *translate(const char *const *words, const char *name)
{
    name = name && strrchr(name, ':') ? strrchr(name, ':') + 1 : name;
    for (; *words; words += 2)
        if (lm_unreal_same(words[0], name))
            return words[1];
    return NULL;
}

const char *lm_umg_visibility_word(const char *name)
{
    return translate(visibilities, name);
}

const char *lm_umg_mode_word(const char *name)
{
    return translate(modes, name);
}

const char *lm_umg_capture_word(const char *name)
{
    return translate(captures, name);
}

bool lm_umg_set_config(LmUmgTag *tag, const char *const *values, LmPlace place)
{
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        if (values[i] && !translate(fields[i].words, values[i]))
            return false;
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        lm_umg_set_at(tag, fields[i].attribute,
                      values[i] ? translate(fields[i].words, values[i]) : fields[i].words[1],
                      values[i] ? LM_PROVENANCE_READ : LM_PROVENANCE_DEFAULTED, place);
    return true;
}

bool lm_umg_map_lyra_config(LmUmgWidget *widget)
{
    const char *config = lm_uasset_string(lm_umg_get(widget, "InputConfig"), NULL);
    if (!config) {
        /* The property is at its default, which offers no config, unless the C++ assigns another. */
        return lm_unreal_class_names(widget->class, "GameMouseCaptureMode", NULL, NULL) &&
               lm_unreal_class_names(widget->class, "GameAndMenu", NULL, NULL) &&
               lm_unreal_class_names(widget->class, "Default", ";", NULL);
    }
    const char *values[LM_UMG_N_CONFIG_FIELDS] = {"Menu"};
    if (LM_UNREAL_IS(config, "Game", "GameAndMenu")) {
        values[0] = lm_unreal_same(config, "Game") ? "Game" : "All";
        values[1] = lm_uasset_string(lm_umg_get(widget, "GameMouseCaptureMode"), "CapturePermanently");
        values[2] = g_str_has_prefix(values[1], "CapturePermanently") ? "LockOnCapture" : NULL;
    } else if (!lm_unreal_same(config, "Menu")) {
        return lm_unreal_same(config, "Default");
    }
    return lm_umg_set_config(&widget->tag, values, widget->tag.place);
}
