#include "app/lists/file.h"

#include "api/spelling/spell.h"
#include "app/lists/header.h"
#include "base/common.h"

#include <stdlib.h>
#include <string.h>

#define CAPITALS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

typedef struct {
    const list_reading *reading;
    bool slash_ends_word; /* always, as in a .dic file */
    spelling_cache cache;
    word_file *file;
} word_collector;

size_t first_garbled_line(text_span text) {
    for (size_t number = 1; text.size > 0; number++) {
        const text_span line = owi_take_line(&text);
        if (valid_utf8_size(line) < line.size) {
            return number;
        }
    }
    return 0;
}

static void note(word_file *file, line_note kind, const table_row *row) {
    noted_lines *lines = &file->notes[kind];
    if (lines->count++ == 0) {
        lines->first_number = row->number;
        lines->first = row->text;
    }
}

/* Whether the rest of a word is like the end of "don't" or "x-ray". */
static bool is_compound(text_span rest) {
    const int32_t code = first_character(rest).code;
    return (code == '\'' || code == U'’' || code == '-') &&
           memchr(rest.bytes, ' ', rest.size) == NULL;
}

/* NOTE_COUNT for a usable word. */
static line_note fault_of(const spelled_word *spelled) {
    if (spelled->rest.size > 0) {
        if (is_letter_or_digit(first_character(spelled->rest).code)) {
            return SKIPPED_FOREIGN_LETTER;
        }
        return is_compound(spelled->rest) ? SKIPPED_COMPOUND : SKIPPED_NOT_ONE_WORD;
    }
    if (spelled->length == 0) {
        return SKIPPED_EMPTY_COLUMN;
    }
    return spelled->length > OW_MAX_LENGTH ? SKIPPED_TOO_LONG : NOTE_COUNT;
}

/* As spell_word, for any letters, and never too long. */
static spelled_word take_as_written(text_span text) {
    spelled_word taken = {.rest = text};
    while (taken.rest.size > 0 &&
           letter_of(first_character(taken.rest), false, &(bare_letter){0})) {
        taken.rest = without_first(taken.rest, first_character(taken.rest).text.size);
        taken.length = MIN(taken.length + 1, OW_MAX_LENGTH);
    }
    return taken;
}

/* Adds the word or, returning false, notes why its row is skipped. */
static bool collect(word_collector *collector, text_span word, const table_row *row) {
    const api_alphabet *alphabet = collector->reading->alphabet;
    word_file *file = collector->file;
    const spelled_word spelled =
        alphabet != NULL ? spell_word(alphabet, &collector->cache, word) : take_as_written(word);
    const line_note fault = fault_of(&spelled);
    if (fault != NOTE_COUNT) {
        note(file, is_comment(row->text) ? SKIPPED_COMMENT : fault, row);
        return false;
    }
    const text_span kept = alphabet != NULL ? (text_span){spelled.word.text, spelled.length} : word;
    memcpy(file->words + file->size, kept.bytes, kept.size);
    file->size += kept.size;
    file->words[file->size++] = '\n';
    file->count++;
    return true;
}

/* Without a .aff file, a .dic file may be another program's, with indents or columns. */
static void read_stems(word_collector *collector, text_span text) {
    const affix_rules *affixes = collector->reading->affixes;
    for (size_t number = 1; text.size > 0; number++) {
        const text_span line = owi_take_line(&text);
        const table_row row = {.text = owi_trim(line), .number = number};
        text_span stem;
        if (row.text.size == 0 || (number == 1 && is_stem_count(line))) {
            continue;
        }
        if (affixes != NULL && line.bytes[0] == '\t') {
            note(collector->file, SKIPPED_COMMENT, &row);
        } else if (read_stem(affixes != NULL ? affixes : &(affix_rules){0}, row.text, &stem)) {
            collect(collector, without_quotes(affixes != NULL ? stem : first_cell(stem)), &row);
        } else {
            note(collector->file, SKIPPED_STEM, &row);
        }
    }
}

/* Whether slashes are too many to be those of the odd km/h or and/or. */
static bool is_full_of_slashes(text_span text) {
    if (memchr(text.bytes, '/', text.size) == NULL) {
        return false;
    }
    size_t rows = 0;
    size_t slashed = 0;
    while (text.size > 0) {
        const text_span line = owi_trim(owi_take_line(&text));
        if (line.size > 0 && !is_comment(line)) {
            rows++;
            slashed += memchr(line.bytes, '/', owi_run_without(line, DELIMITERS)) != NULL ? 1 : 0;
        }
    }
    return slashed > MIN(rows / 2, rows / 20 + 10);
}

