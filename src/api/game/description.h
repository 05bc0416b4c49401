/* The description of a game, as the routes that solve one receive it. */
#ifndef ODDWORD_API_GAME_DESCRIPTION_H
#define ODDWORD_API_GAME_DESCRIPTION_H

#include "api/game/words.h"

#include <oddword/play.h>

/* A route's table of field names begins with one of these. */
#define GUESS_FIELD_NAMES "even", "odd"
#define STRING_GAME_FIELD_NAMES GUESS_FIELD_NAMES, "length", "pattern", "alphabet"
#define GAME_FIELD_NAMES STRING_GAME_FIELD_NAMES, "dictionary", "exclude"
#define VARIANT_FIELD_NAMES GAME_FIELD_NAMES, "mistakes"
enum {
    FIELD_EVEN,
    FIELD_ODD,
    FIELD_LENGTH,
    FIELD_PATTERN,
    FIELD_ALPHABET,
    FIELD_DICTIONARY,
    FIELD_EXCLUDE,
    GAME_FIELD_COUNT,
    FIELD_MISTAKES = GAME_FIELD_COUNT,
    VARIANT_FIELD_COUNT,
};

/* It points into itself, so it cannot be copied. Even guesses come first. */
typedef struct {
    ow_variant variant;
    const api_alphabet *alphabet; /* A-Z, a list's, or `own_alphabet` */
    api_alphabet own_alphabet;
    ow_guess guesses[OW_MAX_GUESSES];
    size_t even_count;
    ow_excluded excluded;
    ow_word excluded_words[OW_MAX_EXCLUDED];
} game_description;

/* Shaped like read_game_word. */
typedef bool guess_reader(api_call *call, const api_field *field, const api_alphabet *alphabet,
                          size_t *length, ow_word *word);

/* Reads a game in A-Z from GUESS_FIELD_NAMES. With no guess, its length stays 0. */
bool read_bare_game(api_call *call, const api_field fields[], size_t max_guesses,
                    guess_reader *read_guess, game_description *description);

/* Begins a game with no more than its dictionary and alphabet. Either field may be missing. */
bool read_language(api_call *call, const api_field *dictionary, const api_field *alphabet,
                   game_description *description);

/* A game that any string can match, from STRING_GAME_FIELD_NAMES. */
bool read_string_game(api_call *call, const api_field fields[], size_t max_guesses,
                      game_description *description);

/* From GAME_FIELD_NAMES. */
bool read_game(api_call *call, const api_field fields[], game_description *description);

/* From VARIANT_FIELD_NAMES. */
bool read_variant(api_call *call, const api_field fields[], game_description *description);

/* Where a guess stands in the request, such as /odd/2. */
api_pointer pointer_to_guess(const game_description *description, size_t guess);

/* Adds an array that points at each guess whose answer the word contradicts. */
void put_contradicted(api_output *out, cJSON *parent, const char *key,
                      const game_description *description, const ow_word *word);

#endif
