#include "game/reasoning/count.h"

#include "base/common.h"

/* The open letters at a place that serve at least `least` of the clues, which is above 0. */
static letter_set letters_serving(const board *at, size_t place, clue_set in_need, unsigned least) {
    letter_set letters = 0;
    FOR_EACH_BIT (letter, at->open[place] & at->clues->named[place]) {
        if (bit_count(at->clues->with[place][letter] & in_need) >= least) {
            letters |= 1U << letter;
        }
    }
    return letters;
}

static unsigned most_served_at(const board *at, size_t place) {
    const clue_table *clues = at->clues;
    unsigned most = 0;
    for (clue_set left = at->in_need & at->unsettled[place]; left != 0;) {
        const clue_set served =
            left & clues->with[place][letter_at(clues->words[lowest_bit(left)], place)];
        const unsigned count = bit_count(served);
        most = MAX(most, count);
        left ^= served;
    }
    return most;
}

bool owi_take_count_step(board *at, uint8_t most_served[]) {
    const clue_set in_need = at->in_need;
    unsigned supply = 0;
    for (size_t place = 0; place < at->clues->length; place++) {
        most_served[place] = (uint8_t)most_served_at(at, place);
        supply += most_served[place];
    }
    if (supply < bit_count(in_need)) {
        contradict(at);
        return true;
    }
    const unsigned spare = supply - bit_count(in_need);
    bool taken = false;
    for (size_t place = 0; place < at->clues->length; place++) {
        if (most_served[place] <= spare) {
            continue;
        }
        const letter_set kept = letters_serving(at, place, in_need, most_served[place] - spare);
        if (kept != at->open[place]) {
            owi_narrow(at, place, kept);
            taken = true;
        }
    }
    return taken;
}
