/* The `pattern` field: one cell a position, such as C.[AEIOU][^XYZ]R. */
#ifndef ODDWORD_API_GAME_PATTERN_H
#define ODDWORD_API_GAME_PATTERN_H

#include "api/game/words.h"

/* Sets the game's excluded letters and its length. */
bool read_pattern(api_call *call, const api_field *field, const api_alphabet *alphabet,
                  ow_game *game);

#endif
