/* What an ow_dictionary holds. */
#ifndef ODDWORD_GAME_MODEL_DICTIONARY_H
#define ODDWORD_GAME_MODEL_DICTIONARY_H

#include "game/model/word.h"

#include <string.h>

struct ow_dictionary {
    ow_alphabet alphabet;
    size_t end[OW_MAX_LENGTH + 1]; /* by length: where those words end */
    word_code words[];             /* by length, then alphabetically */
};

static inline word_set words_of_length(const ow_dictionary *dictionary, size_t length) {
    const size_t start = dictionary->end[length - 1];
    return (word_set){dictionary->words + start, dictionary->end[length] - start, length};
}

/* True for no list too. */
static inline bool is_in_alphabet(const ow_dictionary *list, const ow_alphabet *alphabet) {
    return list == NULL || (list->alphabet.size == alphabet->size &&
                            memcmp(list->alphabet.latin, alphabet->latin, alphabet->size) == 0);
}

#endif
