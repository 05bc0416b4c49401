#include "game/model/word.h"

#include "base/text.h"

bool owi_is_word(const char *text, size_t length) {
    for (size_t place = 0; place < length; place++) {
        if (text[place] < 'A' || text[place] > 'Z') {
            return false;
        }
    }
    return text[length] == '\0';
}

word_code owi_encode(const char *text, size_t length) {
    word_code code = 0;
    for (size_t place = 0; place < length; place++) {
        code |= letter_code(place, (unsigned)(upper_case(text[place]) - 'A'));
    }
    return code;
}

ow_word owi_decode(word_code code, size_t length) {
    ow_word word = {{0}};
    for (size_t place = 0; place < length; place++) {
        word.text[place] = (char)('A' + letter_at(code, place));
    }
    return word;
}
