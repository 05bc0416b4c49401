/* The cascade's nodes, and the steps that lead from one to the next. See cascade.c. */
#ifndef ODDWORD_GAME_METHODS_CASCADE_NODE_H
#define ODDWORD_GAME_METHODS_CASCADE_NODE_H

#include "game/model/system.h"

/* The pivot when no guess is unmet. */
enum { NO_GUESS = OW_MAX_GUESSES };

/* A question: in how many ways can the positions that are left meet the unmet guesses? */
typedef struct {
    guess_mask unmet;
    uint64_t count; /* modulo 2^64, since its terms have both signs */
    uint32_t hash;  /* of `unmet`, and linear: that of an XOR is the XOR of the hashes */
    /* The positions whose step may lead to a match; 0 only if the node has none. The count cannot
     * tell that, as weights may be negative. */
    uint16_t ways;
    uint8_t pivot;
} node;

/* The class that a guess has at a position. NO_GUESS has the class of the unguessed letters. */
typedef struct {
    guess_mask mask;
    uint32_t hash;
    int32_t weight; /* 0 if there is no such class */
} step;

typedef step step_row[NO_GUESS + 1];

/* Declares `subset`, and runs the body for each subset of `set` but the empty one. A set comes
 * before its own subsets. */
#define FOR_EACH_SUBSET(subset, set)                                                               \
    for (position_set subset = (set); (subset) != 0; (subset) = ((subset)-1) & (set))

static inline unsigned pivot_of(guess_mask unmet) {
    return __builtin_expect((uint64_t)unmet == 0, 0) && unmet == 0 ? NO_GUESS : first_guess(unmet);
}

/* The pivot as a set, which is empty for NO_GUESS. */
static inline guess_mask pivot_bit(const node *here) {
    return here->unmet & ~(here->unmet - 1);
}

/* In place and by field: copying a node that has just been written stalls the CPU. */
static inline void start_node(node *made, guess_mask unmet, uint32_t hash) {
    made->unmet = unmet;
    made->count = 0;
    made->hash = hash;
    made->ways = 0;
    made->pivot = (uint8_t)pivot_of(unmet);
}

/* What a term counts for when so many positions, an odd number, take the pivot's class at once.
 * These are the derivatives of tanh at 0, which make the odd subsets of any odd set add up to 1. */
static inline int32_t overlap_factor(unsigned positions) {
    static const int32_t factors[] = {1, -2, 16, -272, 7936, -353792};
    _Static_assert(OW_MAX_LENGTH <= 12, "each odd number of positions has a factor");
    return factors[positions / 2];
}

#endif
