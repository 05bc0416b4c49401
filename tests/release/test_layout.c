/* The types and constants of releases 1.0 and 1.1, which compiled programs and bindings have built
 * in. Compiling this file is the test. Never change it to suit the headers. */
#include <oddword/game.h>
#include <oddword/puzzles.h>
#include <oddword/setting.h>
#include <oddword/variant.h>

#define HOLDS(condition) _Static_assert(condition, "changed since its release: " #condition)
#define FIELD_SIZE(type, field) sizeof(__typeof__(((type *)NULL)->field))
#define SAME_SIZE(name) HOLDS(sizeof(ow_##name) == sizeof(old_##name))
#define SAME_FIELD(name, field)                                                                    \
    HOLDS(offsetof(ow_##name, field) == offsetof(old_##name, field) &&                             \
          FIELD_SIZE(ow_##name, field) == FIELD_SIZE(old_##name, field))

HOLDS(OW_OK == 0 && OW_INVALID == 1 && OW_NO_MEMORY == 2 && OW_STOPPED == 3);
HOLDS(OW_EVEN == 0 && OW_ODD == 1);
HOLDS(OW_FREECELL_MAX_GAMES == 1000000000000000);
HOLDS(OW_LETTERS == 26);
HOLDS(OW_MAX_LENGTH == 12);
HOLDS(OW_MAX_GUESSES == 128);
HOLDS(OW_MAX_PAGE == 1000);
HOLDS(OW_HANGMAN_MAX_WORDS == 10000);
HOLDS(OW_HANGMAN_MAX_LENGTH == 10);
HOLDS(OW_HANGMAN_MAX_ORDERS == 100);
HOLDS(OW_MAX_CARDS == 80);
HOLDS(OW_CARD_MAX_DRAW == 2);
HOLDS(OW_CARD_MAX_SCORE == 50);
HOLDS(OW_CARD_MAX_TURNS == 50);
HOLDS(OW_GRID_MAX_CELLS == 100);
HOLDS(OW_ROAD_MIN_MARKS == 5);
HOLDS(OW_ROAD_MAX_MARKS == 1001);
HOLDS(OW_ROAD_MAX_HEIGHT == 1000);
HOLDS(OW_SHEEP_MAX_OFFSET == 500);
HOLDS(OW_WAR_LENGTH == 5);
HOLDS(OW_WAR_MAX_TURNS == 200);

typedef struct {
    bool (*requested)(void *context);
    void *context;
} old_stop;
SAME_SIZE(stop);
SAME_FIELD(stop, requested);
SAME_FIELD(stop, context);

typedef struct {
    char text[13];
} old_word;
SAME_SIZE(word);
SAME_FIELD(word, text);

typedef struct {
    ow_word word;
    int answer;
} old_guess;
SAME_SIZE(guess);
SAME_FIELD(guess, word);
SAME_FIELD(guess, answer);

typedef struct {
    size_t length;
    const ow_guess *guesses;
    size_t guess_count;
    uint32_t excluded[12];
    const ow_dictionary *dictionary;
} old_game;
SAME_SIZE(game);
SAME_FIELD(game, length);
SAME_FIELD(game, guesses);
SAME_FIELD(game, guess_count);
SAME_FIELD(game, excluded);
SAME_FIELD(game, dictionary);

typedef struct {
    const char *after;
    size_t limit;
    bool only_if_all;
    ow_word *words;
} old_page;
SAME_SIZE(page);
SAME_FIELD(page, after);
SAME_FIELD(page, limit);
SAME_FIELD(page, only_if_all);
SAME_FIELD(page, words);

typedef struct {
    uint64_t count;
    size_t listed;
    bool more;
} old_matches;
SAME_SIZE(matches);
SAME_FIELD(matches, count);
SAME_FIELD(matches, listed);
SAME_FIELD(matches, more);

typedef struct {
    uint64_t count;
    ow_word guess;
    uint64_t if_even;
    uint64_t if_odd;
} old_hint;
SAME_SIZE(hint);
SAME_FIELD(hint, count);
SAME_FIELD(hint, guess);
SAME_FIELD(hint, if_even);
SAME_FIELD(hint, if_odd);

typedef struct {
    uint64_t count;
    bool in_conflict[128];
    uint64_t if_flipped[128];
} old_explanation;
SAME_SIZE(explanation);
SAME_FIELD(explanation, count);
SAME_FIELD(explanation, in_conflict);
SAME_FIELD(explanation, if_flipped);

typedef struct {
    const char *const *words;
    size_t word_count;
    const char *const *orders;
    size_t order_count;
} old_hangman;
SAME_SIZE(hangman);
SAME_FIELD(hangman, words);
SAME_FIELD(hangman, word_count);
SAME_FIELD(hangman, orders);
SAME_FIELD(hangman, order_count);

typedef struct {
    size_t word;
    int misses;
} old_killer;
SAME_SIZE(killer);
SAME_FIELD(killer, word);
SAME_FIELD(killer, misses);

typedef struct {
    int draw;
    int score;
    int turns;
} old_card;
SAME_SIZE(card);
SAME_FIELD(card, draw);
SAME_FIELD(card, score);
SAME_FIELD(card, turns);

typedef struct {
    bool possible;
    char exits[100];
} old_grid;
SAME_SIZE(grid);
SAME_FIELD(grid, possible);
SAME_FIELD(grid, exits);

typedef struct {
    size_t count;
    size_t positions[500];
} old_posts;
SAME_SIZE(posts);
SAME_FIELD(posts, count);
SAME_FIELD(posts, positions);

typedef struct {
    char text[6];
} old_war_word;
SAME_SIZE(war_word);
SAME_FIELD(war_word, text);

HOLDS(OW_MIN_ALPHABET == 2 && OW_MAX_ALPHABET == 32);
HOLDS(OW_MAX_MISTAKES == 2);
HOLDS(OW_MIN_RIDDLE_LENGTH == 3 && OW_MAX_RIDDLE_LENGTH == 8 && OW_MAX_CLUES == 18);

typedef struct {
    size_t size;
    char latin[32];
} old_alphabet;
SAME_SIZE(alphabet);
SAME_FIELD(alphabet, size);
SAME_FIELD(alphabet, latin);

typedef struct {
    ow_game game;
    ow_alphabet alphabet;
    size_t mistakes;
} old_variant;
SAME_SIZE(variant);
SAME_FIELD(variant, game);
SAME_FIELD(variant, alphabet);
SAME_FIELD(variant, mistakes);

typedef struct {
    ow_explanation explanation;
    ow_word first_if_flipped[128];
} old_diagnosis;
SAME_SIZE(diagnosis);
SAME_FIELD(diagnosis, explanation);
SAME_FIELD(diagnosis, first_if_flipped);

typedef struct {
    const ow_dictionary *dictionary;
    const ow_dictionary *english;
    size_t length;
    const char *seed;
    size_t seed_size;
} old_draw;
SAME_SIZE(draw);
SAME_FIELD(draw, dictionary);
SAME_FIELD(draw, english);
SAME_FIELD(draw, length);
SAME_FIELD(draw, seed);
SAME_FIELD(draw, seed_size);

typedef struct {
    ow_word solution;
    ow_guess clues[18];
    size_t clue_count;
} old_riddle;
SAME_SIZE(riddle);
SAME_FIELD(riddle, solution);
SAME_FIELD(riddle, clues);
SAME_FIELD(riddle, clue_count);
