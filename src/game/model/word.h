/* Letters, words and sets of guesses as machine integers. */
#ifndef ODDWORD_GAME_MODEL_WORD_H
#define ODDWORD_GAME_MODEL_WORD_H

#include <oddword/game.h>

/* Bit 0 is A. */
typedef uint32_t letter_set;
#define EVERY_LETTER ((UINT32_C(1) << OW_LETTERS) - 1)

/* One bit a guess. */
__extension__ typedef unsigned __int128 guess_mask;

/* Five bits a letter, the first letter highest, so that codes sort as words do. */
typedef uint64_t word_code;
enum { LETTER_BITS = 5 };

/* Declares `bit`, and runs the body for each bit of the 32-bit `set`, lowest first. */
#define FOR_EACH_BIT(bit, set)                                                                     \
    for (uint32_t bit##s_left = (set), (bit) = 0;                                                  \
         bit##s_left != 0 && ((bit) = lowest_bit(bit##s_left), true);                              \
         bit##s_left &= bit##s_left - 1)

static inline unsigned lowest_bit(uint64_t set) {
    return (unsigned)__builtin_ctzll(set);
}

static inline unsigned bit_count(uint64_t set) {
    return (unsigned)__builtin_popcountll(set);
}

static inline unsigned first_guess(guess_mask mask) {
    return (uint64_t)mask != 0 ? lowest_bit((uint64_t)mask)
                               : 64 + lowest_bit((uint64_t)(mask >> 64));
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

/* The word with every letter from place `length` on turned to A. */
static inline word_code prefix_of(word_code word, size_t length) {
    return word & ~(word_code)0 << (LETTER_BITS * (OW_MAX_LENGTH - length));
}

/* Whether the text is exactly `length` letters A-Z. */
bool owi_is_word(const char *text, size_t length);

/* The text's first `length` bytes are letters of either case. */
word_code owi_encode(const char *text, size_t length);

ow_word owi_decode(word_code code, size_t length);

#endif
