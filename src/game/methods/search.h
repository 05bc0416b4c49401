/* The pivot search: finds every box of matches, one by one.
 *
 * A guess whose parity is still wrong must agree with the word at one of the open positions. So
 * there are at most as many branches as open positions, and not 26: about length! nodes, whatever
 * the rank. It is by far the fastest method on most games, but it visits each box, and a lopsided
 * game can hide billions of them. Hence the budget. */
#ifndef ODDWORD_GAME_METHODS_SEARCH_H
#define ODDWORD_GAME_METHODS_SEARCH_H

#include "game/model/meter.h"
#include "game/model/system.h"

/* Returns false to end the search early. */
typedef bool box_visitor(void *context, word_code box, int64_t weight);

typedef enum { SEARCH_DONE, SEARCH_OVER_BUDGET, SEARCH_STOPPED } search_outcome;

/* An estimate, for a game without hidden structure. */
double owi_search_cost(const parity_system *system);

/* Takes the work done out of `*budget`. */
search_outcome owi_search(const parity_system *system, box_visitor *visit, void *context,
                          double *budget, work_meter *meter);

#endif
