/* What excluded words add to a count with its first page. */
#include "game/bench.h"

#include <oddword/play.h>

enum { RUNS = 31, PAGE = 100 };

static double timed(const ow_variant *variant, ow_excluded excluded) {
    ow_word words[PAGE];
    const ow_page page = {.limit = PAGE, .words = words};
    const double start = cpu_ms();
    require(ow_matches_except(variant, excluded, &page, NULL, &(ow_matches){0}) == OW_OK, "a page");
    return cpu_ms() - start;
}

/* The first matches are the dearest to exclude, since the page must reach past them. */
static void bench_game(const char *name, const ow_variant *variant) {
    ow_word first[OW_MAX_EXCLUDED];
    ow_matches matches;
    const ow_page page = {.limit = OW_MAX_EXCLUDED, .words = first};
    require(ow_variant_matches(variant, &page, NULL, &matches) == OW_OK, "a page");
    const size_t amounts[] = {0, MIN(5, matches.listed), matches.listed};
    double times[COUNT_OF(amounts)][RUNS];
    for (size_t run = 0; run < RUNS; run++) {
        for (size_t i = 0; i < COUNT_OF(amounts); i++) {
            times[i][run] = timed(variant, (ow_excluded){first, amounts[i]});
        }
    }
    const double plain = median(times[0], RUNS);
    printf("| %s | %.3f ms | %.2f | %.2f (%zu) |\n", name, plain, median(times[1], RUNS) / plain,
           median(times[2], RUNS) / plain, matches.listed);
}

void bench_exclude(const char *folder) {
    (void)folder;
    puts("| Game | Plain | 5 excluded, against plain | Up to 128 |\n|---|---|---|---|");
    ow_dictionary *english = NULL;
    require(ow_dictionary_embedded(&english) == OW_OK, "the dictionary");
    static const struct {
        size_t length;
        size_t guess_count;
    } shapes[] = {{5, 3}, {8, 4}, {5, 12}, {7, 20}, {9, 18}, {9, 32}, {12, 20}, {12, 50}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        const game_shape shape = {.length = shapes[i].length, .guess_count = shapes[i].guess_count};
        const bool has_words = shape.guess_count < 10;
        made_game made;
        play_game(&made, has_words ? GUESSES_WORDS : GUESSES_RANDOM, shape.length,
                  shape.guess_count, &(random_stream){1});
        made.game.dictionary = has_words ? english : NULL;
        char name[64];
        snprintf(name, sizeof name, "%zu × %zu%s", shape.length, shape.guess_count,
                 has_words ? ", dictionary" : "");
        bench_game(name, &(ow_variant){.game = made.game});
    }
    ow_dictionary_free(english);
}
