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

/* Twins differ in one letter. Where favourites rest, a riddle gets only one pair of them. */
bool owi_is_barred_twin(const draft *riddle, word_code word);

/* Swaps a clue for a random word that is wanted, or leaves the riddle as it is. */
ow_status owi_swap_clue(draft *riddle, unsigned lost, word_filter wanted, grade_range grades,
                        bool *swapped);

#endif
