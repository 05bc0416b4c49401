/* How long explanations take. */
#include "game/bench.h"

enum { DEADLINE_MS = 10000 };

static bool is_late(void *start) {
    return cpu_ms() - *(double *)start > DEADLINE_MS;
}

/* Reverses one answer after another until no match is left. */
static void make_contradiction(made_game *made, game_shape shape, random_source *source) {
    make_game(made, shape, source);
    for (uint64_t count = 1; count > 0;) {
        flip_answer(made, random_below(source, shape.guess_count));
        require(ow_count(&made->game, NULL, &count) == OW_OK, "a count");
    }
}

void bench_explain(const char *folder) {
    (void)folder;
    static const size_t guess_counts[] = {64, 96, 128};
    random_source source = {1};
    puts("| Letters | 64 guesses | 96 guesses | 128 guesses |\n|---|---|---|---|");
    for (size_t length = 9; length <= OW_MAX_LENGTH; length++) {
        printf("| %zu |", length);
        for (size_t i = 0; i < COUNT_OF(guess_counts); i++) {
            made_game made;
            make_contradiction(
                &made, (game_shape){.length = length, .guess_count = guess_counts[i]}, &source);
            double start = cpu_ms();
            if (ow_explain(&made.game, &(ow_stop){is_late, &start}, &(ow_explanation){0}) ==
                OW_OK) {
                printf(" %.2f s |", (cpu_ms() - start) / 1000);
            } else {
                printf(" over %d s |", DEADLINE_MS / 1000);
            }
        }
        puts("");
    }
}
