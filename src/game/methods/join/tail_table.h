/* The join's exact table: the total weight of the tails with each mask. A lopsided game has huge
 * runs of equal masks; joining their sums, and never the pairs, is what keeps it fast. */
#ifndef ODDWORD_GAME_METHODS_JOIN_TAIL_TABLE_H
#define ODDWORD_GAME_METHODS_JOIN_TAIL_TABLE_H

#include "game/methods/key.h"

typedef struct {
    mask_key key;
    int64_t weight;
} tail_sum;

/* Starts zeroed. */
typedef struct {
    uint32_t *slots; /* open addressing: an index into `sums`, or 0 for none */
    size_t slot_mask;
    tail_sum *sums; /* the first weighs 0 */
    uint32_t used;
    size_t capacity;
} tail_table;

/* Empties the table and makes room for this many tails. False when memory runs out. */
bool owi_reset_table(tail_table *table, size_t tails);

void owi_free_table(tail_table *table);

/* The slot that has the key, or the empty one where it belongs. Only a collision branches. */
static inline uint32_t *slot_for(const tail_table *table, mask_key key) {
    /* The lowest bits have been through the sieve, and so collide more than their share. */
    size_t slot = (size_t)(key.hash >> 16);
    for (;; slot++) {
        const uint32_t index = table->slots[slot & table->slot_mask];
        const mask_key other = key_xor(table->sums[index].key, key);
        if (((other.hash | other.high) & (0 - (uint64_t)(index != 0))) == 0) {
            return &table->slots[slot & table->slot_mask];
        }
    }
}

static inline void add_tail(tail_table *table, mask_key key, int64_t weight) {
    uint32_t *slot = slot_for(table, key);
    const uint32_t is_new = *slot == 0;
    table->sums[table->used] = (tail_sum){key, 0};
    *slot |= table->used & (0 - is_new);
    table->used += is_new;
    table->sums[*slot].weight += weight;
}

static inline int64_t weight_of_tails(const tail_table *table, mask_key key) {
    return table->sums[*slot_for(table, key)].weight;
}

#endif
