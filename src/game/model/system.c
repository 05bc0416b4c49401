#include "game/model/system.h"

#include "game/model/elimination.h"

#include <string.h>

static uint8_t add_class(position *at, letter_set letters) {
    const uint8_t index = (uint8_t)at->class_count++;
    at->classes[index] =
        (letter_class){.least = letter_code(at->place, lowest_bit(letters)), .letters = letters};
    FOR_EACH_BIT (letter, letters) {
        at->class_of_letter[letter] = index;
        at->classes[index].weight++;
    }
    return index;
}

static void group_letters(position *at, const word_code guesses[], unsigned count) {
    at->class_count = 0;
    at->classes[NO_CLASS] = (letter_class){0};
    memset(at->class_of_letter, NO_CLASS, sizeof at->class_of_letter);
    letter_set unguessed = at->allowed;
    guess_mask bit = 1;
    for (unsigned i = 0; i < count; i++, bit <<= 1) {
        const unsigned letter = letter_at(guesses[i], at->place);
        if (has_letter(unguessed, letter)) {
            unguessed ^= 1U << letter;
            add_class(at, 1U << letter);
        }
        at->class_of_guess[i] = at->class_of_letter[letter];
        at->classes[at->class_of_guess[i]].mask |= bit;
    }
    at->classes[NO_CLASS].mask = 0; /* it took the letters that are not allowed */
    at->unguessed_class = unguessed != 0 ? add_class(at, unguessed) : NO_CLASS;
}

/* A known letter is no choice to search over: its mask moves into the target. */
static void fold_known_letter(position *at, guess_mask *target) {
    *target ^= at->classes[0].mask;
    at->classes[0].mask = 0;
    memset(at->class_of_guess, NO_CLASS, sizeof at->class_of_guess);
    at->unguessed_class = 0;
}

static void build(const coded_game *game, guess_mask kept, position storage[OW_MAX_LENGTH],
                  parity_system *system) {
    word_code guesses[OW_MAX_GUESSES];
    unsigned rank = 0;
    guess_mask target = 0;
    FOR_EACH_GUESS (guess, kept) {
        target |= (game->odd >> guess & 1) << rank;
        guesses[rank++] = game->guesses[guess];
    }
    *system = (parity_system){storage, game->length, rank, target, 0};
    for (size_t place = 0; place < game->length; place++) {
        storage[place].place = place;
        storage[place].allowed = game->allowed[place];
        group_letters(&storage[place], guesses, rank);
        if (storage[place].class_count == 1) {
            fold_known_letter(&storage[place], &system->target);
        }
    }
}

bool owi_build_system(const coded_game *game, position storage[OW_MAX_LENGTH],
                      parity_system *system) {
    guess_mask independent = 0;
    if (!allows_a_word(game) || !owi_find_independent(game, &independent)) {
        return false;
    }
    build(game, independent, storage, system);
    return true;
}

void owi_build_whole_system(const coded_game *game, position storage[OW_MAX_LENGTH],
                            parity_system *system) {
    build(game, game->asked, storage, system);
}

static double power(double base, unsigned exponent) {
    double result = 1;
    for (; exponent > 0; exponent /= 2) {
        result *= exponent % 2 == 1 ? base : 1;
        base *= base;
    }
    return result;
}

double owi_expected_boxes(const parity_system *system) {
    double even_bias = 1;
    for (size_t i = 0; i < system->length; i++) {
        const double classes = (double)system->positions[i].class_count;
        even_bias *= classes > 1 ? 1 - 2 / classes : 1;
    }
    const unsigned odd = guess_count(system->target);
    return combinations(system->positions, system->length) * power((1 - even_bias) / 2, odd) *
           power((1 + even_bias) / 2, system->rank - odd);
}
