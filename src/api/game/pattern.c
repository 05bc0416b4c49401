#include "api/game/pattern.h"

#include "api/game/description.h"
#include "base/text.h"

#include <string.h>

static const uint32_t every_letter = (UINT32_C(1) << OW_LETTERS) - 1;

static uint32_t bit_of(char letter) {
    return UINT32_C(1) << (upper_case(letter) - 'A');
}

/* Reads the cell at `*at` and moves past it. On a fault, returns what was expected at `*at`. */
static const char *read_cell(const char **at, uint32_t *excluded) {
    const char first = **at;
    if (first != '[') {
        if (!is_letter(first) && first != '.' && first != '?' && first != '_') {
            return "a letter, a dot for any letter, [ABC] or [^ABC]";
        }
        *excluded = is_letter(first) ? every_letter & ~bit_of(first) : 0;
        ++*at;
        return NULL;
    }
    const bool negated = *++*at == '^';
    uint32_t listed = 0;
    for (*at += negated; is_letter(**at); ++*at) {
        listed |= bit_of(**at);
    }
    if (listed == 0) {
        return "a letter";
    }
    if (**at != ']') {
        return "a letter or ] (a set lists its letters, with no ranges or commas)";
    }
    *excluded = negated ? listed : every_letter & ~listed;
    ++*at;
    return NULL;
}

bool read_pattern(api_call *call, const api_field *field, ow_game *game) {
    const char *text = NULL;
    if (!read_string(call, field, &text)) {
        return false;
    }
    const text_span cells = owi_trim((text_span){text, strlen(text)});
    if (cells.size == 0) {
        return REFUSE(call, PROBLEM_INVALID_FIELD, field,
                      "The pattern is empty. Give one cell a position, or leave it out.");
    }
    size_t length = 0;
    for (const char *at = cells.bytes; at < cells.bytes + cells.size; length++) {
        uint32_t excluded = 0;
        const char *expected = read_cell(&at, &excluded);
        if (expected != NULL) {
            return REFUSE(call, PROBLEM_INVALID_FIELD, field,
                          "Character %zu of the pattern \"%s\" must be %s.",
                          character_number(text, at), api_excerpt_of(text).text, expected);
        }
        if (length == OW_MAX_LENGTH) {
            return REFUSE(call, PROBLEM_WORD_TOO_LONG, field,
                          "The pattern has too many cells. This route takes at most %d.",
                          OW_MAX_LENGTH);
        }
        game->excluded[length] = excluded;
    }
    return agree_on_length(call, field, length, game);
}
