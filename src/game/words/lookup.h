/* Finding a word among a dictionary's. */
#ifndef ODDWORD_GAME_WORDS_LOOKUP_H
#define ODDWORD_GAME_WORDS_LOOKUP_H

#include "game/model/dictionary.h"

#include <stdlib.h>

static inline int compare_codes(const void *a, const void *b) {
    const word_code first = *(const word_code *)a;
    const word_code second = *(const word_code *)b;
    return (first > second) - (first < second);
}

static inline bool has_word(word_set sorted, word_code word) {
    return bsearch(&word, sorted.words, sorted.count, sizeof word, compare_codes) != NULL;
}

static inline bool dictionary_has(const ow_dictionary *dictionary, word_code word, size_t length) {
    return has_word(words_of_length(dictionary, length), word);
}

#endif
