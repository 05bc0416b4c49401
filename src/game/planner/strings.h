/* A game in which any string of letters may be the secret. See source.h for the contracts. */
#ifndef ODDWORD_GAME_PLANNER_STRINGS_H
#define ODDWORD_GAME_PLANNER_STRINGS_H

#include "game/methods/solver.h"
#include "game/model/game.h"
#include "game/model/shortlist.h"

ow_status owi_list_strings(solver *with, const coded_game *game, shortlist *list,
                           uint64_t list_limit, uint64_t *count);
ow_status owi_find_some_strings(solver *with, const coded_game *game, shortlist *list);
ow_status owi_split_strings(solver *with, const coded_game *game, uint64_t count, word_code guess,
                            uint64_t left[2]);

#endif
