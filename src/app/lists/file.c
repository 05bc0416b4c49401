#include "app/lists/file.h"

#include "api/spelling/spell.h"
#include "app/lists/header.h"
#include "base/common.h"

#include <stdlib.h>
#include <string.h>

#define CAPITALS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

typedef struct {
    const list_reading *reading;
    bool counted; /* the first line is a count, as in a .dic file */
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

static void read_stems(word_collector *collector, text_span text) {
    const affix_rules *affixes = collector->reading->affixes;
    for (size_t number = 1; text.size > 0; number++) {
        const text_span line = owi_take_line(&text);
        const table_row row = {.text = owi_trim(line), .number = number};
        text_span stem;
        if (row.text.size == 0 || (number == 1 && collector->counted)) {
            continue;
        }
        if (line.bytes[0] == '\t') {
            note(collector->file, SKIPPED_COMMENT, &row);
        } else if (read_stem(affixes != NULL ? affixes : &(affix_rules){0}, row.text, &stem)) {
            collect(collector, without_quotes(stem), &row);
        } else {
            note(collector->file, SKIPPED_STEM, &row);
        }
    }
}

static bool is_in_capitals(text_span text) {
    return owi_run_of(text, CAPITALS_AND_DIGITS) == text.size;
}

/* Hunspell's lines also come under other names, as from a pipe. Without their count, only the look
 * of house/SM tells them from km/h and AC/DC. */
static text_span without_flags(const word_collector *collector, text_span cell) {
    const char *slash = memchr(cell.bytes, '/', cell.size);
    if (slash == NULL || collector->reading->format == FORMAT_SHEET) {
        return cell;
    }
    const text_span stem = {cell.bytes, (size_t)(slash - cell.bytes)};
    const bool flagged =
        collector->counted || collector->reading->format == FORMAT_HUNSPELL ||
        (!is_in_capitals(stem) && is_in_capitals(without_first(cell, stem.size + 1)));
    return flagged ? owi_trim(stem) : cell;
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
    const text_span word = table->headed
                               ? cell_at(*row, table->column)
                               : without_quotes(without_flags(collector, take_cell(&rest)));
    if (!collect(collector, word, row)) {
        return;
    }
    if (table->headed) {
        take_cell(&rest);
    } else if (file->count == 1 && may_be_heading(row, *table)) {
        note(file, TAKEN_HEADING, row);
    }
    if (!header->names_words && has_text(rest)) {
        note(file, TAKEN_FIRST_COLUMN, row);
    }
    if (may_be_total(row, word, *table)) {
        note(file, TAKEN_TOTAL, row);
    }
}

static void read_table(word_collector *collector, text_span text) {
    word_file *file = collector->file;
    table_reader table = {.rest = text, .is_sheet = collector->reading->format == FORMAT_SHEET};
    const table_header header = find_header(&table);
    file->column = table.column;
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
    word_collector collector = {reading, is_stem_count(owi_take_line(&rest)), .file = file};
    /* Other programs too give the ending .dic to their plain lists. */
    if (reading->format == FORMAT_HUNSPELL && (collector.counted || reading->affixes != NULL)) {
        read_stems(&collector, text);
    } else {
        read_table(&collector, text);
    }
    return true;
}
