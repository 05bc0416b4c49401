#include "game/planner/planner.h"

#include "game/methods/join/join.h"
#include "game/methods/join/pairing.h"
#include "game/methods/reach.h"
#include "game/methods/search.h"

#include <math.h>
#include <stdlib.h>

/* The search may spend a share of what the sure method would cost, so that one that fails adds
 * little to the worst case. It does best where the join is the alternative. */
static const double share_of_join = 0.5;
static const double share_of_others = 0.1;
enum { SET_UP_WORK = 2000, WORTH_PAIRING = 1000000 };

/* With this many boxes, a page is likely to be found in a small window. */
static const double dense_boxes = 1e5;

/* A window is worth trying when it costs this share of the whole system, or less. */
static const double window_share = 0.125;

typedef struct {
    const parity_system *system;
    shortlist *list;
    int64_t count;
} tally;

static bool tally_box(void *context, word_code box, int64_t weight) {
    tally *found = context;
    found->count += weight;
    if (found->list != NULL && may_keep_box(found->list, box, found->system->positions)) {
        owi_offer_box(found->list, box, found->system->positions, found->system->length);
    }
    return true;
}

static double sum_cost(const solver *with, const parity_system *system) {
    if (system->rank > MAX_SUM_RANK || with->avoided & METHOD_SUM) {
        return HUGE_VAL;
    }
    const double factors = system->length > 9 ? 12 : 9;
    return SET_UP_WORK + with->vector_code->sum_work * factors * mask_count(system);
}

static double reach_cost(const solver *with, const parity_system *system) {
    return with->avoided & METHOD_REACH ? HUGE_VAL : SET_UP_WORK + owi_reach_cost(system);
}

/* One position cannot be joined; its search takes a single step. */
static double join_cost(const parity_system *system) {
    return system->length > 1 ? owi_join_cost(system) : HUGE_VAL;
}

static double search_budget(const solver *with, const parity_system *system, double by_join,
                            double by_other) {
    if (with->avoided & METHOD_SEARCH && system->length > 1) {
        return 0;
    }
    return SET_UP_WORK + MIN(share_of_join * by_join, share_of_others * by_other);
}

/* Runs the search if it looks affordable. A search that fails leaves `list` empty. */
static search_outcome try_search(solver *with, const parity_system *system, double budget,
                                 shortlist *list, int64_t *count) {
    const double estimate = owi_search_cost(system);
    if (estimate > budget) {
        return SEARCH_OVER_BUDGET;
    }
    budget = MAX(budget, 1.5 * estimate); /* giving up just before the end would waste it all */
    tally found = {system, list, 0};
    const search_outcome outcome = owi_search(system, tally_box, &found, &budget, &with->meter);
    *count = found.count;
    if (list != NULL) {
        list->size = outcome == SEARCH_DONE ? list->size : 0;
        owi_sort_shortlist(list);
    }
    return outcome;
}

static ow_status status_of(search_outcome outcome) {
    return outcome == SEARCH_DONE ? OW_OK : OW_STOPPED;
}

static ow_status list_matches(solver *with, const parity_system *system, shortlist *list);

/* Lists a part of the system after the words that `list` already has. */
static ow_status append(solver *with, parity_system part, shortlist *list,
                        ow_status (*list_part)(solver *, const parity_system *, shortlist *)) {
    shortlist rest = {.words = list->words + list->size,
                      .capacity = list->capacity - list->size,
                      .from = list->size > 0 ? list->words[list->size - 1] + 1 : list->from};
    const ow_status status = list_part(with, &part, &rest);
    list->size += rest.size;
    return status;
}

