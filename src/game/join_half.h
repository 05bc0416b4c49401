/* One half of the join: all class combinations of some positions, in slices.
 *
 * Masks go through a random linear map first, and the top bits of the resulting key name a slice.
 * As the map is linear, a slice is the XOR of each `outer` entry with one bucket of `inner`, so the
 * half is never stored whole. */
#ifndef ODDWORD_GAME_JOIN_HALF_H
#define ODDWORD_GAME_JOIN_HALF_H

#include "game/system.h"

/* `key` and `high` together are equal exactly when the masks are. */
typedef struct {
    uint64_t key;
    uint64_t high; /* the mask's top 64 bits */
    int64_t weight;
    word_code box;
} join_entry;

typedef struct {
    uint64_t of_guess[OW_MAX_GUESSES];
} key_map;

typedef struct {
    join_entry *outer; /* combinations of the first `outer_length` positions */
    size_t outer_count;
    size_t outer_length;
    join_entry *inner;      /* combinations of the rest, sorted by slice */
    uint32_t *bucket_start; /* by slice, with one more for the end */
    unsigned slice_bits;
} join_half;

/* Seeded by the system itself, so that no input can be made to crowd one slice. */
key_map ow_key_map(const parity_system *system);

join_entry ow_join_entry(const key_map *map, guess_mask mask);

/* Every combination also includes `start`. Call ow_free_half whatever the result. */
bool ow_build_half(join_half *half, const key_map *map, join_entry start,
                   const position positions[], size_t length, unsigned slice_bits);

void ow_free_half(join_half *half);

static inline size_t slice_of(uint64_t key, unsigned slice_bits) {
    return (size_t)(key >> 1 >> (63 - slice_bits));
}

static inline join_entry combined(const join_entry *a, const join_entry *b) {
    return (join_entry){a->key ^ b->key, a->high ^ b->high, a->weight * b->weight, a->box | b->box};
}

#endif
