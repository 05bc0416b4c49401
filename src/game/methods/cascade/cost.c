/* What the cascade costs: mostly, its nodes with FINISH_LENGTH positions left. */
#include "game/methods/cascade/cascade.h"
#include "game/methods/cascade/finish.h"
#include "game/methods/costs.h"

double owi_cascade_cost(const parity_system *system, size_t target_count) {
    double length = 0; /* without the positions that offer no choice */
    double classes = 0;
    double fewest_classes = OW_MAX_ALPHABET;
    double allowed = 0; /* the pairs of a guess and a position that have a class */
    double alone = 0;   /* those in which no other guess shares it */
    for (const position *at = system->positions; at < system->positions + system->length; at++) {
        if (at->class_count > 1) {
            length++;
            classes += (double)at->class_count;
            fewest_classes = MIN(fewest_classes, (double)at->class_count);
        }
        for (size_t index = 0; index < at->class_count; index++) {
            const unsigned size = guess_count(at->classes[index].mask);
            allowed += size;
            alone += size == 1;
        }
    }
    if (length <= FINISH_LENGTH) {
        return CASCADE_SET_UP_WORK;
    }

    /* A node has a child for each position that allows the pivot's letter. */
    const double allowed_share = allowed / (length * system->rank);
    double nodes = system->target == 0 ? fewest_classes : OVERLAP_WIDENING * length * allowed_share;
    for (size_t left = (size_t)length - 1; left > FINISH_LENGTH; left--) {
        nodes *= MAX(1, (double)left * allowed_share);
    }
    const double boxes = owi_expected_boxes(system);
    const double live_share = boxes / (boxes + BOXES_PER_LIVE_NODE * nodes);

    /* A class with one guess leaves the same node whichever position takes it. */
    const double unlike = 1 - (alone / allowed) * (alone / allowed);
    const double unmerged_share = unlike * unlike;
    nodes *= unmerged_share;
    nodes *= 1 + (double)(target_count - 1) * (1 - LIVE_NODE_SHARING * live_share);

    const double mean = classes / length;
    const double sieved = length * (length - 1) * (length - 2) / 6 * mean * mean * mean;
    return CASCADE_SET_UP_WORK +
           sieved * (SIEVE_WORK + LIVE_SIEVE_WORK * live_share * unmerged_share) +
           nodes * (CASCADE_NODE_WORK + LIVE_NODE_WORK * live_share);
}
