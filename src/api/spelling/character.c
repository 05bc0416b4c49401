#include "api/spelling/character.h"

#include <utf8proc.h>

/* Returns the size of the first code point, or 0 when there is none. */
static size_t decode(text_span text, int32_t *code) {
    if (text.size > 0 && (unsigned char)text.bytes[0] < 0x80) { /* most of most word lists */
        *code = (unsigned char)text.bytes[0];
        return 1;
    }
    const utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text.bytes, (utf8proc_ssize_t)text.size, code);
    return size > 0 ? (size_t)size : 0;
}

character first_unicode_character(text_span text) {
    int32_t last = 0;
    const size_t first_size = decode(text, &last);
    if (first_size == 0) {
        return (character){{text.bytes, 1}, NOT_UTF8, true};
    }
    character first = {{text.bytes, first_size}, last, true};
    for (;;) {
        int32_t next = 0;
        const size_t size = decode(without_first(text, first.text.size), &next);
        if (size == 0 || utf8proc_grapheme_break(last, next)) {
            return first;
        }
        first.text.size += size;
        first.single = false;
        last = next;
    }
}

size_t character_number(const char *text, const char *at) {
    size_t number = 1;
    for (; text < at; number++) {
        text += first_character((text_span){text, (size_t)(at - text)}).text.size;
    }
    return number;
}

static size_t size_while(text_span text, bool (*is_wanted)(int32_t code)) {
    size_t total = 0;
    for (;;) {
        int32_t code = 0;
        const size_t size = decode(without_first(text, total), &code);
        if (size == 0 || !is_wanted(code)) {
            return total;
        }
        total += size;
    }
}

static bool is_not_nul(int32_t code) {
    return code != 0;
}

size_t valid_utf8_size(text_span text) {
    return size_while(text, is_not_nul);
}

/* The categories from LU to SO are the letters, marks, numbers, punctuation and symbols. */
static bool is_printable(int32_t code) {
    const utf8proc_category_t category = utf8proc_category(code);
    return code == ' ' || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_SO);
}

size_t printable_size(text_span text) {
    return size_while(text, is_printable);
}

bool is_digit(int32_t code) {
    return utf8proc_category(code) == UTF8PROC_CATEGORY_ND;
}

bool is_letter_or_digit(int32_t code) {
    const utf8proc_category_t category = utf8proc_category(code);
    return is_digit(code) || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO);
}
