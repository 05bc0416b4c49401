/* Every request pays for a line, so this avoids printf, which would cost more than a solve. */
#include "app/log_line.h"

#include "api/spelling/character.h"
#include "app/clock.h"

#include <stdbool.h>
#include <string.h>

enum { MAX_UTF8_SIZE = 4, MAX_KEY = 32, MAX_MEMBER = MAX_KEY + LOG_MAX_TEXT * sizeof "\\u0000" };

const char *const log_level_names[] = {"debug", "info", "warn", "error", "off"};

static void put(log_line *line, const char *text) {
    const size_t size = strlen(text);
    memcpy(line->text + line->size, text, size);
    line->size += size;
}

static void put_digits(log_line *line, uint64_t value, size_t least) {
    char digits[sizeof "18446744073709551615"] = "";
    char *first = digits + sizeof digits - 1;
    for (size_t count = 0; value > 0 || count < least; count++, value /= 10) {
        *--first = (char)('0' + value % 10);
    }
    put(line, first);
}

static bool put_key(log_line *line, const char *key) {
    if (line->size + MAX_MEMBER > sizeof line->text) {
        return false;
    }
    put(line, ",\"");
    put(line, key);
    put(line, "\":");
    return true;
}

static void put_time(log_line *line) {
    static _Thread_local time_t second = -1;
    static _Thread_local char date[sizeof "2000-01-01T00:00:00."];
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (now.tv_sec != second) {
        second = now.tv_sec;
        strftime(date, sizeof date, "%FT%T.", gmtime_r(&second, &(struct tm){0}));
    }
    put(line, date);
    put_digits(line, (uint64_t)now.tv_nsec / MILLISECOND, 3);
}

void log_begin(log_line *line, log_level level, const char *message) {
    line->size = 0;
    put(line, "{\"time\":\"");
    put_time(line);
    put(line, "Z\"");
    log_text(line, "level", log_level_names[level]);
    log_text(line, "message", message);
}

/* The size of the character at `text` if it may be logged as it is, else 0. */
static size_t plain_size(const char *text) {
    const unsigned char byte = (unsigned char)*text;
    if (byte < 0x80) {
        return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' ? 1 : 0;
    }
    size_t size = 1;
    while (size < MAX_UTF8_SIZE && ((unsigned char)text[size] & 0xC0) == 0x80) {
        size++;
    }
    return printable_size((text_span){text, size});
}

void log_text(log_line *line, const char *key, const char *value) {
    static const char hex[] = "0123456789abcdef";
    if (!put_key(line, key)) {
        return;
    }
    char *out = line->text + line->size;
    *out++ = '"';
    size_t taken = 0;
    while (value[taken] != '\0' && taken < LOG_MAX_TEXT) {
        const size_t size = plain_size(value + taken);
        if (size == 0) {
            const unsigned char byte = (unsigned char)value[taken++];
            const char escape[] = {'\\', 'u', '0', '0', hex[byte >> 4], hex[byte & 15]};
            out = mempcpy(out, escape, sizeof escape);
        }
        for (size_t i = 0; i < size; i++) {
            *out++ = value[taken++];
        }
    }
    line->size = (size_t)(out - line->text);
    put(line, value[taken] == '\0' ? "\"" : "...\"");
}

void log_number(log_line *line, const char *key, uint64_t value) {
    if (put_key(line, key)) {
        put_digits(line, value, 1);
    }
}

void log_end(log_line *line) {
    put(line, "}\n");
}
