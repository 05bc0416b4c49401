#include "game/model/system.h"

/* A guess as a linear equation over GF(2), with one unknown for each letter at each position. */
typedef struct {
    letter_set terms[OW_MAX_LENGTH];
    bool odd;
} equation;

/* Independent equations. Each has a pivot term that no later one has. */
typedef struct {
    equation equations[OW_MAX_GUESSES];
    size_t pivot_place[OW_MAX_GUESSES];
    letter_set pivot_letter[OW_MAX_GUESSES];
} echelon_form;

static letter_set lowest_of(letter_set letters) {
    return letters & (~letters + 1);
}

static equation equation_of(const coded_game *game, unsigned guess) {
    equation result = {.odd = game->odd >> guess & 1};
    for (size_t place = 0; place < game->length; place++) {
        const letter_set allowed = game->allowed[place];
        const letter_set letter = allowed & 1U << letter_at(game->guesses[guess], place);
        /* A position has exactly one letter, so its first unknown is 1 plus all the others. */
        const bool is_first = letter == lowest_of(allowed);
        result.terms[place] = is_first ? allowed ^ letter : letter;
        result.odd ^= is_first;
    }
    return result;
}

/* Adds the equation to the first `rank` if it is independent of them. Otherwise, leaves it as 0 = 0
 * or 0 = 1. */
static bool extend(echelon_form *form, unsigned rank, equation *next) {
    for (unsigned i = 0; i < rank; i++) {
        if (next->terms[form->pivot_place[i]] & form->pivot_letter[i]) {
            for (size_t place = 0; place < OW_MAX_LENGTH; place++) {
                next->terms[place] ^= form->equations[i].terms[place];
            }
            next->odd ^= form->equations[i].odd;
        }
    }
    for (size_t place = 0; place < OW_MAX_LENGTH; place++) {
        if (next->terms[place] != 0) {
            form->pivot_place[rank] = place;
            form->pivot_letter[rank] = lowest_of(next->terms[place]);
            form->equations[rank] = *next;
            return true;
        }
    }
    return false;
}

static uint8_t add_class(position *at, letter_set letters) {
    const uint8_t index = (uint8_t)at->class_count++;
    at->classes[index] = (letter_class){.letters = letters};
    FOR_EACH_BIT (letter, letters) {
        at->class_of_letter[letter] = index;
        at->classes[index].weight++;
    }
    return index;
}

static void group_letters(position *at, const word_code guesses[], unsigned count) {
    letter_set unguessed = at->allowed;
    for (unsigned i = 0; i < count; i++) {
        const unsigned letter = letter_at(guesses[i], at->place);
        if (unguessed >> letter & 1) {
            unguessed ^= 1U << letter;
            add_class(at, 1U << letter);
        }
        if (at->allowed >> letter & 1) {
            at->class_of_guess[i] = at->class_of_letter[letter];
            at->classes[at->class_of_guess[i]].mask |= (guess_mask)1 << i;
            at->guessed |= (guess_mask)1 << i;
        }
    }
    at->unguessed_class = unguessed != 0 ? add_class(at, unguessed) : NO_CLASS;
}

/* A known letter is no choice to search over: its mask moves into the target. */
static void settle(position *at, guess_mask *target) {
    *target ^= at->guessed;
    at->guessed = at->classes[0].mask = 0;
    at->unguessed_class = 0;
}

bool owi_build_system(const coded_game *game, position storage[OW_MAX_LENGTH],
                      parity_system *system) {
    for (size_t place = 0; place < game->length; place++) {
        storage[place] = (position){.place = place, .allowed = game->allowed[place]};
        if (storage[place].allowed == 0) {
            return false;
        }
    }

    echelon_form form;
    word_code independent[OW_MAX_GUESSES];
    unsigned rank = 0;
    guess_mask target = 0;
    FOR_EACH_GUESS (guess, game->asked) {
        equation next = equation_of(game, guess);
        if (extend(&form, rank, &next)) {
            target |= (game->odd >> guess & 1) << rank;
            independent[rank++] = game->guesses[guess];
        } else if (next.odd) {
            return false;
        }
    }

    for (size_t place = 0; place < game->length; place++) {
        group_letters(&storage[place], independent, rank);
        if (storage[place].class_count == 1) {
            settle(&storage[place], &target);
        }
    }
    *system = (parity_system){storage, game->length, rank, target, 0};
    return true;
}

double owi_expected_boxes(const parity_system *system) {
    double even_bias = 1;
    for (size_t i = 0; i < system->length; i++) {
        const double classes = (double)system->positions[i].class_count;
        even_bias *= classes > 1 ? 1 - 2 / classes : 1;
    }
    double boxes = combinations(system->positions, system->length);
    for (unsigned guess = 0; guess < system->rank; guess++) {
        boxes *= (system->target >> guess & 1 ? 1 - even_bias : 1 + even_bias) / 2;
    }
    return boxes;
}
