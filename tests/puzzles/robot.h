/* A simulated opponent for War of the Words, shared by the tests and the benchmark. */
#ifndef ODDWORD_TESTS_PUZZLES_ROBOT_H
#define ODDWORD_TESTS_PUZZLES_ROBOT_H

#include "base/random.h"

#include <oddword/puzzles.h>

enum { WAR_WORDS = 100000, WAR_TOP_RANK = WAR_WORDS - 1 };

typedef struct {
    random_stream random;
    size_t shift; /* sets the ranking */
    ow_war_word turns[OW_WAR_MAX_TURNS];
    size_t turn_count;
} war_game;

/* Starts a game under a fresh ranking. */
void war_begin(war_game *game, uint64_t seed);

ow_war_word war_word_of(const war_game *game, size_t rank);

/* Plays the word, lets the robot reply unless the game is over, and returns whether it scored. */
bool war_play(war_game *game, ow_war_word word);

/* Lets the library play the rest of the game. Returns its points, or -1 if it fails. */
int war_finish(war_game *game);

#endif
