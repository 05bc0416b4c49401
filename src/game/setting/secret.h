/* Drawing a word to find, by a seed. */
#ifndef ODDWORD_GAME_SETTING_SECRET_H
#define ODDWORD_GAME_SETTING_SECRET_H

#include "base/random.h"
#include "game/model/word.h"

#include <oddword/setting.h>

/* One seed, such as a date, must not give a riddle that gives the day's secret away. */
typedef enum { FOR_SECRET, FOR_RIDDLE } draw_purpose;

bool owi_is_valid_draw(const ow_draw *draw);

/* Seeds that differ at all give unrelated numbers. */
random_stream owi_seeded(const ow_draw *draw, draw_purpose purpose);

/* Draws evenly from the words that are neither plurals nor offensive. NULL when there is none. */
const word_code *owi_draw(const ow_draw *draw, random_stream *stream);

#endif
