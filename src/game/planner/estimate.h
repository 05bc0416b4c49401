/* What each method would cost on a system, in the meter's unit. HUGE_VAL rules a method out. */
#ifndef ODDWORD_GAME_PLANNER_ESTIMATE_H
#define ODDWORD_GAME_PLANNER_ESTIMATE_H

#include "game/methods/solver.h"

double owi_sum_cost(const solver *with, const parity_system *system);
double owi_walk_cost(const solver *with, const parity_system *system);

/* For the system's own target, or for `target_count` like it. `rival` is the cost of doing without
 * the cascade: where that is small, no time goes into an estimate. */
double owi_cascade_cost_beside(const solver *with, const parity_system *system, size_t target_count,
                               double rival);

/* From the system's shape alone. The bound often makes the search far cheaper than this, and a
 * lopsided game far dearer. */
double owi_rough_search_cost(const solver *with, const parity_system *system);

/* From probes of the search's tree. It errs on the high side, and less the nearer it is to `rival`.
 * Well above that, it is HUGE_VAL. */
ow_status owi_probe_search_cost(solver *with, const parity_system *system, bool one_mistake,
                                double rival, double *cost);

/* Runs the task if the search looks cheaper than `rival`, the cost of doing without it. It sets the
 * budget itself. SEARCH_OVER_BUDGET covers a search that was never started. */
search_outcome owi_try_search(solver *with, const parity_system *system, search_task task,
                              double rival);

#endif
