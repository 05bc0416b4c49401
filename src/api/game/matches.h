/* The body of POST /matches, which /solve also reads to see whether it can refer a client there. */
#ifndef ODDWORD_API_GAME_MATCHES_H
#define ODDWORD_API_GAME_MATCHES_H

#include "api/game/description.h"

typedef struct {
    game_description description;
    size_t limit;
    ow_word after; /* empty for the first page */
    bool letters;
} matches_query;

bool read_matches_query(api_call *call, const api_field *body, matches_query *query);

#endif
