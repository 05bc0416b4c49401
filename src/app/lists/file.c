#include "app/lists/file.h"

#include "api/spelling/spell.h"
#include "base/common.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

const char *const skip_reason_names[] = {
    [SKIP_FOREIGN_LETTER] = "letter or digit outside the alphabet",
    [SKIP_NOT_ONE_WORD] = "space or punctuation",
    [SKIP_TOO_LONG] = "too long",
    [SKIP_EMPTY_COLUMN] = "empty first column",
};

/* Takes the next line off the text. It ends in LF, CR LF or CR. */
static text_span take_line(text_span *text) {
    const char *bytes = text->bytes;
    size_t size = 0;
    while (size < text->size && bytes[size] != '\n' && bytes[size] != '\r') {
        size++;
    }
    const bool crlf = size + 1 < text->size && bytes[size] == '\r' && bytes[size + 1] == '\n';
    *text = without_first(*text, MIN(size + (crlf ? 2 : 1), text->size));
    return (text_span){bytes, size};
}

size_t first_garbled_line(text_span text) {
    for (size_t number = 1; text.size > 0; number++) {
        const text_span line = take_line(&text);
        if (valid_utf8_size(line) < line.size) {
            return number;
        }
    }
    return 0;
}

/* How many bytes at the start of the text are among `bytes`. */
static size_t run_of(text_span text, const char *bytes) {
    size_t size = 0;
    while (size < text.size && strchr(bytes, text.bytes[size]) != NULL) {
        size++;
    }
    return size;
}

/* The slash is Hunspell's, before a stem's flags. */
static bool is_separator(char byte) {
    return byte == '\t' || byte == ',' || byte == ';' || byte == '/';
}

/* Such as 120, -3.5, 1e-05 or 2%, but not 1st. */
static bool begins_with_number(text_span text) {
    text = without_first(text, MIN(run_of(text, "+-."), 2));
    if (run_of(text, DIGITS) == 0) {
        return false;
    }
    text = without_first(text, run_of(text, DIGITS "+-.eE%"));
    return text.size == 0 || text.bytes[0] == ' ' || is_separator(text.bytes[0]);
}

static size_t first_column_size(text_span line) {
    size_t size = 0;
    while (size < line.size && !is_separator(line.bytes[size]) &&
           !(line.bytes[size] == ' ' && begins_with_number(without_first(line, size + 1)))) {
        size++;
    }
    return size;
}

static text_span without_quotes(text_span text) {
    static const struct {
        const char *open;
        const char *close;
    } pairs[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const size_t size = strlen(pairs[i].open);
        if (text.size >= 2 * size && memcmp(text.bytes, pairs[i].open, size) == 0 &&
            memcmp(text.bytes + text.size - size, pairs[i].close, size) == 0) {
            return owi_trim((text_span){text.bytes + size, text.size - 2 * size});
        }
    }
    return text;
}

/* Whether the rest of a line, from its first separator, begins with a column that is no number. */
static bool is_text_column(text_span rest) {
    return rest.size > 0 && rest.bytes[0] != '/' &&
           !begins_with_number(owi_trim(without_first(rest, 1)));
}

/* "word,count", "word 1" and "Words;Uses" are headers. "word", "word/S" and "wordy,12" are not. */
static bool is_header(text_span word, text_span rest) {
    static const char title[] = "word";
    const size_t size = sizeof title - 1;
    if (word.size < size || strncasecmp(word.bytes, title, size) != 0) {
        return false;
    }
    return word.size == size ? rest.size > 0 && rest.bytes[0] != '/' : is_text_column(rest);
}

/* Whether a line has a second column, as a title or a comment above a table does not. */
static bool is_row(text_span line, text_span rest) {
    return line.bytes[0] != '#' && run_of(rest, ",;\t") < rest.size;
}

/* SKIP_REASON_COUNT for a usable word. */
static skip_reason fault_of(const spelled_word *spelled) {
    if (spelled->rest.size > 0) {
        const bool foreign = is_letter_or_digit(first_character(spelled->rest).code);
        return foreign ? SKIP_FOREIGN_LETTER : SKIP_NOT_ONE_WORD;
    }
    if (spelled->length == 0) {
        return SKIP_EMPTY_COLUMN;
    }
    return spelled->length > OW_MAX_LENGTH ? SKIP_TOO_LONG : SKIP_REASON_COUNT;
}

typedef struct {
    const api_alphabet *alphabet;
    spelling_cache cache;
    bool past_header;  /* a header, a word or a row has been read */
    bool only_a_title; /* there is just one word, and it looks like the title of a column */
} line_reader;

static void read_line(line_reader *reader, text_span line, size_t number, word_file *file) {
    const size_t column_size = first_column_size(line);
    const text_span word = without_quotes(owi_trim((text_span){line.bytes, column_size}));
    const text_span rest = without_first(line, column_size);
    if (!reader->past_header) {
        const bool header = is_header(word, rest);
        reader->past_header = header || is_row(line, rest);
        if (header) {
            return;
        }
    }
    const spelled_word spelled = spell_word(reader->alphabet, &reader->cache, word);
    const skip_reason fault = fault_of(&spelled);
    if (fault == SKIP_REASON_COUNT) {
        reader->past_header = true;
        reader->only_a_title = file->size == 0 && is_text_column(rest);
        memcpy(file->words + file->size, spelled.word.text, spelled.length);
        file->size += spelled.length;
        file->words[file->size++] = '\n';
    } else if (file->skipped[fault].count++ == 0) {
        file->skipped[fault].first_number = number;
        file->skipped[fault].first = line;
    }
}

bool word_file_parse(text_span text, const api_alphabet *alphabet, bool hunspell, word_file *file) {
    /* Only a character of two bytes or more stands for several letters. */
    *file = (word_file){.words = malloc(text.size * MAX_EXPANSION / 2 + 1)};
    if (file->words == NULL) {
        return false;
    }
    line_reader reader = {.alphabet = alphabet};
    for (size_t number = 1; text.size > 0; number++) {
        const text_span line = owi_trim(take_line(&text));
        const bool is_count = hunspell && number == 1 && run_of(line, DIGITS) == line.size;
        if (line.size > 0 && !is_count) {
            read_line(&reader, line, number, file);
        }
    }
    /* Under "rank,lemma", every line is skipped. A list of the one word RANK would hide that. */
    if (reader.only_a_title && file->skipped[SKIP_FOREIGN_LETTER].count > 0) {
        file->size = 0;
    }
    return true;
}
