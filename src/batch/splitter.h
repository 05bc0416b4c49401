/* Cuts the input into requests, by its bytes alone and without parsing them.
 *
 * A request is a line. But if that line ends in one of { [ , : the request runs on until its first
 * bracket closes, or until a line begins with a { that is no further in than that bracket. So an
 * object may span lines, and yet a broken line never takes the next request with it. */
#ifndef ODDWORD_BATCH_SPLITTER_H
#define ODDWORD_BATCH_SPLITTER_H

#include "batch/input.h"

typedef struct {
    batch_input *input;
    char *text; /* the caller's room for `capacity` bytes */
    size_t capacity;
    size_t size;   /* of the request; above `capacity` when `text` holds only its beginning */
    size_t indent; /* the blanks already taken from the current line */
} request_splitter;

/* Reads the next request into `text`, without its last line end. False at the end of the input. */
bool splitter_next(request_splitter *splitter);

#endif
