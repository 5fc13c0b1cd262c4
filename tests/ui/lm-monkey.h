/* The monkey's hands: they use whatever widget is on screen, so a new pane needs nothing here. */
#pragma once

#include "ui/window/lm-window.h"

typedef struct {
    LmWindow *window;
    GRand *rand;
} LmMonkey;

guint lm_monkey_below(LmMonkey *monkey, guint limit);
bool lm_monkey_chance(LmMonkey *monkey, guint percent);
const char *lm_monkey_choose(LmMonkey *monkey, const char *const *choices);
/* For sorting an array of strings. */
int lm_monkey_compare_names(const void *a, const void *b);

/* The text with one line dropped, doubled, moved or spoiled. */
char *lm_monkey_edit_text(LmMonkey *monkey, const char *text);
void lm_monkey_edit_buffer(LmMonkey *monkey, GtkTextBuffer *buffer);
void lm_monkey_use_widget(LmMonkey *monkey);
/* Answers each question at random, and closes every other window. */
void lm_monkey_answer_dialogs(LmMonkey *monkey);
void lm_monkey_close_popovers(LmMonkey *monkey);
