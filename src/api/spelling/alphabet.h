/* An alphabet: what each of the library's numbered letters looks like. */
#ifndef ODDWORD_API_SPELLING_ALPHABET_H
#define ODDWORD_API_SPELLING_ALPHABET_H

#include "api/spelling/letter.h"

#include <oddword/alphabet.h>

#include <limits.h>

/* Up to a whole alphabet of letters, as UTF-8 with a NUL after it. */
typedef struct {
    char text[OW_MAX_ALPHABET * MAX_LETTER_SIZE + 1];
} alphabet_text;

typedef struct {
    ow_alphabet numbered; /* what the library needs to know */
    bool turkish;
    bool needs_writing; /* false when the library's letters are the real ones, as in A-Z */
    bare_letter letters[OW_MAX_ALPHABET];
    letter_text capitals[OW_MAX_ALPHABET];
    alphabet_text whole;
    char by_byte[UCHAR_MAX + 1]; /* for speed: the letter that a byte alone spells, or 0 */
} api_alphabet;

/* The library's way to write a letter: see <oddword/alphabet.h>. */
static inline char letter_numbered(size_t number) {
    return (char)('A' + number);
}

const api_alphabet *alphabet_a_to_z(void);

/* Why a text is no alphabet, in whole sentences. */
typedef struct {
    char text[256];
} alphabet_fault;

/* Reads the letters in their order. Spaces around the text make no difference. */
bool alphabet_parse(text_span text, api_alphabet *alphabet, alphabet_fault *fault);

/* The same letters in the same order. */
bool same_alphabet(const api_alphabet *a, const api_alphabet *b);

#endif
