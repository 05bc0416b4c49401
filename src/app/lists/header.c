#include "app/lists/header.h"

#include "base/common.h"

#include <string.h>

enum { SAMPLE_ROWS = 32, MAX_TITLE_ROWS = 10, MAX_COLUMNS = 100, NO_COLUMN = MAX_COLUMNS };

/* Some rows in their order, without comments. */
typedef struct {
    const table_row *rows;
    size_t count;
} row_sample;

static row_sample sample_of(table_reader table, table_row room[SAMPLE_ROWS]) {
    size_t count = 0;
    while (count < SAMPLE_ROWS && take_row(&table, &room[count])) {
        count += is_comment(room[count].text) ? 0 : 1;
    }
    return (row_sample){room, count};
}

static char usual_separator(row_sample sample) {
    char usual = NO_SEPARATOR;
    size_t most = 0;
    for (const char *separator = "\t;, "; *separator != '\0'; separator++) {
        size_t rows = 0;
        for (size_t i = 0; i < sample.count; i++) {
            rows += sample.rows[i].separator == *separator ? 1 : 0;
        }
        if (rows > most) {
            usual = *separator;
            most = rows;
        }
    }
    return usual;
}

/* Such as "word_form" or "Word (EN)", but not "word's" or "wordy". */
static bool is_qualified_word(text_span cell) {
    const text_span first = {cell.bytes, owi_run_without(cell, " _(")};
    return first.size < cell.size && (owi_reads_as(first, "word") || owi_reads_as(first, "words"));
}

bool is_heading(text_span cell) {
    static const char *const headings[] = {
        "word",    "words",   "wordform", "wordlist", "wordname", "wordtext", "headword",
        "term",    "token",   "lemma",    "wort",     "woord",    "ord",      "mot",
        "palabra", "palavra", "parola",   "слово",    "Слово",
    };
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        if (owi_reads_as(cell, headings[i])) {
            return true;
        }
    }
    return false;
}

/* Whether the column has mostly numbers, and no text in its first row. */
static bool holds_numbers(row_sample sample, size_t column) {
    size_t counts[] = {[CELL_EMPTY] = 0, [CELL_NUMBER] = 0, [CELL_TEXT] = 0};
    for (size_t i = 0; i < sample.count; i++) {
        counts[kind_of_cell(cell_at(sample.rows[i], column))]++;
    }
    return counts[CELL_NUMBER] > counts[CELL_TEXT] &&
           kind_of_cell(cell_at(sample.rows[0], column)) != CELL_TEXT;
}

/* Whether the row's cell comes again below it, other than in a copy of the whole row. */
static bool recurs(const table_row *row, row_sample below, size_t column) {
    const text_span cell = cell_at(*row, column);
    for (size_t i = 0; i < below.count; i++) {
        if (same_text(cell_at(below.rows[i], column), cell) &&
            !same_text(below.rows[i].text, row->text)) {
            return true;
        }
    }
    return false;
}

/* What a row's cells show, beside the rows below. */
typedef struct {
    size_t words_column; /* the one headed "word", or else the first with such a heading */
    size_t filled;       /* cells that are not empty */
    bool heads_numbers;  /* it has text above numbers, as "term,frequency" does */
    bool heads_ranks;    /* the same in the first column, as "id,word" does */
    bool has_number;
    bool recurs; /* it has a text that comes again below, as "word,noun" may */
} row_evidence;

static row_evidence examine(const table_row *row, row_sample below) {
    row_evidence found = {.words_column = NO_COLUMN};
    table_row rest = *row;
    bool exact = false;
    for (size_t column = 0; column < MAX_COLUMNS && rest.text.size > 0; column++) {
        const text_span cell = without_quotes(take_cell(&rest));
        const cell_kind kind = kind_of_cell(cell);
        found.filled += cell.size > 0 ? 1 : 0;
        if (!exact && owi_reads_as(cell, "word")) {
            found.words_column = column;
            exact = true;
        } else if (kind != CELL_TEXT) {
            found.has_number |= kind == CELL_NUMBER;
        } else if (holds_numbers(below, column)) {
            found.heads_numbers |= column > 0;
            found.heads_ranks |= column == 0;
        } else if (found.words_column == NO_COLUMN &&
                   (is_heading(cell) || (column == 0 && is_qualified_word(cell)))) {
            found.words_column = column;
        } else {
            found.recurs |= recurs(row, below, column);
        }
    }
    return found;
}

static bool is_header(row_sample sample, size_t index, const row_evidence *evidence) {
    const bool looks_like_one =
        evidence->words_column != NO_COLUMN
            ? evidence->heads_numbers || !(evidence->has_number || evidence->recurs)
            : evidence->heads_numbers && !evidence->has_number;
    if (sample.rows[index].separator == NO_SEPARATOR || !looks_like_one) {
        return false;
    }
    /* The rows above would be dropped, so a plain list must not pass for a title. */
    return index == 0 ||
           ((evidence->filled > 1 || evidence->words_column > 0) && index + 1 < sample.count &&
            sample.rows[index + 1].separator == sample.rows[index].separator);
}

static bool is_surely_header(const row_evidence *evidence) {
    return evidence->words_column != NO_COLUMN &&
           (evidence->heads_numbers || evidence->heads_ranks);
}

/* A title begins with something other than a word, or is the one cell of the first row. */
static bool may_be_title(row_sample sample, size_t index, const row_evidence *evidence) {
    const text_span first = cell_at(sample.rows[index], 0);
    return owi_run_without(first, " :") < first.size ||
           (evidence->filled <= 1 && (index == 0 || kind_of_cell(first) != CELL_TEXT));
}

table_header find_header(table_reader *table) {
    table_row room[SAMPLE_ROWS];
    table->separator = usual_separator(sample_of(*table, room));
    table->headed = true;
    const row_sample sample = sample_of(*table, room);
    bool below_title = true; /* otherwise a row above may hold a word, or head groups of columns */
    for (size_t i = 0; i < MIN(sample.count, MAX_TITLE_ROWS + 1); i++) {
        const table_row *row = &sample.rows[i];
        const row_evidence evidence = examine(row, (row_sample){row + 1, sample.count - i - 1});
        if (table->separator != NO_SEPARATOR && is_header(sample, i, &evidence) &&
            (below_title || is_surely_header(&evidence))) {
            const bool names_words = evidence.words_column != NO_COLUMN;
            table->column = names_words ? evidence.words_column : 0;
            table->separator = row->separator;
            return (table_header){*row, names_words};
        }
        below_title = below_title && may_be_title(sample, i, &evidence);
        if (evidence.has_number && !below_title) {
            break;
        }
    }
    table->headed = false;
    return (table_header){0};
}

bool repeats_header(const table_header *header, const table_row *row) {
    return same_text(owi_trim(row->text), owi_trim(header->row.text)) && cell_at(*row, 1).size > 0;
}
