/* /matches: the slowest number of guesses for each kind of game, and the data for the chart. */
#include "game/bench.h"

static const size_t guess_counts[] = {4,  8,  12, 16, 20, 22, 24, 26, 27,
                                      28, 30, 32, 34, 40, 48, 64, 96, 128};

static const struct {
    const char *name;
    game_shape shape;
} kinds[] = {
    {"Random guesses, true answers", {0}},
    {"Random guesses, random answers", {.answers = ANSWERS_RANDOM}},
    {"Random guesses, all even", {.answers = ANSWERS_EVEN}},
    {"Guesses from 13 letters, all even", {.answers = ANSWERS_EVEN, .letters = 13}},
    {"Letters evenly spread, true answers", {.spread = true}},
    {"Letters evenly spread, all even", {.answers = ANSWERS_EVEN, .spread = true}},
    {"Six positions repeated, all even", {.answers = ANSWERS_EVEN, .columns = 6}},
};

/* The slower of the first page and a deep one. Games that take seconds get just one of them. */
static double game_ms(game_shape shape, random_stream *stream) {
    enum { QUICK_MS = 300 };
    made_game made;
    make_game(&made, shape, stream);
    ow_word deep = random_letters(stream, shape.length, OW_LETTERS);
    deep.text[0] = 'T';
    deep.text[1] = deep.text[2] = 'Z'; /* so that the page tends to run into the next prefix */
    const double once = page_ms(&made.game, deep.text, 1);
    if (once > QUICK_MS) {
        return once;
    }
    const double first_page = page_ms(&made.game, NULL, 3);
    const double deep_page = page_ms(&made.game, deep.text, 3);
    return MAX(first_page, deep_page);
}

void bench_matches(const char *folder) {
    (void)folder;
    random_stream stream = {1};
    const double baseline = baseline_ms();
    printf("baseline_ms %.2f\n\n| Game | 9 letters | 12 letters |\n|---|---|---|\n", baseline);
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        game_shape shape = kinds[kind].shape;
        printf("| %s |", kinds[kind].name);
        for (shape.length = 9; shape.length <= OW_MAX_LENGTH; shape.length += 3) {
            double worst = 0;
            size_t worst_guesses = 0;
            for (size_t i = 0; i < COUNT_OF(guess_counts); i++) {
                shape.guess_count = guess_counts[i];
                const double ms = game_ms(shape, &stream);
                worst_guesses = ms > worst ? shape.guess_count : worst_guesses;
                worst = MAX(worst, ms);
            }
            printf(" %.0f ms = %.2f× (%zu guesses) |", worst, worst / baseline, worst_guesses);
        }
        puts("");
    }
}

void bench_chart(const char *folder) {
    static const size_t lengths[] = {5, 7, 9, 10, 11, 12};
    random_stream stream = {1};
    FILE *file = create_file(folder, "chart.csv");
    fprintf(file, "letters,guesses,ms\nbaseline,,%f\n", baseline_ms());
    for (size_t line = 0; line < COUNT_OF(lengths); line++) {
        for (size_t i = 0; i < COUNT_OF(guess_counts); i++) {
            const game_shape shape = {.length = lengths[line], .guess_count = guess_counts[i]};
            fprintf(file, "%zu,%zu,%f\n", shape.length, shape.guess_count, game_ms(shape, &stream));
        }
    }
    fclose(file);
}
