/* Counts and lists a system's matches by whichever method is estimated to be cheapest. The choice
 * changes only the time: every method is exact. */
#ifndef ODDWORD_GAME_PLANNER_PLANNER_H
#define ODDWORD_GAME_PLANNER_PLANNER_H

#include "game/methods/search.h"
#include "game/methods/solver.h"
#include "game/model/shortlist.h"

/* Counts, and fills the empty `list` (unless NULL) in order. Listing may be skipped when there are
 * over `list_limit` matches. A count is the sum of the boxes' weights, which can be negative. */
ow_status owi_solve(solver *with, const parity_system *system, shortlist *list, int64_t list_limit,
                    int64_t *count);

/* What a count costs without the search. Unlike the search's cost, it is known beforehand. */
double owi_fallback_cost(const solver *with, const parity_system *system);

/* Visits every box, unless that would cost more than a count. Even then, it may visit some. */
ow_status owi_visit_if_cheap(solver *with, const parity_system *system, box_visitor *visit,
                             void *context, bool *is_done);

/* Fills the empty `list` with whichever matches turn up first, or with all if they are fewer. */
ow_status owi_find_some(solver *with, const parity_system *system, shortlist *list);

/* The same, but gives up after a small share of what a count costs. */
search_outcome owi_glance(solver *with, const parity_system *system, shortlist *list);

#endif
