/* A game request that the service has accepted, read again so that its reply can be checked. Only
 * the spelling of single characters is the service's own. */
#ifndef ODDWORD_TESTS_FUZZ_GAME_REQUEST_H
#define ODDWORD_TESTS_FUZZ_GAME_REQUEST_H

#include "fuzz/answers.h"
#include "support/games.h"
#include "support/lists.h"

#include <oddword/play.h>

enum { MAX_CANDIDATES = OW_MAX_ALPHABET * OW_MAX_ALPHABET };

typedef struct {
    made_game made;
    api_alphabet alphabet;
    const api_list *list;
    size_t mistakes;
    ow_word excluded[OW_MAX_EXCLUDED + OW_MAX_GUESSES + 1]; /* with to_win, the guesses too */
    size_t excluded_count;
    /* Every word that the secret could be before any guess, in order, unless they are too many. */
    bool searchable;
    ow_word candidates[MAX_CANDIDATES];
    size_t candidate_count;
} game_request;

void read_game_request(const cJSON *request, game_request *game);

/* The list that a `dictionary` or `guess_from` names, or NULL. */
const api_list *chosen_list(const cJSON *choice);

bool is_listed(const api_list *list, const ow_word *word);

/* A word of a request, and one of a reply, which must be in the alphabet's own capitals. */
ow_word typed_word(const api_alphabet *alphabet, const cJSON *string);
ow_word replied_word(const api_alphabet *alphabet, const cJSON *string);

bool is_match(const game_request *game, const ow_word *word);

#endif
