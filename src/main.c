/* The program: read the settings, choose a front end and run it. */
#include "batch/batch.h"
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

static bool act(const char *route, const app_settings *settings, failure *why) {
    if (settings->help) {
        settings_print_help(stdout);
        return true;
    }
    if (settings->version) {
        puts("oddword " ODDWORD_VERSION);
        return true;
    }
    if (settings->healthcheck) {
        return healthcheck(settings, why);
    }
    return route != NULL ? batch_run(route, settings, why) : serve(settings, why);
}

int main(int argc, char **argv) {
    char **arguments = argv + (argc > 0);
    const char *route = *arguments != NULL && **arguments != '-' ? *arguments++ : NULL;
    app_settings settings;
    failure why;
    if (settings_read(arguments, &settings, &why) && act(route, &settings, &why)) {
        return EXIT_SUCCESS;
    }
    if (why.message[0] != '\0') {
        fprintf(stderr, "oddword: %s\n", why.message);
    }
    return why.exit_code;
}
