/* Counts a node with up to three positions left, directly. Whether there is a match is a coin toss
 * that no branch predictor can call, so these functions compute where they might branch.
 *
 * `narrow` is a constant in each copy that the compiler makes. It says that the rank is at most
 * NARROW_RANK, so that half of each mask can be ignored. */
#ifndef ODDWORD_GAME_METHODS_CASCADE_FEW_H
#define ODDWORD_GAME_METHODS_CASCADE_FEW_H

#include "game/methods/cascade/tables.h"

/* The positions, ready for use on many nodes. */
typedef struct {
    const step *rows[SIEVED_LENGTH];
    subtotal all_met;
    subtotal all_met_without[SIEVED_LENGTH];
} few;

static inline few few_of(const cascade_tables *tables, position_set left) {
    const step *unused = tables->steps[0];
    few rest = {.rows = {unused, unused, unused}, .all_met = tables->all_met[left]};
    size_t n = 0;
    FOR_EACH_BIT (i, left) {
        rest.rows[n] = tables->steps[i];
        rest.all_met_without[n++] = tables->all_met[left ^ 1U << i];
    }
    return rest;
}

static ALWAYS_INLINE guess_mask cut(guess_mask mask, bool narrow) {
    return narrow ? (uint64_t)mask : mask;
}

static ALWAYS_INLINE void add_term(subtotal *sum, int32_t weight, subtotal term) {
    sum->count += (uint64_t)weight * term.count;
    sum->has_match |= term.has_match;
}

static ALWAYS_INLINE subtotal count_one(const step *row, guess_mask unmet, bool narrow) {
    const step *only =
        &row[narrow ? lowest_bit((uint64_t)unmet | UINT64_C(1) << NARROW_RANK) : pivot_of(unmet)];
    const bool is_match = cut(only->mask, narrow) == cut(unmet, narrow);
    return (subtotal){(uint64_t)only->weight & (0 - (uint64_t)is_match), is_match};
}

static ALWAYS_INLINE subtotal count_two(const step *a, const step *b, const subtotal *all_met,
                                        guess_mask unmet, bool narrow) {
    if (cut(unmet, narrow) == 0) {
        return *all_met;
    }
    const unsigned pivot = first_guess(cut(unmet, narrow));
    subtotal sum = {0};
    add_term(&sum, a[pivot].weight, count_one(b, unmet ^ a[pivot].mask, narrow));
    add_term(&sum, b[pivot].weight, count_one(a, unmet ^ b[pivot].mask, narrow));
    return sum;
}

static ALWAYS_INLINE subtotal count_three(const few *rest, guess_mask unmet, bool narrow) {
    if (cut(unmet, narrow) == 0) {
        return rest->all_met;
    }
    const unsigned pivot = first_guess(cut(unmet, narrow));
    subtotal sum = {0};
    guess_mask after_all = unmet;
    UNROLL(3)
    for (size_t n = 0; n < 3; n++) {
        const step *taken = &rest->rows[n][pivot];
        add_term(&sum, taken->weight,
                 count_two(rest->rows[(n + 1) % 3], rest->rows[(n + 2) % 3],
                           &rest->all_met_without[n], unmet ^ taken->mask, narrow));
        after_all ^= taken->mask;
    }
    if (cut(after_all, narrow) == 0) {
        sum.count += (uint64_t)(overlap_factor(3) * rest->rows[0][pivot].weight *
                                rest->rows[1][pivot].weight * rest->rows[2][pivot].weight);
    }
    return sum;
}

static ALWAYS_INLINE subtotal count_few(const few *rest, unsigned length, guess_mask unmet,
                                        bool narrow) {
    switch (length) {
    case 0:
        return (subtotal){unmet == 0, unmet == 0};
    case 1:
        return count_one(rest->rows[0], unmet, narrow);
    case 2:
        return count_two(rest->rows[0], rest->rows[1], &rest->all_met, unmet, narrow);
    default:
        return count_three(rest, unmet, narrow);
    }
}

#endif
