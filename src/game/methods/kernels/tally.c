/* Tries many guesses on a block of words. The words that answer a guess "odd" are the XOR of one
 * bitmap for each of its letters. */
#include "game/methods/kernel.h"
#include "game/methods/kernels/vector.h"

enum { VECTORS = BLOCK_WORDS / VECTOR_BITS };

_Static_assert(BLOCK_WORDS / 8 <= UINT8_MAX, "the counts of all lanes add up within a byte");

/* Replaces each byte with the number of its bits. */
static ALWAYS_INLINE vector_u64 bits_by_byte(vector_u64 bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU;
}

static ALWAYS_INLINE int32_t count_bits(const vector_u64 bitmap[VECTORS]) {
    vector_u64 by_lane = {0};
    UNROLLED
    for (size_t i = 0; i < VECTORS; i++) {
        by_lane += bits_by_byte(bitmap[i]);
    }
    uint64_t bytes = 0;
    UNROLLED
    for (size_t lane = 0; lane < LANES_64; lane++) {
        bytes += by_lane[lane];
    }
    const uint64_t pairs = (bytes & 0x00FF00FF00FF00FFU) + (bytes >> 8 & 0x00FF00FF00FF00FFU);
    return (int32_t)(pairs * 0x0001000100010001U >> 48);
}

tally_function KERNEL_FUNCTION(owi_tally);

void KERNEL_FUNCTION(owi_tally)(const word_block *block, int32_t weight, word_set guesses,
                                int32_t totals[]) {
    for (size_t guess = 0; guess < guesses.count; guess++) {
        vector_u64 odd[VECTORS] = {{0}};
        for (size_t place = 0; place < guesses.length; place++) {
            const vector_u64 *having =
                (const vector_u64 *)block->having[place][letter_at(guesses.words[guess], place)];
            UNROLLED
            for (size_t i = 0; i < VECTORS; i++) {
                odd[i] ^= having[i];
            }
        }
        totals[guess] += weight * count_bits(odd);
    }
}
