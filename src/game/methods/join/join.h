/* The four-list join (meet in the middle, after Schroeppel and Shamir).
 *
 * It costs about the square root of the number of class combinations, at any rank and however many
 * matches there are, which suits games with few classes. */
#ifndef ODDWORD_GAME_METHODS_JOIN_JOIN_H
#define ODDWORD_GAME_METHODS_JOIN_JOIN_H

#include "game/model/meter.h"
#include "game/model/shortlist.h"

/* HUGE_VAL for a single position, which the other functions do not take. */
double owi_join_cost(const parity_system *system);

/* How many of the system's positions make up the heads that owi_join reports. */
size_t owi_join_head_length(const parity_system *system);

/* Counts the matches, and offers `heads` (unless NULL) each beginning that a match has. */
ow_status owi_join(const parity_system *system, shortlist *heads, work_meter *meter,
                   int64_t *count);

/* Adds the matches of each class of the first position to the count of that class's first letter.
 */
ow_status owi_join_by_first_letter(const parity_system *system, work_meter *meter,
                                   int64_t counts[OW_MAX_ALPHABET]);

#endif
