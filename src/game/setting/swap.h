/* Changing a riddle's clues so that the rules of a grade still solve it. */
#ifndef ODDWORD_GAME_SETTING_SWAP_H
#define ODDWORD_GAME_SETTING_SWAP_H

#include "game/setting/draft.h"

/* OW_UNGRADED when the rules of `hardest` do not solve it. */
ow_difficulty owi_grade(draft *riddle, ow_difficulty hardest);

typedef struct {
    ow_difficulty easiest, hardest; /* the grades that the result may have */
} grade_range;

void owi_drop_needless_clues(draft *riddle, grade_range grades);

/* Swaps a random clue for a random word, or leaves the riddle as it is. */
ow_status owi_swap_any_clue(draft *riddle, grade_range grades, bool *swapped);

/* The same, from a word that resembles many others to one that resembles fewer. */
ow_status owi_swap_crowded_clue(draft *riddle, grade_range grades);

#endif
