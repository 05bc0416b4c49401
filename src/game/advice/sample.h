/* A seeded sample of a game's matches, for when there are too many to look at. */
#ifndef ODDWORD_GAME_ADVICE_SAMPLE_H
#define ODDWORD_GAME_ADVICE_SAMPLE_H

#include "game/model/meter.h"
#include "game/model/shortlist.h"

/* Fills the empty `sample`, in no order, from `count` matches: more than it holds. All are equally
 * likely. A lopsided game may yield fewer words, or none, and a word may repeat. */
ow_status owi_sample(const parity_system *system, const ow_dictionary *dictionary, uint64_t count,
                     shortlist *sample, work_meter *meter);

#endif
