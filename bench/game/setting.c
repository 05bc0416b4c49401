/* How fast secrets and riddles are set, and how many clues the riddles have. */
#include "game/bench.h"

#include <oddword/setting.h>

#include <string.h>

enum { SEEDS = 200, MANY_WORDS = 1000000, MANY_LENGTH = 8 };

typedef struct {
    char text[16];
} seed_text;

static ow_draw seeded(ow_draw draw, size_t number, seed_text *seed) {
    snprintf(seed->text, sizeof seed->text, "day %zu", number);
    draw.seed = seed->text;
    draw.seed_size = strlen(seed->text);
    return draw;
}

static double slowest_secret_ms(ow_draw draw) {
    double slowest = 0;
    for (size_t i = 0; i < SEEDS; i++) {
        seed_text seed;
        const ow_draw today = seeded(draw, i, &seed);
        ow_word secret;
        const double start = cpu_ms();
        require(ow_draw_secret(&today, &secret) == OW_OK && secret.text[0] != '\0', "a secret");
        const double ms = cpu_ms() - start;
        slowest = MAX(slowest, ms);
    }
    return slowest;
}

static void bench_length(ow_draw draw) {
    double ms[SEEDS];
    size_t clues = 0;
    size_t most = 0;
    for (size_t i = 0; i < SEEDS; i++) {
        seed_text seed;
        const ow_draw today = seeded(draw, i, &seed);
        ow_riddle riddle;
        const double start = cpu_ms();
        require(ow_make_riddle(&today, NULL, NULL, &riddle) == OW_OK && riddle.clue_count > 0,
                "a riddle");
        ms[i] = cpu_ms() - start;
        clues += riddle.clue_count;
        most = MAX(most, riddle.clue_count);
    }
    const double middle = median(ms, SEEDS);
    printf("| %zu | %.2f | %zu | %.1f ms | %.1f ms | %.3f ms |\n", draw.length,
           (double)clues / SEEDS, most, middle, ms[SEEDS - 1], slowest_secret_ms(draw));
}

static void bench_many_words(const ow_dictionary *english) {
    const size_t size = (size_t)MANY_WORDS * (MANY_LENGTH + 1);
    char *text = malloc(size);
    require(text != NULL, "memory");
    random_stream stream = {1};
    for (char *line = text; line < text + size; line += MANY_LENGTH + 1) {
        memcpy(line, random_letters(&stream, MANY_LENGTH, OW_LETTERS).text, MANY_LENGTH);
        line[MANY_LENGTH] = '\n';
    }
    ow_dictionary *many = NULL;
    const double start = cpu_ms();
    require(ow_dictionary_make(&(ow_alphabet){0}, text, size, &many) == OW_OK, "a dictionary");
    const double load_ms = cpu_ms() - start;
    printf("\n%d random strings load in %.0f ms; the slowest secret from them takes %.3f ms.\n",
           MANY_WORDS, load_ms, slowest_secret_ms((ow_draw){many, english, MANY_LENGTH, NULL, 0}));
    ow_dictionary_free(many);
    free(text);
}

void bench_setting(const char *folder) {
    (void)folder;
    ow_dictionary *common = NULL;
    ow_dictionary *english = NULL;
    require(ow_dictionary_common(&common) == OW_OK && ow_dictionary_embedded(&english) == OW_OK,
            "the dictionaries");
    puts("| Letters | Mean clues | Most | Median riddle | Slowest riddle | Slowest secret |\n"
         "|---|---|---|---|---|---|");
    for (size_t length = OW_MIN_RIDDLE_LENGTH; length <= OW_MAX_RIDDLE_LENGTH; length++) {
        bench_length((ow_draw){.dictionary = common, .english = english, .length = length});
    }
    bench_many_words(english);
    ow_dictionary_free(common);
    ow_dictionary_free(english);
}
