#include "support/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>

pid_t program_spawn(char *const *arguments, int output) {
    char *all[32] = {ODDWORD_PROGRAM, "--port", "0"};
    for (size_t i = 0; arguments != NULL && arguments[i] != NULL; i++) {
        all[3 + i] = arguments[i];
    }
    const pid_t pid = fork();
    if (pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (output < 0) {
            close(STDIN_FILENO);
            close(STDOUT_FILENO);
            close(STDERR_FILENO);
        } else {
            dup2(output, STDOUT_FILENO);
            dup2(output, STDERR_FILENO);
        }
        execv(all[0], all);
        _exit(127);
    }
    ck_assert_int_gt(pid, 0);
    return pid;
}

test_program program_launch(char *const *arguments) {
    test_program program = {.output = memfd_create("output", MFD_CLOEXEC)};
    program.pid = program_spawn(arguments, program.output);
    return program;
}

static program_outcome output_so_far(const test_program *program) {
    program_outcome outcome = {0};
    ck_assert_int_ge(pread(program->output, outcome.output, sizeof outcome.output - 1, 0), 0);
    return outcome;
}

unsigned logged_port(const char *log) {
    static const char key[] = "\"port\":";
    const char *member = strstr(log, key);
    return member != NULL ? (unsigned)strtoul(member + strlen(key), NULL, 10) : 0;
}

test_program program_start(char *const *arguments) {
    test_program program = program_launch(arguments);
    while (program.port == 0) {
        pause_ms(2);
        const bool running = waitpid(program.pid, NULL, WNOHANG) == 0;
        const program_outcome outcome = output_so_far(&program);
        ck_assert_msg(running, "it did not start: %.1000s", outcome.output);
        program.port = logged_port(outcome.output);
    }
    snprintf(program.port_text, sizeof program.port_text, "%u", program.port);
    return program;
}

void program_pause(const test_program *program) {
    int status = 0;
    kill(program->pid, SIGSTOP);
    ck_assert_int_eq(waitpid(program->pid, &status, WUNTRACED), program->pid);
    ck_assert(WIFSTOPPED(status));
}

program_outcome program_wait(const test_program *program) {
    int status = 0;
    ck_assert_int_eq(waitpid(program->pid, &status, 0), program->pid);
    program_outcome outcome = output_so_far(program);
    outcome.code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    close(program->output);
    return outcome;
}

program_outcome program_stop(const test_program *program) {
    kill(program->pid, SIGTERM);
    const program_outcome outcome = program_wait(program);
    ck_assert_msg(outcome.code == 0, "exit code %d: %.3000s", outcome.code, outcome.output);
    return outcome;
}

void expect_exit(char *const *arguments, int code, const char *message) {
    const test_program program = program_launch(arguments);
    const program_outcome outcome = program_wait(&program);
    ASSERT_HAS(outcome.output, message);
    ck_assert_int_eq(outcome.code, code);
}
