/* What the cascade looks up: each position's steps, and a sieve for each set of three positions. */
#ifndef ODDWORD_GAME_METHODS_CASCADE_TABLES_H
#define ODDWORD_GAME_METHODS_CASCADE_TABLES_H

#include "game/methods/cascade/node.h"
#include "game/methods/key.h"
#include "game/model/meter.h"

enum {
    POSITION_SETS = 1 << OW_MAX_LENGTH,
    SIEVED_LENGTH = 3,
    /* Up to this rank, a row also has NO_GUESS's step here, where a 64-bit scan can find it. */
    NARROW_RANK = 63,
    /* An address in the sieves is a word's index, above the numbers of two bits in that word. */
    BIT_NUMBERS = 12,
};

typedef struct {
    uint64_t count;
    bool has_match; /* as with a node's ways, false is certain */
} subtotal;

typedef struct {
    const position *positions;
    position_set whole;      /* those that offer a choice */
    word_code known_letters; /* these two are of the others, whose mask is 0 */
    int64_t known_weight;
    key_map map;
    unsigned rank;
    step_row steps[OW_MAX_LENGTH];

    /* A sieve is a Bloom filter of the masks that its positions' classes can XOR to. */
    uint64_t *sieves;
    uint64_t sieve_start[POSITION_SETS]; /* an address, and a multiple of the addresses in one */
    uint32_t hash_mask;                  /* the bits of a hash that go into an address */

    subtotal all_met[POSITION_SETS]; /* the node with no pivot, for the few positions of finish.h */
} cascade_tables;

/* Fills in zeroed tables, all but `all_met`. The caller frees `sieves`. */
ow_status owi_fill_tables(cascade_tables *tables, const parity_system *system, work_meter *meter);

/* With no pivot, a node has a child for each class of this one of its positions. */
unsigned owi_restart_of(const cascade_tables *tables, position_set left);

/* The steps of all the `taken` positions as one, for each of the pivots. Its weight includes their
 * overlap_factor. The result is `room`, or a row of the tables. */
const step *owi_joint_steps(const cascade_tables *tables, position_set taken, guess_mask pivots,
                            step_row room);

static inline const step *step_of_class(const cascade_tables *tables, unsigned i, size_t index) {
    return &tables->steps[i][pivot_of(tables->positions[i].classes[index].mask)];
}

static inline uint32_t hash_of(const cascade_tables *tables, guess_mask mask) {
    return (uint32_t)owi_key_of(&tables->map, mask).hash;
}

/* The lowest bit says whether the address passes. */
static inline uint64_t sieve_at(const uint64_t sieves[], uint64_t address) {
    const uint64_t word = sieves[address >> BIT_NUMBERS];
    return word >> address % 64 & word >> address / 64 % 64;
}

static inline bool passes_sieve(const cascade_tables *tables, position_set three, uint32_t hash) {
    return sieve_at(tables->sieves, tables->sieve_start[three] ^ (hash & tables->hash_mask)) & 1;
}

#endif
