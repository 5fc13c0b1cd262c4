#include "trace/lm-engine-words.h"

bool lm_uses_unity_words(const LmWorld *world)
{
    return world->document->engine == LM_ENGINE_UNITY;
}

const char *lm_visibility_setting(const LmWorld *world, LmVisibility visibility)
{
    static const struct {
        const char *layout, *unity;
    } settings[] = {
        [LM_VISIBLE] = {"visibility=\"visible\"", "visibility: visible"},
        [LM_SELF_HIT_TEST_INVISIBLE] = {"visibility=\"self-hit-test-invisible\"", "picking-mode=\"Ignore\""},
        /* Unity has no one setting for a whole subtree. Only the `set` command can give this value. */
        [LM_HIT_TEST_INVISIBLE] = {"visibility=\"hit-test-invisible\"", "picking-mode=\"Ignore\""},
        [LM_HIDDEN] = {"visibility=\"hidden\"", "visibility: hidden"},
        [LM_COLLAPSED] = {"visibility=\"collapsed\"", "display: none"},
    };

    g_return_val_if_fail(visibility < G_N_ELEMENTS(settings), "");
    return lm_uses_unity_words(world) ? settings[visibility].unity : settings[visibility].layout;
}
