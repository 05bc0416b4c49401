/* A whole game's matches, with or without a dictionary. */
#ifndef ODDWORD_GAME_MATCHES_H
#define ODDWORD_GAME_MATCHES_H

#include "game/planner.h"

/* owi_solve for a valid game. */
ow_status owi_solve_game(planner *plan, const ow_game *game, shortlist *list, int64_t list_limit,
                         uint64_t *count);

#endif
