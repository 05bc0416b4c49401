/* Writing a riddle that `single` and `pair` solve, from which the harder ones are made. */
#ifndef ODDWORD_GAME_SETTING_EASY_H
#define ODDWORD_GAME_SETTING_EASY_H

#include "game/setting/draft.h"

/* Adds clues until those two rules leave only the solution. Some may be needless, and there may be
 * more than a riddle can have. False when no words help, or the work is used up. */
bool owi_complete_easily(draft *riddle);

#endif
