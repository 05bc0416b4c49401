/* Letters, words and sets of guesses as machine integers. */
#ifndef ODDWORD_GAME_MODEL_WORD_H
#define ODDWORD_GAME_MODEL_WORD_H

#include "base/bits.h"

#include <oddword/alphabet.h>
#include <oddword/game.h>

#include <limits.h>

/* Bit n stands for letter number n. */
typedef uint32_t letter_set;
_Static_assert(OW_MAX_ALPHABET <= CHAR_BIT * sizeof(letter_set), "a set has a bit for each letter");

/* Bit i stands for guess number i. */
__extension__ typedef unsigned __int128 guess_mask;
_Static_assert(OW_MAX_GUESSES <= CHAR_BIT * sizeof(guess_mask), "a mask has a bit for each guess");

/* Five bits a letter, the first letter highest, so that codes sort as words do. */
typedef uint64_t word_code;
enum { LETTER_BITS = 5, CODE_BITS = LETTER_BITS * OW_MAX_LENGTH };
_Static_assert(OW_MAX_ALPHABET <= 1 << LETTER_BITS, "a letter fits its bits");
_Static_assert(CODE_BITS < 63, "a code fits, as does the one after the last, and any count");

/* Words of one length. */
typedef struct {
    const word_code *words;
    size_t count;
    size_t length;
} word_set;

/* Whether an ordered set has the word, for words that are asked in order: `*passed` starts at 0. */
static inline bool has_next_word(word_set ordered, word_code word, size_t *passed) {
    while (*passed < ordered.count && ordered.words[*passed] < word) {
        ++*passed;
    }
    return *passed < ordered.count && ordered.words[*passed] == word;
}

/* As FOR_EACH_BIT, for a guess_mask. */
#define FOR_EACH_GUESS(bit, set)                                                                   \
    for (guess_mask bit##s_left = (set); bit##s_left != 0; bit##s_left = 0)                        \
        for (unsigned(bit) = 0; bit##s_left != 0 && ((bit) = first_guess(bit##s_left), true);      \
             bit##s_left &= bit##s_left - 1)

static inline guess_mask guess_bit(unsigned guess) {
    return (guess_mask)1 << guess;
}

static inline unsigned first_guess(guess_mask mask) {
    return (uint64_t)mask != 0 ? lowest_bit((uint64_t)mask)
                               : 64 + lowest_bit((uint64_t)(mask >> 64));
}

static inline unsigned guess_count(guess_mask mask) {
    return bit_count((uint64_t)mask) + bit_count((uint64_t)(mask >> 64));
}

static inline bool is_odd_sized(guess_mask mask) {
    return __builtin_parityll((uint64_t)mask ^ (uint64_t)(mask >> 64));
}

static inline letter_set every_letter(const ow_alphabet *alphabet) {
    return (letter_set)((UINT64_C(1) << alphabet->size) - 1);
}

static inline bool has_letter(letter_set letters, unsigned letter) {
    return letters >> letter & 1;
}

static inline unsigned shift_of(size_t place) {
    return LETTER_BITS * (unsigned)(OW_MAX_LENGTH - 1 - place);
}

static inline word_code letter_code(size_t place, unsigned letter) {
    return (word_code)letter << shift_of(place);
}

static inline unsigned letter_at(word_code word, size_t place) {
    return (unsigned)(word >> shift_of(place)) & ((1U << LETTER_BITS) - 1);
}

/* The word with every letter from place `length` on turned to the alphabet's first. */
static inline word_code prefix_of(word_code word, size_t length) {
    return word & ~(word_code)0 << (LETTER_BITS * (OW_MAX_LENGTH - length));
}

static inline void add_letters_of(letter_set letters[], word_code word, size_t length) {
    for (size_t place = 0; place < length; place++) {
        letters[place] |= 1U << letter_at(word, place);
    }
}

/* How the word answers the guess. */
static inline ow_answer answer_of(word_code word, word_code guess, size_t length) {
    bool odd = false;
    for (size_t place = 0; place < length; place++) {
        odd ^= letter_at(word, place) == letter_at(guess, place);
    }
    return odd ? OW_ODD : OW_EVEN;
}

/* Copies a caller's alphabet, spelling A-Z out. False when its size is out of range. */
bool owi_take_alphabet(const ow_alphabet *given, ow_alphabet *alphabet);

/* Whether the text is exactly `length` letters of the alphabet, written as alphabet.h says. */
bool owi_is_word(const char *text, size_t length, const ow_alphabet *alphabet);

/* Reads the first `length` bytes. Lower-case a-z give the same code as A-Z. */
word_code owi_encode(const char *text, size_t length);

ow_word owi_decode(word_code code, size_t length);

#endif
