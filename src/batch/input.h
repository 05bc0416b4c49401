/* Bytes from a descriptor. Unlike stdio, it can go back to a mark and wait for a limited time, and
 * another thread can end its wait. */
#ifndef ODDWORD_BATCH_INPUT_H
#define ODDWORD_BATCH_INPUT_H

#include <stdbool.h>
#include <stddef.h>

enum { INPUT_END = -1 };

typedef struct {
    int descriptor;
    int interrupt; /* an eventfd */
    int error;     /* the errno that ended the input, or 0 */
    bool ended;
    bool silent; /* a wait has run out, and nothing has come since */
    bool marked;
    size_t mark;
    size_t next; /* the first byte not yet taken */
    size_t size;
    unsigned char *bytes;
} batch_input;

/* False when memory or descriptors run out. */
bool input_open(batch_input *input, int descriptor);

/* Leaves the descriptor open. */
void input_close(batch_input *input);

/* Ends the input early. Any thread may call this. */
void input_interrupt(batch_input *input);

/* Waits for more bytes. False at the end. */
bool input_fill(batch_input *input);

/* Whether that time passes, or just has, with nothing to take and no end. A terminal is never
 * silent: a person may take any time to type. */
bool input_is_silent(batch_input *input, int milliseconds);

/* Notes the place for input_rewind. Taking about a megabyte more clears `marked`. */
static inline void input_mark(batch_input *input) {
    input->mark = input->next;
    input->marked = true;
}

static inline void input_unmark(batch_input *input) {
    input->marked = false;
}

/* Goes back to the mark, unless that is lost. */
static inline bool input_rewind(batch_input *input) {
    if (input->marked) {
        input->next = input->mark;
    }
    return input->marked;
}

/* Takes `text` if that is what comes next. */
bool input_skip(batch_input *input, const char *text);

/* The next byte or INPUT_END, without taking it. */
static inline int input_peek(batch_input *input) {
    return input->next < input->size || input_fill(input) ? input->bytes[input->next] : INPUT_END;
}

/* Takes the byte that input_peek has shown. */
static inline char input_take(batch_input *input) {
    return (char)input->bytes[input->next++];
}

#endif
