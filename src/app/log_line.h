/* One line of the log: a flat JSON object in printable UTF-8, built without allocating. */
#ifndef ODDWORD_APP_LOG_LINE_H
#define ODDWORD_APP_LOG_LINE_H

#include <stddef.h>
#include <stdint.h>

typedef enum { LOG_DEBUG, LOG_INFO, LOG_WARN, LOG_ERROR, LOG_OFF } log_level;

extern const char *const log_level_names[LOG_OFF + 1];

/* A longer text is cut short, and ends in "...". */
enum { LOG_MAX_TEXT = 200 };

typedef struct {
    size_t size;
    char text[4096];
} log_line;

/* Starts with the time, the level and the message. */
void log_begin(log_line *line, log_level level, const char *message);

/* Each adds a member, unless the line is full. `value` may hold any bytes; `key` is trusted. */
void log_text(log_line *line, const char *key, const char *value);
void log_number(log_line *line, const char *key, uint64_t value);

/* Closes the object and the line. The text does not end in a NUL. */
void log_end(log_line *line);

#endif
