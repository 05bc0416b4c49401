/* One half of the join: every combination of classes at some positions, a slice at a time.
 *
 * The top bits of a combination's hash name its slice. The half is the product of two lists, the
 * inner one sorted by slice. As hashes are linear, a slice is the XOR of each outer entry with one
 * bucket of the inner list, so the half is never stored whole. */
#ifndef ODDWORD_GAME_METHODS_JOIN_HALF_H
#define ODDWORD_GAME_METHODS_JOIN_HALF_H

#include "game/methods/key.h"
#include "game/model/meter.h"

/* The positions fall in three groups: one for the outer list, two for the inner. */
enum { HALF_GROUPS = 3, GROUP_BITS = 10, GROUP_SIZE = 1 << GROUP_BITS };
_Static_assert(OW_MAX_ALPHABET *OW_MAX_ALPHABET <= GROUP_SIZE, "a group holds any two positions");
_Static_assert(OW_MAX_LENGTH <= 2 * 2 * HALF_GROUPS, "two halves hold any word");
_Static_assert(32 + HALF_GROUPS * GROUP_BITS <= 64, "a half_entry holds its indices");

/* A combination in 8 bytes, since the join is bound by its caches: 32 bits of its hash, and above
 * them its index in each group. All else is looked up from those, and only when needed. */
typedef uint64_t half_entry;

typedef struct {
    mask_key keys[GROUP_SIZE];
    int64_t weights[GROUP_SIZE];
    word_code boxes[GROUP_SIZE];
    size_t size;
} position_group;

typedef struct {
    position_group groups[HALF_GROUPS];
    unsigned slice_bits;
    half_entry *inner;
    uint32_t *bucket_start; /* by slice, and one more for the end */
} half;

/* Grows as needed; the owner frees `entries`. */
typedef struct {
    half_entry *entries;
    size_t size;
    size_t capacity;
} slice_buffer;

/* Whether the positions fit in the groups. Any six do. */
bool owi_half_fits(const position positions[], size_t length);

/* Every combination also includes the mask `start`. Without `keep_boxes`, equal masks within a
 * group are merged, and entry_box means nothing. NULL when memory runs out. */
half *owi_make_half(const key_map *map, guess_mask start, const position positions[], size_t length,
                    bool keep_boxes);

static inline uint64_t half_size(const half *side) {
    return side->groups[0].size * side->groups[1].size * side->groups[2].size;
}

/* Prepares for owi_list_slice. */
ow_status owi_cut_half(half *side, unsigned slice_bits, work_meter *meter);

/* Accepts NULL. */
void owi_free_half(half *side);

/* Replaces the buffer's contents. False when memory runs out. */
bool owi_list_slice(const half *side, size_t slice, slice_buffer *buffer);

static inline uint32_t short_hash(half_entry entry) {
    return (uint32_t)entry;
}

static inline size_t index_in(half_entry entry, size_t group) {
    return (size_t)(entry >> (32 + GROUP_BITS * group)) % GROUP_SIZE;
}

static inline mask_key entry_key(const half *side, half_entry entry) {
    return key_xor(side->groups[0].keys[index_in(entry, 0)],
                   key_xor(side->groups[1].keys[index_in(entry, 1)],
                           side->groups[2].keys[index_in(entry, 2)]));
}

static inline int64_t entry_weight(const half *side, half_entry entry) {
    return side->groups[0].weights[index_in(entry, 0)] *
           side->groups[1].weights[index_in(entry, 1)] *
           side->groups[2].weights[index_in(entry, 2)];
}

static inline word_code entry_box(const half *side, half_entry entry) {
    return side->groups[0].boxes[index_in(entry, 0)] | side->groups[1].boxes[index_in(entry, 1)] |
           side->groups[2].boxes[index_in(entry, 2)];
}

#endif
