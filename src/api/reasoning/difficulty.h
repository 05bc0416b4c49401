/* The member `difficulty`, in requests and replies. */
#ifndef ODDWORD_API_REASONING_DIFFICULTY_H
#define ODDWORD_API_REASONING_DIFFICULTY_H

#include "api/json/field.h"

#include <oddword/reasoning.h>

/* A missing field is OW_UNGRADED. */
bool read_difficulty(api_call *call, const api_field *field, ow_difficulty *difficulty);

/* OW_UNGRADED gives null. */
void put_difficulty(api_output *out, ow_difficulty difficulty);

#endif
