#include "app/lists/table.h"

#include "api/spelling/character.h"
#include "base/common.h"

#include <string.h>

#define DIGITS "0123456789"

enum { MAX_UNIT_LETTERS = 2, MAX_BROKEN_WORD_SIZE = 100 };

static bool is_delimiter(char byte) {
    return byte == '\t' || byte == ',' || byte == ';';
}

/* Such as 120, -3.5, 1e-05 or 2%, but not 1st. */
static bool begins_with_number(text_span text) {
    text = without_first(text, MIN(owi_run_of(text, "+-."), 2));
    if (owi_run_of(text, DIGITS) == 0) {
        return false;
    }
    text = without_first(text, owi_run_of(text, DIGITS "+-.eE%"));
    return text.size == 0 || owi_run_of(text, " \t,;\r\n") > 0;
}

/* NO_SEPARATOR stands for any. */
static bool ends_cell(text_span text, size_t at, char separator) {
    const char byte = text.bytes[at];
    if (separator != NO_SEPARATOR && byte != separator) {
        return is_line_end(byte);
    }
    return byte == ' ' ? begins_with_number(without_first(text, at + 1))
                       : is_delimiter(byte) || is_line_end(byte);
}

/* The size of the quoted cell that the text begins with, or 0. Lists also hold stray quotes, so the
 * closing one must end the cell; and where tabs separate, quotes never hide one. */
static size_t quoted_size(text_span text, char separator) {
    size_t at = owi_run_of(text, " ");
    if (at == text.size || text.bytes[at] != '"') {
        return 0;
    }
    for (at++; at < text.size && !(separator == '\t' && text.bytes[at] == '\t'); at++) {
        if (text.bytes[at] == '"' && (++at == text.size || text.bytes[at] != '"')) {
            at += owi_run_of(without_first(text, at), " ");
            return at == text.size || ends_cell(text, at, NO_SEPARATOR) ? at : 0;
        }
    }
    return 0;
}

static size_t cell_size(text_span text, char separator) {
    size_t size = quoted_size(text, separator);
    while (size < text.size && !ends_cell(text, size, separator)) {
        size++;
    }
    return size;
}

static char separator_of(const table_reader *table, text_span line) {
    if (is_delimiter(table->separator) &&
        (table->column > 0 || memchr(line.bytes, table->separator, line.size) != NULL)) {
        return table->separator;
    }
    const size_t size = cell_size(line, NO_SEPARATOR);
    return (char)(size < line.size ? line.bytes[size] : NO_SEPARATOR);
}

/* The size of the row's first cell, which may run on into `all`. Lists hold stray quotes, and two
 * of them must not hide the words between; so a cell of the words' column runs on only in a sheet,
 * not far, and not from a quote that stands alone. */
static size_t first_cell_size(const table_reader *table, const table_row *row, text_span all) {
    const size_t size = cell_size(all, row->separator);
    const bool runs_on = table->column > 0 || (table->is_sheet && size <= MAX_BROKEN_WORD_SIZE &&
                                               owi_run_without(row->text, DELIMITERS) > 1);
    return runs_on ? size : cell_size(row->text, row->separator);
}

static void take_quoted_lines(table_reader *table, table_row *row) {
    if (row->separator == NO_SEPARATOR && table->is_sheet) {
        row->separator = table->separator;
    }
    const text_span all = {row->text.bytes,
                           (size_t)(table->rest.bytes - row->text.bytes) + table->rest.size};
    size_t size = first_cell_size(table, row, all);
    while (size < all.size && row->separator != NO_SEPARATOR && all.bytes[size] == row->separator) {
        size += 1 + cell_size(without_first(all, size + 1), row->separator);
    }
    for (; table->rest.bytes < all.bytes + size; table->lines_taken++) {
        owi_take_line(&table->rest);
        row->text.size = size;
    }
}

bool take_row(table_reader *table, table_row *row) {
    text_span line;
    text_span text;
    do {
        if (table->rest.size == 0) {
            return false;
        }
        line = owi_take_line(&table->rest);
        text = owi_trim(line);
        table->lines_taken++;
    } while (text.size == 0);

    if (table->headed && table->separator == '\t') {
        text = (text_span){line.bytes, (size_t)(text.bytes - line.bytes) + text.size};
    }
    *row = (table_row){text, table->lines_taken, separator_of(table, text)};
    if (memchr(text.bytes, '"', text.size) != NULL) {
        take_quoted_lines(table, row);
    }
    return true;
}

text_span take_cell(table_row *row) {
    const text_span cell = {row->text.bytes, row->separator == NO_SEPARATOR
                                                 ? row->text.size
                                                 : cell_size(row->text, row->separator)};
    row->text = without_first(row->text, MIN(cell.size + 1, row->text.size));
    return owi_trim(cell);
}

text_span first_cell(text_span line) {
    return owi_trim((text_span){line.bytes, cell_size(line, NO_SEPARATOR)});
}

text_span cell_at(table_row row, size_t column) {
    for (; column > 0; column--) {
        take_cell(&row);
    }
    return without_quotes(take_cell(&row));
}

text_span without_quotes(text_span cell) {
    static const struct {
        const char *open;
        const char *close;
    } pairs[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const size_t size = strlen(pairs[i].open);
        if (cell.size >= 2 * size && memcmp(cell.bytes, pairs[i].open, size) == 0 &&
            memcmp(cell.bytes + cell.size - size, pairs[i].close, size) == 0) {
            return owi_trim((text_span){cell.bytes + size, cell.size - 2 * size});
        }
    }
    return cell;
}

bool is_comment(text_span line) {
    return owi_run_of(line, "/") >= 2 || (line.size > 0 && line.bytes[0] == '#' &&
                                          (line.size == 1 || !is_delimiter(line.bytes[1])));
}

/* What programs write for a missing number. */
static bool is_placeholder(text_span cell) {
    static const char *const placeholders[] = {"na",  "n/a",  "nan",     "none",    "null",
                                               "inf", "#n/a", "#div/0!", "#value!", "#ref!"};
    for (size_t i = 0; i < COUNT_OF(placeholders); i++) {
        if (owi_reads_as(cell, placeholders[i])) {
            return true;
        }
    }
    return false;
}

/* Such as "kg" or "%". */
static bool is_unit(text_span text) {
    size_t letters = 0;
    while (text.size > 0) {
        const character next = first_character(text);
        if (is_digit(next.code) ||
            (is_letter_or_digit(next.code) && ++letters > MAX_UNIT_LETTERS)) {
            return false;
        }
        text = without_first(text, next.text.size);
    }
    return true;
}

cell_kind kind_of_cell(text_span cell) {
    cell_kind kind = CELL_EMPTY;
    for (text_span rest = cell; rest.size > 0;) {
        const character next = first_character(rest);
        /* The letters of 1e-05 and 2020-01-31T12:00 belong to their numbers. */
        const bool inner = kind == CELL_NUMBER && owi_run_of(rest, "eET") == 1 &&
                           owi_run_of(without_first(rest, 1), DIGITS "+-") > 0;
        if (is_digit(next.code)) {
            kind = CELL_NUMBER;
        } else if (is_letter_or_digit(next.code) && !inner) {
            if (kind == CELL_NUMBER && is_unit(rest)) {
                return CELL_NUMBER;
            }
            return is_placeholder(cell) ? CELL_EMPTY : CELL_TEXT;
        }
        rest = without_first(rest, next.text.size);
    }
    return kind;
}

bool has_text(table_row row) {
    while (row.text.size > 0) {
        if (kind_of_cell(without_quotes(take_cell(&row))) == CELL_TEXT) {
            return true;
        }
    }
    return false;
}
