/* A seeded sample of a game's matching strings. See source.h for the contract. */
#ifndef ODDWORD_GAME_PLANNER_SAMPLE_H
#define ODDWORD_GAME_PLANNER_SAMPLE_H

#include "game/methods/solver.h"
#include "game/model/game.h"
#include "game/model/shortlist.h"

ow_status owi_sample_strings(solver *with, const coded_game *game, uint64_t count,
                             shortlist *sample);

#endif
