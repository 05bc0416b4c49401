/* The game of game.h, in any alphabet and with answers that may be wrong. What that header says of
 * exactness, memory and `stop` holds here too. */
#ifndef ODDWORD_VARIANT_H
#define ODDWORD_VARIANT_H

#include <oddword/alphabet.h>
#include <oddword/game.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { OW_MAX_MISTAKES = 2 };

/* With only `game` set, it is the plain game. */
typedef struct {
    ow_game game;
    ow_alphabet alphabet; /* not read when the game has a dictionary, which has its own */
    /* How many answers a match may contradict: 0 to OW_MAX_MISTAKES. Above 0 needs a dictionary. */
    size_t mistakes;
} ow_variant;

/* How `word` answers `guess`, which is as long. */
ow_answer ow_answer_to(const ow_word *guess, const ow_word *word);

/* As ow_find_matches. */
ow_status ow_variant_matches(const ow_variant *variant, const ow_page *page, const ow_stop *stop,
                             ow_matches *matches);

/* For each position, the set of the letters that some match has there. */
ow_status ow_variant_letters(const ow_variant *variant, const ow_stop *stop,
                             uint32_t letters[OW_MAX_LENGTH]);

/* As ow_find_hint. Unless `guess_from` is NULL, the guess is one of its words, and is empty when
 * none of them splits the matches; it must have the game's alphabet. With mistakes, a match can
 * outlive either answer, so `if_even` and `if_odd` may add up to more than `count`. */
ow_status ow_variant_hint(const ow_variant *variant, const ow_dictionary *guess_from,
                          const ow_stop *stop, ow_hint *hint);

typedef struct {
    ow_explanation explanation;
    ow_word first_if_flipped[OW_MAX_GUESSES]; /* the first of those matches; empty for none */
} ow_diagnosis;

/* As ow_explain, for a variant without mistakes. The conflict is usually the slow part: without
 * `find_conflict`, no guess is marked as in it. */
ow_status ow_variant_explain(const ow_variant *variant, bool find_conflict, const ow_stop *stop,
                             ow_diagnosis *diagnosis);

#ifdef __cplusplus
}
#endif

#endif
