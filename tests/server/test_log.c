/* Log lines and their writer. */
#include "app/log.h"
#include "support/client.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>

static const char *ended(log_line *line) {
    log_end(line);
    ck_assert_uint_lt(line->size, sizeof line->text);
    line->text[line->size] = '\0';
    return line->text;
}

START_TEST(a_line_is_one_json_object) {
    log_line line;
    log_begin(&line, LOG_WARN, "hello");
    log_number(&line, "least", 0);
    log_number(&line, "most", UINT64_MAX);
    regex_t shape;
    regcomp(&shape,
            "^\\{\"time\":\"[0-9]{4}(-[0-9]{2}){2}T([0-9]{2}[:.]){3}[0-9]{3}Z\",\"level\":\"warn\","
            "\"message\":\"hello\",\"least\":0,\"most\":18446744073709551615\\}\n$",
            REG_EXTENDED);
    ck_assert_msg(regexec(&shape, ended(&line), 0, NULL, 0) == 0, "%s", line.text);
    regfree(&shape);
}

START_TEST(text_stays_text) {
    log_line line;
    log_begin(&line, LOG_INFO, "a\"b\\c\n\x1b\x7f\xff~");
    const char *text = ended(&line);
    ASSERT_HAS(text, ":\"a\\u0022b\\u005cc\\u000a\\u001b\\u007f\\u00ff~\"}\n");
}

START_TEST(printable_utf8_is_kept_whole) {
    log_line line;
    log_begin(&line, LOG_INFO, "слово é\xA9 \xC2\x9B \xE2\x80\xA8 \xD1\"");
    const char *text = ended(&line);
    ASSERT_HAS(text, ":\"слово é\\u00a9 \\u00c2\\u009b \\u00e2\\u0080\\u00a8 \\u00d1\\u0022\"}\n");

    char long_text[LOG_MAX_TEXT + 8];
    snprintf(long_text, sizeof long_text, "%*sяя", LOG_MAX_TEXT - 1, "");
    log_begin(&line, LOG_INFO, long_text);
    text = ended(&line);
    ASSERT_HAS(text, " я...\"}\n");
}

START_TEST(a_line_never_overflows) {
    static char worst[LOG_MAX_TEXT + 2];
    memset(worst, '\n', LOG_MAX_TEXT + 1);
    log_line line;
    log_begin(&line, LOG_INFO, worst);
    for (int i = 0; i < 10; i++) {
        log_text(&line, "more", worst);
    }
    const char *text = ended(&line);
    ASSERT_HAS(text, "\\u000a...\"}\n");
}

START_TEST(writes_every_line_in_order) {
    FILE *file = tmpfile();
    logger *log = log_open(fileno(file), LOG_WARN);
    ck_assert(log_wants(log, LOG_WARN) && !log_wants(log, LOG_INFO));
    enum { LINES = 5000 };
    for (unsigned i = 0; i < LINES; i++) {
        log_line line;
        log_begin(&line, LOG_WARN, "line");
        log_number(&line, "number", i);
        log_write(log, &line);
    }
    log_close(log);

    rewind(file);
    unsigned count = 0;
    for (char text[256]; fgets(text, sizeof text, file) != NULL; count++) {
        ck_assert_uint_eq(strtoul(strrchr(text, ':') + 1, NULL, 10), count);
    }
    ck_assert_uint_eq(count, LINES);
    fclose(file);
}

START_TEST(drops_lines_rather_than_wait) {
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    logger *log = log_open(ends[1], LOG_INFO);
    size_t kept = 0;
    while (log_dropped(log) == 0) {
        log_line line;
        log_begin(&line, LOG_INFO, "nobody reads this");
        log_write(log, &line);
        kept += log_dropped(log) == 0 ? line.size : 0;
    }
    while (kept > 0) {
        char bytes[4096];
        kept -= (size_t)read(ends[0], bytes, sizeof bytes);
    }
    log_close(log);
    close(ends[1]);
    ck_assert_int_eq(read(ends[0], &(char){0}, 1), 0);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_line_is_one_json_object);
    tcase_add_test(tests, text_stays_text);
    tcase_add_test(tests, printable_utf8_is_kept_whole);
    tcase_add_test(tests, a_line_never_overflows);
    tcase_add_test(tests, writes_every_line_in_order);
    tcase_add_test(tests, drops_lines_rather_than_wait);
}
