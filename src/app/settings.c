#include "app/settings.h"

#include "api/api.h"
#include "app/cpus.h"
#include "app/log.h"
#include "base/common.h"
#include "base/text.h"

#include <regex.h>
#include <string.h>
#include <strings.h>

enum { MAX_WORKERS = 1024, DAY_MS = 24 * 60 * 60 * 1000, MAX_TEXT = PATH_MAX };

typedef struct setting setting;

/* Stores a value in `field`, or returns false. */
typedef bool value_reader(const setting *row, const char *text, void *field);

struct setting {
    const char *flag;
    size_t offset;
    size_t size;
    value_reader *read; /* NULL for a flag that takes no value */
    const char *placeholder;
    const char *fallback; /* NULL when the help describes the default */
    const char *help;
    const char *expected; /* NULL for a number, which `least` and `most` describe */
    unsigned least;
    unsigned most;
};

static bool read_number(const setting *row, const char *text, void *field) {
    char *end = NULL;
    const unsigned long long value = strtoull(text, &end, 10);
    *(unsigned *)field = (unsigned)value;
    return text[0] >= '0' && text[0] <= '9' && *end == '\0' && value >= row->least &&
           value <= row->most;
}

static bool read_text(const setting *row, const char *text, void *field) {
    return text[0] != '\0' && (size_t)snprintf(field, row->size, "%s", text) < row->size;
}

static bool read_origins(const setting *row, const char *text, void *field) {
#define NAME "[][:alnum:].+_:[-]+"
#define ORIGIN "[[:space:]]*" NAME "://" NAME "/?[[:space:]]*"
    regex_t policy;
    if (regcomp(&policy, "^([*]|off|" ORIGIN "(," ORIGIN ")*)$", REG_EXTENDED | REG_ICASE) != 0) {
        return false;
    }
#undef ORIGIN
#undef NAME
    const bool matches = regexec(&policy, text, 0, NULL, 0) == 0;
    regfree(&policy);
    return matches && read_text(row, text, field);
}

static bool read_level(const setting *row, const char *text, void *field) {
    (void)row;
    for (unsigned level = 0; level <= LOG_OFF; level++) {
        if (strcasecmp(text, log_level_names[level]) == 0) {
            *(unsigned *)field = level;
            return true;
        }
    }
    return false;
}

#define FIELD(name)                                                                                \
    .offset = offsetof(app_settings, name), .size = sizeof((app_settings *)NULL)->name

