/* Counts and lists a system's matches by whichever method is estimated to be cheapest. The choice
 * changes only the time: every method is exact. */
#ifndef ODDWORD_GAME_PLANNER_H
#define ODDWORD_GAME_PLANNER_H

#include "game/methods/kernel.h"
#include "game/model/shortlist.h"

typedef enum { METHOD_SEARCH = 1, METHOD_SUM = 2, METHOD_REACH = 4 } method;

typedef struct {
    const kernel *vector_code;
    unsigned avoided; /* methods that tests and benchmarks rule out; the join is always there */
    work_meter meter;
} planner;

static inline planner planner_for(const ow_stop *stop) {
    return (planner){.vector_code = owi_best_kernel(), .meter = {.stop = stop}};
}

/* Counts, and fills the empty `list` (unless NULL) in order. Listing may be skipped when there are
 * over `list_limit` matches. A count is the sum of the boxes' weights, which can be negative. */
ow_status owi_solve(planner *plan, const parity_system *system, shortlist *list, int64_t list_limit,
                    int64_t *count);

#endif
