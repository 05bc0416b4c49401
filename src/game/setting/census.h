/* A quick test for solutions that no clues from a list can single out. */
#ifndef ODDWORD_GAME_SETTING_CENSUS_H
#define ODDWORD_GAME_SETTING_CENSUS_H

#include "game/model/word.h"

typedef struct {
    const ow_alphabet *alphabet;
    word_set pool;
    /* For each place, the letters that the pool's words have there at least once, and twice. */
    letter_set once[OW_MAX_LENGTH];
    letter_set twice[OW_MAX_LENGTH];
} letter_census;

letter_census owi_take_census(const ow_dictionary *dictionary, size_t length);

bool owi_is_hopeless(const letter_census *census, word_code solution);

#endif