static const setting table[] = {
    {"--host", FIELD(host), read_text, "ADDRESS", "127.0.0.1",
     "Where to listen; :: is every interface, and 0.0.0.0 every one of IPv4.",
     .expected = "an IP address or a host name"},
    {"--port", FIELD(port), read_number, "N", "8080",
     "The port; 0 lets the system choose (see the log).", .most = 65535},
    {"--workers", FIELD(workers), read_number, "N", NULL,
     "Requests solved at once in each lane. Default: the CPUs available.", .least = 1,
     .most = MAX_WORKERS},
    {"--queue", FIELD(queue), read_number, "N", "512",
     "Requests that may wait in each lane; any more get a 503.", .most = 1000000},
    {"--max-body", FIELD(max_body), read_number, "BYTES", "262144", "The largest request body.",
     .least = 1, .most = 1 << 30},
    {"--solve-timeout-ms", FIELD(solve_timeout_ms), read_number, "MS", "10000",
     "Time to find an answer, waiting included; then a 504.", .least = 1, .most = DAY_MS},
    {"--max-connections", FIELD(max_connections), read_number, "N", "1024",
     "Connections that may be open at once.", .least = 1, .most = 1000000},
    {"--idle-timeout-ms", FIELD(idle_timeout_ms), read_number, "MS", "30000",
     "Time a client has to send its next headers, to send a body, or to take a reply.", .least = 1,
     .most = DAY_MS},
    {"--drain-timeout-ms", FIELD(drain_timeout_ms), read_number, "MS", "8000",
     "Time from SIGTERM, SIGINT or SIGHUP to the exit, at most.", .most = DAY_MS},
    {"--lame-duck-ms", FIELD(lame_duck_ms), read_number, "MS", "0",
     "The first part of that time, in which work is still taken but each reply closes its "
     "connection.",
     .most = DAY_MS},
    {"--log-level", FIELD(log_level), read_level, "LEVEL", "info", "The least severe lines to log.",
     .expected = "debug, info, warn, error or off"},
    {"--cors-origin", FIELD(cors_origin), read_origins, "ORIGINS", NULL,
     "Other sites whose pages may call the service. Default: *, but off with word lists of your "
     "own.",
     .expected = "*, off, or a list such as https://example.com,http://localhost:3000"},
    {"--dictionary", FIELD(dictionary), read_text, "FILE", NULL,
     "The real words. Default: the embedded English list.",
     .expected = "the path of a text file with one word a line"},
    {"--dictionaries", FIELD(dictionaries), read_text, "FOLDER", NULL,
     "More word lists, which requests choose by name. Default: none.",
     .expected = "the path of a folder of NAME.txt, .dic, .csv or .tsv files"},
    {"--screen", FIELD(screen), read_text, "FILE", NULL,
     "More words to keep out of hints, secrets and riddles. Default: none.",
     .expected = "the path of a text file with one word a line"},
    {"--healthcheck", FIELD(healthcheck),
     .help = "Ask the service at --host and --port for /health; exit with 0 if it is well."},
    {"--version", FIELD(version), .help = "Print the version and exit."},
    {"--help", FIELD(help), .help = "Print this text and exit."},
};

typedef struct {
    char text[80];
} phrase;

static phrase variable_of(const setting *row) {
    phrase name;
    snprintf(name.text, sizeof name.text, "ODDWORD_%s", row->flag + strlen("--"));
    for (char *at = name.text; *at != '\0'; at++) {
        *at = (char)(*at == '-' ? '_' : upper_case(*at));
    }
    return name;
}

static phrase expectation_of(const setting *row) {
    phrase expected;
    if (row->expected != NULL) {
        snprintf(expected.text, sizeof expected.text, "%s", row->expected);
    } else {
        snprintf(expected.text, sizeof expected.text, "a whole number from %u to %u", row->least,
                 row->most);
    }
    return expected;
}

/* Trimmed, because a file of variables saved on Windows ends each value with a carriage return. */
static text_span trimmed(const char *text) {
    return text == NULL ? (text_span){0} : owi_trim((text_span){text, strlen(text)});
}

static bool store(const setting *row, const char *source, text_span value, app_settings *settings,
                  failure *why) {
    char text[MAX_TEXT];
    snprintf(text, sizeof text, "%.*s", (int)value.size, value.bytes);
    return (value.size < sizeof text && row->read(row, text, (char *)settings + row->offset)) ||
           FAIL(why, EXIT_BAD_SETTING, "%s must be %s, not \"%.200s\".", source,
                expectation_of(row).text, text);
}

/* An empty variable counts as unset: that is what a template leaves for a missing value. */
static bool store_unflagged(const setting *row, app_settings *settings, failure *why) {
    const phrase variable = variable_of(row);
    const text_span value = trimmed(getenv(variable.text));
    if (value.size > 0) {
        return store(row, variable.text, value, settings, why);
    }
    return row->fallback == NULL || store(row, row->flag, trimmed(row->fallback), settings, why);
}

static const setting *find_flag(const char *argument) {
    const size_t size = strcspn(argument, "=");
    for (const setting *row = table; row < table + COUNT_OF(table); row++) {
        if (strncmp(row->flag, argument, size) == 0 && row->flag[size] == '\0') {
            return row;
        }
    }
    return NULL;
}

