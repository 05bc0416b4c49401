/* Where one request ends and the next begins. */
#include "batch/splitter.h"
#include "streams.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define BOM "\uFEFF"

enum { CAPACITY = 64 };

/* For legibility, ' stands for ". In `requests`, | ends each, and <N> is one of N bytes that did
 * not fit. */
static const struct {
    const char *input;
    const char *requests;
} cases[] = {
    {"", ""},
    {BOM " \t\r\n\n", ""},
    {"{}", "{}|"},
    {"{}\n\n \n  [] \r\n7\r{}\n", "{}|  [] |7|{}|"},
    {BOM "{}\n" BOM "{}\n", "{}|{}|"},
    {"\xEF\xBB{}\n\xEF", "\xEF\xBB{}|\xEF|"},
    {"{} {}\n{}}\n{}", "{} {}|{}}|{}|"},
    {"{'a':'{['}\n{'a':'\\'{'}\n{'a':'\\\\'}\n 1", "{'a':'{['}|{'a':'\\'{'}|{'a':'\\\\'}| 1|"},

    /* Objects over several lines, as printers and people lay them out. */
    {"{\n 'a': [\n  {\n  }\n ]\n}\n{\n}\n", "{\n 'a': [\n  {\n  }\n ]\n}|{\n}|"},
    {"{\r\n\r\n\t'a': 1\r\n}\r\n", "{\r\n\r\n\t'a': 1\r\n}|"},
    {"{\n'a': [\n1,\n2\n],\n'b':\ntrue\n}\n{}", "{\n'a': [\n1,\n2\n],\n'b':\ntrue\n}|{}|"},
    {"{'a':1, \n'b':2\n, 'c':3}\n{'a':\ntrue}", "{'a':1, \n'b':2\n, 'c':3}|{'a':\ntrue}|"},
    {"{'a':[\n {'b':1},\n {'b':2}\n]}\n{}", "{'a':[\n {'b':1},\n {'b':2}\n]}|{}|"},
    {"  {\n   'a': '}'\n  }\n  {}", "  {\n   'a': '}'\n  }|  {}|"},
    {"[\n {},\n {}\n]\n{}", "[\n {},\n {}\n]|{}|"},

    /* A broken line never takes the next request with it. */
    {"{'a':['b'\n{}\n", "{'a':['b'|{}|"},
    {"{'a':['b',\n\n{'a':\n{\n" BOM "{}\n", "{'a':['b',|{'a':|{|{}|"},
    {"{'a':'b,\n 'c'\n{}", "{'a':'b,| 'c'|{}|"},
    {"{'a':'b\\\n{}", "{'a':'b\\|{}|"},
    {"{},\nnonsense:\n{'a':1\n[1]\n", "{},|nonsense:|{'a':1|[1]|"},
    {"  {'a':[\n  {}\n", "  {'a':[|  {}|"},
    {"[[[\n", "[[[|"},
    {"[\n[\n{}\n{}", "[\n[|{}|{}|"},
    {"{'a':[\n{\n 'b': 1\n}\n{}", "{'a':[|{\n 'b': 1\n}|{}|"},

    /* And a broken object is one request, however many lines it has. */
    {"{\n 'a': b\n 'c': 'd,\n 'e': 1\n}\n{}", "{\n 'a': b\n 'c': 'd,\n 'e': 1\n}|{}|"},
    {"{\n 'a': [\n{\n 'a': 1\n}", "{\n 'a': [|{\n 'a': 1\n}|"},
    {"{\n 'a': 1],\n 'b': 2}\n {}", "{\n 'a': 1],\n 'b': 2}| {}|"},
    {"{\n 'a': [\n}\n {}\nnonsense", "{\n 'a': [\n}| {}|nonsense|"},

    {"{'a':'12345678901234567890123456789012345678901234567890123456'}\n",
     "{'a':'12345678901234567890123456789012345678901234567890123456'}|"},
    {"{'a':'123456789012345678901234567890123456789012345678901234567'}\n{}", "<65>|{}|"},
    {"{'a':'1234567890123456789012345678901234567890123456789012345678',\n'b':1}\n{}", "<73>|{}|"},
    {"                                                                {}\n{}", "<66>|{}|"},
};

