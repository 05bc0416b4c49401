/* All strings but a game's excluded words. See source.h for the contracts. */
#ifndef ODDWORD_GAME_EXCLUSION_H
#define ODDWORD_GAME_EXCLUSION_H

#include "game/methods/solver.h"
#include "game/model/game.h"
#include "game/model/shortlist.h"

ow_status owi_list_except(solver *with, const coded_game *game, shortlist *list,
                          uint64_t list_limit, uint64_t *count);
ow_status owi_find_some_except(solver *with, const coded_game *game, shortlist *list);
ow_status owi_sample_except(solver *with, const coded_game *game, uint64_t count,
                            shortlist *sample);
ow_status owi_split_except(solver *with, const coded_game *game, uint64_t count, word_code guess,
                           uint64_t left[2]);
ow_status owi_letters_except(solver *with, const coded_game *game, letter_set letters[]);
ow_status owi_flips_except(solver *with, const coded_game *game, flip flips[]);

#endif
