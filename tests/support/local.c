#include "support/local.h"

#include "app/lists/lists.h"
#include "server/server.h"

#include <sys/mman.h>

static app_settings settings;
static api_lists lists;
static logger *server_log;
static http_server *server;

unsigned local_start(char *const *arguments) {
    failure why;
    ck_assert_msg(settings_read(arguments, &settings, &why), "%s", why.message);
    settings.port = 0;
    server_log = log_open(memfd_create("log", 0), LOG_DEBUG);
    ck_assert_msg(word_lists_load(&settings, server_log, &lists, &why), "%s", why.message);
    server = server_start(&settings, &lists, server_log, &why);
    ck_assert_msg(server != NULL, "%s", why.message);
    return server_port(server);
}

void local_stop(void) {
    server_stop(server);
    word_lists_free(&lists);
    log_close(server_log);
}
