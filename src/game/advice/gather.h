/* The words that advice is worked out on: all of a game's matches, or a sample of them. */
#ifndef ODDWORD_GAME_ADVICE_GATHER_H
#define ODDWORD_GAME_ADVICE_GATHER_H

#include "game/source.h"

/* Counts the matches, and refills `list` with them if they fit. Otherwise it gets a sample of at
 * most `sample_size`, in which two words or more differ. */
ow_status owi_gather(solver *with, const coded_game *game, size_t sample_size, shortlist *list,
                     uint64_t *count);

#endif
