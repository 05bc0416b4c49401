/* How good hints are and how fast. */
#include "game/bench.h"

enum { MAX_HINTS = 8192, RANDOM_GAMES = 100 };

typedef struct {
    double ms[MAX_HINTS];
    size_t hints;
    size_t games;
    size_t guesses;
    size_t longest;
} record;

static ow_hint timed_hint(const ow_game *game, record *log) {
    ow_hint hint;
    const double start = cpu_ms();
    require(ow_find_hint(game, NULL, &hint) == OW_OK, "a hint");
    if (hint.count > 1) {
        require(log->hints < MAX_HINTS, "fewer hints");
        log->ms[log->hints++] = cpu_ms() - start;
    } else {
        log->games++;
        log->guesses += game->guess_count;
        log->longest = MAX(log->longest, game->guess_count);
    }
    return hint;
}

/* Follows both answers to every hint, which plays every secret once. */
static void play_all(made_game *made, record *log) {
    const ow_hint hint = timed_hint(&made->game, log);
    for (ow_answer answer = OW_EVEN; answer <= OW_ODD && hint.count > 1; answer++) {
        add_guess(made, hint.guess, answer);
        play_all(made, log);
        made->game.guess_count--;
    }
}

static void play_one(made_game *made, const char *secret, record *log) {
    for (ow_hint hint; (hint = timed_hint(&made->game, log)).count > 1;) {
        require(made->game.guess_count < OW_MAX_GUESSES, "a shorter game");
        add_guess(made, hint.guess, answer_to(hint.guess.text, secret));
    }
}

static void print_record(const char *name, record *log) {
    const double middle = median(log->ms, log->hints);
    printf("| %zu %s | %.3f | %zu | %.3f ms | %.1f ms |\n", log->games, name,
           (double)log->guesses / (double)log->games, log->longest, middle,
           log->ms[log->hints - 1]);
    *log = (record){0};
}

void bench_hints(const char *folder) {
    (void)folder;
    static record log;
    puts("| Secrets | Mean guesses | Most | Median hint | Slowest hint |\n|---|---|---|---|---|");

    ow_dictionary *english = NULL;
    require(ow_dictionary_embedded(&english) == OW_OK, "the dictionary");
    play_all(&(made_game){.game = {.length = 5, .dictionary = english}}, &log);
    ow_dictionary_free(english);
    print_record("five-letter dictionary words", &log);

    random_source source = {1};
    for (size_t game = 0; game < RANDOM_GAMES; game++) {
        const ow_word secret = random_letters(&source, 9, OW_LETTERS);
        play_one(&(made_game){.game.length = 9}, secret.text, &log);
    }
    print_record("random nine-letter strings", &log);
}
