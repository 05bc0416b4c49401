/* From the text of a word-list file to its words, with an account of the lines that gave none or
 * that could be read another way. */
#ifndef ODDWORD_APP_LISTS_FILE_H
#define ODDWORD_APP_LISTS_FILE_H

#include "api/spelling/alphabet.h"
#include "app/lists/hunspell.h"

typedef enum { FORMAT_TEXT, FORMAT_SHEET, FORMAT_HUNSPELL } list_format;

typedef struct {
    list_format format;           /* by the file's ending: a sheet is .csv or .tsv */
    const api_alphabet *alphabet; /* NULL keeps the words as they are written */
    const affix_rules *affixes;   /* NULL unless a .aff file lies beside a .dic */
} list_reading;

typedef enum {
    SKIPPED_FOREIGN_LETTER,
    SKIPPED_NOT_ONE_WORD,
    SKIPPED_COMPOUND, /* one word, but with an apostrophe or a hyphen */
    SKIPPED_TOO_LONG,
    SKIPPED_EMPTY_COLUMN,
    SKIPPED_COMMENT,
    SKIPPED_STEM,
    DROPPED_TITLE,
    DROPPED_HEADER,
    DROPPED_LIKELY_HEADER, /* only the numbers below it say so */
    TAKEN_FIRST_COLUMN, /* there is more text in the row, and no header says where the words are */
    TAKEN_HEADING,      /* the first word may be a title or a header */
    TAKEN_TOTAL,        /* the last word may be the label of a sum */
    CUT_AT_SLASH,
    JOINED_LINES,
    NOTE_COUNT,
} line_note;

typedef struct {
    size_t count;
    size_t first_number; /* counted from 1 */
    text_span first;     /* points into the file's text */
} noted_lines;

typedef struct {
    char *words; /* each followed by a line feed; the caller frees this */
    size_t size;
    size_t count;  /* of the words, repeats included */
    size_t column; /* that held them, counted from 0 */
    noted_lines notes[NOTE_COUNT];
} word_file;

/* The text is UTF-8. False when memory runs out. */
bool word_file_parse(text_span text, const list_reading *reading, word_file *file);

/* The number of the first line that is not UTF-8 text, or 0. */
size_t first_garbled_line(text_span text);

#endif
