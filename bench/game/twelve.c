/* Twelve letters: a count with a page, by kernel, in units of the baseline's time. */
#include "game/bench.h"
#include "game/source.h"

enum { SEEDS = 3, MAX_GAMES = 128, PAGE = 101 };

typedef struct {
    const char *name;
    size_t guess_counts[6]; /* up to a 0 */
    bool all_even;
} band;

static const band bands[] = {
    {"True answers, 56 to 128 guesses", {56, 64, 80, 96, 128}, false},
    {"True answers, 44 to 55 guesses", {44, 48, 52}, false},
    {"True answers, 28 to 43 guesses", {28, 31, 34, 37, 40}, false},
    {"All even, 128 guesses", {128}, true},
};

static double time_ms(const made_game *made, const kernel *vector_code) {
    shortlist list = {.words = (word_code[PAGE]){0}, .capacity = PAGE};
    coded_game game;
    const double start = cpu_ms();
    require(owi_code_game(&(ow_variant){.game = made->game}, &game) &&
                owi_source_of(&game)->list(&(solver){.vector_code = vector_code}, &game, &list,
                                           UINT64_MAX, &(uint64_t){0}) == OW_OK,
            "a page");
    return cpu_ms() - start;
}

static size_t make_games(const band *of, made_game games[]) {
    random_stream stream = {1};
    size_t count = 0;
    for (const size_t *guesses = of->guess_counts; *guesses != 0; guesses++) {
        for (size_t i = 0; i < (size_t)SEEDS * GUESS_KINDS; i++) {
            made_game *made = &games[count];
            if (of->all_even) {
                make_game(made,
                          (game_shape){.length = OW_MAX_LENGTH,
                                       .guess_count = *guesses,
                                       .answers = ANSWERS_EVEN},
                          &stream);
            } else if (i % GUESS_KINDS != GUESSES_HINTS || *guesses < 64) {
                play_game(made, i % GUESS_KINDS, OW_MAX_LENGTH, *guesses, &stream);
            } else {
                continue; /* hints end a game sooner */
            }
            count++;
        }
    }
    return count;
}

void bench_twelve(const char *folder) {
    (void)folder;
    static made_game games[MAX_GAMES];
    const double baseline = baseline_ms();
    printf("baseline_ms %.2f\n\n| Games | Kernel | Median | Worst |\n|---|---|---|---|\n",
           baseline);
    for (const band *of = bands; of < bands + COUNT_OF(bands); of++) {
        const size_t count = make_games(of, games);
        for (const kernel *code = owi_best_kernel(); code < owi_kernels + owi_kernel_count;
             code++) {
            double times[MAX_GAMES];
            for (size_t i = 0; i < count; i++) {
                times[i] = time_ms(&games[i], code) / baseline;
            }
            const double middle = median(times, count);
            printf("| %s (%zu) | %s | %.2f | %.2f |\n", of->name, count, code->name, middle,
                   times[count - 1]);
        }
    }
}
