/* Every command has a row in the language's table, and something that runs it. */
#include "sim/lm-pipeline.h"

static void test_no_row_is_empty(void)
{
    for (LmCommandKind kind = 0; kind < LM_N_COMMANDS; kind++) {
        const LmCommandInfo *info = lm_command_info(kind);

        g_assert_true(info->name && info->usage && info->help);
        g_assert_true(!lm_command_func(kind) == (info->group == LM_GROUP_QUERY));
    }
}

static void test_typed_characters(void)
{
    for (gunichar character = ' '; character <= '~'; character++) {
        LmModifiers modifiers = 0;
        LmKey key = lm_key_for_character(character, &modifiers);

        g_assert_cmpuint(lm_key_character(key, modifiers), ==, character);
    }
    g_assert_cmpuint(lm_key_character(lm_key_find("One"), LM_MOD_SHIFT), ==, '!');
    g_assert_cmpuint(lm_key_character(lm_key_find("Num7"), 0), ==, '7');
    g_assert_cmpuint(lm_key_character(lm_key_find("A"), LM_MOD_CTRL), ==, 0);
    g_assert_cmpuint(lm_key_character(lm_key_find("NumLock"), 0), ==, 0);
    g_assert_cmpuint(lm_key_character(LM_KEY_PAD_ACCEPT, 0), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/commands/no-row-is-empty", test_no_row_is_empty);
    g_test_add_func("/commands/typed-characters", test_typed_characters);
    return g_test_run();
}
