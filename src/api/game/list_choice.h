/* The fields that choose a word list: `dictionary` and `guess_from`. */
#ifndef ODDWORD_API_GAME_LIST_CHOICE_H
#define ODDWORD_API_GAME_LIST_CHOICE_H

#include "api/json/field.h"

/* Reads a list's name, true for the default list, or false for NULL. A missing field leaves
 * `*list` as it is. */
bool read_list_choice(api_call *call, const api_field *field, const api_list **list);

#endif
