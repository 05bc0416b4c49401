/* The format of a word-list file: one word a line, perhaps with other columns after it. */
#ifndef ODDWORD_APP_LISTS_FILE_H
#define ODDWORD_APP_LISTS_FILE_H

#include "api/spelling/alphabet.h"

typedef enum {
    SKIP_FOREIGN_LETTER,
    SKIP_NOT_ONE_WORD,
    SKIP_TOO_LONG,
    SKIP_EMPTY_COLUMN,
    SKIP_REASON_COUNT,
} skip_reason;

/* For the log. */
extern const char *const skip_reason_names[SKIP_REASON_COUNT];

typedef struct {
    size_t count;
    size_t first_number; /* counted from 1 */
    text_span first;     /* points into the file's text */
} skipped_lines;

typedef struct {
    char *words; /* as ow_dictionary_make takes them; the caller frees this */
    size_t size;
    skipped_lines skipped[SKIP_REASON_COUNT];
} word_file;

/* `hunspell` says that the first line is a count. False when memory runs out. */
bool word_file_parse(text_span text, const api_alphabet *alphabet, bool hunspell, word_file *file);

/* The number of the first line that is not UTF-8 text, or 0. */
size_t first_garbled_line(text_span text);

#endif
