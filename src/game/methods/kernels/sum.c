/* The character sum (a Walsh-Hadamard transform at one point). With u running over all masks,
 *
 *     count = 2^-rank * SUM_u  sign(u, target) * PRODUCT_position  F(u),
 *     F(u)  = SUM_class  weight * sign(u, mask),      sign(u, m) = (-1)^popcount(u & m).
 *
 * The target's sign is one more factor F, of a position with a single class.
 *
 * The bits of u fall in three groups: the lowest pick a vector lane, the next a row of a small
 * table, and the rest a block. Blocks are walked in Gray-code order. A step flips one guess, which
 * changes the sign of one class at each position, so no factor is ever computed afresh. */
#include "game/methods/kernel.h"
#include "game/methods/kernels/vector.h"

#include <stdlib.h>
#include <string.h>

enum {
    LANE_BITS = VECTOR_BITS == 512   ? 5
                : VECTOR_BITS == 256 ? 4
                                     : 3,
    ROW_BITS = 5,
    ROWS = 1 << ROW_BITS,
    BLOCK_SHIFT = LANE_BITS + ROW_BITS,
    BLOCK_WORK = VECTOR_BITS == 128 ? 750 : 200,
    /* Three factors fit 16 bits; the target's, which is 1 or -1, fits beside them. */
    GROUP = 3,
    GROUPS = OW_MAX_LENGTH / GROUP,
    TARGET = OW_MAX_LENGTH,
    FACTORS,
};

/* A factor is at most its position's number of letters. When that is even, so is the factor, and it
 * is kept halved. */
enum { MAX_FACTOR = (OW_MAX_ALPHABET - 1) | 1 };
_Static_assert(MAX_FACTOR *MAX_FACTOR *MAX_FACTOR <= INT16_MAX, "a group's product fits a lane");
_Static_assert(GROUPS == 4 && GROUPS * GROUP == OW_MAX_LENGTH, "add_products takes every position");
_Static_assert((GROUPS - 1) * GROUP == SHORT_SUM_LENGTH, "a short word saves one group");
_Static_assert(CODE_BITS + MAX_SUM_RANK < 127, "the whole sum fits a wide_sum");

__extension__ typedef __int128 wide_sum;

/* Within a block, F is base + rows[row ^ twist]. A class with a row bit is part of `rows`, and
 * changes sign when that bit of the index does. Any other class is part of `base`. */
typedef struct {
    vector_i16 rows[FACTORS][ROWS];
    vector_i16 base[FACTORS];
    size_t twist[FACTORS];
    /* What a class adds to `base` when next it flips; the last entry stands for no class. */
    vector_i16 base_step[FACTORS][OW_MAX_ALPHABET + 1];
    uint8_t twist_step[FACTORS][OW_MAX_ALPHABET + 1];
    uint8_t class_of_guess[MAX_SUM_RANK][FACTORS];
    unsigned halvings;
    double largest_term;
} factor_tables;

static int16_t sign_of(uint64_t bits) {
    return __builtin_parityll(bits) ? -1 : 1;
}

static vector_i16 lane_signs(uint64_t mask) {
    vector_i16 lane;
    for (int i = 0; i < LANES_16; i++) {
        lane[i] = (int16_t)i;
    }
    vector_i16 odd = lane & (int16_t)(mask % LANES_16);
    odd ^= odd >> 4;
    odd ^= odd >> 2;
    odd ^= odd >> 1;
    return 1 - (odd & 1) * 2;
}

static void prepare_factor(factor_tables *tables, size_t factor, const letter_class classes[],
                           size_t class_count, unsigned rank) {
    memset(tables->rows[factor], 0, sizeof tables->rows[factor]);
    memset(tables->twist_step[factor], 0, sizeof tables->twist_step[factor]);
    tables->base[factor] = tables->base_step[factor][OW_MAX_ALPHABET] = (vector_i16){0};
    tables->twist[factor] = 0;
    for (unsigned guess = 0; guess < rank; guess++) {
        tables->class_of_guess[guess][factor] = OW_MAX_ALPHABET;
    }

    int letters = 0;
    for (size_t index = 0; index < class_count; index++) {
        letters += abs(classes[index].weight);
    }
    const int halving = letters % 2 == 0;
    tables->halvings += (unsigned)halving;
    tables->largest_term *= MAX(letters >> halving, 1);

    for (size_t index = 0; index < class_count; index++) {
        const uint64_t mask = (uint64_t)classes[index].mask;
        const vector_i16 term = lane_signs(mask) * (int16_t)classes[index].weight;
        const uint64_t row_bits = (mask >> LANE_BITS) % ROWS;
        if (row_bits == 0) {
            tables->base[factor] += term;
            tables->base_step[factor][index] = term * -2 >> halving;
        } else {
            for (uint64_t row = 0; row < ROWS; row++) {
                tables->rows[factor][row] += term * sign_of(row & row_bits);
            }
            tables->base_step[factor][index] = (vector_i16){0};
            tables->twist_step[factor][index] = (uint8_t)(1U << lowest_bit(row_bits));
        }
        for (uint64_t guesses = mask; guesses != 0; guesses &= guesses - 1) {
            tables->class_of_guess[lowest_bit(guesses)][factor] = (uint8_t)index;
        }
    }
    /* The two parts of an even factor may both be odd: one rounds up, and the other down. */
    tables->base[factor] = (tables->base[factor] + (int16_t)halving) >> halving;
    for (size_t row = 0; row < ROWS; row++) {
        tables->rows[factor][row] >>= halving;
    }
}

