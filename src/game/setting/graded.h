/* The search for a riddle of a given difficulty. */
#ifndef ODDWORD_GAME_SETTING_GRADED_H
#define ODDWORD_GAME_SETTING_GRADED_H

#include "game/setting/draft.h"

#include <oddword/setting.h>

/* Leaves the best riddle that it finds in `riddle->clues`, and sets its difficulty: OW_UNGRADED if
 * there is none. The pool is not empty. */
ow_status owi_find_graded_clues(draft *riddle, ow_difficulty asked, ow_difficulty *difficulty);

#endif
