/* The nearest spelling of a word, for the suggestions in diagnostics. */
#include "base/lm-diagnostics.h"

#include <string.h>

enum {
    MAX_WORD_BYTES = 96,
    MAX_DISTANCE = 6
};

static bool same_letter(char a, char b)
{
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

/* Insertions, deletions, changes and swaps of neighbours, whatever the letter case. Gives up at `limit`. */
static guint edit_distance(const char *a, guint a_length, const char *b, guint b_length, guint limit)
{
    guint rows[3][MAX_WORD_BYTES + 1];
    for (guint j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (guint i = 1; i <= a_length; i++) {
        guint *row = rows[i % 3];
        const guint *above = rows[(i + 2) % 3];
        guint least = row[0] = i;
        for (guint j = 1; j <= b_length; j++) {
            guint cost = above[j - 1] + !same_letter(a[i - 1], b[j - 1]);
            cost = MIN(cost, MIN(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                cost = MIN(cost, rows[(i + 1) % 3][j - 2] + 1);
            row[j] = cost;
            least = MIN(least, cost);
        }
        if (least >= limit)
            return limit;
    }
    return rows[a_length % 3][b_length];
}

LmSpeller lm_speller_start(const char *word)
{
    gsize length = strlen(word);
    guint tolerance = MIN((guint)(length + 1) / 3, MAX_DISTANCE);
    return (LmSpeller){
        .word = word, .length = length, .distance = length > MAX_WORD_BYTES ? 0 : tolerance + 1};
}

bool lm_speller_offer(LmSpeller *speller, const char *choice)
{
    gsize length = strlen(choice);
    gsize gap = MAX(length, speller->length) - MIN(length, speller->length);
    if (length > MAX_WORD_BYTES || gap >= speller->distance)
        return false;
    guint distance = edit_distance(speller->word, speller->length, choice, length, speller->distance);
    if (distance >= speller->distance)
        return false;
    speller->nearest = choice;
    speller->distance = distance;
    return true;
}

void lm_speller_offer_all(LmSpeller *speller, const char *const *choices)
{
    for (; *choices; choices++)
        lm_speller_offer(speller, *choices);
}

const char *lm_nearest_spelling(const char *word, const char *const *choices)
{
    LmSpeller speller = lm_speller_start(word);
    lm_speller_offer_all(&speller, choices);
    return speller.nearest;
}
