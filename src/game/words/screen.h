/* Keeps the words of offensive.txt, and those that a caller screens, out of hints, secrets and
 * clues. */
#ifndef ODDWORD_GAME_WORDS_SCREEN_H
#define ODDWORD_GAME_WORDS_SCREEN_H

#include "game/model/word.h"

/* In ROT13, and sorted so. cmake/Dictionary.cmake writes them. */
extern const ow_word owi_offensive_words[];
extern const size_t owi_offensive_word_count;

/* What an English reader would take the word for: empty if one of its letters is not Latin. */
ow_word owi_in_latin(const ow_alphabet *alphabet, word_code word, size_t length);

bool owi_is_offensive(const ow_alphabet *alphabet, word_code word, size_t length);

/* `screen` may be NULL. */
bool owi_is_screened(const ow_dictionary *screen, word_code word, size_t length);

#endif
