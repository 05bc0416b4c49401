/* Why the program cannot do what it was started for. */
#ifndef ODDWORD_APP_FAILURE_H
#define ODDWORD_APP_FAILURE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { EXIT_BAD_SETTING = 2 };

typedef struct {
    int exit_code;
    char message[512];
} failure;

/* Records an exit code and a printf message, as an expression that is false. */
#define FAIL(why, code, ...)                                                                       \
    ((why)->exit_code = (code), snprintf((why)->message, sizeof(why)->message, __VA_ARGS__), false)

#endif
