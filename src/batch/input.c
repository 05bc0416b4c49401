#include "batch/input.h"

#include "base/common.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { FOREVER = -1, READ_SIZE = 64 << 10, BUFFER_SIZE = 1 << 20 };

bool input_open(batch_input *input, int descriptor) {
    *input = (batch_input){.descriptor = descriptor, .interrupt = eventfd(0, EFD_CLOEXEC)};
    if (input->interrupt < 0) {
        return false;
    }
    input->bytes = malloc(BUFFER_SIZE);
    if (input->bytes == NULL) {
        input_close(input);
    }
    return input->bytes != NULL;
}

void input_close(batch_input *input) {
    close(input->interrupt);
    free(input->bytes);
}

void input_interrupt(batch_input *input) {
    eventfd_write(input->interrupt, 1);
}

/* Drops the bytes that cannot be wanted again, and the mark if they do not leave room for a read.
 */
static void make_room(batch_input *input) {
    input->marked = input->marked && input->size - input->mark + READ_SIZE <= BUFFER_SIZE;
    const size_t dropped = input->marked ? input->mark : input->next;
    if (dropped > 0) {
        input->size -= dropped;
        input->next -= dropped;
        input->mark = 0;
        memmove(input->bytes, input->bytes + dropped, input->size);
    }
}

/* Adds what arrives within the time to the bytes not yet taken. False if the time ran out. */
static bool receive(batch_input *input, int milliseconds) {
    struct pollfd events[] = {{.fd = input->interrupt, .events = POLLIN},
                              {.fd = input->descriptor, .events = POLLIN}};
    const int ready = poll(events, COUNT_OF(events), milliseconds);
    if (ready <= 0 || events[0].revents != 0) {
        input->ended = ready > 0;
        return ready != 0;
    }
    make_room(input);
    const ssize_t size = read(input->descriptor, input->bytes + input->size, READ_SIZE);
    if (size > 0) {
        input->size += (size_t)size;
        input->silent = false;
    } else if (size == 0 || errno != EAGAIN) {
        input->error = size == 0 ? 0 : errno;
        input->ended = true;
    }
    return true;
}

bool input_fill(batch_input *input) {
    const size_t before = input->size - input->next;
    while (!input->ended && input->size - input->next == before) {
        receive(input, FOREVER);
    }
    return !input->ended;
}

bool input_is_silent(batch_input *input, int milliseconds) {
    if (input->next < input->size || input->ended || isatty(input->descriptor)) {
        return false;
    }
    input->silent = !receive(input, input->silent ? 0 : milliseconds);
    return input->silent;
}

bool input_skip(batch_input *input, const char *text) {
    size_t matched = 0;
    for (; text[matched] != '\0'; matched++) {
        const bool arrived = input->next + matched < input->size || input_fill(input);
        if (!arrived || input->bytes[input->next + matched] != (unsigned char)text[matched]) {
            return false;
        }
    }
    input->next += matched;
    return true;
}
