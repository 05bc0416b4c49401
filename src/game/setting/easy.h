/* Writing a riddle that `single` and `pair` solve, from which the harder ones are made. */
#ifndef ODDWORD_GAME_SETTING_EASY_H
#define ODDWORD_GAME_SETTING_EASY_H

#include "game/setting/draft.h"

/* Adds clues until those two rules leave only the solution. Some may be needless, and there may be
 * more than a riddle can have. Where it gets stuck, it returns false after adding as many words
 * with a letter still to find as there is room for, with which harder rules may get through. */
bool owi_begin_riddle(draft *riddle);

#endif
