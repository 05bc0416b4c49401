/* A letter with its case and its Unicode composition taken away, so that two can be compared. */
#ifndef ODDWORD_API_SPELLING_LETTER_H
#define ODDWORD_API_SPELLING_LETTER_H

#include "api/spelling/character.h"

enum { MAX_LETTER_PARTS = 6, MAX_LETTER_SIZE = 4 * MAX_LETTER_PARTS };

/* Code points: a base in lower case, then its marks in Unicode's order. */
typedef struct {
    int32_t parts[MAX_LETTER_PARTS];
    size_t count;
} bare_letter;

/* UTF-8, with a NUL after it. */
typedef struct {
    char text[MAX_LETTER_SIZE + 1];
    size_t size;
} letter_text;

/* Whether this is ı or İ. Turkish pairs I with ı and İ with i, where other languages pair I with
 * i; the functions below follow it when `turkish` is set. */
bool is_turkish_i(character written);

/* False for a character that is no letter or digit. */
bool letter_of(character written, bool turkish, bare_letter *letter);

/* Whether `letter` is `plainer`, with or without more accents. */
bool is_form_of(const bare_letter *letter, const bare_letter *plainer);

/* Whether it would merge with the letters around it in a word, as a piece of a syllable does. */
bool joins_neighbours(const bare_letter *letter);

/* Both are composed. */
letter_text small_form_of(const bare_letter *letter);
letter_text capital_of(const bare_letter *letter, bool turkish);

/* What stands for the letter in an alphabet that has no form of it: "oe" for œ. May be empty. */
letter_text plain_spelling_of(const bare_letter *letter);

#endif
