/* The log's line for each request. */
#ifndef ODDWORD_SERVER_MONITOR_REQUEST_LOG_H
#define ODDWORD_SERVER_MONITOR_REQUEST_LOG_H

#include "app/log.h"
#include "server/monitor/outcome.h"

/* Leaves out the routes that monitors poll, and whatever is below the log's level. */
void request_log_write(logger *log, const request_outcome *outcome);

#endif
