/* Other people's text, made safe to repeat in an error or the log. */
#ifndef ODDWORD_API_SPELLING_EXCERPT_H
#define ODDWORD_API_SPELLING_EXCERPT_H

#include "api/spelling/character.h"

/* Short and valid UTF-8, with '?' for each character that is not printable. Being a struct, it can
 * be used inline: api_excerpt_of(word).text. */
typedef struct {
    char text[48];
} api_excerpt;

api_excerpt api_excerpt_of(const char *text);
api_excerpt api_excerpt_of_span(text_span text);

typedef struct {
    char text[sizeof(api_excerpt) + sizeof "\"\" (U+FFFFFFFF)"];
} character_name;

/* The character in quotes. Beyond ASCII its code point follows, since many look alike. */
character_name name_of_character(character written);

#endif
