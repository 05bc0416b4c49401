#include "batch/splitter.h"

#include "base/common.h"

#include <string.h>

enum {
    PATIENCE_MS = 1000, /* for the line after an unfinished one, whose writer may await a reply */
    MAX_DEPTH = 16      /* far above any request's; it bounds how often a line is read again */
};

/* What the lines of a request have shown so far. */
typedef struct {
    size_t lines;
    size_t first_indent;
    bool lone_brace; /* the first line is only a `{`, as a pretty-printer writes it */
    bool indented;   /* the latest line is further in than the first */
    size_t marks;    /* bytes other than blanks, a string counting as one */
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
    shape->indented = splitter->indent > shape->first_indent;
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

/* Whether JSON lets a value go on from `mark` with `byte`. */
static bool may_follow(char mark, int byte) {
    if (mark == '{') {
        return is_one_of(byte, "\"}");
    }
    return is_one_of(byte, is_one_of(mark, "[,:") ? "\"{[]}-0123456789tfn" : ",:]}");
}

/* Moves to the next line's first byte, and returns it or INPUT_END. A pretty-printer never waits
 * for a reply in the middle of an object, so its pauses may be of any length. */
static int seek_continuation(request_splitter *splitter, const request_shape *shape) {
    const bool printing =
        shape->lone_brace && (shape->lines == 1 ? splitter->spanned : shape->indented);
    return seek_text(splitter, !printing);
}

/* Takes lines while they may continue the JSON. True if they close it. */
static bool take_closing_lines(request_splitter *splitter, request_shape *shape) {
    while (shape->depth > 0 && shape->depth <= MAX_DEPTH && !shape->in_string) {
        const int first = seek_continuation(splitter, shape);
        /* With no way back, a line that may be the next request is not put at risk. */
        const bool at_risk =
            first == '{' && splitter->indent <= shape->first_indent && !splitter->input->marked;
        if (at_risk || !may_follow(shape->last_mark, first)) {
            return false;
        }
        read_rest_of_line(splitter, shape);
    }
    return shape->depth == 0 && !shape->in_string;
}

/* Takes the rest of a pretty-printed object by its layout alone, so that a typo gets one problem.
 */
static void take_indented_lines(request_splitter *splitter, request_shape *shape) {
    while (shape->depth > 0 && (shape->lines == 1 || shape->indented)) {
        const size_t size = splitter->size;
        const int first = seek_continuation(splitter, shape);
        const bool indented = first != INPUT_END && splitter->indent > shape->first_indent;
        if (!(shape->lines == 1 ? indented && first != '{' : indented || first == '}')) {
            splitter->size = size;
            return;
        }
        read_rest_of_line(splitter, shape);
    }
}

static void take_later_lines(request_splitter *splitter, request_shape *shape) {
    const request_shape first_line = *shape;
    const size_t size = splitter->size;
    input_mark(splitter->input);
    if (!take_closing_lines(splitter, shape) && input_rewind(splitter->input)) {
        *shape = first_line;
        splitter->size = size;
        splitter->indent = 0;
        if (shape->lone_brace) {
            take_indented_lines(splitter, shape);
        }
    }
    input_unmark(splitter->input);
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
    shape.lone_brace = shape.marks == 1 && shape.last_mark == '{';
    if (shape.depth > 0) {
        take_later_lines(splitter, &shape);
    }
    splitter->spanned = shape.lines > 1;
    return true;
}
