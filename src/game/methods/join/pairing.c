#include "game/methods/join/pairing.h"

/* The share of two positions' combinations that are distinct. Masks that both have give the same
 * XOR in either order, and 0 with themselves. */
static double distinct_share(const position *a, const position *b) {
    double common = 0;
    for (size_t index = 0; index < a->class_count; index++) {
        const guess_mask mask = a->classes[index].mask;
        const unsigned twin = class_for(b, mask);
        common += twin != NO_CLASS && b->classes[twin].mask == mask;
    }
    const double repeats = common > 0 ? common * (common + 1) / 2 - 1 : 0;
    return 1 - repeats / (double)(a->class_count * b->class_count);
}

double owi_pair_up(parity_system *system, position storage[OW_MAX_LENGTH]) {
    const position *positions = system->positions;
    uint32_t left = (1U << system->length) - 1;
    double shares[2] = {1, 1};
    for (size_t filled = 0; left != 0;) {
        const unsigned first = lowest_bit(left);
        left ^= 1U << first;
        unsigned partner = first;
        double share = 2;
        FOR_EACH_BIT (other, left) {
            const double with_other = distinct_share(&positions[first], &positions[other]);
            if (with_other < share) {
                partner = other;
                share = with_other;
            }
        }
        storage[filled++] = positions[first];
        if (partner != first) {
            shares[filled > system->length / 2] *= share;
            storage[filled++] = positions[partner];
            left ^= 1U << partner;
        }
    }
    system->positions = storage;
    return (shares[0] + shares[1]) / 2;
}
