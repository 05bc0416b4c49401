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

static inline bool same_text(text_span a, text_span b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

static inline bool is_line_end(int byte) {
    return byte == '\n' || byte == '\r';
}

static inline char upper_case(char byte) {
    return (char)(byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte);
}

static inline bool is_letter(char byte) {
    return upper_case(byte) >= 'A' && upper_case(byte) <= 'Z';
}

/* Whether the text is `word`, whatever the case of A-Z. */
bool owi_reads_as(text_span text, const char *word);

/* How many bytes at the start of the text are, or are not, among `bytes`. */
size_t owi_run_of(text_span text, const char *bytes);
size_t owi_run_without(text_span text, const char *bytes);

/* Drops white space and direction marks from both ends of UTF-8 text. */
text_span owi_trim(text_span text);

/* Takes the next line off the text, and returns it without its end: LF, CR LF or CR. */
text_span owi_take_line(text_span *text);

#endif
