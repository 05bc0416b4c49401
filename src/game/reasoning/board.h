/* What a person has in front of them: the clues, and the letters still open at each position. */
#ifndef ODDWORD_GAME_REASONING_BOARD_H
#define ODDWORD_GAME_REASONING_BOARD_H

#include "game/model/word.h"

#include <oddword/reasoning.h>

/* Bit i stands for clue number i. A clue is a guess with its answer. */
typedef uint32_t clue_set;
_Static_assert(OW_MAX_REASONED_GUESSES <= CHAR_BIT * sizeof(clue_set), "a bit for each clue");

/* With only `length` set, it has no clues. */
typedef struct {
    size_t length;
    clue_set all;
    clue_set odd;
    word_code words[OW_MAX_REASONED_GUESSES];
    clue_set with[OW_MAX_LENGTH][OW_MAX_ALPHABET]; /* the clues with that letter there */
    letter_set named[OW_MAX_LENGTH];               /* the letters that some clue has there */
} clue_table;

/* Returns its number, the lowest that is free. There must be one. */
unsigned owi_add_clue(clue_table *clues, word_code word, ow_answer answer);

void owi_drop_clue(clue_table *clues, unsigned clue);

/* It is copied to try a step, and is out of date once its clues change. */
typedef struct {
    const clue_table *clues;
    letter_set open[OW_MAX_LENGTH];
    uint8_t open_count[OW_MAX_LENGTH];
    clue_set unsettled[OW_MAX_LENGTH]; /* the clues whose letter there is one of several open */
    clue_set in_need; /* those to which their settled positions give the wrong parity */
} board;

board owi_new_board(const clue_table *clues, const letter_set open[]);

/* Keeps some of the several letters that are open at a place, and at least one. */
void owi_narrow(board *at, size_t place, letter_set kept);

/* Rules out every letter. */
static inline void contradict(board *at) {
    *at = (board){.clues = at->clues};
}

static inline bool is_contradicted(const board *at) {
    return at->open[0] == 0;
}

/* How many strings the open letters spell. */
static inline uint64_t strings_left(const board *at) {
    uint64_t count = 1;
    for (size_t place = 0; place < at->clues->length; place++) {
        count *= at->open_count[place];
    }
    return count;
}

#endif