static bool read_flags(char *const *arguments, app_settings *settings, bool *flagged,
                       failure *why) {
    while (*arguments != NULL) {
        const char *argument = *arguments++;
        const setting *row = find_flag(strcmp(argument, "-h") == 0 ? "--help" : argument);
        if (row == NULL) {
            return FAIL(why, EXIT_BAD_SETTING, "\"%.200s\" is not a flag. %s", argument,
                        argument[0] == '-' ? "--help lists them."
                                           : "A route comes first, and its requests on standard "
                                             "input: oddword solve <FILE. --help says more.");
        }
        if (flagged[row - table] && row->offset == offsetof(app_settings, dictionary)) {
            settings->dictionary_repeated = true;
        }
        flagged[row - table] = true;
        const char *equals = strchr(argument, '=');
        if (row->read == NULL) {
            if (equals != NULL) {
                return FAIL(why, EXIT_BAD_SETTING, "%s takes no value.", row->flag);
            }
            *((bool *)settings + row->offset) = true;
        } else if (equals == NULL && (*arguments == NULL || find_flag(*arguments) != NULL)) {
            return FAIL(why, EXIT_BAD_SETTING, "%s needs a value: %s.", row->flag,
                        expectation_of(row).text);
        } else if (!store(row, row->flag, trimmed(equals != NULL ? equals + 1 : *arguments++),
                          settings, why)) {
            return false;
        }
    }
    return true;
}

/* The defaults that depend on the machine or on other settings. */
static void derive_defaults(app_settings *settings) {
    if (settings->workers == 0) {
        const unsigned cpus = cpus_available();
        settings->workers = MIN(cpus, MAX_WORKERS);
    }
    if (settings->cors_origin[0] == '\0') {
        /* With "*", any web site could read the operator's lists through a visitor's browser. */
        settings->cors_off_by_default =
            settings->dictionary[0] != '\0' || settings->dictionaries[0] != '\0';
        snprintf(settings->cors_origin, sizeof settings->cors_origin, "%s",
                 settings->cors_off_by_default ? "off" : "*");
    }
}

bool settings_read(char *const *arguments, app_settings *settings, failure *why) {
    *settings = (app_settings){0};
    bool flagged[COUNT_OF(table)] = {false};
    if (!read_flags(arguments, settings, flagged, why)) {
        return false;
    }
    if (settings->help || settings->version) {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        if (table[i].read != NULL && !flagged[i] && !store_unflagged(&table[i], settings, why)) {
            return false;
        }
    }
    if (settings->lame_duck_ms > 0 && settings->lame_duck_ms >= settings->drain_timeout_ms) {
        return FAIL(
            why, EXIT_BAD_SETTING,
            "--lame-duck-ms (%u) must be less than --drain-timeout-ms (%u), which includes it.",
            settings->lame_duck_ms, settings->drain_timeout_ms);
    }
    derive_defaults(settings);
    return true;
}

void settings_print_help(FILE *stream) {
    fputs(
        "Usage: oddword [FLAG]...\n"
        "       oddword ROUTE [FLAG]...\n\n"
        "Serves the solver of the parity word-guessing game over HTTP. With a ROUTE, answers the\n"
        "JSON requests on standard input instead, one line for each.\n"
        "A flag wins over the environment variable beside it.\n\nRoutes:\n",
        stream);
    for (const api_route *route = api_routes; route < api_routes + api_route_count; route++) {
        if (route->method == API_POST) {
            fprintf(stream, "  %s\n", route->path + 1);
        }
    }
    fputs("\nFlags:\n", stream);
    for (const setting *row = table; row < table + COUNT_OF(table); row++) {
        if (row->read == NULL) {
            fprintf(stream, "  %s\n      %s\n", row->flag, row->help);
            continue;
        }
        fprintf(stream, "  %s %s, %s\n      %s", row->flag, row->placeholder, variable_of(row).text,
                row->help);
        if (row->fallback != NULL) {
            fprintf(stream, " Default: %s", row->fallback);
        }
        fprintf(stream, "\n      Takes %s.\n", expectation_of(row).text);
    }
}
