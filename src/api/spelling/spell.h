/* The one rule that turns text into the library's letters, and the way back.
 *
 * Case and Unicode composition make no difference. A letter of the alphabet stays itself. Any other
 * loses the accents that the alphabet lacks or, failing that, takes its plain spelling: œ is OE. */
#ifndef ODDWORD_API_SPELLING_SPELL_H
#define ODDWORD_API_SPELLING_SPELL_H

#include "api/spelling/alphabet.h"

#include <oddword/game.h>

/* The most letters that one character stands for. */
enum { MAX_EXPANSION = 3 };

/* Returns the number of letters, which is 0 when the alphabet cannot spell the character. */
size_t spell_character(const api_alphabet *alphabet, character written,
                       char letters[MAX_EXPANSION]);

typedef struct {
    ow_word word;   /* the first OW_MAX_LENGTH letters */
    size_t length;  /* counts the later ones too */
    text_span rest; /* from the first character that the alphabet cannot spell; empty if none */
} spelled_word;

typedef struct {
    uint64_t bytes; /* the character's UTF-8 */
    uint8_t count;
    char letters[MAX_EXPANSION];
} cached_spelling;

/* The rule is slow, and a word list uses few characters, so their spellings are worth keeping. A
 * cache starts as all zeros, and serves one alphabet. */
typedef struct {
    cached_spelling slots[2039]; /* a prime, so that every byte has a say in the slot */
} spelling_cache;

/* `cache` may be NULL. */
spelled_word spell_word(const api_alphabet *alphabet, spelling_cache *cache, text_span text);

/* Writes up to OW_MAX_ALPHABET letters, which end in a NUL, as capitals. The text returned is
 * `letters` itself or lies in `room`. */
const char *write_letters(const api_alphabet *alphabet, const char *letters, alphabet_text *room);

#endif
