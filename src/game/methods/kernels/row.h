/* A row of bytes, one for each class of a position, and what the search does with rows. */
#ifndef ODDWORD_GAME_METHODS_KERNELS_ROW_H
#define ODDWORD_GAME_METHODS_KERNELS_ROW_H

#include "game/methods/kernels/vector.h"
#include "game/model/system.h"

#include <string.h>

/* A row fills one AVX2 register, so AVX-512 has nothing wider to offer. */
#ifdef X86
enum { PART_SIZE = 32 };
#else
enum { PART_SIZE = 16 };
#endif
enum { ROW_SIZE = 32, PARTS = ROW_SIZE / PART_SIZE };
_Static_assert((int)OW_MAX_ALPHABET <= ROW_SIZE, "a row has a byte for each class");

typedef uint8_t row_part __attribute__((vector_size(PART_SIZE)));

typedef union {
    row_part parts[PARTS];
    uint8_t at[ROW_SIZE];
} row;

/* Bit n stands for class n. */
typedef uint32_t class_set;

static ALWAYS_INLINE void add_row(row *sum, const row *term) {
    UNROLLED
    for (size_t part = 0; part < PARTS; part++) {
        sum->parts[part] += term->parts[part];
    }
}

/* Sets to 0 each byte whose counterpart in `tested` is below `least`. */
static ALWAYS_INLINE void clear_where_below(row *bytes, const row *tested, uint8_t least) {
    UNROLLED
    for (size_t part = 0; part < PARTS; part++) {
        bytes->parts[part] &= (row_part)(tested->parts[part] >= least);
    }
}

static ALWAYS_INLINE int largest_of(const row *bytes) {
#ifdef X86
    /* The one instruction that looks across lanes finds the least of eight 16-bit numbers. */
    const __m256i inverse = (__m256i)~bytes->parts[0];
    const __m128i least =
        _mm_min_epu8(_mm256_castsi256_si128(inverse), _mm256_extracti128_si256(inverse, 1));
    return UINT8_MAX - (uint8_t)_mm_cvtsi128_si32(
                           _mm_minpos_epu16(_mm_min_epu8(least, _mm_srli_epi16(least, 8))));
#else
    row_part larger;
    for (size_t i = 0; i < PART_SIZE; i++) {
        larger[i] = MAX(bytes->parts[0][i], bytes->parts[1][i]);
    }
    uint8_t largest = 0;
    for (size_t i = 0; i < PART_SIZE; i++) {
        largest = MAX(largest, larger[i]);
    }
    return largest;
#endif
}

static ALWAYS_INLINE class_set classes_with(const row *bytes, int value) {
#ifdef X86
    return (class_set)_mm256_movemask_epi8((__m256i)(bytes->parts[0] == (uint8_t)value));
#else
    static const row_part bits = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    class_set found = 0;
    UNROLLED
    for (size_t part = 0; part < PARTS; part++) {
        const row_part marked = (row_part)(bytes->parts[part] == (uint8_t)value) & bits;
        uint64_t eights[2];
        memcpy(eights, &marked, sizeof eights);
        /* The product's top byte is the sum of the eight. */
        found |= (class_set)(eights[0] * 0x0101010101010101U >> 56 |
                             eights[1] * 0x0101010101010101U >> 56 << 8)
                 << (PART_SIZE * part);
    }
    return found;
#endif
}

#endif
