#include "server/monitor/request_log.h"

#include "app/clock.h"

static log_level level_of(unsigned status) {
    if (status == 500) {
        return LOG_ERROR;
    }
    return status > 500 ? LOG_WARN : LOG_INFO;
}

void request_log_write(logger *log, const request_outcome *outcome) {
    const log_level level = level_of(outcome->status);
    if ((outcome->route != NULL && outcome->route->unlogged) || !log_wants(log, level)) {
        return;
    }
    log_line line;
    log_begin(&line, level, "request");
    log_text(&line, "request_id", outcome->id);
    log_text(&line, "method", outcome->method);
    log_text(&line, "path", outcome->path);
    log_number(&line, "status", outcome->status);
    log_number(&line, "duration_us", outcome->duration / MICROSECOND);
    log_write(log, &line);
}
