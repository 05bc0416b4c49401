/* Times each puzzle's solver on a family of hard inputs, and prints the slowest. Exits with 1 if a
 * solver fails or misses its target. */
#include "base/common.h"
#include "puzzles/robot.h"
#include "support/hangman.h"
#include "timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { RUNS = 7, WAR_GAMES = 50000, MEMORY_TARGET_MB = 64 };

/* One input for every puzzle: `build` fills in its own part. */
typedef struct {
    size_t variant;
    random_stream random;
    hangman_room hangman;
    ow_card cards[OW_MAX_CARDS];
    int heights[OW_ROAD_MAX_MARKS];
    war_game war;
} input;

typedef struct {
    const char *name;
    double target_ms;
    size_t variants;
    void (*build)(input *in); /* may be NULL */
    ow_status (*solve)(const input *in);
} puzzle;

static ow_status solve_freecell(const input *in) {
    bool possible = false;
    return ow_freecell_statistics(OW_FREECELL_MAX_GAMES, (int)in->variant, 50, &possible);
}

/* The work grows with the different letters in a word, and is slowest when the words part at
 * unpredictable moments. So each has ten, from a small or a large pool, after a common prefix. */
static void build_hangman(input *in) {
    static const struct {
        size_t prefix;
        size_t pool;
    } shapes[] = {{0, 10}, {0, 14}, {0, 26}, {2, 10}, {4, 12}, {4, 26}, {5, 14}, {6, 18}, {6, 26}};
    char letters[] = ALPHABET;
    letters[shapes[in->variant].pool] = '\0';
    hangman_begin(&in->hangman, &in->random, OW_HANGMAN_MAX_ORDERS);
    while (in->hangman.game.word_count < OW_HANGMAN_MAX_WORDS) {
        shuffle(&in->random, letters + shapes[in->variant].prefix);
        hangman_add(&in->hangman, letters, OW_HANGMAN_MAX_LENGTH);
    }
}

static ow_status solve_hangman(const input *in) {
    ow_killer killers[OW_HANGMAN_MAX_ORDERS];
    return ow_killer_word(&in->hangman.game, NULL, killers, NULL);
}

/* The work depends on the lengths of the two queues: try every split. */
static void build_cards(input *in) {
    in->cards[0] = (ow_card){.draw = 2, .turns = OW_CARD_MAX_TURNS};
    for (size_t i = 1; i < OW_MAX_CARDS; i++) {
        in->cards[i] = (ow_card){.draw = i <= in->variant ? 1 : 2,
                                 .score = (int)random_below(&in->random, OW_CARD_MAX_SCORE + 1)};
    }
}

static ow_status solve_cards(const input *in) {
    int score = 0;
    return ow_pseudominion(in->cards, OW_MAX_CARDS, OW_MAX_CARDS, NULL, &score);
}

static ow_status solve_grid(const input *in) {
    ow_grid grid;
    return ow_grid_escape(10, 10, in->variant, &grid);
}

static void build_road(input *in) {
    for (size_t mark = 0; mark < OW_ROAD_MAX_MARKS; mark++) {
        in->heights[mark] = (int)random_below(&in->random, 2 + in->variant);
    }
}

static ow_status solve_road(const input *in) {
    ow_posts posts;
    return ow_parcel_posts(in->heights, OW_ROAD_MAX_MARKS, &posts);
}

static ow_status solve_sheep(const input *in) {
    double moves = 0;
    return ow_sheepwalking(OW_SHEEP_MAX_OFFSET - (int)in->variant, OW_SHEEP_MAX_OFFSET, &moves);
}

/* A full history of different words. Even strides crowd them into few slots of the hash table. */
static void build_war(input *in) {
    for (size_t turn = 0; turn < OW_WAR_MAX_TURNS; turn++) {
        in->war.turns[turn] = war_word_of(&in->war, (turn << in->variant) % WAR_WORDS);
    }
}

static ow_status solve_war(const input *in) {
    ow_war_word word;
    return ow_war_of_the_words(in->war.turns, OW_WAR_MAX_TURNS, &word);
}

static const puzzle puzzles[] = {
    {"freecell-statistics", 2, 101, NULL, solve_freecell},
    {"killer-word", 50, 9, build_hangman, solve_hangman},
    {"pseudominion", 50, OW_MAX_CARDS, build_cards, solve_cards},
    {"grid-escape", 2, 101, NULL, solve_grid},
    {"parcel-posts", 2, 10, build_road, solve_road},
    {"sheepwalking", 2, 2, NULL, solve_sheep},
    {"war-of-the-words", 2, 10, build_war, solve_war},
};

static bool report_time(const puzzle *timed) {
    static input in;
    double worst = 0;
    for (in.variant = 0; in.variant < timed->variants; in.variant++) {
        if (timed->build != NULL) {
            timed->build(&in);
        }
        double times[RUNS];
        for (size_t run = 0; run < RUNS; run++) {
            const double start = cpu_ms();
            const ow_status status = timed->solve(&in);
            times[run] = cpu_ms() - start;
            if (status != OW_OK) {
                printf("%-20s failed: %s\n", timed->name, ow_status_text(status));
                return false;
            }
        }
        const double middle = median(times, RUNS);
        worst = MAX(worst, middle);
    }
    printf("%-20s %8.3f ms  (target %g)\n", timed->name, worst, timed->target_ms);
    return worst < timed->target_ms;
}

static bool report_memory(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    const double peak_mb = (double)usage.ru_maxrss / 1024;
    printf("%-20s %8.1f MB  (target %d; the whole process)\n", "peak memory", peak_mb,
           MEMORY_TARGET_MB);
    return peak_mb < MEMORY_TARGET_MB;
}

static bool report_war_scores(void) {
    int lowest = 100;
    double total = 0;
    for (uint64_t seed = 0; seed < WAR_GAMES; seed++) {
        war_game game;
        war_begin(&game, seed);
        const int points = war_finish(&game);
        lowest = MIN(lowest, points);
        total += points;
    }
    printf("War of the Words over %d games: mean %.2f points, lowest %d (target 50)\n", WAR_GAMES,
           total / WAR_GAMES, lowest);
    return lowest >= 50;
}

int main(void) {
    bool met = true;
    printf("CPU time on the slowest input, median of %d runs\n", RUNS);
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        met &= report_time(&puzzles[i]);
    }
    met &= report_memory();
    met &= report_war_scores();
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
