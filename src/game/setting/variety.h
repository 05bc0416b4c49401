/* Words that resemble many others make the best clues, so a calendar would be full of them. These
 * keep them rare. Short words have so many neighbours that none stands out, and are left alone. */
#ifndef ODDWORD_GAME_SETTING_VARIETY_H
#define ODDWORD_GAME_SETTING_VARIETY_H

#include "game/setting/draft.h"

/* Before each start, rests some favourites, by chance. The pool becomes all the words but a few
 * families, such as those in OVER-, and twins (see swap.h) are barred at a few of the solution's
 * commoner letters. */
void owi_rest_favourites(draft *riddle);

/* At the end: trades clues for words that resemble fewer others, and keeps the grade. */
ow_status owi_vary_clues(draft *riddle, ow_difficulty difficulty);

#endif
