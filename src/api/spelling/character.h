/* Cutting UTF-8 text into characters as a reader sees them: a letter and its accents are one
 * character, whether Unicode composes them or not. */
#ifndef ODDWORD_API_SPELLING_CHARACTER_H
#define ODDWORD_API_SPELLING_CHARACTER_H

#include "base/text.h"

#include <stdint.h>

enum { NOT_UTF8 = -1 };

typedef struct {
    text_span text;
    int32_t code; /* its first code point; NOT_UTF8 for a stray byte, which is a character alone */
    bool single;  /* it has no other code point */
} character;

character first_unicode_character(text_span text);

/* The text is not empty. */
static inline character first_character(text_span text) {
    const unsigned char *bytes = (const unsigned char *)text.bytes;
    if (bytes[0] < 0x80 && (text.size == 1 || bytes[1] < 0x80)) {
        return (character){{text.bytes, 1}, bytes[0], true};
    }
    return first_unicode_character(text);
}

/* Which character of the text begins at `at`, counted from 1. */
size_t character_number(const char *text, const char *at);

/* How many bytes at the start are UTF-8 with no NUL. */
size_t valid_utf8_size(text_span text);

/* The same, for text that is safe to show: no control character, and no invisible one but the
 * plain space. */
size_t printable_size(text_span text);

bool is_digit(int32_t code);
bool is_letter_or_digit(int32_t code);

#endif
