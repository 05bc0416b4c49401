#include "server/serve.h"

#include "app/lists/lists.h"
#include "base/common.h"
#include "server/server.h"

#include <signal.h>
#include <unistd.h>

static void exit_at_once(int signal_number) {
    (void)signal_number;
    _exit(EXIT_SUCCESS);
}

/* The signals that end the service. They need a handler even for that, since PID 1 never gets a
 * signal that is neither handled nor blocked. */
static sigset_t take_stop_signals(void) {
    static const int numbers[] = {SIGTERM, SIGINT, SIGHUP};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        const bool was_ignored = signal(numbers[i], exit_at_once) == SIG_IGN;
        if (numbers[i] == SIGHUP && was_ignored) {
            signal(SIGHUP, SIG_IGN); /* started under nohup */
        } else {
            sigaddset(&signals, numbers[i]);
        }
    }
    return signals;
}

/* A list may come from a pipe that never ends, and there is nothing to drain yet. */
static bool load_unless_signalled(const app_settings *settings, const sigset_t *stop_signals,
                                  logger *log, api_lists *lists, failure *why) {
    pthread_sigmask(SIG_UNBLOCK, stop_signals, NULL);
    const bool loaded = word_lists_load(settings, log, lists, why);
    pthread_sigmask(SIG_BLOCK, stop_signals, NULL);
    return loaded;
}

bool serve(const app_settings *settings, failure *why) {
    signal(SIGPIPE, SIG_IGN);
    /* Every thread starts with them blocked, so that only this one gets them. */
    const sigset_t stop_signals = take_stop_signals();
    pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);

    logger *log = log_open(STDERR_FILENO, (log_level)settings->log_level);
    if (log == NULL) {
        return FAIL(why, EXIT_FAILURE, "Cannot start: the system is short of memory or threads.");
    }
    api_lists lists = {0};
    http_server *server = load_unless_signalled(settings, &stop_signals, log, &lists, why)
                              ? server_start(settings, &lists, log, why)
                              : NULL;
    const bool started = server != NULL;
    if (started) {
        sigwait(&stop_signals, &(int){0});
        server_stop(server);
    }
    word_lists_free(&lists);
    log_close(log);
    return started;
}
