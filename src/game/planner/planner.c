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
    double by_plain_join; /* with the positions in order, it lists as it counts */
    parity_system paired; /* for the join */
    position storage[OW_MAX_LENGTH];
} fallback;

/* A small join of a low rank often beats its estimate, in the very games where the cascade does
 * not. So there the cascade must be far ahead. */
static double best_case_of_join(const parity_system *system, double cost) {
    const bool is_low_rank = system->rank <= LOW_RANK_PER_LETTER * (double)system->length;
    return is_low_rank && cost < SMALL_JOIN_WORK ? LUCKY_JOIN_SHARE * cost : cost;
}

static void plan_fallback(const solver *with, const parity_system *system, fallback *plan) {
    const double by_sum = owi_sum_cost(with, system);
    double by_join = plan->by_plain_join = owi_join_cost(system);
    plan->paired = *system;
    if (system->length > 1 && MIN(by_sum, by_join) > WORTH_PAIRING) {
        const double share = owi_pair_up(&plan->paired, plan->storage);
        by_join = share * owi_join_cost(&plan->paired);
    }
    plan->way = by_sum < by_join ? BY_SUM : BY_JOIN;
    plan->cost = MIN(by_sum, by_join);
    const double to_beat = MIN(by_sum, best_case_of_join(system, by_join));
    const double by_cascade = owi_cascade_cost_beside(with, system, 1, to_beat);
    if (by_cascade < to_beat) {
        plan->way = BY_CASCADE;
        plan->cost = MIN(plan->cost, CASCADE_MARGIN * by_cascade);
    }
}

/* Up to this many matches, a visit to each adds little to the cascade's cost. */
static int64_t few_matches(const fallback *plan) {
    return (int64_t)(plan->cost / WORK_PER_VISIT);
}

double owi_fallback_cost(const solver *with, const parity_system *system) {
    fallback plan;
    plan_fallback(with, system, &plan);
    return plan.cost;
}

/* What a page adds to a count. That is next to nothing among dense matches, and for the cascade,
 * which lists sparse ones itself. The expected boxes can understate how dense the matches are, so a
 * count that is far cheaper than the join goes first anyway. */
static double page_cost(const solver *with, const parity_system *system, const fallback *plan) {
    if (plan->way == BY_CASCADE || owi_expected_boxes(system) >= DENSE_BOXES ||
        plan->cost <= CHEAP_COUNT_SHARE * plan->by_plain_join) {
        return 0;
    }
    return owi_listing_cost(with, system);
}

ow_status owi_solve(solver *with, const parity_system *system, shortlist *list, int64_t list_limit,
                    int64_t *count) {
    fallback plan;
    plan_fallback(with, system, &plan);
    const double by_join = plan.by_plain_join;
    const double in_two_steps = plan.cost + (list != NULL ? page_cost(with, system, &plan) : 0);

    const search_outcome outcome =
        owi_list_by_search(with, system, MIN(by_join, in_two_steps), list, list_limit, count);
    if (outcome != SEARCH_OVER_BUDGET) {
        return status_of(outcome);
    }
    if (list != NULL && plan.way != BY_CASCADE && by_join <= in_two_steps) {
        return owi_list_by_join(with, system, list, list_limit, count);
    }
    bool is_listed = list == NULL;
    ow_status status = OW_OK;
    if (plan.way == BY_SUM) {
        status = with->vector_code->sum(system, &with->meter, count);
    } else if (plan.way == BY_JOIN) {
        status = owi_join(&plan.paired, NULL, &with->meter, count);
    } else if (list == NULL) {
        status = owi_cascade(system, NULL, &with->meter, count);
    } else {
        const int64_t most = MIN(MAX(few_matches(&plan), (int64_t)list->capacity), list_limit);
        status = owi_list_by_cascade(with, system, list, most, count, &is_listed);
    }
    if (status != OW_OK || is_listed || *count == 0 || *count > list_limit) {
        return status;
    }
    return *count <= (int64_t)list->capacity ? owi_list_at_once(with, system, list)
                                             : owi_list_by_windows(with, system, list);
}

ow_status owi_visit_if_cheap(solver *with, const parity_system *system, box_visitor *visit,
                             void *context, bool *is_done) {
    fallback plan;
    plan_fallback(with, system, &plan);
    const search_outcome outcome =
        owi_try_search(with, system, (search_task){.visit = visit, .context = context}, plan.cost);
    *is_done = outcome == SEARCH_DONE;
    if (outcome != SEARCH_OVER_BUDGET) {
        return status_of(outcome);
    }
    box_request request = {visit, context, few_matches(&plan), false};
    if (plan.way != BY_CASCADE || owi_expected_boxes(system) > (double)request.most_matches) {
        return OW_OK;
    }
    const ow_status status = owi_cascade(system, &request, &with->meter, &(int64_t){0});
    *is_done = request.is_done;
    return status;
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
 * first ones come soon. So this search starts without an estimate. Cutting it short for the sake of
 * a cascade loses more than it gains. */
search_outcome owi_glance(solver *with, const parity_system *system, shortlist *list) {
    const solver patient = {.vector_code = with->vector_code,
                            .avoided = with->avoided | METHOD_CASCADE};
    search_task task = {.visit = keep_box,
                        .context = &(finding){system, list},
                        .budget = SMALL_SHARE * owi_fallback_cost(&patient, system) /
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
