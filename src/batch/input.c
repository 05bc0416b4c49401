#include "batch/input.h"

#include "base/common.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { FOREVER = -1, BUFFER_SIZE = 64 << 10 };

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

bool input_fill(batch_input *input) {
    input->size -= input->next;
    memmove(input->bytes, input->bytes + input->next, input->size);
    input->next = 0;

    struct pollfd events[] = {{.fd = input->interrupt, .events = POLLIN},
                              {.fd = input->descriptor, .events = POLLIN}};
    while (!input->ended) {
        if (poll(events, COUNT_OF(events), FOREVER) < 0) {
            continue;
        }
        const bool interrupted = events[0].revents != 0;
        const ssize_t size = interrupted ? 0
                                         : read(input->descriptor, input->bytes + input->size,
                                                BUFFER_SIZE - input->size);
        if (size > 0) {
            input->size += (size_t)size;
            return true;
        }
        if (size == 0 || errno != EAGAIN) {
            input->error = size == 0 ? 0 : errno;
            input->ended = true;
        }
    }
    return false;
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
