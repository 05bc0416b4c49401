/* The `pattern` field: one cell a position, such as C.[AEIOU][^XYZ]R. */
#ifndef ODDWORD_API_GAME_PATTERN_H
#define ODDWORD_API_GAME_PATTERN_H

#include "api/field.h"

#include <oddword/game.h>

/* Sets the game's excluded letters and its length. */
bool read_pattern(api_call *call, const api_field *field, ow_game *game);

#endif
