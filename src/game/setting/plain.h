/* A riddle without a grade: as few clues as the search finds, however hard they are to solve. */
#ifndef ODDWORD_GAME_SETTING_PLAIN_H
#define ODDWORD_GAME_SETTING_PLAIN_H

#include "game/setting/deck.h"

#include <oddword/setting.h>

/* The solution is `secret`, or is drawn if that is NULL. Links hold seeds, so what this gives for a
 * stream must never change. */
ow_status owi_make_plain_riddle(const ow_draw *draw, const word_code *secret, word_filter clues,
                                random_stream stream, const ow_stop *stop, ow_riddle *riddle);

static inline void append_clue(ow_riddle *riddle, word_code solution, word_code clue,
                               size_t length) {
    riddle->clues[riddle->clue_count++] =
        (ow_guess){owi_decode(clue, length), answer_of(solution, clue, length)};
}

#endif
