#include "game/planner/listing.h"

#include "game/methods/cascade/cascade.h"
#include "game/methods/join/join.h"
#include "game/methods/reach.h"
#include "game/planner/estimate.h"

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

double owi_listing_cost(const solver *with, const parity_system *system) {
    const double by_walk = owi_walk_cost(with, system);
    const double by_join = owi_join_cost(system);
    const double by_search = owi_rough_search_cost(with, system);
    return MIN(MIN(by_walk, by_join), by_search);
}

ow_status owi_list_at_once(solver *with, const parity_system *system, shortlist *list) {
    const double by_walk = owi_walk_cost(with, system);
    const double by_join = owi_join_cost(system);
    int64_t count = 0;
    const search_outcome outcome =
        owi_list_by_search(with, system, MIN(by_walk, by_join), list, INT64_MAX, &count);
    if (outcome != SEARCH_OVER_BUDGET) {
        return status_of(outcome);
    }
    return by_walk < by_join ? owi_reach(system, with->vector_code, list, &with->meter)
                             : owi_list_by_join(with, system, list, INT64_MAX, &count);
}
