/* Bytes from a descriptor. Unlike with stdio, another thread can end the wait for them. */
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
