/* A few matches, for which the rest of the game can be played out. */
#ifndef ODDWORD_GAME_ADVICE_ENDGAME_H
#define ODDWORD_GAME_ADVICE_ENDGAME_H

#include "game/model/word.h"

enum { MAX_ENDGAME = 32, REMEMBERED_BITS = 8 };

/* Bit i stands for match number i. */
typedef uint32_t match_set;

typedef struct {
    word_set matches;
    match_set having[OW_MAX_LENGTH][OW_MAX_ALPHABET]; /* those with that letter there */
    match_set odd_to[MAX_ENDGAME];                    /* those that answer this one "odd" */
    struct {
        match_set left;
        unsigned guesses;
    } remembered[1 << REMEMBERED_BITS];
} endgame;

/* The fewest guesses that could name each of so many words, all added up: at best one is named by
 * the first guess, two by the second, four by the third, and so on. */
static inline unsigned least_guesses(unsigned words) {
    const unsigned levels = 31 - (unsigned)__builtin_clz(2 * words + 1);
    return (words + 1) * levels + 1 - (1U << levels);
}

/* There are at most MAX_ENDGAME matches. */
void owi_start_endgame(word_set matches, endgame *game);

/* The guesses after this one that it takes to name each match, all added up. */
unsigned owi_play_out(endgame *game, word_code guess);

#endif
