#include "batch/input.h"

#include "base/common.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { FOREVER = -1 };

bool input_open(batch_input *input, int descriptor) {
    *input = (batch_input){.descriptor = descriptor, .interrupt = eventfd(0, EFD_CLOEXEC)};
    return input->interrupt >= 0;
}

void input_close(batch_input *input) {
    close(input->interrupt);
}

void input_interrupt(batch_input *input) {
    eventfd_write(input->interrupt, 1);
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
    input->size -= input->next;
    memmove(input->bytes, input->bytes + input->next, input->size);
    input->next = 0;

    const ssize_t size =
        read(input->descriptor, input->bytes + input->size, sizeof input->bytes - input->size);
    if (size > 0) {
        input->size += (size_t)size;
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
    return input->next == input->size && !input->ended && !isatty(input->descriptor) &&
           !receive(input, milliseconds);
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
