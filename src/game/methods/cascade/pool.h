/* The cascade's nodes, in a pool for each set of positions left. One pool fits the cache. */
#ifndef ODDWORD_GAME_METHODS_CASCADE_POOL_H
#define ODDWORD_GAME_METHODS_CASCADE_POOL_H

#include "game/methods/cascade/tables.h"

typedef struct {
    node *nodes;
    size_t count;
} pool;

/* One term of a parent's count. */
typedef struct {
    uint32_t parent; /* each is an index in its own pool */
    uint32_t child;
    int32_t weight;
    position_set taken; /* the positions that the parent has and the child has not */
} link;

/* Starts zeroed, but for `room`. */
typedef struct {
    pool kept[POSITION_SETS];
    guess_mask pivots[POSITION_SETS]; /* of each of those */

    /* The pool that was filled last. */
    pool fresh;
    link *links;
    size_t link_count;
    /* By a hash's low bits: its high bits, and the index of its latest node. A collision merely
     * misses a merge. */
    uint32_t *slots;
    uint32_t slot_mask;
    size_t capacity; /* of each of those arrays */

    size_t room; /* the bytes that may yet be allocated */
    bool is_out_of_room;
} pool_set;

/* The functions that return false do so when memory or the room runs out. */

/* Makes the fresh pool the children with `left` of the kept nodes whose number of positions is a
 * bit of `lengths`. With `by_ways`, it omits the terms that the parents' ways show to be 0. */
bool owi_fill_pool(pool_set *pools, const cascade_tables *tables, position_set left,
                   uint32_t lengths, bool by_ways);

bool owi_keep_pool(pool_set *pools, position_set left, pool copied);

/* Adds the terms of the links to their parents. `children` is the fresh pool or a copy, counted. */
void owi_pass_up(pool_set *pools, position_set left, const node children[]);

/* Frees everything, and starts again with this much room. */
void owi_empty_pools(pool_set *pools, size_t room);

#endif
