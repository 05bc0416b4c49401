/* Flags and the environment. */
#include "app/cpus.h"
#include "app/log_line.h"
#include "app/settings.h"
#include "support/client.h"

static app_settings settings;
static failure why;

static void forget_environment(void) {
    clearenv();
}

START_TEST(defaults_are_the_documented_ones) {
    ck_assert(settings_read((char *[]){NULL}, &settings, &why));
    ck_assert_str_eq(settings.host, "127.0.0.1");
    ck_assert_uint_eq(settings.port, 8080);
    ck_assert_uint_eq(settings.workers, cpus_available());
    ck_assert_uint_eq(settings.max_body, 262144);
    ck_assert_uint_eq(settings.solve_timeout_ms, 10000);
    ck_assert_uint_eq(settings.idle_timeout_ms, 30000);
    ck_assert_uint_eq(settings.log_level, LOG_INFO);
    ck_assert_str_eq(settings.cors_origin, "*");
    ck_assert_str_eq(settings.dictionary, "");
    ck_assert(!settings.healthcheck);
}

START_TEST(takes_both_spellings_of_a_flag) {
    ck_assert(settings_read(ARGUMENTS("--port", "65535", "--queue=0", "--dictionary=a=b.txt",
                                      "--healthcheck", "--log-level", "WARN"),
                            &settings, &why));
    ck_assert_uint_eq(settings.port, 65535);
    ck_assert_uint_eq(settings.queue, 0);
    ck_assert_str_eq(settings.dictionary, "a=b.txt");
    ck_assert_uint_eq(settings.log_level, LOG_WARN);
    ck_assert(settings.healthcheck);
}

START_TEST(a_second_dictionary_is_noticed) {
    setenv("ODDWORD_DICTIONARY", "a", 1);
    ck_assert(settings_read(ARGUMENTS("--dictionary=b", "--dictionaries=c"), &settings, &why));
    ck_assert(!settings.dictionary_repeated);
    ck_assert_str_eq(settings.dictionaries, "c");
    ck_assert(settings_read(ARGUMENTS("--dictionary=b", "--dictionary=c"), &settings, &why));
    ck_assert(settings.dictionary_repeated);
    ck_assert_str_eq(settings.dictionary, "c");
}

START_TEST(a_flag_wins_over_its_variable) {
    setenv("ODDWORD_PORT", "tcp://10.0.0.1:80", 1);
    setenv("ODDWORD_MAX_BODY", " 1000\r", 1);
    setenv("ODDWORD_SOLVE_TIMEOUT_MS", "", 1);
    ck_assert(settings_read(ARGUMENTS("--port", "9"), &settings, &why));
    ck_assert_uint_eq(settings.port, 9);
    ck_assert_uint_eq(settings.max_body, 1000);
    ck_assert_uint_eq(settings.solve_timeout_ms, 10000);

    ck_assert(settings_read(ARGUMENTS("--help"), &settings, &why));
    ck_assert(!settings_read((char *[]){NULL}, &settings, &why));
    ASSERT_HAS(why.message, "ODDWORD_PORT must be a whole number from 0 to 65535");
}

static const struct {
    char *arguments[3];
    const char *message;
} refusals[] = {
    {{"--port", "65536"}, "--port must be a whole number from 0 to 65535, not \"65536\""},
    {{"--port", "-1"}, "not \"-1\""},
    {{"--port", "-0"}, "not \"-0\""},
    {{"--port", "4294967376"}, "--port must be"},
    {{"--port", "99999999999999999999999"}, "--port must be"},
    {{"--port="}, "not \"\""},
    {{"--port"}, "--port needs a value"},
    {{"--host", "--help"}, "--host needs a value"},
    {{"--workers", "0"}, "from 1 to"},
    {{"--max-body", "256k"}, "not \"256k\""},
    {{"--solve-timeout-ms", "1.5"}, "not \"1.5\""},
    {{"--log-level", "loud"}, "debug, info, warn, error or off"},
    {{"--cors-origin", "example.com"}, "such as https://example.com"},
    {{"--cors-origin", "https://example.com/app"}, "--cors-origin must be"},
    {{"--cors-origin", "https://*.example.com"}, "--cors-origin must be"},
    {{"--cors-origin", "https://example.com,*"}, "--cors-origin must be"},
    {{"--cors-origin", "https://example.com,"}, "--cors-origin must be"},
    {{"--dictionary", ""}, "--dictionary must be"},
    {{"--lame-duck-ms", "8000"}, "must be less than --drain-timeout-ms (8000)"},
    {{"--version=2"}, "takes no value"},
    {{"--por", "1"}, "\"--por\" is not a flag"},
    {{"games.jsonl"}, "on standard input"},
    {{"8080"}, "\"8080\" is not a flag"},
};

START_TEST(a_refusal_names_its_cause) {
    ck_assert(!settings_read(refusals[_i].arguments, &settings, &why));
    ck_assert_int_eq(why.exit_code, 2);
    ASSERT_HAS(why.message, refusals[_i].message);
}

START_TEST(a_long_value_is_refused_not_cut) {
    static char text[5000];
    memset(text, 'a', sizeof settings.host);
    ck_assert(!settings_read(ARGUMENTS("--host", text), &settings, &why));
    memset(text, 'a', sizeof text - 1);
    ck_assert(!settings_read(ARGUMENTS("--dictionary", text), &settings, &why));
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, forget_environment, NULL);
    tcase_add_test(tests, defaults_are_the_documented_ones);
    tcase_add_test(tests, takes_both_spellings_of_a_flag);
    tcase_add_test(tests, a_second_dictionary_is_noticed);
    tcase_add_test(tests, a_flag_wins_over_its_variable);
    tcase_add_loop_test(tests, a_refusal_names_its_cause, 0, COUNT_OF(refusals));
    tcase_add_test(tests, a_long_value_is_refused_not_cut);
}
