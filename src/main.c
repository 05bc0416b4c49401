/* The program: read the settings, start, wait for a signal, stop. */
#include "server/healthcheck.h"
#include "server/server.h"

#include <signal.h>
#include <unistd.h>

static bool serve(const app_settings *settings, failure *why) {
    /* Blocked before any thread starts, so that only sigwait gets them. That also works as PID 1,
     * where a signal that is neither blocked nor handled is dropped. */
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGTERM);
    sigaddset(&stop_signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);
    signal(SIGPIPE, SIG_IGN);

    logger *log = log_open(STDERR_FILENO, (log_level)settings->log_level);
    if (log == NULL) {
        return FAIL(why, EXIT_FAILURE, "Cannot start: the system is short of memory or threads.");
    }
    http_server *server = server_start(settings, log, why);
    const bool started = server != NULL;
    if (started) {
        sigwait(&stop_signals, &(int){0});
        server_stop(server);
    }
    log_close(log);
    return started;
}

static bool act(const app_settings *settings, failure *why) {
    if (settings->help) {
        settings_print_help(stdout);
        return true;
    }
    if (settings->version) {
        puts("oddword " ODDWORD_VERSION);
        return true;
    }
    return settings->healthcheck ? healthcheck(settings, why) : serve(settings, why);
}

int main(int argc, char **argv) {
    app_settings settings;
    failure why;
    if (settings_read(argv + (argc > 0), &settings, &why) && act(&settings, &why)) {
        return EXIT_SUCCESS;
    }
    fprintf(stderr, "oddword: %s\n", why.message);
    return why.exit_code;
}