static void replace(char *text, char from, char to) {
    while ((text = strchr(text, from)) != NULL) {
        *text = to;
    }
}

typedef struct {
    char text[4096];
} requests;

/* Closes the descriptor. */
static requests requests_from(int descriptor) {
    batch_input input;
    ck_assert(input_open(&input, descriptor));
    char text[CAPACITY];
    request_splitter splitter = {.input = &input, .text = text, .capacity = CAPACITY};

    requests found = {""};
    char *end = found.text;
    while (splitter_next(&splitter)) {
        end += splitter.size > CAPACITY ? sprintf(end, "<%zu>|", splitter.size)
                                        : sprintf(end, "%.*s|", (int)splitter.size, text);
    }
    replace(found.text, '"', '\'');
    ck_assert_int_eq(input.error, 0);
    input_close(&input);
    close(descriptor);
    return found;
}

static void expect_requests(int descriptor, const char *expected) {
    const requests found = requests_from(descriptor);
    ck_assert_str_eq(found.text, expected);
}

START_TEST(a_file_is_cut_by_the_rule) {
    char text[256];
    snprintf(text, sizeof text, "%s", cases[_i].input);
    replace(text, '\'', '"');
    expect_requests(file_of(text), cases[_i].requests);
}
END_TEST

/* A descriptor whose every read gives 1 to `most` bytes of the text. */
static int chunks_of(const char *text, size_t most, random_stream *stream) {
    int ends[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends), 0);
    if (fork() == 0) {
        for (ssize_t sent = 0; sent >= 0 && *text != '\0'; text += MAX(sent, 0)) {
            sent = write(ends[1], text, strnlen(text, 1 + random_below(stream, most)));
        }
        _exit(0);
    }
    close(ends[1]);
    return ends[0];
}

START_TEST(any_chunking_gives_the_same_requests) {
    random_stream stream = {(uint64_t)_i};
    char text[1024] = "";
    for (size_t i = 0; i < 8; i++) {
        sprintf(strchr(text, '\0'), "%s", cases[random_below(&stream, COUNT_OF(cases))].input);
    }
    replace(text, '\'', '"');
    const requests whole = requests_from(file_of(text));
    for (size_t most = 1; most <= 64; most *= 4) {
        expect_requests(chunks_of(text, most, &stream), whole.text);
    }
}
END_TEST

START_TEST(a_line_cut_anywhere_costs_only_itself) {
    static const char line[] = "{'a':[{'b':-1},['c']], 'd':true}";
    for (int first = 1; line[first] != '\0'; first++) {
        for (int second = 1; line[second] != '\0'; second++) {
            char text[256];
            char expected[256];
            sprintf(text, "%.*s\n%.*s\n%s\n", first, line, second, line, line);
            sprintf(expected, "%.*s|%.*s|%s|", first, line, second, line, line);
            replace(text, '\'', '"');
            expect_requests(file_of(text), expected);
        }
    }
}
END_TEST

/* The line after a broken one spans many reads. */
START_TEST(a_long_line_follows_a_broken_one) {
    static char text[3 << 20];
    sprintf(text, "{\"a\":\n{%300000s}\n{}", "");
    expect_requests(file_of(text), "{'a':|<300002>|{}|");
    sprintf(text, "{\"a\":\n[%2000000s\n{}", "");
    expect_requests(file_of(text), "<2000007>|{}|");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_file_is_cut_by_the_rule, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, any_chunking_gives_the_same_requests, 0, 50);
    tcase_add_test(tests, a_line_cut_anywhere_costs_only_itself);
    tcase_add_test(tests, a_long_line_follows_a_broken_one);
}
