#include "game/words/lookup.h"

bool ow_dictionary_has(const ow_dictionary *dictionary, const char *word) {
    const size_t length = strnlen(word, OW_MAX_LENGTH);
    return length > 0 && owi_is_word(word, length, &dictionary->alphabet) &&
           dictionary_has(dictionary, owi_encode(word, length), length);
}
