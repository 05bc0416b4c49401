/* Drawing a word to find, by a seed. */
#ifndef ODDWORD_GAME_SETTING_SECRET_H
#define ODDWORD_GAME_SETTING_SECRET_H

#include "game/setting/census.h"
#include "game/setting/deck.h"

#include <oddword/setting.h>

/* One seed, such as a date, must not give a riddle that gives the day's secret away. */
typedef enum { FOR_SECRET, FOR_RIDDLE, FOR_SECRET_ORDER, FOR_RIDDLE_ORDER } draw_purpose;

bool owi_is_valid_deal(const ow_deal *deal);

static inline void stir(random_stream *stream, uint64_t value) {
    stream->state = random_next(stream) ^ value;
}

/* Seeds that differ at all give unrelated numbers. */
random_stream owi_seeded(const ow_draw *draw, draw_purpose purpose);

/* Draws evenly from the words that are neither plurals nor offensive. NULL when there is none. */
const word_code *owi_draw(const ow_draw *draw, random_stream *stream);

/* The same words in the seed's order. With a census, they are for riddles: hopeless ones are left
 * out, and the order is another. The screen is not read, so that it cannot move a word. */
ow_status owi_deal_words(const ow_draw *draw, const letter_census *census, const ow_stop *stop,
                         deck *dealt);

#endif
