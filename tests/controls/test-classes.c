/* Each control's row and class are complete and agree. */
#include "controls/lm-control.h"

static void assert_class_is_complete(const LmControlClass *class)
{
    g_assert_true(!class->interests || (class->choose && class->n_responses > 0));
    for (const char *const *key = class->keys; key && *key; key++)
        g_assert_cmpint(lm_key_find(*key), !=, LM_KEY_NONE);
    g_assert_cmpuint(class->n_responses, <=, 1U << LM_STEP_DETAIL_BITS);
    for (guint i = 0; i < class->n_responses; i++) {
        g_assert_cmpstr(lm_rule_code(class->responses[i].rule), !=, "");
        g_assert_nonnull(class->responses[i].label);
        g_assert_nonnull(class->responses[i].sentence);
    }
}

static void assert_tables_agree(const LmDocument *document)
{
    for (LmTag tag = 0; tag < LM_N_TAGS; tag++) {
        const LmControlClass *class = lm_control_class(document, tag);

        g_assert_nonnull(lm_tag_name(tag));
        g_assert_true(!class == !(lm_tags[tag].flags & LM_IS_CONTROL));
        g_assert_true(class || lm_tags[tag].value == LM_HOLDS_NOTHING);
        if (class)
            assert_class_is_complete(class);
    }
}

static void test_tables(void)
{
    for (LmEngine engine = 0; engine < LM_N_ENGINES; engine++)
        assert_tables_agree(&(LmDocument){.engine = engine});
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/classes/tables", test_tables);
    return g_test_run();
}
