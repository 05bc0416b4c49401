/* Finds a page among very many matches, without going through them all. */
#ifndef ODDWORD_GAME_PLANNER_PAGING_H
#define ODDWORD_GAME_PLANNER_PAGING_H

#include "game/planner/listing.h"

list_function owi_list_by_windows;

#endif
