#include "game/setting/census.h"

#include "game/model/dictionary.h"
#include "game/words/lookup.h"

#include <oddword/setting.h>

letter_census owi_take_census(const ow_dictionary *dictionary, size_t length) {
    letter_census census = {.alphabet = &dictionary->alphabet,
                            .pool = words_of_length(dictionary, length)};
    for (size_t i = 0; i < census.pool.count; i++) {
        for (size_t place = 0; place < length; place++) {
            const letter_set letter = 1U << letter_at(census.pool.words[i], place);
            census.twice[place] |= census.once[place] & letter;
            census.once[place] |= letter;
        }
    }
    return census;
}

/* Letters that no clue has at a place look the same. So some clue must have the solution's letter,
 * or else every other letter must have a clue. */
bool owi_is_hopeless(const letter_census *census, word_code solution) {
    const ow_alphabet *alphabet = census->alphabet;
    for (size_t place = 0; place < census->pool.length; place++) {
        const unsigned letter = letter_at(solution, place);
        const bool by_own =
            has_letter(census->twice[place], letter) ||
            (has_letter(census->once[place], letter) && !has_word(census->pool, solution));
        const bool by_others = alphabet->size <= OW_MAX_CLUES + 1 &&
                               (census->once[place] | 1U << letter) == every_letter(alphabet);
        if (!by_own && !by_others) {
            return true;
        }
    }
    return false;
}
