/* The public functions that answer a guess. */
#include "game/model/dictionary.h"

#include <oddword/play.h>

#include <string.h>

ow_answer ow_answer_to(const ow_word *guess, const ow_word *word) {
    const size_t length = strnlen(guess->text, OW_MAX_LENGTH);
    return answer_of(owi_encode(word->text, length), owi_encode(guess->text, length), length);
}

ow_status ow_referee(const ow_word *secret, const ow_word *guess, const ow_dictionary *dictionary,
                     ow_verdict *verdict) {
    static const ow_alphabet widest = {.size = OW_MAX_ALPHABET};
    const ow_alphabet *alphabet = dictionary != NULL ? &dictionary->alphabet : &widest;
    const size_t length = strnlen(secret->text, OW_MAX_LENGTH);
    if (length == 0 || !owi_is_word(secret->text, length, alphabet) ||
        !owi_is_word(guess->text, length, alphabet)) {
        return OW_INVALID;
    }
    const word_code guessed = owi_encode(guess->text, length);
    *verdict = (ow_verdict){
        .answer = ow_answer_to(guess, secret),
        .won = guessed == owi_encode(secret->text, length),
        .is_word = dictionary != NULL && ow_dictionary_has(dictionary, guess->text),
    };
    return OW_OK;
}
