/* Cuts the input into requests, without parsing them.
 *
 * A request is a line. If that leaves a bracket open, the lines after it belong to it only when
 * they go on to close it, or are indented under a lone `{`. So an object may span lines, and yet a
 * broken line costs only itself. */
#ifndef ODDWORD_BATCH_SPLITTER_H
#define ODDWORD_BATCH_SPLITTER_H

#include "batch/input.h"

typedef struct {
    batch_input *input;
    char *text; /* the caller's room for `capacity` bytes */
    size_t capacity;
    size_t size;   /* of the request; above `capacity` when `text` holds only its beginning */
    size_t indent; /* the blanks already taken from the current line */
    bool spanned;  /* the latest request had several lines */
} request_splitter;

/* Reads the next request into `text`, without its last line end. False at the end of the input. */
bool splitter_next(request_splitter *splitter);

#endif
