#include "api/game/pattern.h"

#include <string.h>

/* Room for twelve sets that each list a whole alphabet. */
enum { MAX_PATTERN_SIZE = 4 * MAX_TEXT_SIZE };

typedef struct {
    const api_alphabet *alphabet;
    text_span rest;
    size_t length; /* counts the cells that do not fit too */
    uint32_t allowed[OW_MAX_LENGTH];
} pattern_reader;

static uint32_t bit_of(char letter) {
    return UINT32_C(1) << (letter - 'A');
}

static void add_cell(pattern_reader *reader, uint32_t allowed) {
    if (reader->length < OW_MAX_LENGTH) {
        reader->allowed[reader->length] = allowed;
    }
    reader->length++;
}

/* Moves past the next byte if it is one of `symbols`. */
static bool take_symbol(pattern_reader *reader, const char *symbols) {
    if (reader->rest.size == 0 || strchr(symbols, reader->rest.bytes[0]) == NULL) {
        return false;
    }
    reader->rest = without_first(reader->rest, 1);
    return true;
}

/* Returns how many letters the next character stands for, and moves past it if 1 to `most`. */
static size_t take_letters(pattern_reader *reader, size_t most, char letters[MAX_EXPANSION]) {
    if (reader->rest.size == 0) {
        return 0;
    }
    const character next = first_character(reader->rest);
    const size_t count = spell_character(reader->alphabet, next, letters);
    if (count > 0 && count <= most) {
        reader->rest = without_first(reader->rest, next.text.size);
    }
    return count;
}

/* This and the next return NULL, or else what was expected where the reader stopped. */
static const char *read_set(pattern_reader *reader) {
    const bool negated = take_symbol(reader, "^");
    uint32_t listed = 0;
    char letters[MAX_EXPANSION];
    size_t count = 0;
    while ((count = take_letters(reader, 1, letters)) == 1) {
        listed |= bit_of(letters[0]);
    }
    if (count > 1) {
        return "one letter, since a set is one position, but it stands for several";
    }
    if (listed == 0) {
        return "a letter";
    }
    if (!take_symbol(reader, "]")) {
        return "a letter or ] (a set lists its letters, with no ranges or commas)";
    }
    add_cell(reader, negated ? ~listed : listed);
    return NULL;
}

static const char *read_cell(pattern_reader *reader) {
    if (take_symbol(reader, "[")) {
        return read_set(reader);
    }
    if (take_symbol(reader, ".?_")) {
        add_cell(reader, UINT32_MAX);
        return NULL;
    }
    char letters[MAX_EXPANSION];
    const size_t count = take_letters(reader, MAX_EXPANSION, letters);
    for (size_t i = 0; i < count; i++) {
        add_cell(reader, bit_of(letters[i]));
    }
    return count > 0 ? NULL : "a letter, a dot for any letter, [ABC] or [^ABC]";
}

bool read_pattern(api_call *call, const api_field *field, const api_alphabet *alphabet,
                  ow_game *game) {
    text_span text;
    if (!read_text(call, field, MAX_PATTERN_SIZE, PROBLEM_WORD_TOO_LONG, &text)) {
        return false;
    }
    pattern_reader reader = {alphabet, .rest = text};
    if (reader.rest.size == 0) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, field,
                      "The pattern is empty. Give one cell a position, or leave it out.");
    }
    while (reader.rest.size > 0) {
        const char *expected = read_cell(&reader);
        if (expected != NULL) {
            const character_name found = reader.rest.size > 0
                                             ? name_of_character(first_character(reader.rest))
                                             : (character_name){"missing"};
            return REFUSE(call, PROBLEM_INVALID_FIELD, field,
                          "Character %zu of the pattern \"%s\" is %s. It must be %s. The alphabet "
                          "is %s.",
                          character_number(text.bytes, reader.rest.bytes),
                          api_excerpt_of_span(text).text, found.text, expected,
                          alphabet->whole.text);
        }
        if (reader.length > OW_MAX_LENGTH) {
            return REFUSE(call, PROBLEM_WORD_TOO_LONG, field,
                          "The pattern has too many cells. This route takes at most %d.",
                          OW_MAX_LENGTH);
        }
    }
    const uint32_t every_letter = UINT32_MAX >> (OW_MAX_ALPHABET - alphabet->numbered.size);
    for (size_t at = 0; at < reader.length; at++) {
        game->excluded[at] = every_letter & ~reader.allowed[at];
    }
    return agree_on_length(call, field, reader.length, &game->length);
}
