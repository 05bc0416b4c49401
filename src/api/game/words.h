/* A game's words in requests and replies. */
#ifndef ODDWORD_API_GAME_WORDS_H
#define ODDWORD_API_GAME_WORDS_H

#include "api/json/field.h"
#include "api/spelling/spell.h"

/* Sets `*agreed`, which is 0 at first, or refuses a length other than what earlier fields gave. */
bool agree_on_length(api_call *call, const api_field *field, size_t length, size_t *agreed);

/* Reads a word by the spelling rule, and agrees on its length. */
bool read_game_word(api_call *call, const api_field *field, const api_alphabet *alphabet,
                    size_t *length, ow_word *word);

/* Reads a whole number from `min` to `max`, and agrees on it as the length. */
bool read_length(api_call *call, const api_field *field, size_t min, size_t max, size_t *length);

/* As put_string, for the library's letters. No letters give null. */
void put_word(api_output *out, cJSON *parent, const char *key, const api_alphabet *alphabet,
              const ow_word *word);

/* Adds the member "words". */
void put_words(api_output *out, const api_alphabet *alphabet, const ow_word words[], size_t count);

/* As put_string, for a set of letters. */
void put_letter_set(api_output *out, cJSON *parent, const char *key, const api_alphabet *alphabet,
                    uint32_t set);

/* Adds the member "letters": a set for each position. */
void put_letters(api_output *out, cJSON *parent, const api_alphabet *alphabet,
                 const uint32_t sets[], size_t length);

#endif
