/* Sets that are held as the bits of an integer. */
#ifndef ODDWORD_BASE_BITS_H
#define ODDWORD_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

static inline unsigned lowest_bit(uint64_t set) {
    return (unsigned)__builtin_ctzll(set);
}

static inline unsigned bit_count(uint64_t set) {
    return (unsigned)__builtin_popcountll(set);
}

/* Declares `bit`, and runs the body for each bit of a 32-bit `set`, lowest first. */
#define FOR_EACH_BIT(bit, set)                                                                     \
    for (uint32_t bit##s_left = (set), (bit) = 0;                                                  \
         bit##s_left != 0 && ((bit) = lowest_bit(bit##s_left), true);                              \
         bit##s_left &= bit##s_left - 1)

#endif
