/* The cascade: counts matches without visiting them, by following the unmet guesses.
 *
 * Its cost grows with the factorial of the length, but hardly with the alphabet, the rank or the
 * number of matches. So it takes the games that are too large for every other method. */
#ifndef ODDWORD_GAME_METHODS_CASCADE_CASCADE_H
#define ODDWORD_GAME_METHODS_CASCADE_CASCADE_H

#include "game/methods/cascade/visit.h"

/* The bytes that its nodes may take. With its tables, that stays within what game.h promises. */
enum { CASCADE_ROOM = 225 * 1000 * 1000 };

/* For so many targets like the system's own. Here and below, from 1 to OW_MAX_GUESSES. */
double owi_cascade_cost(const parity_system *system, size_t target_count);

/* Counts the matches. `request` may be NULL. */
ow_status owi_cascade(const parity_system *system, box_request *request, work_meter *meter,
                      int64_t *count);

/* Counts the matches that the system would have with each of the targets, sharing the work between
 * as many as fit in `room`. One that does not fit alone goes to the join. */
ow_status owi_cascade_targets(const parity_system *system, const guess_mask targets[],
                              size_t target_count, size_t room, work_meter *meter,
                              int64_t counts[]);

#endif
