/* English plurals in -S make poor secrets: their last letter is a giveaway. */
#ifndef ODDWORD_GAME_WORDS_PLURAL_H
#define ODDWORD_GAME_WORDS_PLURAL_H

#include <oddword/game.h>

/* Whether a word in A-Z is one of the list `english`, and a plural. A verb's form in -S looks the
 * same, and counts as one. */
bool owi_is_plural(const ow_dictionary *english, const ow_word *word);

#endif
