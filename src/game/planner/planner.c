#include "game/planner/planner.h"

#include "game/methods/costs.h"
#include "game/methods/join/join.h"
#include "game/methods/join/pairing.h"
#include "game/planner/estimate.h"
#include "game/planner/paging.h"

/* The cheapest way to count without the search. */
typedef struct {
    double cost;
    bool by_sum;
    parity_system paired; /* for the join */
    position storage[OW_MAX_LENGTH];
} sure_plan;

static void plan_sure_count(const solver *with, const parity_system *system, sure_plan *plan) {
    const double by_sum = owi_sum_cost(with, system);
    double by_join = owi_join_cost(system);
    plan->paired = *system;
    if (system->length > 1 && MIN(by_sum, by_join) > WORTH_PAIRING) {
        const double share = owi_pair_up(&plan->paired, plan->storage);
        by_join = share * owi_join_cost(&plan->paired);
    }
    plan->by_sum = by_sum < by_join;
    plan->cost = MIN(by_sum, by_join);
}

double owi_sure_cost(const solver *with, const parity_system *system) {
    sure_plan plan;
    plan_sure_count(with, system, &plan);
    return plan.cost;
}

/* What a page adds to a count. Among dense matches that is next to nothing. A game may be dense
 * without looking so; a count that is cheap beside the join is worth making just to find out. */
static double page_cost(const solver *with, const parity_system *system, double by_count,
                        double by_join) {
    if (owi_expected_boxes(system) >= DENSE_BOXES || by_count <= by_join / 4) {
        return 0;
    }
    return owi_listing_cost(with, system);
}

ow_status owi_solve(solver *with, const parity_system *system, shortlist *list, int64_t list_limit,
                    int64_t *count) {
    sure_plan plan;
    plan_sure_count(with, system, &plan);
    const double by_join = owi_join_cost(system); /* which lists as it counts */
    const double in_two_steps =
        plan.cost + (list != NULL ? page_cost(with, system, plan.cost, by_join) : 0);

    const search_outcome outcome =
        owi_list_by_search(with, system, MIN(by_join, in_two_steps), list, count);
    if (outcome != SEARCH_OVER_BUDGET) {
        return status_of(outcome);
    }
    if (list != NULL && by_join <= in_two_steps) {
        return owi_list_by_join(with, system, list, list_limit, count);
    }
    const ow_status status = plan.by_sum ? with->vector_code->sum(system, &with->meter, count)
                                         : owi_join(&plan.paired, NULL, &with->meter, count);
    if (status != OW_OK || list == NULL || *count == 0 || *count > list_limit) {
        return status;
    }
    return *count <= (int64_t)list->capacity ? owi_list_at_once(with, system, list)
                                             : owi_list_by_windows(with, system, list);
}

typedef struct {
    const parity_system *system;
    shortlist *list;
} finding;

static bool keep_box(void *context, word_code box, int64_t weight) {
    (void)weight;
    const finding *state = context;
    owi_offer_box(state->list, box, state->system->positions, state->system->length);
    return !is_full(state->list);
}

ow_status owi_find_some(solver *with, const parity_system *system, shortlist *list) {
    /* Where a whole search would be too dear, that is usually for its many matches; and then the
     * first of them come soon. */
    search_task task = {.visit = keep_box,
                        .context = &(finding){system, list},
                        .budget = ROUGH_SHARE * owi_sure_cost(with, system) /
                                  with->vector_code->search_scale};
    const search_outcome outcome = with->vector_code->search(system, &task, &with->meter);
    if (outcome != SEARCH_OVER_BUDGET) {
        return status_of(outcome);
    }
    list->size = 0;
    return owi_solve(with, system, list, INT64_MAX, &(int64_t){0});
}
