#include "game/words/screen.h"

#include "game/words/lookup.h"

#include <oddword/setting.h>

#include <stdlib.h>
#include <string.h>

ow_word owi_in_latin(const ow_alphabet *alphabet, word_code word, size_t length) {
    ow_word latin = {{0}};
    for (size_t place = 0; place < length; place++) {
        latin.text[place] = alphabet->latin[letter_at(word, place)];
        if (latin.text[place] < 'A' || latin.text[place] > 'Z') {
            return (ow_word){{0}};
        }
    }
    return latin;
}

static int compare_words(const void *first, const void *second) {
    return strcmp(((const ow_word *)first)->text, ((const ow_word *)second)->text);
}

bool owi_is_offensive(const ow_alphabet *alphabet, word_code word, size_t length) {
    ow_word rotated = owi_in_latin(alphabet, word, length);
    for (char *letter = rotated.text; *letter != '\0'; letter++) {
        *letter = (char)('A' + (*letter - 'A' + 13) % OW_LETTERS);
    }
    return bsearch(&rotated, owi_offensive_words, owi_offensive_word_count, sizeof rotated,
                   compare_words) != NULL;
}

bool owi_is_screened(const ow_dictionary *screen, word_code word, size_t length) {
    return screen != NULL && dictionary_has(screen, word, length);
}

bool ow_is_offensive(const ow_alphabet *alphabet, const ow_word *word) {
    const size_t length = strnlen(word->text, OW_MAX_LENGTH);
    ow_alphabet taken;
    return owi_take_alphabet(alphabet, &taken) && owi_is_word(word->text, length, &taken) &&
           owi_is_offensive(&taken, owi_encode(word->text, length), length);
}
