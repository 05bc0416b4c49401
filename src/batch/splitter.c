#include "batch/splitter.h"

#include "base/common.h"
#include "base/text.h"

#include <string.h>

/* Only the kind of bracket that a request opens with is counted, so that an object with a ] too few
 * or too many still ends at its }. */
typedef struct {
    char open;
    char close;
    long depth;
} bracket_count;

static bool is_blank(int byte) {
    return byte == ' ' || byte == '\t';
}

static char take(request_splitter *splitter) {
    const char byte = input_take(splitter->input);
    if (splitter->size < splitter->capacity) {
        splitter->text[splitter->size] = byte;
    }
    splitter->size++;
    return byte;
}

/* Moves to the next byte that is not white space, and returns it or INPUT_END. */
static int seek_text(request_splitter *splitter) {
    for (;;) {
        const int byte = input_peek(splitter->input);
        if (is_blank(byte) || is_line_end(byte)) {
            splitter->indent = is_blank(take(splitter)) ? splitter->indent + 1 : 0;
        } else if (!input_skip(splitter->input, "\uFEFF")) { /* any line may begin a file */
            return byte;
        }
    }
}

/* Takes the rest of the line. Returns its last byte that is no blank, a string counting as `"`. */
static char take_line(request_splitter *splitter, bracket_count *brackets) {
    char last = '\0';
    bool in_string = false;
    bool escaped = false;
    for (int next = 0; (next = input_peek(splitter->input)) != INPUT_END && !is_line_end(next);) {
        const char byte = take(splitter);
        if (in_string) {
            in_string = escaped || byte != '"';
            escaped = !escaped && byte == '\\';
        } else if (!is_blank(byte)) {
            last = byte;
            in_string = byte == '"';
            brackets->depth += (byte == brackets->open) - (byte == brackets->close);
        }
    }
    return last;
}

static void take_later_lines(request_splitter *splitter, bracket_count *brackets) {
    const size_t first_indent = splitter->indent;
    while (brackets->depth > 0) {
        const size_t size = splitter->size;
        const int first = seek_text(splitter);
        if (first == INPUT_END || (first == '{' && splitter->indent <= first_indent)) {
            splitter->size = size;
            return;
        }
        take_line(splitter, brackets);
    }
}

bool splitter_next(request_splitter *splitter) {
    const int first = seek_text(splitter);
    if (first == INPUT_END) {
        return false;
    }
    /* The indent stays, so that a problem gives the column that an editor shows. */
    splitter->size = splitter->indent;
    memset(splitter->text, ' ', MIN(splitter->size, splitter->capacity));

    bracket_count brackets =
        first == '[' ? (bracket_count){'[', ']', 0} : (bracket_count){'{', '}', 0};
    const char last = take_line(splitter, &brackets);
    if (last == '{' || last == '[' || last == ',' || last == ':') {
        take_later_lines(splitter, &brackets);
    }
    return true;
}
