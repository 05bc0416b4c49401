/* XORs every member of a set of masks with each class's mask. The set is a bitmap, so a mask's high
 * bits change which vector is read, and each low bit swaps neighbouring runs of bits within it.
 * A position's masks are disjoint, so each kind of swap is needed for one class at most. */
#include "game/methods/kernel.h"
#include "game/methods/kernels/vector.h"

/* A tile of vectors stays in registers while all the classes are gathered into it. */
enum { TILE = 8 };

_Static_assert(TILE *VECTOR_BITS <= 1 << MASK_SET_MIN_RANK, "the smallest set holds a tile");

static ALWAYS_INLINE void swap_lanes(vector_u64 tile[TILE], size_t distance) {
    UNROLLED
    for (size_t i = 0; i < TILE; i++) {
        const vector_u64 before = tile[i];
        vector_u64 after = before;
        UNROLLED
        for (size_t lane = 0; lane < LANES_64; lane++) {
            after[lane] = before[lane ^ distance];
        }
        tile[i] = after;
    }
}

static ALWAYS_INLINE void swap_bits(vector_u64 tile[TILE], unsigned mask_bit) {
    static const uint64_t lower_runs[] = {0x5555555555555555U, 0x3333333333333333U,
                                          0x0F0F0F0F0F0F0F0FU, 0x00FF00FF00FF00FFU,
                                          0x0000FFFF0000FFFFU, 0x00000000FFFFFFFFU};
    const uint64_t lower = lower_runs[mask_bit];
    const uint64_t distance = UINT64_C(1) << mask_bit;
    UNROLLED
    for (size_t i = 0; i < TILE; i++) {
        tile[i] = (tile[i] & lower) << distance | (tile[i] >> distance & lower);
    }
}

static ALWAYS_INLINE void gather(vector_u64 result[TILE], const vector_u64 from[], size_t first,
                                 size_t mask) {
    vector_u64 tile[TILE];
    UNROLLED
    for (size_t i = 0; i < TILE; i++) {
        tile[i] = from[(first + i) ^ mask / VECTOR_BITS];
    }
    if (mask % VECTOR_BITS != 0) {
        FOR_EACH_BIT (bit, (uint32_t)(mask % 64)) {
            swap_bits(tile, bit);
        }
        UNROLLED
        for (size_t distance = 1; distance < LANES_64; distance *= 2) {
            if (mask / 64 & distance) {
                swap_lanes(tile, distance);
            }
        }
    }
    UNROLLED
    for (size_t i = 0; i < TILE; i++) {
        result[i] |= tile[i];
    }
}

spread_function KERNEL_FUNCTION(owi_spread);

void KERNEL_FUNCTION(owi_spread)(const position *at, unsigned rank, const uint64_t *from,
                                 uint64_t *to) {
    for (size_t first = 0; first < ((size_t)1 << rank) / VECTOR_BITS; first += TILE) {
        vector_u64 result[TILE] = {{0}};
        for (size_t index = 0; index < at->class_count; index++) {
            gather(result, (const vector_u64 *)from, first, (size_t)at->classes[index].mask);
        }
        UNROLLED
        for (size_t i = 0; i < TILE; i++) {
            ((vector_u64 *)to)[first + i] = result[i];
        }
    }
}
