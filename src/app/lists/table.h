/* Cutting a word list into rows and cells. A plain list is a table of one column. */
#ifndef ODDWORD_APP_LISTS_TABLE_H
#define ODDWORD_APP_LISTS_TABLE_H

#include "base/text.h"

/* A separator is a tab, a comma, a semicolon, or a space, which counts only before a number. */
enum { NO_SEPARATOR = '\0' };
#define DELIMITERS "\t,;"

typedef struct {
    text_span rest;
    size_t lines_taken;
    bool is_sheet;  /* from a .csv or .tsv file */
    bool headed;    /* it has a header, so a tab that begins a line is no mere indent */
    char separator; /* the usual one; a row that lacks it may have another */
    size_t column;  /* the words', counted from 0 */
} table_reader;

typedef struct {
    text_span text;
    size_t number; /* of its first line, counted from 1 */
    char separator;
} table_row;

/* Takes the next line that is not blank, and any more that a quoted cell runs over. */
bool take_row(table_reader *table, table_row *row);

/* Takes the first cell off the row, with its separator. Quotes stay, and spaces around it go. */
text_span take_cell(table_row *row);

/* What comes before any separator, as take_cell gives it. */
text_span first_cell(text_span line);

/* Without its quotes. Empty when the row is too short. */
text_span cell_at(table_row row, size_t column);

text_span without_quotes(text_span cell);

/* Whether it begins with //, or with a # that is not a cell of its own. */
bool is_comment(text_span line);

typedef enum { CELL_EMPTY, CELL_NUMBER, CELL_TEXT } cell_kind;

/* A number has a digit before any letter, and may have a short unit, as "12 kg" does. A cell with
 * neither is empty, and so is one such as "N/A". */
cell_kind kind_of_cell(text_span cell);

/* Whether any cell that is left in the row is text. */
bool has_text(table_row row);

#endif
