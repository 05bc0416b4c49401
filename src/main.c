/* The program: read the settings, choose a front end and run it. */
#include "app/process.h"
#include "batch/batch.h"
#include "server/healthcheck.h"
#include "server/serve.h"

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
    process_prepare();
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
