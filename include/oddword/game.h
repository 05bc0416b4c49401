/* The parity word-guessing game.
 *
 * Each guess is answered with whether it has an even or an odd number of the secret's letters in
 * the right place. The words that could still be the secret are its matches. All results are exact,
 * and the same on every CPU. A call uses at most 256 MB of heap and 256 KiB of stack.
 * For other alphabets and wrong answers, see variant.h. */
#ifndef ODDWORD_GAME_H
#define ODDWORD_GAME_H

#include <oddword/dictionary.h>
#include <oddword/status.h>

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { OW_LETTERS = 26, OW_MAX_LENGTH = 12, OW_MAX_GUESSES = 128, OW_MAX_PAGE = 1000 };

/* Letters A-Z, then a NUL. */
typedef struct {
    char text[OW_MAX_LENGTH + 1];
} ow_word;

typedef enum { OW_EVEN, OW_ODD } ow_answer;

typedef struct {
    ow_word word;
    ow_answer answer;
} ow_guess;

/* What is known of the secret. A game that breaks a rule below gives OW_INVALID. */
typedef struct {
    size_t length;                    /* 1 to OW_MAX_LENGTH */
    const ow_guess *guesses;          /* each of `length` letters */
    size_t guess_count;               /* 0 to OW_MAX_GUESSES */
    uint32_t excluded[OW_MAX_LENGTH]; /* letters ruled out at each position: bit 0 is A */
    const ow_dictionary *dictionary;  /* NULL lets any string of letters be the secret */
} ow_game;

/* Counts the matches. Here and below, `stop` may be NULL. */
ow_status ow_count(const ow_game *game, const ow_stop *stop, uint64_t *count);

/* Which matches to list, and where to put them. */
typedef struct {
    const char *after; /* list only later words; any `length` letters A-Z, or NULL */
    size_t limit;      /* 0 to OW_MAX_PAGE */
    bool only_if_all;  /* list nothing when the game has more than `limit` matches */
    ow_word *words;    /* the caller's room for `limit` words */
} ow_page;

typedef struct {
    uint64_t count; /* all the game's matches, whatever the page */
    size_t listed;  /* words written to the page, in alphabetical order */
    bool more;      /* `listed` is above 0 and later matches exist */
} ow_matches;

/* Counts the matches and lists one page of them. A page's cost does not grow with its number. */
ow_status ow_find_matches(const ow_game *game, const ow_page *page, const ow_stop *stop,
                          ow_matches *matches);

typedef struct {
    uint64_t count;
    ow_word guess;    /* any string of letters; empty when `count` is below 2 */
    uint64_t if_even; /* the matches left by each answer; both above 0 when there is a guess */
    uint64_t if_odd;
} ow_hint;

/* Looks for the guess that splits the matches most evenly. The search is heuristic, the split
 * that it reports exact. */
ow_status ow_find_hint(const ow_game *game, const ow_stop *stop, ow_hint *hint);

/* The arrays follow `game->guesses`, and are all zero when `count` is above 0. */
typedef struct {
    uint64_t count;
    /* A minimal contradiction: without any one of these, the rest have a match. None is marked when
     * the excluded letters and the dictionary leave no word by themselves. */
    bool in_conflict[OW_MAX_GUESSES];
    /* The matches there would be if this answer alone were reversed. */
    uint64_t if_flipped[OW_MAX_GUESSES];
} ow_explanation;

/* Says why a game has no match. */
ow_status ow_explain(const ow_game *game, const ow_stop *stop, ow_explanation *explanation);

/* The vector kernel that this CPU runs: "avx512", "avx2" or "portable". */
const char *ow_kernel_name(void);

#ifdef __cplusplus
}
#endif

#endif
