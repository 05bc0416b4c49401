#include "base/text.h"

#include "base/common.h"

/* The spaces beyond ASCII, and the invisible marks that come with pasted or joined text. UTF-8
 * sorts as its characters do, so each is a range of bytes. The joiners are left out: they belong to
 * words. */
static const struct {
    char first[4];
    char last[4];
} wide_spaces[] = {
    {"\xC2\x85", "\xC2\x85"}, {"\u00A0", "\u00A0"}, {"\u061C", "\u061C"},
    {"\u2000", "\u200B"},     {"\u200E", "\u200F"}, {"\u2028", "\u202F"},
    {"\u205F", "\u206F"},     {"\u3000", "\u3000"}, {"\uFEFF", "\uFEFF"},
};

bool owi_reads_as(text_span text, const char *word) {
    size_t size = 0;
    while (size < text.size && word[size] != '\0' &&
           upper_case(text.bytes[size]) == upper_case(word[size])) {
        size++;
    }
    return size == text.size && word[size] == '\0';
}

static size_t run_size(text_span text, const char *bytes, bool among) {
    size_t size = 0;
    while (size < text.size && (strchr(bytes, text.bytes[size]) != NULL) == among) {
        size++;
    }
    return size;
}

size_t owi_run_of(text_span text, const char *bytes) {
    return run_size(text, bytes, true);
}

size_t owi_run_without(text_span text, const char *bytes) {
    return run_size(text, bytes, false);
}

/* The size of the space at one end of the text, or 0. */
static size_t space_at(text_span text, bool at_end) {
    if (text.size == 0) {
        return 0;
    }
    const char byte = text.bytes[at_end ? text.size - 1 : 0];
    if ((unsigned char)byte < 0x80) {
        return byte == ' ' || (byte >= '\t' && byte <= '\r') ? 1 : 0;
    }
    for (size_t i = 0; i < COUNT_OF(wide_spaces); i++) {
        const size_t size = wide_spaces[i].first[2] == '\0' ? 2 : 3;
        if (size > text.size) {
            continue;
        }
        const char *bytes = text.bytes + (at_end ? text.size - size : 0);
        if (bytes[0] == wide_spaces[i].first[0] && memcmp(bytes, wide_spaces[i].first, size) >= 0 &&
            memcmp(bytes, wide_spaces[i].last, size) <= 0) {
            return size;
        }
    }
    return 0;
}

text_span owi_trim(text_span text) {
    size_t size = 0;
    while ((size = space_at(text, false)) > 0) {
        text = without_first(text, size);
    }
    while ((size = space_at(text, true)) > 0) {
        text.size -= size;
    }
    return text;
}

text_span owi_take_line(text_span *text) {
    const char *bytes = text->bytes;
    size_t size = 0;
    while (size < text->size && !is_line_end(bytes[size])) {
        size++;
    }
    const bool crlf = size + 1 < text->size && bytes[size] == '\r' && bytes[size + 1] == '\n';
    *text = without_first(*text, MIN(size + (crlf ? 2 : 1), text->size));
    return (text_span){bytes, size};
}
