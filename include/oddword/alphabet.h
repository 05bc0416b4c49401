/* Alphabets other than A-Z.
 *
 * The library knows how many letters an alphabet has, and not what they look like. In the text of
 * an ow_word, letter number n is the byte 'A' + n: after 'Z' come '[', '\\', ']', '^', '_' and '`'.
 * In a set of letters, it is bit n. Words sort by those numbers. */
#ifndef ODDWORD_ALPHABET_H
#define ODDWORD_ALPHABET_H

#include <stddef.h>

enum { OW_MIN_ALPHABET = 2, OW_MAX_ALPHABET = 32 };

/* All zero, it is A-Z. */
typedef struct {
    size_t size; /* OW_MIN_ALPHABET to OW_MAX_ALPHABET */
    /* For each letter, the one of 'A' to 'Z' that an English reader would take it for, or 0. Only
     * the screen for offensive words and the test for plurals look at this. */
    char latin[OW_MAX_ALPHABET];
} ow_alphabet;

#endif
