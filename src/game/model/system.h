/* A game as a system of parity equations, which is all that the solving methods see.
 *
 * A letter's mask at a position is the set of guesses that have it there. XORed along a match, the
 * masks give the target: the set of guesses answered "odd". */
#ifndef ODDWORD_GAME_MODEL_SYSTEM_H
#define ODDWORD_GAME_MODEL_SYSTEM_H

#include "game/model/game.h"

/* The letters of one position that have the same mask. */
typedef struct {
    guess_mask mask;
    word_code least; /* its first letter, in its place */
    letter_set letters;
    int32_t weight; /* what the class multiplies a count by: normally, its number of letters */
} letter_class;

enum { NO_CLASS = OW_MAX_ALPHABET };

/* A guess has one letter at a position, so the masks of a position's classes are disjoint. */
typedef struct {
    letter_class classes[NO_CLASS + 1]; /* the last has the mask 0, and weighs 0 */
    size_t class_count;
    size_t place;                             /* in the word */
    letter_set allowed;                       /* the union of the classes' letters */
    uint8_t class_of_letter[OW_MAX_ALPHABET]; /* NO_CLASS for one that is not allowed */
    uint8_t class_of_guess[OW_MAX_GUESSES];   /* that of its letter */
    uint8_t unguessed_class;                  /* the class whose mask is 0, or NO_CLASS */
} position;

/* A cheap view of the words that begin with `prefix`; `positions` are the ones that follow it. */
typedef struct {
    const position *positions;
    size_t length; /* at least 1 */
    unsigned rank; /* masks use this many bits */
    guess_mask target;
    word_code prefix;
} parity_system;

/* Bit i stands for the system's position i. */
typedef uint32_t position_set;

/* Builds the system of a game, without the guesses whose answers follow from the others.
 * False when that alone shows that nothing matches. The system points into `storage`. */
bool owi_build_system(const coded_game *game, position storage[OW_MAX_LENGTH],
                      parity_system *system);

/* The same with every guess kept, for a game whose pattern allows a word. */
void owi_build_whole_system(const coded_game *game, position storage[OW_MAX_LENGTH],
                            parity_system *system);

/* How many choices of a class at each position match, were the guesses' parities independent. */
double owi_expected_boxes(const parity_system *system);

static inline const letter_class *class_in_word(const position *at, word_code word) {
    return &at->classes[at->class_of_letter[letter_at(word, at->place)]];
}

/* The index of the only class that can have this mask, though it may have another. */
static inline unsigned class_for(const position *at, guess_mask mask) {
    return mask != 0 ? at->class_of_guess[first_guess(mask)] : at->unguessed_class;
}

static inline bool allows(const position *at, word_code word) {
    return at->allowed >> letter_at(word, at->place) & 1;
}

/* Fixes the system's first `count` positions, but not all, to the allowed letters of `word`. */
static inline parity_system narrowed(parity_system system, word_code word, size_t count) {
    for (size_t i = 0; i < count; i++) {
        system.target ^= class_in_word(&system.positions[i], word)->mask;
    }
    system.positions += count;
    system.length -= count;
    system.prefix = prefix_of(word, system.positions->place);
    return system;
}

/* 2^rank, near enough for estimates. */
static inline double mask_count(const parity_system *system) {
    return (double)(UINT64_C(1) << (system->rank < 63 ? system->rank : 63));
}

/* The number of ways to choose a class at each of `count` positions. */
static inline double combinations(const position positions[], size_t count) {
    double product = 1;
    for (size_t i = 0; i < count; i++) {
        product *= (double)positions[i].class_count;
    }
    return product;
}

#endif