/* The join gives the first heads that have a match; their tails are far smaller systems. */
static ow_status run_join(solver *with, const parity_system *system, shortlist *list,
                          int64_t list_limit, int64_t *count) {
    const size_t head_length = owi_join_head_length(system);
    /* One spare, as the first head's matches may all lie before `from`. */
    shortlist heads = {.words = malloc((list->capacity + 1) * sizeof *heads.words),
                       .capacity = list->capacity + 1,
                       .from = prefix_of(list->from, system->positions[head_length].place)};
    ow_status status =
        heads.words != NULL ? owi_join(system, &heads, &with->meter, count) : OW_NO_MEMORY;
    owi_sort_shortlist(&heads);
    for (size_t i = 0; i < heads.size && status == OW_OK && *count <= list_limit && !is_full(list);
         i++) {
        status = append(with, narrowed(*system, heads.words[i], head_length), list, list_matches);
    }
    free(heads.words);
    return status;
}

static double listing_cost(const solver *with, const parity_system *system) {
    const double by_reach = reach_cost(with, system);
    const double by_join = join_cost(system);
    const double by_search = owi_search_cost(system);
    return MIN(MIN(by_reach, by_join), by_search);
}

static ow_status list_at_once(solver *with, const parity_system *system, shortlist *list) {
    const double by_reach = reach_cost(with, system);
    const double by_join = join_cost(system);
    int64_t count = 0;
    const search_outcome outcome =
        try_search(with, system, search_budget(with, system, by_join, by_reach), list, &count);
    if (outcome != SEARCH_OVER_BUDGET) {
        return status_of(outcome);
    }
    return by_reach < by_join ? owi_reach(system, with->vector_code, list, &with->meter)
                              : run_join(with, system, list, INT64_MAX, &count);
}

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
static ow_status list_matches(solver *with, const parity_system *system, shortlist *list) {
    const double whole_cost = listing_cost(with, system);
    word_code anchor = 0;
    size_t widest = 0;
    for (size_t fixed = window_anchor(system, list->from, &anchor); fixed > 0; fixed--) {
        const parity_system window = narrowed(*system, anchor, fixed);
        if (listing_cost(with, &window) > window_share * whole_cost) {
            break;
        }
        const ow_status status = append(with, window, list, list_at_once);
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
            append(with, narrowed(*system, anchor, widest), list, list_matches);
        if (status != OW_OK || is_full(list)) {
            return status;
        }
    }
    return append(with, *system, list, list_at_once);
}

/* Otherwise the count comes first, and the listing is a second job: a small one if matches are
 * dense. A count that is cheap enough comes first in any case, since it may show just that. */
static bool should_list_while_counting(const solver *with, const parity_system *system,
                                       double by_join, double by_count) {
    const bool listing_is_dear = owi_expected_boxes(system) < dense_boxes && by_count > by_join / 4;
    return by_join <= by_count + (listing_is_dear ? listing_cost(with, system) : 0);
}

ow_status owi_solve(solver *with, const parity_system *system, shortlist *list, int64_t list_limit,
                    int64_t *count) {
    const double by_sum = sum_cost(with, system);
    const double by_join = join_cost(system);
    position storage[OW_MAX_LENGTH];
    parity_system paired = *system;
    double by_paired_join = by_join;
    if (MIN(by_sum, by_join) > WORTH_PAIRING) {
        const double share = owi_pair_up(&paired, storage);
        by_paired_join = share * join_cost(&paired);
    }

    const double budget = search_budget(with, system, MIN(by_join, by_paired_join), by_sum);
    const search_outcome outcome = try_search(with, system, budget, list, count);
    if (outcome != SEARCH_OVER_BUDGET) {
        return status_of(outcome);
    }
    if (list != NULL &&
        should_list_while_counting(with, system, by_join, MIN(by_sum, by_paired_join))) {
        return run_join(with, system, list, list_limit, count);
    }
    const ow_status status = by_sum < by_paired_join
                                 ? with->vector_code->sum(system, &with->meter, count)
                                 : owi_join(&paired, NULL, &with->meter, count);
    if (status != OW_OK || list == NULL || *count == 0 || *count > list_limit) {
        return status;
    }
    return *count <= (int64_t)list->capacity ? list_at_once(with, system, list)
                                             : list_matches(with, system, list);
}
