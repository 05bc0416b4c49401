/* How long explanations take: on games with one mistake, and on the hardest kinds known. */
#include "game/bench.h"

enum { DEADLINE_MS = 10000, SEEDS = 3 };

static bool is_late(void *start) {
    return cpu_ms() - *(double *)start > DEADLINE_MS;
}

/* A late one counts as the deadline. */
static double explain_ms(const made_game *made, bool find_conflict) {
    double start = cpu_ms();
    ow_diagnosis diagnosis;
    const ow_status status = ow_variant_explain(&(ow_variant){.game = made->game}, find_conflict,
                                                &(ow_stop){is_late, &start}, &diagnosis);
    require(status == OW_STOPPED || (status == OW_OK && diagnosis.explanation.count == 0),
            "a game with no match");
    return cpu_ms() - start;
}

static uint64_t count_of(const made_game *made) {
    uint64_t count = 0;
    require(ow_count(&made->game, NULL, &count) == OW_OK, "a count");
    return count;
}

static void bench_one_mistake(size_t length, size_t guesses, double baseline,
                              random_stream *stream) {
    double worst[2] = {0};
    for (size_t i = 0; i < (size_t)SEEDS * GUESSES_HINTS; i++) {
        made_game made;
        do {
            play_game(&made, i % GUESSES_HINTS, length, guesses, stream);
            flip_answer(&made, random_below(stream, guesses));
        } while (count_of(&made) > 0);
        for (size_t whole = 0; whole < 2; whole++) {
            const double ms = explain_ms(&made, whole);
            worst[whole] = MAX(worst[whole], ms);
        }
    }
    printf("| %zu × %zu, one mistake | %.0f ms = %.2f | %.0f ms = %.1f |\n", length, guesses,
           worst[0], worst[0] / baseline, worst[1], worst[1] / baseline);
}

static void print_hard(const char *name, const made_game *made) {
    printf("| %zu × %zu, %s | %.0f ms | %.0f ms |\n", made->game.length, made->game.guess_count,
           name, explain_ms(made, false), explain_ms(made, true));
}

/* The first 26 guesses have every letter once at each position, so they cannot all be even in a
 * word of odd length, nor all but one in any other. Each of them is then a flip. */
static void make_shifts(made_game *made, size_t length, random_stream *stream) {
    make_game(made, (game_shape){.length = length, .guess_count = 44, .answers = ANSWERS_EVEN},
              stream);
    for (size_t i = 0; i < OW_LETTERS; i++) {
        for (size_t place = 0; place < length; place++) {
            made->guesses[i].word.text[place] = (char)('A' + (i + place) % OW_LETTERS);
        }
    }
    if (length % 2 == 0) {
        flip_answer(made, 0);
    }
}

static void make_all_even(made_game *made, size_t length, bool palindromes, random_stream *stream) {
    do {
        make_game(
            made,
            (game_shape){.length = length, .guess_count = OW_MAX_GUESSES, .answers = ANSWERS_EVEN},
            stream);
        for (size_t i = 0; i < OW_MAX_GUESSES && palindromes; i++) {
            for (size_t place = 0; place < length / 2; place++) {
                made->guesses[i].word.text[length - 1 - place] = made->guesses[i].word.text[place];
            }
        }
    } while (count_of(made) > 0);
}

void bench_explain(const char *folder) {
    (void)folder;
    random_stream stream = {1};
    const double baseline = baseline_ms();
    printf("baseline_ms %.2f\n\n| Game | Flips | With the conflict |\n|---|---|---|\n", baseline);
    bench_one_mistake(9, 64, baseline, &stream);
    for (size_t guesses = 64; guesses <= OW_MAX_GUESSES; guesses += 32) {
        bench_one_mistake(OW_MAX_LENGTH, guesses, baseline, &stream);
    }
    made_game made;
    for (size_t length = 11; length <= OW_MAX_LENGTH; length++) {
        make_shifts(&made, length, &(random_stream){1});
        print_hard("shifted alphabets", &made);
    }
    make_all_even(&made, 11, true, &stream);
    print_hard("palindromes, all even", &made);
    make_all_even(&made, 11, false, &stream);
    print_hard("all even", &made);
    make_all_even(&made, OW_MAX_LENGTH, false, &stream);
    print_hard("all even", &made);
}
