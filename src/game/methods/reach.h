/* Listing by reachability, for low ranks.
 *
 * One bitmap for each position holds the masks that the rest of a word can still produce. With
 * those, an alphabetical walk never meets a dead end, however rare or clustered the matches are. */
#ifndef ODDWORD_GAME_METHODS_REACH_H
#define ODDWORD_GAME_METHODS_REACH_H

#include "game/methods/kernel.h"
#include "game/model/shortlist.h"

/* HUGE_VAL for a rank whose bitmaps would take too much memory. */
double owi_reach_cost(const parity_system *system);

/* Fills an empty shortlist, already sorted. */
ow_status owi_reach(const parity_system *system, const kernel *vector_code, shortlist *list,
                    work_meter *meter);

#endif
