#include "app/process.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

void process_prepare(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (fcntl(descriptor, F_GETFD) < 0) {
            /* It gets the lowest free number, and fails reads and writes as a closed one does. */
            open("/", O_PATH);
        }
    }
    signal(SIGXFSZ, SIG_IGN);
}
