/* Loading one word list, from a file or from text built into the program. */
#ifndef ODDWORD_APP_LISTS_LOAD_H
#define ODDWORD_APP_LISTS_LOAD_H

#include "api/lists.h"
#include "app/failure.h"
#include "app/log.h"

/* A file name's ending, from its last dot; empty when it has none. */
const char *suffix_of(const char *path);

/* Also reads the .alphabet and .aff files beside it, if any, and logs what the list held. */
bool load_list_file(api_lists *lists, const char *name, const char *path, logger *log,
                    failure *why);

/* In A-Z, and without a word in the log. */
bool load_built_in_list(api_lists *lists, const char *name, text_span text, failure *why);

/* The words of a file as they are written, in any letters, each followed by a line feed. There may
 * be none. `kind` says in messages what the file is for. After success the caller frees `*words`.
 */
bool load_unspelt_words(const char *kind, const char *path, logger *log, char **words, size_t *size,
                        failure *why);

#endif
