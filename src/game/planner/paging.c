#include "game/planner/paging.h"

#include "game/methods/costs.h"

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
        const ow_status status = owi_append(with, window, list, owi_list_at_once);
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
    return owi_append(with, *system, list, owi_list_at_once);
}
