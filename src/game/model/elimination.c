#include "game/model/elimination.h"

#include "base/common.h"

#include <string.h>

/* A sum of guesses as a linear equation over GF(2), with one unknown for each letter at each
 * position. */
typedef struct {
    letter_set terms[OW_MAX_LENGTH];
    guess_mask guesses;
} equation;

/* Independent equations, each filed under its first term. */
typedef struct {
    equation equations[OW_MAX_GUESSES];
    size_t rank;
    letter_set filed[OW_MAX_LENGTH];
    uint8_t index_of[OW_MAX_LENGTH][OW_MAX_ALPHABET];
} echelon_form;

/* Reverses the guess's bit of `*odd` if the equation's right side differs from its answer. */
static equation equation_of(const coded_game *game, unsigned guess, guess_mask *odd) {
    equation result = {.guesses = guess_bit(guess)};
    bool reversed = false;
    for (size_t place = 0; place < MIN(game->length, OW_MAX_LENGTH); place++) {
        const letter_set allowed = game->allowed[place];
        const letter_set letter = allowed & 1U << letter_at(game->guesses[guess], place);
        /* A position has exactly one letter, so its first unknown is 1 plus all the others. */
        const bool is_first = letter == (allowed & (~allowed + 1));
        result.terms[place] = is_first ? allowed ^ letter : letter;
        reversed ^= is_first;
    }
    *odd ^= reversed ? result.guesses : 0;
    return result;
}

/* Files the equation if it is independent. Otherwise, leaves it with no terms. */
static bool extend(echelon_form *form, size_t length, equation *next) {
    for (size_t place = 0; place < length; place++) {
        for (letter_set known; (known = next->terms[place] & form->filed[place]) != 0;) {
            const equation *filed = &form->equations[form->index_of[place][lowest_bit(known)]];
            for (size_t i = 0; i < OW_MAX_LENGTH; i++) {
                next->terms[i] ^= filed->terms[i];
            }
            next->guesses ^= filed->guesses;
        }
        if (next->terms[place] != 0) {
            const unsigned letter = lowest_bit(next->terms[place]);
            form->filed[place] |= 1U << letter;
            form->index_of[place][letter] = (uint8_t)form->rank;
            form->equations[form->rank++] = *next;
            return true;
        }
    }
    return false;
}

elimination owi_eliminate(const coded_game *game) {
    echelon_form form;
    form.rank = 0;
    memset(form.filed, 0, sizeof form.filed);
    guess_mask odd = game->odd;
    elimination result = {.suspects = game->asked};
    FOR_EACH_GUESS (guess, game->asked) {
        equation next = equation_of(game, guess, &odd);
        if (extend(&form, game->length, &next)) {
            result.independent |= guess_bit(guess);
        } else if (!is_odd_sized(next.guesses & odd)) {
            result.suspects &= ~next.guesses;
        } else {
            result.suspects &= next.guesses;
            result.contradiction = result.contradiction != 0 ? result.contradiction : next.guesses;
        }
        if (result.contradiction != 0 && result.suspects == 0) {
            break;
        }
    }
    return result;
}
