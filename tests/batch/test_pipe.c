/* The real program, as a shell or another program uses it. */
#include "api/api.h"
#include "streams.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define DAY "{\"even\":[\"DAY\",\"MAY\",\"BUY\"],\"odd\":[\"SAY\",\"DUE\",\"TEN\"]}\n"
#define SEE "{\"count\":1,\"words\":[\"SEE\"]}\n"
#define COMMAND(...) ((char *[]){ODDWORD_PROGRAM, __VA_ARGS__, NULL})

enum { CLOSED = -1 };

typedef struct {
    pid_t pid;
    int messages; /* its standard error */
} running;

static void redirect(int from, int to) {
    if (from == CLOSED) {
        close(to);
    } else {
        dup2(from, to);
    }
}

static running start(char **command, int input, int output) {
    running program = {.messages = file_of("")};
    program.pid = fork();
    if (program.pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        redirect(input, STDIN_FILENO);
        redirect(output, STDOUT_FILENO);
        redirect(program.messages, STDERR_FILENO);
        execv(command[0], command);
        _exit(127);
    }
    return program;
}

/* Expects standard error to hold `message`, or nothing at all if that is NULL. */
static void expect_end(running program, int code, const char *message) {
    int status = 0;
    ck_assert_int_eq(waitpid(program.pid, &status, 0), program.pid);
    const char *said = text_of(program.messages);
    ck_assert_msg(message != NULL ? strstr(said, message) != NULL : said[0] == '\0', "%.2000s",
                  said);
    ck_assert(WIFEXITED(status));
    ck_assert_int_eq(WEXITSTATUS(status), code);
}

static const char *replies_to(char **command, const char *input, int code) {
    const int output = file_of("");
    expect_end(start(command, file_of(input), output), code, NULL);
    return text_of(output);
}

/* Returns the text after the line. */
static const char *expect_problem_line(const char *text, const char *code) {
    const char *end = strchr(text, '\n');
    const char *found = strstr(text, code);
    ck_assert_msg(end != NULL && found != NULL && found < end, "no %s in %.500s", code, text);
    return end + 1;
}

START_TEST(the_exit_code_says_whether_all_succeeded) {
    ck_assert_str_eq(replies_to(COMMAND("solve"), "", 0), "");
    ck_assert_str_eq(replies_to(COMMAND("solve"), DAY DAY, 0), SEE SEE);

    const char *rest = replies_to(COMMAND("solve"), "{\"odd\":[\"DAY\n{}\n" DAY, 1);
    rest = expect_problem_line(rest, "malformed_json");
    ck_assert_str_eq(expect_problem_line(rest, "no_guesses"), SEE);
}
END_TEST

START_TEST(every_post_route_replies_as_the_api_does) {
    static const char body[] = "{\"no such field\":1}";
    for (const api_route *route = api_routes; route < api_routes + api_route_count; route++) {
        char **command = COMMAND((char *)route->path + 1);
        if (route->method != API_POST) {
            expect_end(start(command, file_of(body), file_of("")), 2, "nor a route");
            continue;
        }
        api_reply reply = api_handle(route, &(api_request){.body = body, .size = strlen(body)});
        const char *line = replies_to(command, body, 1);
        ck_assert_uint_eq(strlen(line), reply.size);
        ck_assert_mem_eq(line, reply.body, reply.size);
        api_reply_free(&reply);
    }
}
END_TEST

START_TEST(bad_usage_reads_nothing) {
    const int input = file_of(DAY);
    expect_end(start(COMMAND("solv"), input, file_of("")), 2, "\"solv\"");
    expect_end(start(COMMAND("solve", "--workers", "0"), input, file_of("")), 2, "--workers");
    expect_end(start(COMMAND("solve", "games.jsonl"), input, file_of("")), 2, "\"games.jsonl\"");
    expect_end(start(COMMAND("hint", "--dictionary", "/none"), input, file_of("")), 2, "/none");
    ck_assert_int_eq(lseek(input, 0, SEEK_CUR), 0);
}
END_TEST

START_TEST(a_request_over_the_limit_costs_only_itself) {
    static char input[300000];
    snprintf(input, sizeof input, "%200000s" DAY DAY, "");
    const char *replies = replies_to(COMMAND("solve", "--max-body", "54"), input, 1);
    ck_assert_str_eq(expect_problem_line(replies, "body_too_large"), SEE);
    expect_problem_line(replies_to(COMMAND("solve", "--max-body", "53"), DAY, 1), "53 bytes");
}
END_TEST

START_TEST(a_program_that_waits_gets_each_reply) {
    int requests[2];
    int replies[2];
    ck_assert_int_eq(pipe2(requests, O_CLOEXEC | (_i == 0 ? 0 : O_NONBLOCK)), 0);
    ck_assert_int_eq(pipe2(replies, O_CLOEXEC), 0);
    const running program = start(COMMAND("solve"), requests[0], replies[1]);
    FILE *stream = fdopen(replies[0], "r");

    static const char *const turns[][2] = {
        {DAY, SEE},
        {"{\"odd\":[\"DAY\n", "malformed_json"},
        {"{\"odd\":[\"DAY\"\r\n", "malformed_json"},
        {"{\"odd\":[\"DAY\",\n" DAY, "malformed_json"},
        {"", SEE},
        {"{\n  \"odd\": [\n}\n", "malformed_json"},
        {"{\n  \"odd\": []\n}\n", "no_guesses"},
        {DAY, SEE},
    };
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        char line[1024];
        write_text(requests[1], turns[i][0]);
        ck_assert_ptr_nonnull(fgets(line, sizeof line, stream));
        ck_assert_msg(strstr(line, turns[i][1]) != NULL, "%s", line);
    }
    close(requests[1]);
    expect_end(program, 1, NULL);
    fclose(stream);
}
END_TEST

/* Its input stays open, so only the failed write can end it. */
static running start_writing_to(int output) {
    int requests[2];
    ck_assert_int_eq(pipe2(requests, O_CLOEXEC), 0);
    write_text(requests[1], DAY);
    return start(COMMAND("solve"), requests[0], output);
}

START_TEST(an_output_that_fails_ends_it) {
    expect_end(start_writing_to(open("/dev/full", O_WRONLY)), 1, "No space left");
    expect_end(start_writing_to(CLOSED), 1, "Cannot write the replies");

    int unread[2];
    ck_assert_int_eq(pipe(unread), 0);
    close(unread[0]);
    expect_end(start_writing_to(unread[1]), 1, NULL);

    const int at_its_limit = file_of("");
    const rlim_t limit = 1 << 20;
    lseek(at_its_limit, (off_t)limit, SEEK_SET);
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, limit}), 0);
    expect_end(start_writing_to(at_its_limit), 1, "File too large");
}
END_TEST

START_TEST(an_input_that_fails_is_not_an_empty_one) {
    expect_end(start(COMMAND("solve"), open("/", O_RDONLY), file_of("")), 1, "Is a directory");
    expect_end(start(COMMAND("solve"), CLOSED, file_of("")), 1, "Cannot read the requests");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_exit_code_says_whether_all_succeeded);
    tcase_add_test(tests, every_post_route_replies_as_the_api_does);
    tcase_add_test(tests, bad_usage_reads_nothing);
    tcase_add_test(tests, a_request_over_the_limit_costs_only_itself);
    tcase_add_loop_test(tests, a_program_that_waits_gets_each_reply, 0, 2);
    tcase_add_test(tests, an_output_that_fails_ends_it);
    tcase_add_test(tests, an_input_that_fails_is_not_an_empty_one);
}
