#include "game/planner/planner.h"

#include "game/methods/cascade/cascade.h"
#include "game/methods/costs.h"
#include "game/methods/join/join.h"
#include "game/methods/join/pairing.h"
#include "game/planner/estimate.h"
#include "game/planner/paging.h"

/* The cheapest way to count without the search. */
typedef struct {
    double cost;
    enum { BY_JOIN, BY_SUM, BY_CASCADE } way;
    parity_system paired; /* for the join */
    position storage[OW_MAX_LENGTH];
} fallback;

static void plan_fallback(const solver *with, const parity_system *system, fallback *plan) {
    const double by_sum = owi_sum_cost(with, system);
    double by_join = owi_join_cost(system);
    plan->paired = *system;
    if (system->length > 1 && MIN(by_sum, by_join) > WORTH_PAIRING) {
        const double share = owi_pair_up(&plan->paired, plan->storage);
        by_join = share * owi_join_cost(&plan->paired);
    }
    plan->way = by_sum < by_join ? BY_SUM : BY_JOIN;
    plan->cost = MIN(by_sum, by_join);
    const double by_cascade = owi_cascade_cost_beside(with, system, 1, plan->cost);
    if (by_cascade < plan->cost) {
        plan->way = BY_CASCADE;
        plan->cost = by_cascade;
    }
}

static ow_status count_by(solver *with, const parity_system *system, const fallback *plan,
                          int64_t *count) {
    switch (plan->way) {
    case BY_SUM:
        return with->vector_code->sum(system, &with->meter, count);
    case BY_CASCADE:
        return owi_cascade(system, &system->target, 1, CASCADE_ROOM, &with->meter, count);
    default:
        return owi_join(&plan->paired, NULL, &with->meter, count);
    }
}

double owi_fallback_cost(const solver *with, const parity_system *system) {
    fallback plan;
    plan_fallback(with, system, &plan);
    return plan.cost;
}

/* What a page adds to a count. Among dense matches that is next to nothing. The expected boxes can
 * understate how dense they are, so a count that is far cheaper than the join goes first anyway. */
static double page_cost(const solver *with, const parity_system *system, double by_count,
                        double by_join) {
    if (owi_expected_boxes(system) >= DENSE_BOXES || by_count <= CHEAP_COUNT_SHARE * by_join) {
        return 0;
    }
    return owi_listing_cost(with, system);
}

ow_status owi_solve(solver *with, const parity_system *system, shortlist *list, int64_t list_limit,
                    int64_t *count) {
    fallback plan;
    plan_fallback(with, system, &plan);
    const double by_join = owi_join_cost(system); /* which lists as it counts */
    const double in_two_steps =
        plan.cost + (list != NULL ? page_cost(with, system, plan.cost, by_join) : 0);

    const search_outcome outcome =
        owi_list_by_search(with, system, MIN(by_join, in_two_steps), list, list_limit, count);
    if (outcome != SEARCH_OVER_BUDGET) {
        return status_of(outcome);
    }
    if (list != NULL && by_join <= in_two_steps) {
        return owi_list_by_join(with, system, list, list_limit, count);
    }
    const ow_status status = count_by(with, system, &plan, count);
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

/* When a whole search would cost too much, that is usually because matches are many; and then the
 * first ones come soon. So this search starts without an estimate. */
search_outcome owi_glance(solver *with, const parity_system *system, shortlist *list) {
    search_task task = {.visit = keep_box,
                        .context = &(finding){system, list},
                        .budget = SMALL_SHARE * owi_fallback_cost(with, system) /
                                  with->vector_code->search_scale};
    return with->vector_code->search(system, &task, &with->meter);
}

ow_status owi_find_some(solver *with, const parity_system *system, shortlist *list) {
    const search_outcome outcome = owi_glance(with, system, list);
    if (outcome != SEARCH_OVER_BUDGET) {
        return status_of(outcome);
    }
    list->size = 0;
    return owi_solve(with, system, list, INT64_MAX, &(int64_t){0});
}
