/* The description of a game, as /solve, /matches, /hint and /explain receive it. */
#ifndef ODDWORD_API_GAME_DESCRIPTION_H
#define ODDWORD_API_GAME_DESCRIPTION_H

#include "api/field.h"

#include <oddword/game.h>

/* A route's table of field names begins with these, in this order. */
#define GUESS_FIELD_NAMES "even", "odd"
#define GAME_FIELD_NAMES GUESS_FIELD_NAMES, "length", "pattern", "dictionary"
enum { FIELD_EVEN, FIELD_ODD, FIELD_LENGTH, FIELD_PATTERN, FIELD_DICTIONARY, GAME_FIELD_COUNT };

typedef struct {
    size_t max_guesses;
    size_t max_length;
    api_spelling spelling;
} guess_rules;

/* `game` points into `guesses`, so a description cannot be copied. Even guesses come first. */
typedef struct {
    ow_game game;
    ow_guess guesses[OW_MAX_GUESSES];
    size_t even_count;
} game_description;

/* Reads `even` and `odd` alone. With no guess, the game's length stays 0. */
bool read_guesses(api_call *call, const api_field fields[], guess_rules rules,
                  game_description *description);

/* Reads a whole game from the first GAME_FIELD_COUNT fields. */
bool read_game(api_call *call, const api_field fields[], game_description *description);

/* The same, from a body that may hold nothing else. */
bool read_game_body(api_call *call, const api_field *body, game_description *description);

/* Sets the game's length, or refuses one that differs from what earlier fields gave. */
bool agree_on_length(api_call *call, const api_field *field, size_t length, ow_game *game);

/* Adds the member "words". */
void put_words(api_output *out, const ow_word words[], size_t count);

#endif
