/* The search for few clues that leave one string as the only match. */
#ifndef ODDWORD_GAME_SETTING_CLUES_H
#define ODDWORD_GAME_SETTING_CLUES_H

#include "game/methods/solver.h"
#include "game/model/game.h"
#include "game/setting/deck.h"

typedef struct {
    solver with;
    random_stream stream;
    word_set pool;      /* where clues come from */
    word_filter filter; /* those that may be used, unless they are offensive */
    int32_t *tallies;   /* room for one for each word of the pool */
    word_code solution;
    coded_game game; /* of all strings; its guesses are the clues */
} clue_search;

/* Replaces the game's guesses with clues that leave only the solution, none of which can be left
 * out: `goal` or fewer if it can, and at most OW_MAX_CLUES. A search that fails leaves no guess. */
ow_status owi_find_clues(clue_search *search, size_t goal);

#endif
