/* Where a game's matches come from: a dictionary's words, or all strings of letters. The rest of
 * the library asks its questions through this table, and need not know which. */
#ifndef ODDWORD_GAME_SOURCE_H
#define ODDWORD_GAME_SOURCE_H

#include "game/methods/solver.h"
#include "game/model/game.h"
#include "game/model/shortlist.h"

typedef struct {
    /* Counts the matches, and fills the empty `list` (unless NULL) in order. The list may be left
     * unfilled when there are more than `list_limit`. */
    ow_status (*list)(solver *with, const coded_game *game, shortlist *list, uint64_t list_limit,
                      uint64_t *count);

    /* Fills the empty `list` with any matches, in no order: all of them, unless it becomes full.
     * That can be far cheaper than a count, but which they are may depend on the CPU. */
    ow_status (*find_some)(solver *with, const coded_game *game, shortlist *list);

    /* Fills the empty `sample`, in no order, from `count` matches: more than it holds. All are
     * equally likely, and the draw is the same on every CPU. A lopsided game may yield fewer words,
     * or none, and a word may repeat. */
    ow_status (*sample)(solver *with, const coded_game *game, uint64_t count, shortlist *sample);

    /* How many of the `count` matches each answer to `guess` would leave, by ow_answer. */
    ow_status (*split)(solver *with, const coded_game *game, uint64_t count, word_code guess,
                       uint64_t left[2]);

    /* Adds the letters of the matches to the sets of their positions. */
    ow_status (*letters)(solver *with, const coded_game *game, letter_set letters[]);

    /* For a game with no mistakes, and no match unless it is excluded: fills in the zeroed flip of
     * each guess. */
    ow_status (*flips)(solver *with, const coded_game *game, flip flips[]);
} match_source;

const match_source *owi_source_of(const coded_game *game);

#endif
