/* Lists a system's first matches in one go, by whichever method is cheapest. Each function fills an
 * empty shortlist, in order. */
#ifndef ODDWORD_GAME_PLANNER_LISTING_H
#define ODDWORD_GAME_PLANNER_LISTING_H

#include "game/methods/solver.h"
#include "game/model/shortlist.h"

typedef ow_status list_function(solver *with, const parity_system *system, shortlist *list);

list_function owi_list_at_once;

/* A rough estimate for owi_list_at_once. */
double owi_listing_cost(const solver *with, const parity_system *system);

/* These two count as well, and list nothing when the count is over `list_limit`. The first is an
 * owi_try_search: its `list` may be NULL, and stays empty unless the search is done. */
search_outcome owi_list_by_search(solver *with, const parity_system *system, double rival,
                                  shortlist *list, int64_t list_limit, int64_t *count);
ow_status owi_list_by_join(solver *with, const parity_system *system, shortlist *list,
                           int64_t list_limit, int64_t *count);

/* Counts, and lists only if there are at most `most` matches. `*is_listed` says whether it did. */
ow_status owi_list_by_cascade(solver *with, const parity_system *system, shortlist *list,
                              int64_t most, int64_t *count, bool *is_listed);

/* Lists a part of a system after the words that `list`, which is not full, already has. */
ow_status owi_append(solver *with, parity_system part, shortlist *list, list_function *list_part);

#endif
