/* Playing to win: choosing the guess that should name the secret soonest. */
#ifndef ODDWORD_GAME_ADVICE_WIN_H
#define ODDWORD_GAME_ADVICE_WIN_H

#include "game/advice/split.h"

typedef struct {
    word_code guess;
    int64_t cost;  /* the guesses that all the matches will take together, in a unit of its own */
    unsigned bias; /* how many more matches it leaves on one side than on the other */
} winning_guess;

/* Replaces `*best` with a cheaper one of the guesses, if that may be suggested, and is a match or
 * splits them. The task has all the matches of a game without mistakes. Both sets are in order. */
ow_status owi_try_to_win(solver *with, const split_task *task, word_set guesses,
                         winning_guess *best);

#endif
