/* The four-list join (meet in the middle, after Schroeppel and Shamir).
 *
 * It costs about the square root of the number of class combinations, at any rank and however many
 * matches there are, which makes it the method of last resort. */
#ifndef ODDWORD_GAME_JOIN_H
#define ODDWORD_GAME_JOIN_H

#include "game/meter.h"
#include "game/shortlist.h"

/* The system has two positions or more. */
double ow_join_cost(const parity_system *system);

/* How many of the system's positions make up the heads that ow_join reports. */
size_t ow_join_head_length(const parity_system *system);

/* Counts the matches, and offers `heads` (unless NULL) each beginning that a match has. */
ow_status ow_join(const parity_system *system, shortlist *heads, work_meter *meter, int64_t *count);

#endif
