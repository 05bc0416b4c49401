#include "game/planner/paging.h"

#include "game/methods/cascade/cascade.h"
#include "game/methods/costs.h"
#include "game/methods/join/join.h"
#include "game/planner/estimate.h"

#include <math.h>

/* Sets `anchor` to the first prefix, from that of `from` on, which the pattern allows. Returns its
 * length: all but one of the system's positions, or fewer if one has no letter late enough. */
static size_t window_anchor(const parity_system *system, word_code from, word_code *anchor) {
    bool past_from = system->prefix > from;
    *anchor = system->prefix;
    for (size_t i = 0; i + 1 < system->length; i++) {
        const position *at = &system->positions[i];
        const unsigned least = past_from ? 0 : letter_at(from, at->place);
        if (at->allowed >> least == 0) {
            return i;
        }
        const unsigned letter = least + lowest_bit(at->allowed >> least);
        past_from = past_from || letter > least;
        *anchor |= letter_code(at->place, letter);
    }
    return system->length - 1;
}

/* Moves the first `length` letters of `anchor` on to the next allowed prefix. False at the last. */
static bool next_prefix(const parity_system *system, size_t length, word_code *anchor) {
    word_code rest = 0;
    for (size_t i = length; i-- > 0;) {
        const position *at = &system->positions[i];
        const letter_set later = at->allowed & ~UINT32_C(1) << letter_at(*anchor, at->place);
        if (later != 0) {
            *anchor =
                prefix_of(*anchor, at->place) | letter_code(at->place, lowest_bit(later)) | rest;
            return true;
        }
        rest |= letter_code(at->place, lowest_bit(at->allowed));
    }
    return false;
}

/* One cascade shows which first letters have a match, and only those are listed. */
static ow_status list_by_first_letter(solver *with, const parity_system *system, shortlist *list) {
    const position *first = system->positions;
    guess_mask targets[OW_MAX_ALPHABET];
    int64_t counts[OW_MAX_ALPHABET];
    for (size_t index = 0; index < first->class_count; index++) {
        targets[index] = system->target ^ first->classes[index].mask;
    }
    const parity_system rest = narrowed(*system, system->prefix | first->classes[0].least, 1);
    ow_status status =
        owi_cascade_targets(&rest, targets, first->class_count, CASCADE_ROOM, &with->meter, counts);
    FOR_EACH_BIT (letter, first->allowed) {
        const word_code prefix = system->prefix | letter_code(first->place, letter);
        if (status == OW_OK && !is_full(list) && counts[first->class_of_letter[letter]] > 0 &&
            prefix >= prefix_of(list->from, first->place + 1)) {
            status = owi_append(with, narrowed(*system, prefix, 1), list, owi_list_by_windows);
        }
    }
    return status;
}

/* HUGE_VAL unless that is cheaper than the walk and the join. */
static double cost_by_first_letter(const solver *with, const parity_system *system) {
    if (system->length == 1) {
        return HUGE_VAL;
    }
    const position *first = system->positions;
    const parity_system rest = narrowed(*system, system->prefix | first->classes[0].least, 1);
    const double by_walk = owi_walk_cost(with, system);
    const double by_join = owi_join_cost(system);
    const double rival = MIN(by_walk, by_join);
    const double cost = owi_cascade_cost_beside(with, &rest, first->class_count, rival);
    return cost < rival ? cost : HUGE_VAL;
}

/* Like owi_list_at_once, but a large system may go letter by letter. */
static ow_status list_whole(solver *with, const parity_system *system, shortlist *list) {
    const double by_letter = cost_by_first_letter(with, system);
    if (by_letter == HUGE_VAL) {
        return owi_list_at_once(with, system, list);
    }
    const search_outcome outcome =
        owi_list_by_search(with, system, by_letter, list, INT64_MAX, &(int64_t){0});
    return outcome == SEARCH_OVER_BUDGET ? list_by_first_letter(with, system, list)
                                         : status_of(outcome);
}

/* Where matches are dense, a page lies in a narrow window: the words that share a long prefix with
 * its start. Windows widen a position at a time, so the last one tried outweighs all the others.
 * A page that starts near the end of the widest one runs on into its neighbour. */
ow_status owi_list_by_windows(solver *with, const parity_system *system, shortlist *list) {
    const double whole_cost = owi_listing_cost(with, system);
    word_code anchor = 0;
    size_t widest = 0;
    for (size_t fixed = window_anchor(system, list->from, &anchor); fixed > 0; fixed--) {
        const parity_system window = narrowed(*system, anchor, fixed);
        if (owi_listing_cost(with, &window) > WINDOW_SHARE * whole_cost) {
            break;
        }
        const ow_status status = owi_append(with, window, list, list_whole);
        if (status != OW_OK || is_full(list)) {
            return status;
        }
        widest = fixed;
    }
    if (widest > 0) {
        if (!next_prefix(system, widest, &anchor)) {
            return OW_OK;
        }
        const ow_status status =
            owi_append(with, narrowed(*system, anchor, widest), list, owi_list_by_windows);
        if (status != OW_OK || is_full(list)) {
            return status;
        }
    }
    return owi_append(with, *system, list, list_whole);
}
