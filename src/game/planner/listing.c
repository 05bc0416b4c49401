#include "game/planner/listing.h"

#include "game/methods/cascade/cascade.h"
#include "game/methods/join/join.h"
#include "game/methods/reach.h"
#include "game/planner/estimate.h"
#include "game/planner/planner.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const parity_system *system;
    shortlist *list;
    int64_t list_limit;
    int64_t count;
} findings;

static bool note_box(void *context, word_code box, int64_t weight) {
    findings *found = context;
    const parity_system *system = found->system;
    found->count += weight;
    if (found->list != NULL && found->count <= found->list_limit &&
        may_keep_box(found->list, box, system->positions)) {
        owi_offer_box(found->list, box, system->positions, system->length);
    }
    return true;
}

search_outcome owi_list_by_search(solver *with, const parity_system *system, double rival,
                                  shortlist *list, int64_t list_limit, int64_t *count) {
    findings found = {system, list, list_limit, 0};
    const search_outcome outcome =
        owi_try_search(with, system, (search_task){.visit = note_box, .context = &found}, rival);
    *count = found.count;
    if (list != NULL) {
        list->size = outcome == SEARCH_DONE && found.count <= list_limit ? list->size : 0;
        owi_sort_shortlist(list);
    }
    return outcome;
}

ow_status owi_list_by_cascade(solver *with, const parity_system *system, shortlist *list,
                              int64_t most, int64_t *count, bool *is_listed) {
    box_request request = {note_box, &(findings){system, list, INT64_MAX, 0}, most, false};
    const ow_status status = owi_cascade(system, &request, &with->meter, count);
    owi_sort_shortlist(list);
    *is_listed = request.is_done;
    return status;
}

ow_status owi_append(solver *with, parity_system part, shortlist *list, list_function *list_part) {
    shortlist rest = {.words = list->words + list->size,
                      .capacity = list->capacity - list->size,
                      .from = list->size > 0 ? list->words[list->size - 1] + 1 : list->from};
    const ow_status status = list_part(with, &part, &rest);
    list->size += rest.size;
    return status;
}

/* The join gives the first heads that have a match; their tails are far smaller systems. */
ow_status owi_list_by_join(solver *with, const parity_system *system, shortlist *list,
                           int64_t list_limit, int64_t *count) {
    const size_t head_length = owi_join_head_length(system);
    /* One more, as the first head's matches may all lie before `from`. */
    shortlist heads = {.words = malloc((list->capacity + 1) * sizeof *heads.words),
                       .capacity = list->capacity + 1,
                       .from = prefix_of(list->from, system->positions[head_length].place)};
    ow_status status =
        heads.words != NULL ? owi_join(system, &heads, &with->meter, count) : OW_NO_MEMORY;
    owi_sort_shortlist(&heads);
    for (size_t i = 0; i < heads.size && status == OW_OK && *count <= list_limit && !is_full(list);
         i++) {
        const parity_system tails = narrowed(*system, heads.words[i], head_length);
        status = owi_append(with, tails, list, owi_list_at_once);
    }
    free(heads.words);
    return status;
}

static ow_status list_by_join(solver *with, const parity_system *system, shortlist *list) {
    return owi_list_by_join(with, system, list, INT64_MAX, &(int64_t){0});
}

static ow_status list_by_walk(solver *with, const parity_system *system, shortlist *list) {
    return owi_reach(system, with->vector_code, list, &with->meter);
}

static ow_status count_and_list(solver *with, const parity_system *system, shortlist *list) {
    return owi_solve(with, system, list, INT64_MAX, &(int64_t){0});
}

/* For a game too large for the join, whose matches the windows have missed. A count passes over a
 * first letter that has no match, and shows how to list one that has. */
static ow_status list_by_first_letter(solver *with, const parity_system *system, shortlist *list) {
    const position *first = system->positions;
    ow_status status = OW_OK;
    FOR_EACH_BIT (letter, first->allowed) {
        const word_code prefix = system->prefix | letter_code(first->place, letter);
        if (status == OW_OK && !is_full(list) &&
            prefix >= prefix_of(list->from, first->place + 1)) {
            status = owi_append(with, narrowed(*system, prefix, 1), list, count_and_list);
        }
    }
    return status;
}

static double cost_by_first_letter(const solver *with, const parity_system *system, double rival) {
    if (system->length == 1) {
        return HUGE_VAL;
    }
    const position *first = system->positions;
    const double letters = bit_count(first->allowed);
    const parity_system part = narrowed(*system, system->prefix | first->classes[0].least, 1);
    return letters * owi_cascade_cost_beside(with, &part, 1, rival / letters);
}

/* The cheapest way to list without the search. */
static list_function *plan_listing(const solver *with, const parity_system *system, double *cost) {
    const double by_walk = owi_walk_cost(with, system);
    const double by_join = owi_join_cost(system);
    *cost = MIN(by_walk, by_join);
    const double by_letter = cost_by_first_letter(with, system, *cost);
    if (by_letter < *cost) {
        *cost = by_letter;
        return list_by_first_letter;
    }
    return by_walk < by_join ? list_by_walk : list_by_join;
}

double owi_listing_cost(const solver *with, const parity_system *system) {
    double cost = 0;
    plan_listing(with, system, &cost);
    const double by_search = owi_rough_search_cost(with, system);
    return MIN(cost, by_search);
}

ow_status owi_list_at_once(solver *with, const parity_system *system, shortlist *list) {
    double cost = 0;
    list_function *fallback = plan_listing(with, system, &cost);
    const search_outcome outcome =
        owi_list_by_search(with, system, cost, list, INT64_MAX, &(int64_t){0});
    return outcome == SEARCH_OVER_BUDGET ? fallback(with, system, list) : status_of(outcome);
}
