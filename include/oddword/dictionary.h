/* Word lists, for games whose secret is a real word. */
#ifndef ODDWORD_DICTIONARY_H
#define ODDWORD_DICTIONARY_H

#include <oddword/alphabet.h>
#include <oddword/status.h>

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Immutable once made, so threads may share one. */
typedef struct ow_dictionary ow_dictionary;

/* Reads `size` bytes of UTF-8 text, one word a line. Letter case, order, repeats, blank lines,
 * spaces around a word, the kind of line end and a byte order mark make no difference. Any other
 * line (not A-Z, or over 12 letters) is skipped, and counted in `*skipped` unless that is NULL.
 * OW_INVALID when no word is left. The caller frees `*dictionary`; `text` is not kept.
 *
 * This is less than the program does with a word-list file. The library has no Unicode tables, so
 * "café" is skipped and not read as CAFE; and it knows no columns, so "house,980" is skipped too.
 * Spell such words first, and give them to ow_dictionary_make. */
ow_status ow_dictionary_parse(const char *text, size_t size, ow_dictionary **dictionary,
                              size_t *skipped);

/* The same from words in any alphabet. `text` is `size` bytes: words of 1 to 12 letters, written as
 * alphabet.h says, each followed by a line feed. Order and repeats make no difference. OW_INVALID
 * for anything else, or for no word. */
ow_status ow_dictionary_make(const ow_alphabet *alphabet, const char *text, size_t size,
                             ow_dictionary **dictionary);

/* The list that was embedded at build time: English from SCOWL, unless the build named another.
 * The caller frees `*dictionary`. */
ow_status ow_dictionary_embedded(ow_dictionary **dictionary);

/* The same for everyday English words, without offensive ones. A build that named another list has
 * that one here too. */
ow_status ow_dictionary_common(ow_dictionary **dictionary);

/* The same for those of them that are fit to be the word of the day: no regular inflection, and
 * nothing obscure, crude or cruel. */
ow_status ow_dictionary_secrets(ow_dictionary **dictionary);

/* The number of distinct words, of all lengths. */
size_t ow_dictionary_size(const ow_dictionary *dictionary);

/* The number of distinct words of one length. */
size_t ow_dictionary_count(const ow_dictionary *dictionary, size_t length);

/* Whether it has the word, which is written as alphabet.h says. */
bool ow_dictionary_has(const ow_dictionary *dictionary, const char *word);

/* Accepts NULL. */
void ow_dictionary_free(ow_dictionary *dictionary);

#ifdef __cplusplus
}
#endif

#endif