static bool is_in_capitals(text_span text) {
    return owi_run_of(text, CAPITALS_AND_DIGITS) == text.size;
}

/* Where slashes are few, only their look tells house/SM and "cat /kat/" from km/h and AC/DC. */
static bool looks_flagged(text_span stem, text_span flags) {
    return owi_trim(stem).size < stem.size || (!is_in_capitals(stem) && is_in_capitals(flags));
}

/* The word that the first cell of a row begins with. */
static text_span first_word(word_collector *collector, text_span cell, const table_row *row) {
    const text_span unquoted = without_quotes(cell);
    if (unquoted.size < cell.size) {
        return unquoted;
    }
    if (row->separator == NO_SEPARATOR && memchr(cell.bytes, '/', cell.size) == NULL) {
        return cell; /* a line of a plain list */
    }
    cell.size = owi_run_without(cell, DELIMITERS);
    const text_span stem = {cell.bytes, owi_run_without(cell, "/")};
    if (stem.size > 0 && stem.size < cell.size &&
        (collector->slash_ends_word || (collector->reading->format != FORMAT_SHEET &&
                                        looks_flagged(stem, without_first(cell, stem.size + 1))))) {
        note(collector->file, CUT_AT_SLASH, row);
        cell = stem;
    }
    return without_quotes(owi_trim(cell));
}

/* A lone "word" above a list, or a lone cell above a table, may just as well be one of the words.
 */
static bool may_be_heading(const table_row *row, table_reader below) {
    table_row next;
    return is_heading(cell_at(*row, 0)) ||
           (cell_at(*row, 1).size == 0 && take_row(&below, &next) && cell_at(next, 1).size > 0);
}

static bool may_be_total(const table_row *row, text_span word, table_reader below) {
    return row->separator != NO_SEPARATOR &&
           (owi_reads_as(word, "total") || owi_reads_as(word, "sum")) &&
           !take_row(&below, &(table_row){0});
}

static void read_row(word_collector *collector, const table_reader *table,
                     const table_header *header, const table_row *row) {
    word_file *file = collector->file;
    table_row rest = *row;
    const text_span first = take_cell(&rest);
    const text_span word =
        table->column > 0 ? cell_at(*row, table->column) : first_word(collector, first, row);
    if (!collect(collector, word, row)) {
        return;
    }
    if (!table->headed && file->count == 1 && may_be_heading(row, *table)) {
        note(file, TAKEN_HEADING, row);
    }
    if (!header->names_words && has_text(rest)) {
        note(file, TAKEN_FIRST_COLUMN, row);
    }
    if (may_be_total(row, word, *table)) {
        note(file, TAKEN_TOTAL, row);
    }
}

static void read_table(word_collector *collector, text_span text, bool counted) {
    word_file *file = collector->file;
    table_reader table = {.rest = text, .is_sheet = collector->reading->format == FORMAT_SHEET};
    const table_header header = find_header(&table);
    file->column = table.column;
    const bool is_csv = table.headed || (table.is_sheet && table.separator != NO_SEPARATOR);
    collector->slash_ends_word = !is_csv && (collector->reading->format == FORMAT_HUNSPELL ||
                                             counted || is_full_of_slashes(text));
    for (table_row row; take_row(&table, &row);) {
        if (table.lines_taken > row.number) {
            note(file, JOINED_LINES, &row);
        }
        if (row.number < header.row.number) {
            note(file, DROPPED_TITLE, &row);
        } else if (row.number == header.row.number || repeats_header(&header, &row)) {
            note(file, header.names_words ? DROPPED_HEADER : DROPPED_LIKELY_HEADER, &row);
        } else {
            read_row(collector, &table, &header, &row);
        }
    }
}

bool word_file_parse(text_span text, const list_reading *reading, word_file *file) {
    /* Only a character of two bytes or more stands for several letters. */
    *file = (word_file){.words = malloc(text.size * MAX_EXPANSION / 2 + 1)};
    if (file->words == NULL) {
        return false;
    }
    text_span rest = text;
    const bool counted = is_stem_count(owi_take_line(&rest));
    word_collector collector = {reading, .file = file};
    if (reading->format == FORMAT_HUNSPELL && (counted || reading->affixes != NULL)) {
        read_stems(&collector, text);
    } else {
        read_table(&collector, text, counted);
    }
    return true;
}
