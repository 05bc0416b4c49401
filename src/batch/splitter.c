#include "batch/splitter.h"

#include "base/common.h"

#include <string.h>

/* How long an unfinished first line waits for a second. Its writer may be waiting for the reply. */
enum { PATIENCE_MS = 1000 };

/* What the lines of a request have shown so far. */
typedef struct {
    size_t lines;
    size_t first_indent;
    bool has_indented_line; /* one that is further in than the first */
    size_t marks;           /* bytes other than blanks, a string counting as one */
    char last_mark;
    long depth;     /* brackets opened, less those closed */
    bool in_string; /* the latest line ended inside one, which JSON does not allow */
} request_shape;

static bool is_blank(int byte) {
    return byte == ' ' || byte == '\t';
}

static bool ends_line(int byte) {
    return byte == '\n' || byte == '\r' || byte == INPUT_END;
}

static bool is_one_of(int byte, const char *set) {
    return byte > 0 && strchr(set, byte) != NULL;
}

static void keep(request_splitter *splitter, char byte) {
    if (splitter->size < splitter->capacity) {
        splitter->text[splitter->size] = byte;
    }
    splitter->size++;
}

/* Moves to the first byte of a line that is not white space, and returns it or INPUT_END. With
 * `impatient`, a silence counts as the end. */
static int seek_text(request_splitter *splitter, bool impatient) {
    batch_input *input = splitter->input;
    while (!(impatient && input_is_silent(input, PATIENCE_MS))) {
        const int byte = input_peek(input);
        if (is_blank(byte) || byte == '\n' || byte == '\r') {
            splitter->indent = is_blank(byte) ? splitter->indent + 1 : 0;
            keep(splitter, input_take(input));
        } else if (!input_skip(input, "\uFEFF")) { /* any line may be the first of a file */
            return byte;
        }
    }
    return INPUT_END;
}

static void note_mark(request_shape *shape, char mark) {
    shape->marks++;
    shape->last_mark = mark;
    if (mark == '"') {
        shape->in_string = true;
    } else if (mark == '{' || mark == '[') {
        shape->depth++;
    } else if (mark == '}' || mark == ']') {
        shape->depth--;
    }
}

static void read_rest_of_line(request_splitter *splitter, request_shape *shape) {
    shape->lines++;
    shape->has_indented_line |= splitter->indent > shape->first_indent;
    shape->in_string = false;
    splitter->indent = 0;

    bool escaped = false;
    while (!ends_line(input_peek(splitter->input))) {
        const char byte = input_take(splitter->input);
        keep(splitter, byte);
        if (shape->in_string) {
            shape->in_string = escaped || byte != '"';
            escaped = !escaped && byte == '\\';
        } else if (!is_blank(byte)) {
            note_mark(shape, byte);
        }
    }
}

/* A broken string in a later line does not end a request, so that a typo gets one problem. */
static bool is_unfinished(const request_shape *shape) {
    return shape->depth > 0 && !(shape->in_string && shape->lines == 1);
}

/* Whether a line with this indent and first byte belongs to an unfinished request. */
static bool continues(const request_shape *shape, size_t indent, int first) {
    if (first == INPUT_END) {
        return false;
    }
    if (indent > shape->first_indent) {
        return true;
    }
    const bool wants_value = is_one_of(shape->last_mark, "{[,:");
    if (first == '{') {
        /* The next request, unless this one has shown that it does not indent its parts. */
        return wants_value && shape->lines > 1 && !shape->has_indented_line;
    }
    return shape->lines > 1 || is_one_of(first, wants_value ? "\"[]}-0123456789" : ",:]}");
}

bool splitter_next(request_splitter *splitter) {
    if (seek_text(splitter, false) == INPUT_END) {
        return false;
    }
    /* The indent stays, so that a problem gives the column that an editor shows. */
    splitter->size = splitter->indent;
    memset(splitter->text, ' ', MIN(splitter->size, splitter->capacity));

    request_shape shape = {.first_indent = splitter->indent};
    read_rest_of_line(splitter, &shape);
    while (is_unfinished(&shape)) {
        const size_t size = splitter->size;
        /* A bracket alone on its line is how a pretty-printed object begins. */
        const int first = seek_text(splitter, shape.lines == 1 && shape.marks > 1);
        if (!continues(&shape, splitter->indent, first)) {
            splitter->size = size;
            break;
        }
        read_rest_of_line(splitter, &shape);
    }
    return true;
}
