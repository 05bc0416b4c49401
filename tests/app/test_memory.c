/* The memory that loading word lists takes, and what happens when it runs out. */
#include "app/lists/lists.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/scratch.h"

#include <string.h>
#include <unistd.h>

static app_settings settings;

static heap_use load(long failure_number, bool *loaded, failure *why) {
    logger *log = log_open(STDERR_FILENO, LOG_OFF);
    ck_assert_ptr_nonnull(log);
    api_lists lists;
    watch_heap(failure_number, failure_number);
    *loaded = word_lists_load(&settings, log, &lists, why);
    word_lists_free(&lists);
    const heap_use heap = stop_watching_heap();
    log_close(log);
    return heap;
}

START_TEST(a_failed_allocation_stops_start_up_and_leaks_nothing) {
    scratch_write("es.alphabet", "añ", strlen("añ"));
    scratch_write("es.aff", "", 0);
    snprintf(settings.dictionary, sizeof settings.dictionary, "%s",
             scratch_write("es.dic", "ña", strlen("ña")));
    snprintf(settings.screen, sizeof settings.screen, "%s", scratch_write("screen", "an", 2));
    bool loaded = false;
    failure why;
    const heap_use clean = load(NEVER, &loaded, &why);
    ck_assert(loaded && clean.live == 0 && clean.asked > 0);
    for (long number = 0; number < clean.asked; number++) {
        ck_assert_int_eq(load(number, &loaded, &why).live, 0);
        ck_assert(!loaded && why.exit_code == EXIT_FAILURE);
        ck_assert_ptr_nonnull(strstr(why.message, "memory"));
    }
}
END_TEST

START_TEST(a_million_words_take_less_than_100_mb) {
    enum { WORDS = 1000000, LINE = OW_MAX_LENGTH + 1 };
    static char text[WORDS * LINE];
    random_stream stream = {1};
    for (char *line = text; line < text + sizeof text; line += LINE) {
        memcpy(line, random_letters(&stream, OW_MAX_LENGTH, OW_LETTERS).text, OW_MAX_LENGTH);
        line[OW_MAX_LENGTH] = '\n';
    }
    snprintf(settings.dictionary, sizeof settings.dictionary, "%s",
             scratch_write("large.txt", text, sizeof text));
    bool loaded = false;
    failure why;
    ck_assert_int_lt(load(NEVER, &loaded, &why).peak_bytes, 100000000);
    ck_assert(loaded);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_create, scratch_remove);
    tcase_add_test(tests, a_failed_allocation_stops_start_up_and_leaks_nothing);
    tcase_add_test(tests, a_million_words_take_less_than_100_mb);
}
