/* bench_game FOLDER SECTION...: the solver's benchmark; docs/performance.md explains it. */
#include "game/baseline.h"
#include "game/bench.h"

#include <string.h>

enum { MAX_RUNS = 11 };

void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "bench_game: expected %s\n", what);
        exit(EXIT_FAILURE);
    }
}

file_path path_in(const char *folder, const char *name) {
    file_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

FILE *create_file(const char *folder, const char *name) {
    FILE *file = fopen(path_in(folder, name).text, "w");
    require(file != NULL, "a folder that can be written to");
    return file;
}

double baseline_ms(void) {
    made_game made;
    make_game(&made, (game_shape){.length = BASELINE_LENGTH, .guess_count = BASELINE_GUESSES},
              &(random_stream){1});
    uint64_t count = 0;
    require(ow_count(&made.game, NULL, &count) == OW_OK, "a count");
    double times[MAX_RUNS];
    for (size_t run = 0; run < MAX_RUNS; run++) {
        const double start = cpu_ms();
        require(baseline_count(&made.game) == count, "the baseline to agree with the solver");
        times[run] = cpu_ms() - start;
    }
    return median(times, MAX_RUNS);
}

double page_ms(const ow_game *game, const char *after, size_t runs) {
    ow_word words[100];
    const ow_page page = {.after = after, .limit = COUNT_OF(words), .words = words};
    double times[MAX_RUNS];
    for (size_t run = 0; run < runs; run++) {
        const double start = cpu_ms();
        require(ow_find_matches(game, &page, NULL, &(ow_matches){0}) == OW_OK, "a page");
        times[run] = cpu_ms() - start;
    }
    return median(times, runs);
}

static const struct {
    const char *name;
    void (*run)(const char *folder);
} sections[] = {
    {"solve", bench_solve},
    {"matches", bench_matches},
    {"chart", bench_chart},
    {"hints", bench_hints},
    {"setting", bench_setting},
    {"graded", bench_graded},
    {"graded-long", bench_graded_long},
    {"explain", bench_explain},
    {"sat", bench_sat},
    {"twelve", bench_twelve},
    {"estimates", bench_estimates},
    {"letters", bench_letters},
    {"exclude", bench_exclude},
};

int main(int argc, char **argv) {
    require(argc >= 3, "a folder and the names of sections");
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int arg = 2; arg < argc; arg++) {
        size_t i = 0;
        while (i < COUNT_OF(sections) && strcmp(sections[i].name, argv[arg]) != 0) {
            i++;
        }
        require(i < COUNT_OF(sections), "a known section");
        sections[i].run(argv[1]);
    }
    return EXIT_SUCCESS;
}
