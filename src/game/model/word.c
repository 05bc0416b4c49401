#include "game/model/word.h"

bool owi_take_alphabet(const ow_alphabet *given, ow_alphabet *alphabet) {
    static const ow_alphabet english = {OW_LETTERS, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"};
    *alphabet = given->size == 0 ? english : *given;
    return alphabet->size >= OW_MIN_ALPHABET && alphabet->size <= OW_MAX_ALPHABET;
}

bool owi_is_word(const char *text, size_t length, const ow_alphabet *alphabet) {
    for (size_t place = 0; place < length; place++) {
        if ((size_t)(text[place] - 'A') >= alphabet->size) {
            return false;
        }
    }
    return text[length] == '\0';
}

word_code owi_encode(const char *text, size_t length) {
    word_code code = 0;
    for (size_t place = 0; place < length; place++) {
        code = code << LETTER_BITS | (unsigned)(text[place] - 'A') % (1U << LETTER_BITS);
    }
    return code << LETTER_BITS * (OW_MAX_LENGTH - length);
}

ow_word owi_decode(word_code code, size_t length) {
    ow_word word = {{0}};
    for (size_t place = 0; place < length; place++) {
        word.text[place] = (char)('A' + letter_at(code, place));
    }
    return word;
}
