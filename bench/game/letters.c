/* What asking for the letters of each position costs, beside the same request without them. */
#include "game/bench.h"

/* A request this quick is quick enough, whatever the ratio. */
static const double negligible_ms = 5;

void bench_letters(const char *folder) {
    (void)folder;
    static const size_t lengths[] = {5, 7, 9, 10, 12};
    random_stream stream = {1};
    puts("| Letters | Slowest with letters | Worst ratio among those over 5 ms |\n|---|---|---|");
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        double slowest = 0;
        double worst_ratio = 0;
        for (size_t guesses = 0; guesses <= 6 * lengths[i]; guesses += 3) {
            for (guess_kind kind = 0; kind < GUESSES_HINTS; kind++) {
                made_game made;
                play_game(&made, kind, lengths[i], guesses, &stream);
                const double plain = page_ms(&made.game, NULL, 1);
                const double start = cpu_ms();
                require(ow_variant_letters(&(ow_variant){.game = made.game}, NULL,
                                           (uint32_t[OW_MAX_LENGTH]){0}) == OW_OK,
                        "the letters");
                const double both = plain + cpu_ms() - start;
                slowest = MAX(slowest, both);
                worst_ratio = MAX(worst_ratio, both > negligible_ms ? both / plain : 0);
            }
        }
        printf("| %zu | %.1f ms | %.1f |\n", lengths[i], slowest, worst_ratio);
    }
}
