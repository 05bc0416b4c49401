/* The fields that /secret and /riddle share: which word to draw, and from where. */
#ifndef ODDWORD_API_SETTING_DEAL_H
#define ODDWORD_API_SETTING_DEAL_H

#include "api/json/field.h"

#include <oddword/setting.h>

/* A route's table of field names begins with these. */
#define DEAL_FIELD_NAMES "length", "seed", "dictionary", "number"
enum { FIELD_LENGTH, FIELD_SEED, FIELD_DICTIONARY, FIELD_NUMBER, DEAL_FIELD_COUNT };

bool read_deal(api_call *call, const api_field fields[], size_t min_length, size_t max_length,
               ow_deal *deal, const api_list **list);

#endif
