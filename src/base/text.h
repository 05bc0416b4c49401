/* Letters and spaces, whatever the locale. */
#ifndef ODDWORD_BASE_TEXT_H
#define ODDWORD_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t size;
} text_span;

static inline text_span span_of(const char *string) {
    return (text_span){string, strlen(string)};
}

static inline text_span without_first(text_span text, size_t size) {
    return (text_span){text.bytes + size, text.size - size};
}

static inline char upper_case(char byte) {
    return (char)(byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte);
}

static inline bool is_letter(char byte) {
    return upper_case(byte) >= 'A' && upper_case(byte) <= 'Z';
}

/* Drops white space from both ends of UTF-8 text. */
text_span owi_trim(text_span text);

/* Takes the next line off the text, and returns it without its end: LF, CR LF or CR. */
text_span owi_take_line(text_span *text);

#endif
