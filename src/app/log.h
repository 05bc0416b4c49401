/* The log. A thread of its own writes it, so that a slow reader never holds up a request: lines
 * that do not fit in the buffer, or cannot be written, are dropped and counted. */
#ifndef ODDWORD_APP_LOG_H
#define ODDWORD_APP_LOG_H

#include "app/log_line.h"

#include <stdbool.h>

typedef struct logger logger;

/* NULL when memory or threads run out. */
logger *log_open(int descriptor, log_level least);

/* Writes what is left, but gives up on a reader that has stopped reading. */
void log_close(logger *log);

bool log_wants(const logger *log, log_level level);

/* Ends the line and queues it, whatever its level. Any thread may call this. */
void log_write(logger *log, log_line *line);

uint64_t log_dropped(const logger *log);

#endif
