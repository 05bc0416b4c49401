#include "support/local.h"

#include "server/server.h"

#include <sys/mman.h>

static app_settings settings;
static logger *server_log;
static http_server *server;

unsigned local_start(char *const *arguments) {
    failure why;
    ck_assert_msg(settings_read(arguments, &settings, &why), "%s", why.message);
    settings.port = 0;
    server_log = log_open(memfd_create("log", 0), LOG_DEBUG);
    server = server_start(&settings, server_log, &why);
    ck_assert_msg(server != NULL, "%s", why.message);
    return server_port(server);
}

void local_stop(void) {
    server_stop(server);
    log_close(server_log);
}
