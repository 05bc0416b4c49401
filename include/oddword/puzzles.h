/* Seven companion puzzles from Google Code Jam; docs/puzzles.md has their rules.
 *
 * Every function checks its arguments against the limits given here, and gives OW_INVALID outside
 * them. `stop` may be NULL. */
#ifndef ODDWORD_PUZZLES_H
#define ODDWORD_PUZZLES_H

#include <oddword/status.h>

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* FreeCell Statistics */

#define OW_FREECELL_MAX_GAMES INT64_C(1000000000000000)

/* Whether both win rates, each 0 to 100, can be exact after 1 to `max_games_today` games today and
 * any number before. `max_games_today` is 1 to OW_FREECELL_MAX_GAMES. */
ow_status ow_freecell_statistics(int64_t max_games_today, int percent_today, int percent_overall,
                                 bool *possible);

/* The Killer Word */

enum { OW_HANGMAN_MAX_WORDS = 10000, OW_HANGMAN_MAX_LENGTH = 10, OW_HANGMAN_MAX_ORDERS = 100 };

/* The strings hold letters A-Z, in either case. */
typedef struct {
    const char *const *words;  /* distinct, each of 1 to OW_HANGMAN_MAX_LENGTH letters */
    size_t word_count;         /* 1 to OW_HANGMAN_MAX_WORDS */
    const char *const *orders; /* each has every letter once */
    size_t order_count;        /* 1 to OW_HANGMAN_MAX_ORDERS */
} ow_hangman;

typedef struct {
    size_t word; /* an index into `words` */
    int misses;
} ow_killer;

/* For each order, finds the earliest of the words that cost the guesser the most misses. Unless
 * `repeat` is NULL, it is set even on failure: to the index of the first word that repeats an
 * earlier one when that is why the call gave OW_INVALID, and otherwise to 0. */
ow_status ow_killer_word(const ow_hangman *hangman, const ow_stop *stop, ow_killer killers[],
                         size_t *repeat);

/* Pseudominion */

enum { OW_MAX_CARDS = 80, OW_CARD_MAX_DRAW = 2, OW_CARD_MAX_SCORE = 50, OW_CARD_MAX_TURNS = 50 };

/* Each is from 0 to its limit above. */
typedef struct {
    int draw;
    int score;
    int turns;
} ow_card;

/* Finds the best total score. `cards` holds the hand, of at least one card, and then the deck from
 * the top down: at most OW_MAX_CARDS in all. */
ow_status ow_pseudominion(const ow_card cards[], size_t card_count, size_t hand_size,
                          const ow_stop *stop, int *score);

/* Grid Escape */

enum { OW_GRID_MAX_CELLS = 100 };

typedef struct {
    bool possible;
    char exits[OW_GRID_MAX_CELLS]; /* when possible: N, S, E or W, row by row from the north-west */
} ow_grid;

/* Lays out a grid of 1 to OW_GRID_MAX_CELLS cells from which exactly `escapes` players get out;
 * `escapes` is at most the number of cells. */
ow_status ow_grid_escape(size_t rows, size_t columns, size_t escapes, ow_grid *grid);

/* Parcel Posts */

enum { OW_ROAD_MIN_MARKS = 5, OW_ROAD_MAX_MARKS = 1001, OW_ROAD_MAX_HEIGHT = 1000 };

typedef struct {
    size_t count;
    size_t positions[OW_ROAD_MAX_MARKS / 2]; /* indices into the heights, ascending */
} ow_posts;

/* Cuts a road into the most pieces that each rise and fall. Heights start at 0, and the road as a
 * whole must have a rise and a fall. */
ow_status ow_parcel_posts(const int heights[], size_t mark_count, ow_posts *posts);

/* Sheepwalking */

enum { OW_SHEEP_MAX_OFFSET = 500 };

/* The least expected number of moves from (x, y) to (0, 0). Each coordinate is at most
 * OW_SHEEP_MAX_OFFSET from 0. */
ow_status ow_sheepwalking(int x, int y, double *expected_moves);

/* War of the Words */

#define OW_WAR_LETTERS "ABCDEFGHIJ"
enum { OW_WAR_LENGTH = 5, OW_WAR_MAX_TURNS = 200 };

/* Five of those letters, then a NUL. */
typedef struct {
    char text[OW_WAR_LENGTH + 1];
} ow_war_word;

/* Chooses the player's next word. `turns` is the game so far, the player's word first: an even
 * number of words up to OW_WAR_MAX_TURNS, whoever chose them. */
ow_status ow_war_of_the_words(const ow_war_word turns[], size_t turn_count, ow_war_word *word);

#ifdef __cplusplus
}
#endif

#endif
