/* The program's flags and their twins in the environment. */
#ifndef ODDWORD_APP_SETTINGS_H
#define ODDWORD_APP_SETTINGS_H

#include "app/failure.h"

#include <limits.h>
#include <stdio.h>

typedef struct {
    char host[256];
    unsigned port;
    unsigned workers;
    unsigned queue;
    unsigned max_body;
    unsigned solve_timeout_ms;
    unsigned max_connections;
    unsigned idle_timeout_ms;
    unsigned drain_timeout_ms;
    unsigned lame_duck_ms;
    unsigned log_level; /* a log_level */
    char cors_origin[4096];
    bool cors_off_by_default;    /* not given, and the operator has word lists */
    char dictionary[PATH_MAX];   /* empty for the embedded list */
    bool dictionary_repeated;    /* the flag was given more than once; the last one is kept */
    char dictionaries[PATH_MAX]; /* a folder, or empty */
    char screen[PATH_MAX];       /* a file, or empty */
    bool healthcheck;
    bool version;
    bool help;
} app_settings;

/* Takes each setting from its flag, else from the environment, else its default. `arguments` ends
 * with NULL and leaves out the program's name. With --help or --version, nothing else is set. */
bool settings_read(char *const *arguments, app_settings *settings, failure *why);

void settings_print_help(FILE *stream);

#endif
