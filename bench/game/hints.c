/* How good hints are and how fast. */
#include "game/bench.h"

#include <oddword/play.h>

enum { MAX_HINTS = 16384, RANDOM_GAMES = 100, LONG_GAMES = 3, LYING_GAMES = 500, LIE_TURNS = 14 };

/* A way to play, and what came of it. */
typedef struct {
    made_game made;
    size_t mistakes;
    ow_hint_options options;
    double ms[MAX_HINTS];
    size_t hints;
    size_t games;
    size_t guesses;
    size_t longest;
} record;

static record *start(size_t length, const ow_dictionary *dictionary) {
    static record log;
    log = (record){.made.game = {.length = length, .dictionary = dictionary}};
    return &log;
}

static ow_hint timed_hint(record *log) {
    const ow_variant variant = {.game = log->made.game, .mistakes = log->mistakes};
    ow_hint hint;
    const double before = cpu_ms();
    require(ow_hint_except(&variant, (ow_excluded){0}, &log->options, NULL, &hint) == OW_OK,
            "a hint");
    if (hint.count > 1) {
        require(hint.guess.text[0] != '\0', "a guess");
        require(log->hints < MAX_HINTS && variant.game.guess_count < OW_MAX_GUESSES, "fewer hints");
        log->ms[log->hints++] = cpu_ms() - before;
    }
    /* Playing to win, a game ends with the guess that names its secret. */
    if (log->options.to_win ? hint.if_even + hint.if_odd < hint.count : hint.count == 1) {
        const size_t guesses = variant.game.guess_count + log->options.to_win;
        log->games++;
        log->guesses += guesses;
        log->longest = MAX(log->longest, guesses);
    }
    return hint;
}

/* Follows both answers to every hint, which plays every secret once. */
static void play_all(record *log) {
    const ow_hint hint = timed_hint(log);
    for (ow_answer answer = OW_EVEN; answer <= OW_ODD && hint.count > 1; answer++) {
        add_guess(&log->made, hint.guess, answer);
        play_all(log);
        log->made.game.guess_count--;
    }
}

/* `lies` has a bit for each turn whose answer is wrong. */
static void play_one(record *log, ow_word secret, uint32_t lies) {
    made_game *made = &log->made;
    made->game.guess_count = 0;
    for (ow_hint hint; (hint = timed_hint(log)).count > 1; lies >>= 1) {
        add_guess(made, hint.guess, answer_to(hint.guess.text, secret.text));
        if (lies & 1) {
            flip_answer(made, made->game.guess_count - 1);
        }
    }
}

static void print_record(record *log, const char *name) {
    const double opening = log->ms[0];
    double total = 0;
    for (size_t i = 0; i < log->hints; i++) {
        total += log->ms[i];
    }
    const double middle = median(log->ms, log->hints);
    printf("| %zu %s | %.3f | %zu | %.2f ms | %.3f ms | %.3f ms | %.1f ms |\n", log->games, name,
           (double)log->guesses / (double)log->games, log->longest, opening, middle,
           total / (double)log->hints, log->ms[log->hints - 1]);
}

static void bench_words(const ow_dictionary *english, ow_hint_options options, const char *name) {
    record *log = start(5, english);
    log->options = options;
    play_all(log);
    print_record(log, name);
}

/* The first word after a random string would favour the words that follow gaps. */
static ow_word random_word(const ow_dictionary *english, random_stream *stream) {
    ow_word word = {{0}};
    ow_word page[OW_MAX_PAGE];
    size_t left = 1 + random_below(stream, ow_dictionary_count(english, 5));
    while (left > 0) {
        const ow_page wanted = {.after = word.text[0] != '\0' ? word.text : NULL,
                                .limit = MIN(left, OW_MAX_PAGE),
                                .words = page};
        require(ow_find_matches(&(ow_game){.length = 5, .dictionary = english}, &wanted, NULL,
                                &(ow_matches){0}) == OW_OK,
                "a page");
        word = page[wanted.limit - 1];
        left -= wanted.limit;
    }
    return word;
}

static void bench_mistakes(const ow_dictionary *english, size_t mistakes, const char *name) {
    record *log = start(5, english);
    log->mistakes = mistakes;
    random_stream stream = {1};
    for (size_t game = 0; game < LYING_GAMES; game++) {
        uint32_t lies = 0;
        while ((size_t)__builtin_popcount(lies) < mistakes) {
            lies |= 1U << random_below(&stream, LIE_TURNS);
        }
        play_one(log, random_word(english, &stream), lies);
    }
    print_record(log, name);
}

static void bench_strings(size_t length, size_t games, const char *name) {
    record *log = start(length, NULL);
    random_stream stream = {1};
    for (size_t game = 0; game < games; game++) {
        play_one(log, random_letters(&stream, length, OW_LETTERS), 0);
    }
    print_record(log, name);
}

void bench_hints(const char *folder) {
    (void)folder;
    puts("| Secrets | Mean guesses | Most | Opening hint | Median | Mean | Slowest |\n"
         "|---|---|---|---|---|---|---|");
    ow_dictionary *english = NULL;
    require(ow_dictionary_embedded(&english) == OW_OK, "the dictionary");
    bench_words(english, (ow_hint_options){0}, "five-letter words");
    bench_words(english, (ow_hint_options){.guess_from = english},
                "five-letter words, with guess_from");
    bench_words(english, (ow_hint_options){.to_win = true}, "five-letter words, to win");
    bench_words(english, (ow_hint_options){.guess_from = english, .to_win = true},
                "five-letter words, to win, with guess_from");
    bench_mistakes(english, 1, "five-letter words, one mistake");
    bench_mistakes(english, 2, "five-letter words, two mistakes");
    ow_dictionary_free(english);
    bench_strings(9, RANDOM_GAMES, "random nine-letter strings");
    bench_strings(12, LONG_GAMES, "random twelve-letter strings");
}