static ALWAYS_INLINE void step_factor(factor_tables *tables, size_t factor, unsigned guess) {
    const uint8_t index = tables->class_of_guess[guess][factor];
    const vector_i16 step = tables->base_step[factor][index];
    tables->base[factor] += step;
    tables->base_step[factor][index] = -step;
    tables->twist[factor] ^= tables->twist_step[factor][index] * sizeof(vector_i16);
}

/* `row` and the twists are byte offsets, which saves a shift for each factor. */
static ALWAYS_INLINE vector_i16 factor_at(const factor_tables *tables, size_t factor, size_t row) {
    const char *rows = (const char *)tables->rows[factor];
    return tables->base[factor] + *(const vector_i16 *)(rows + (row ^ tables->twist[factor]));
}

static ALWAYS_INLINE wide_sum sum_rows(const factor_tables *tables, size_t groups, size_t first,
                                       size_t count) {
    vector_i64 sums[2] = {{0}, {0}};
    for (size_t row = first * sizeof(vector_i16); row < (first + count) * sizeof(vector_i16);
         row += sizeof(vector_i16)) {
        const vector_i16 one = (vector_i16){0} + 1;
        vector_i16 products[GROUPS] = {one, one, one, factor_at(tables, TARGET, row)};
        UNROLLED
        for (size_t factor = 0; factor < groups * GROUP; factor++) {
            products[factor / GROUP] *= factor_at(tables, factor, row);
        }
        add_products(sums, products[0], products[1], products[2], products[3]);
    }
    wide_sum total = 0;
    for (size_t lane = 0; lane < LANES_64; lane++) {
        total += (wide_sum)sums[0][lane] + sums[1][lane];
    }
    return total;
}

/* Inlined with a constant `groups`, so that the factors live in registers. */
static ALWAYS_INLINE ow_status sum_blocks(factor_tables *tables, size_t groups, unsigned rank,
                                          work_meter *meter, int64_t *count) {
    const uint64_t blocks = UINT64_C(1) << (rank - BLOCK_SHIFT);
    /* Each row adds two terms to a 64-bit lane. */
    size_t rows_at_once = ROWS;
    while (2 * (double)rows_at_once * tables->largest_term >= 0x1p63) {
        rows_at_once /= 2;
    }
    wide_sum total = 0;
    for (uint64_t block = 1;; block++) {
        for (size_t row = 0; row < ROWS; row += rows_at_once) {
            total += sum_rows(tables, groups, row, rows_at_once);
        }
        if (block == blocks) {
            *count = (int64_t)(total * (1 << tables->halvings) >> rank);
            return OW_OK;
        }
        if (!keep_working(meter, BLOCK_WORK)) {
            return OW_STOPPED;
        }
        const unsigned guess = BLOCK_SHIFT + lowest_bit(block);
        step_factor(tables, TARGET, guess);
        UNROLLED
        for (size_t factor = 0; factor < groups * GROUP; factor++) {
            step_factor(tables, factor, guess);
        }
    }
}

sum_function KERNEL_FUNCTION(owi_sum);

ow_status KERNEL_FUNCTION(owi_sum)(const parity_system *system, work_meter *meter, int64_t *count) {
    /* Padding changes nothing: an unused bit doubles both the sum and its divisor. */
    const unsigned rank = MAX(system->rank, (unsigned)BLOCK_SHIFT);
    const size_t groups = system->length <= SHORT_SUM_LENGTH ? GROUPS - 1 : GROUPS;

    factor_tables tables;
    tables.halvings = 0;
    tables.largest_term = 1;
    prepare_factor(&tables, TARGET, &(letter_class){.mask = system->target, .weight = 1}, 1, rank);
    for (size_t i = 0; i < groups * GROUP; i++) {
        if (i < system->length) {
            const position *at = &system->positions[i];
            prepare_factor(&tables, i, at->classes, at->class_count, rank);
        } else {
            prepare_factor(&tables, i, &(letter_class){.weight = 1}, 1, rank);
        }
    }
    return groups == GROUPS ? sum_blocks(&tables, GROUPS, rank, meter, count)
                            : sum_blocks(&tables, GROUPS - 1, rank, meter, count);
}
