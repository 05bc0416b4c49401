/* The search's last few positions, where keeping the covers would cost more than it saves. Some
 * position must agree with the first unmet guess, so there is one branch for each. */
#ifndef ODDWORD_GAME_METHODS_KERNELS_ENDING_H
#define ODDWORD_GAME_METHODS_KERNELS_ENDING_H

#include "game/methods/kernels/path.h"

static ALWAYS_INLINE bool has_class(class_set classes, unsigned index) {
    return (uint64_t)classes >> index & 1; /* 64 bits, since NO_CLASS is 32 */
}

static ALWAYS_INLINE bool end_one(search *state, const class_set open[], const path *so_far) {
    const unsigned i = lowest_bit(so_far->left);
    const unsigned index = class_for(&state->positions[i], so_far->unmet);
    const path whole = extended(state, so_far, i, index);
    return whole.unmet != 0 || !has_class(open[i], index) || report(state, &whole);
}

/* Nearly every try fails on its masks, so they are tested before the classes' being open. */
static ALWAYS_INLINE bool try_pair(search *state, const class_set open[], const path *so_far,
                                   unsigned i, unsigned index, unsigned other) {
    const position *last = &state->positions[other];
    const guess_mask rest = so_far->unmet ^ state->positions[i].classes[index].mask;
    if (last->classes[class_for(last, rest)].mask != rest || !has_class(open[i], index)) {
        return true;
    }
    const path next = extended(state, so_far, i, index);
    return end_one(state, open, &next);
}

static ALWAYS_INLINE bool end_two(search *state, const class_set open[], const path *so_far) {
    const unsigned i = lowest_bit(so_far->left);
    const unsigned j = lowest_bit(so_far->left ^ 1U << i);
    state->unbilled_work += PAIR_WORK;
    if (so_far->unmet != 0) {
        const unsigned pivot = first_guess(so_far->unmet);
        return try_pair(state, open, so_far, i, state->positions[i].class_of_guess[pivot], j) &&
               try_pair(state, open, so_far, j, state->positions[j].class_of_guess[pivot], i);
    }
    state->unbilled_work += PAIR_WORK / 2 * (uint64_t)bit_count(open[i]);
    FOR_EACH_BIT (index, open[i]) {
        if (!try_pair(state, open, so_far, i, index, j)) {
            return false;
        }
    }
    return true;
}

static bool end_many(search *state, const class_set given[], const path *so_far);

static ALWAYS_INLINE bool end(search *state, const class_set open[], const path *so_far) {
    switch (bit_count(so_far->left)) {
    case 1:
        return end_one(state, open, so_far);
    case 2:
        return end_two(state, open, so_far);
    default:
        return end_many(state, open, so_far);
    }
}

static bool end_many(search *state, const class_set given[], const path *so_far) {
    state->unbilled_work += PAIR_WORK;
    if (so_far->unmet == 0) {
        const unsigned i = lowest_bit(so_far->left);
        FOR_EACH_BIT (index, given[i]) {
            const path next = extended(state, so_far, i, index);
            if (!end(state, given, &next)) {
                return false;
            }
        }
        return true;
    }
    class_set open[OW_MAX_LENGTH];
    memcpy(open, given, sizeof open);
    const unsigned pivot = first_guess(so_far->unmet);
    FOR_EACH_BIT (i, so_far->left) {
        const unsigned index = state->positions[i].class_of_guess[pivot];
        if (has_class(open[i], index)) {
            const path next = extended(state, so_far, i, index);
            if (!end(state, open, &next)) {
                return false;
            }
            open[i] ^= 1U << index;
        }
    }
    return true;
}

#endif
