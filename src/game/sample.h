/* A seeded sample of a game's matches, for when there are too many to look at. */
#ifndef ODDWORD_GAME_SAMPLE_H
#define ODDWORD_GAME_SAMPLE_H

#include "game/meter.h"
#include "game/shortlist.h"

/* Fills the empty `sample`, in no order, from `count` matches: more than it holds. All are equally
 * likely. A lopsided game may yield fewer words, or none, and a word may repeat. */
ow_status ow_sample(const parity_system *system, const ow_dictionary *dictionary, uint64_t count,
                    shortlist *sample, work_meter *meter);

#endif
