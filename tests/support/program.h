/* The real program, in a process of its own. `arguments` may be NULL. */
#ifndef ODDWORD_TESTS_PROGRAM_H
#define ODDWORD_TESTS_PROGRAM_H

#include "support/client.h"

#include <signal.h>

typedef struct {
    pid_t pid;
    int output; /* a file that takes both of its streams */
    unsigned port;
    char port_text[16];
} test_program;

typedef struct {
    int code; /* -1 if a signal ended it */
    char output[16384];
} program_outcome;

/* Starts it with --port 0 and the arguments, and its output going to a descriptor. With -1,
 * it starts with all three standard streams closed. */
pid_t program_spawn(char *const *arguments, int output);

/* The port in a "listening" line, or 0. */
unsigned logged_port(const char *log);

/* Starts it, and does not wait. */
test_program program_launch(char *const *arguments);

/* Starts it, and waits until it listens. */
test_program program_start(char *const *arguments);

/* Returns once all of its threads have stopped. SIGCONT resumes it. */
void program_pause(const test_program *program);

/* Waits for its end. */
program_outcome program_wait(const test_program *program);

/* Sends SIGTERM and expects exit code 0, which any sanitizer's finding would spoil. */
program_outcome program_stop(const test_program *program);

/* Expects it to end by itself with this code, and with `message` in its output. */
void expect_exit(char *const *arguments, int code, const char *message);

#endif
