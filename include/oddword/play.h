/* A real game, which ends when the secret is guessed, and in which players rule words out. What
 * game.h says of exactness, memory and `stop` holds here too. */
#ifndef ODDWORD_PLAY_H
#define ODDWORD_PLAY_H

#include <oddword/variant.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    ow_answer answer;
    bool won;
    bool is_word; /* the dictionary has the guess; false without one */
} ow_verdict;

/* The host's move. `dictionary` may be NULL. OW_INVALID unless the two words have one length, from
 * 1 to OW_MAX_LENGTH, and only letters of the dictionary's alphabet (without one, of the widest).
 */
ow_status ow_referee(const ow_word *secret, const ow_word *guess, const ow_dictionary *dictionary,
                     ow_verdict *verdict);

enum { OW_MAX_EXCLUDED = 128 };

/* Whole words that are not the secret, and so are no matches; ow_game's `excluded` rules out single
 * letters. Order and repeats make no difference. */
typedef struct {
    const ow_word *words; /* each of the game's length and alphabet */
    size_t count;         /* 0 to OW_MAX_EXCLUDED */
} ow_excluded;

/* NULL or all zero asks for the most even split by any string. Both lists are optional, and have
 * the game's alphabet. */
typedef struct {
    const ow_dictionary *guess_from; /* as for ow_variant_hint */
    const ow_dictionary *screen;     /* words never to suggest, besides the offensive ones */

    /* Aims at the fewest guesses until one is the secret. The game's guesses are then no matches,
     * and `if_even` and `if_odd` leave the hint's own guess out, so they can be 0. A lone match is
     * the guess, whatever the two lists say. OW_INVALID with mistakes. */
    bool to_win;
} ow_hint_options;

/* As the functions of variant.h, without the excluded words. */
ow_status ow_matches_except(const ow_variant *variant, ow_excluded excluded, const ow_page *page,
                            const ow_stop *stop, ow_matches *matches);
ow_status ow_letters_except(const ow_variant *variant, ow_excluded excluded, const ow_stop *stop,
                            uint32_t letters[OW_MAX_LENGTH]);
ow_status ow_hint_except(const ow_variant *variant, ow_excluded excluded,
                         const ow_hint_options *options, const ow_stop *stop, ow_hint *hint);
ow_status ow_explain_except(const ow_variant *variant, ow_excluded excluded, bool find_conflict,
                            const ow_stop *stop, ow_diagnosis *diagnosis);

#ifdef __cplusplus
}
#endif

#endif
