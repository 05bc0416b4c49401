/* A year of graded riddles from `secrets`: their grades, clues and times, and that of their steps.
 */
#include "game/bench.h"

#include <oddword/setting.h>

#include <string.h>

enum { DAYS = 366 };

static int compare_words(const void *first, const void *second) {
    return strcmp(((const ow_word *)first)->text, ((const ow_word *)second)->text);
}

static size_t most_repeats(ow_word words[], size_t count) {
    qsort(words, count, sizeof *words, compare_words);
    size_t most = 0;
    for (size_t i = 0, run = 0; i < count; i++) {
        run = i > 0 && compare_words(&words[i - 1], &words[i]) == 0 ? run + 1 : 1;
        most = MAX(most, run);
    }
    return most;
}

static double steps_ms(const ow_graded_riddle *graded, size_t length) {
    const ow_variant variant = {.game = {.length = length,
                                         .guesses = graded->riddle.clues,
                                         .guess_count = graded->riddle.clue_count}};
    ow_reasoning reasoning;
    const double start = cpu_ms();
    require(ow_reason(&variant, NULL, &reasoning) == OW_OK, "the steps");
    const double ms = cpu_ms() - start;
    size_t suppositions = 0;
    for (size_t i = 0; i < reasoning.step_count; i++) {
        suppositions += reasoning.steps[i].rule == OW_SUPPOSE;
    }
    require(reasoning.difficulty == graded->difficulty && suppositions <= OW_MAX_SUPPOSITIONS,
            "the grade that the riddle claims");
    ow_reasoning_free(&reasoning);
    return ms;
}

static void bench_year(const ow_dictionary *secrets, size_t length, ow_difficulty asked) {
    static ow_word clues[DAYS * OW_MAX_CLUES];
    double ms[DAYS];
    double reasoning_ms[DAYS];
    double sizes[DAYS];
    size_t clue_count = 0;
    size_t exact = 0;
    for (size_t day = 0; day < DAYS; day++) {
        const ow_deal deal = {.draw = {secrets, NULL, length, "year", strlen("year")},
                              .numbered = true,
                              .number = day};
        ow_graded_riddle graded;
        const double start = cpu_ms();
        require(ow_deal_riddle(&deal, NULL, asked, NULL, &graded) == OW_OK &&
                    graded.riddle.clue_count > 0,
                "a riddle");
        ms[day] = cpu_ms() - start;
        reasoning_ms[day] = steps_ms(&graded, length);
        sizes[day] = (double)graded.riddle.clue_count;
        exact += graded.difficulty == asked;
        for (size_t i = 0; i < graded.riddle.clue_count; i++) {
            clues[clue_count++] = graded.riddle.clues[i].word;
        }
    }
    const double middle = median(ms, DAYS);
    printf("| %zu | %s | %.1f%% | %.0f | %.1f%% | %.1f ms | %.0f ms | %.3f ms |\n", length,
           ow_difficulty_name(asked), 100.0 * (double)exact / DAYS, median(sizes, DAYS),
           100.0 * (double)most_repeats(clues, clue_count) / DAYS, middle, ms[DAYS - 1],
           median(reasoning_ms, DAYS));
    fflush(stdout);
}

static void bench_lengths(size_t shortest, size_t longest) {
    ow_dictionary *secrets = NULL;
    require(ow_dictionary_secrets(&secrets) == OW_OK, "the list");
    puts("| Letters | Asked | Of that grade | Median clues | Commonest clue | Median riddle | "
         "Slowest "
         "| Median steps |\n|---|---|---|---|---|---|---|---|");
    for (size_t length = shortest; length <= longest; length++) {
        for (ow_difficulty asked = OW_EASY; asked <= OW_HARD; asked++) {
            bench_year(secrets, length, asked);
        }
    }
    ow_dictionary_free(secrets);
}

void bench_graded(const char *folder) {
    (void)folder;
    bench_lengths(OW_MIN_RIDDLE_LENGTH, 6);
}

void bench_graded_long(const char *folder) {
    (void)folder;
    bench_lengths(7, OW_MAX_RIDDLE_LENGTH);
}
