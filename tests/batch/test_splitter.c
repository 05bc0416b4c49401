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
    {"{\n'a': [\n{\n},\n{\n}\n],\n'b':\ntrue\n}\n{}",
     "{\n'a': [\n{\n},\n{\n}\n],\n'b':\ntrue\n}|{}|"},
    {"{'a':1,\n'b':2}\n{ 'a':1\n, 'b':2\n}", "{'a':1,\n'b':2}|{ 'a':1\n, 'b':2\n}|"},
    {"{'a':[\n1,\n2]}", "{'a':[\n1,\n2]}|"},
    {"{'a':[\n{'b':1},\n{'b':2}\n]}\n{}", "{'a':[\n{'b':1},\n{'b':2}\n]}|{}|"},
    {"{\n 'a':[\n{}\n]}\n{'a':\ntrue}", "{\n 'a':[\n{}\n]}|{'a':\ntrue}|"},

    /* A broken line costs only itself. */
    {"{'a':['b'\n{}\n", "{'a':['b'|{}|"},
    {"{'a':['b',\n\n{'a':\n{\n{}\n", "{'a':['b',|{'a':|{|{}|"},
    {"{'a':'b\n 'c'\n{}", "{'a':'b| 'c'|{}|"},
    {"{'a':'b\\\n{}", "{'a':'b\\|{}|"},
    {"{'a':[\nnonsense\n{'a':1\n[1]\n", "{'a':[|nonsense|{'a':1|[1]|"},
    {"  {'a':[\n  {}\n", "  {'a':[|  {}|"},
    {"[[[\n", "[[[|"},
    {"{'a':[\n  {}\n  {}\n", "{'a':[|  {}|  {}|"},
    {"{\n  {}\n{\n42\n{}", "{|  {}|{|42|{}|"},
    {"{'a':[\n[1]\n'b'\n2\nnull\n{}", "{'a':[|[1]|'b'|2|null|{}|"},
    {"[\n[\n{}\n{}", "[|[|{}|{}|"},
    {"{'a':['b'\n}\n{'a':[\n]}}", "{'a':['b'|}|{'a':[|]}}|"},
    {"{'a':[\n{\n 'b': 1\n}\n{}", "{'a':[|{\n 'b': 1\n}|{}|"},

    /* And a broken object is one request, however many lines it has. */
    {"{\n 'a': b\n 'c': 'd,\n 'e': 1\n}\n{}", "{\n 'a': b\n 'c': 'd,\n 'e': 1\n}|{}|"},
    {"{\n 'a': [\n{\n 'a': 1\n}", "{\n 'a': [|{\n 'a': 1\n}|"},
    {"{\n 'a': 1\n 'b': 2}\n {}", "{\n 'a': 1\n 'b': 2}| {}|"},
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

static void expect_requests(int descriptor, const char *expected) {
    batch_input input;
    ck_assert(input_open(&input, descriptor));
    char text[CAPACITY];
    request_splitter splitter = {.input = &input, .text = text, .capacity = CAPACITY};

    char found[256] = "";
    char *end = found;
    while (splitter_next(&splitter)) {
        end += splitter.size > CAPACITY ? sprintf(end, "<%zu>|", splitter.size)
                                        : sprintf(end, "%.*s|", (int)splitter.size, text);
    }
    replace(found, '"', '\'');
    ck_assert_str_eq(found, expected);
    ck_assert_int_eq(input.error, 0);
    input_close(&input);
}

static char *input_of(int index) {
    static char text[256];
    snprintf(text, sizeof text, "%s", cases[index].input);
    replace(text, '\'', '"');
    return text;
}

START_TEST(from_a_file) {
    expect_requests(file_of(input_of(_i)), cases[_i].requests);
}
END_TEST

START_TEST(a_byte_at_a_time) {
    int ends[2]; /* each read gives what one write sent */
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends), 0);
    for (const char *byte = input_of(_i); *byte != '\0'; byte++) {
        ck_assert_int_eq(write(ends[1], byte, 1), 1);
    }
    close(ends[1]);
    expect_requests(ends[0], cases[_i].requests);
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
            const int file = file_of(text);
            expect_requests(file, expected);
            close(file);
        }
    }
}
END_TEST

/* The line after a broken one spans many reads, or is even too long to be read again. */
START_TEST(a_long_line_follows_a_broken_one) {
    static char text[3 << 20];
    sprintf(text, "{\"a\":\n{%300000s}\n{}", "");
    expect_requests(file_of(text), "{'a':|<300002>|{}|");
    sprintf(text, "{\"a\":\n[%2000000s\n{}", "");
    expect_requests(file_of(text), "<2000008>|{}|");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, from_a_file, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, a_byte_at_a_time, 0, COUNT_OF(cases));
    tcase_add_test(tests, a_line_cut_anywhere_costs_only_itself);
    tcase_add_test(tests, a_long_line_follows_a_broken_one);
}
