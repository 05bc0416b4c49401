/* The search's cost depends on the answers, so no formula gives it. These functions guess it, first
 * from the system's shape and then, if more is at stake, from probes. */
#include "game/planner/estimate.h"

#include "game/methods/cascade/cascade.h"
#include "game/methods/costs.h"
#include "game/methods/reach.h"

#include <math.h>

double owi_sum_cost(const solver *with, const parity_system *system) {
    if (system->rank > MAX_SUM_RANK || with->avoided & METHOD_SUM) {
        return HUGE_VAL;
    }
    const double factors = system->length > SHORT_SUM_LENGTH ? OW_MAX_LENGTH : SHORT_SUM_LENGTH;
    return KERNEL_SET_UP_WORK + with->vector_code->sum_work * factors * mask_count(system);
}

double owi_walk_cost(const solver *with, const parity_system *system) {
    return with->avoided & METHOD_REACH ? HUGE_VAL : owi_reach_cost(system);
}

double owi_cascade_cost_beside(const solver *with, const parity_system *system, size_t target_count,
                               double rival) {
    return rival <= CASCADE_SET_UP_WORK || with->avoided & METHOD_CASCADE
               ? HUGE_VAL
               : owi_cascade_cost(system, target_count);
}

/* A node has a child for each class of one position, or else one for each position that it has left
 * and that offers a choice: whichever are fewer. */
double owi_rough_search_cost(const solver *with, const parity_system *system) {
    double nodes = system->target == 0 ? ALL_EVEN_WIDENING : 1;
    double choices = 0;
    for (size_t i = 0; i < system->length; i++) {
        const double classes = (double)system->positions[i].class_count;
        choices += classes > 1;
        nodes *= MAX(1, MIN(classes, ROUGH_BRANCHING * choices));
    }
    return with->vector_code->search_scale *
           (ROUGH_NODE_WORK * nodes + ROUGH_BOX_WORK * owi_expected_boxes(system));
}

/* The cost is HUGE_VAL if it is over the task's budget. */
static ow_status probe(solver *with, const parity_system *system, search_task task, double *cost) {
    const double scale = with->vector_code->search_scale;
    task.budget /= scale;
    const search_outcome outcome = with->vector_code->search(system, &task, &with->meter);
    *cost = outcome == SEARCH_DONE ? scale * task.work : HUGE_VAL;
    return outcome == SEARCH_STOPPED ? OW_STOPPED : OW_OK;
}

ow_status owi_probe_search_cost(solver *with, const parity_system *system, bool one_mistake,
                                double rival, double *cost) {
    search_task task = {
        .one_mistake = one_mistake, .budget = FIRST_MARGIN * rival, .breadth = FIRST_BREADTH};
    ow_status status = probe(with, system, task, cost);
    *cost *= FIRST_MARGIN;

    /* That probe may have missed a heavy branch. A wider one is worth most in a close case, but
     * even a search that looks cheap can afford a check in proportion. */
    const double stake = *cost > rival / FIRST_MARGIN ? rival : CLEAR_CASE_STAKE * *cost;
    task.breadth =
        (unsigned)MIN(stake / (WORK_PER_BREADTH * (double)system->length), MAX_SECOND_BREADTH);
    task.budget = rival;
    if (status == OW_OK && *cost < HUGE_VAL && task.breadth >= MIN_SECOND_BREADTH) {
        status = probe(with, system, task, cost);
        *cost *= SECOND_MARGIN;
    }
    return status;
}

/* The rough estimate stands where it is low, or where a wrong choice would cost less than a probe.
 * And a search must visit every box, so with too many of those no probe can save it. */
static bool is_worth_probing(const parity_system *system, double rough_cost, double budget,
                             double rival) {
    const bool is_in_doubt =
        rough_cost > budget || (rival > HIGH_STAKES && rough_cost > WORTH_PROBING);
    return is_in_doubt && rival > WORTH_PROBING &&
           BOX_WORK * owi_expected_boxes(system) < HOPELESS * rival;
}

search_outcome owi_try_search(solver *with, const parity_system *system, search_task task,
                              double rival) {
    if (with->avoided & METHOD_SEARCH && system->length > 1) {
        return SEARCH_OVER_BUDGET; /* but only the search takes a single position */
    }
    double cost = owi_rough_search_cost(with, system);
    /* What a search that turns out too large may waste. */
    double budget =
        KERNEL_SET_UP_WORK + (rival < JOIN_SET_UP_WORK ? SMALL_SHARE : LARGE_SHARE) * rival;
    if (is_worth_probing(system, cost, budget, rival)) {
        if (owi_probe_search_cost(with, system, task.one_mistake, rival, &cost) != OW_OK) {
            return SEARCH_STOPPED;
        }
        budget = cost < rival ? MAX(budget, OVERRUN * cost) : 0;
    }
    task.budget = budget / with->vector_code->search_scale;
    return cost <= budget ? with->vector_code->search(system, &task, &with->meter)
                          : SEARCH_OVER_BUDGET;
}
