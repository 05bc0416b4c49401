/* Setting a game: a secret word, or a riddle that has one solution. The same arguments give the
 * same result on every machine. Offensive English words are never used. */
#ifndef ODDWORD_SETTING_H
#define ODDWORD_SETTING_H

#include <oddword/game.h>
#include <oddword/reasoning.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { OW_MIN_RIDDLE_LENGTH = 3, OW_MAX_RIDDLE_LENGTH = 8, OW_MAX_CLUES = 18 };
enum { OW_MAX_SUPPOSITIONS = 4 };

/* Whether an English reader would take the whole word for a slur or an obscenity. The list behind
 * this is model-labelled, and a best effort. */
bool ow_is_offensive(const ow_alphabet *alphabet, const ow_word *word);

/* Where a word to find comes from. */
typedef struct {
    const ow_dictionary *dictionary;
    /* Tells the English plurals in -S, which are never drawn: a list in A-Z that has both them and
     * their singulars. NULL lets plurals be drawn. */
    const ow_dictionary *english;
    size_t length;    /* 1 to OW_MAX_LENGTH, and for a riddle within the limits above */
    const char *seed; /* any bytes */
    size_t seed_size;
} ow_draw;

/* Draws a word, all being equally likely. It is empty when the list has none to draw. */
ow_status ow_draw_secret(const ow_draw *draw, ow_word *secret);

typedef struct {
    ow_word solution;
    ow_guess clues[OW_MAX_CLUES];
    size_t clue_count; /* 0 when the list is too small for a riddle */
} ow_riddle;

/* Finds clues, words of the list other than the solution, that leave it as the only match among all
 * strings, and none of which can be left out. The search for few clues is heuristic.
 *
 * The solution is drawn if `secret` is NULL, and is unrelated to ow_draw_secret's word for the same
 * seed. Otherwise it is `secret`: any `length` letters of the list's alphabet that are not
 * offensive, or else OW_INVALID. */
ow_status ow_make_riddle(const ow_draw *draw, const ow_word *secret, const ow_stop *stop,
                         ow_riddle *riddle);

/* A draw with more choices. With only `draw` set, it gives what the two functions above give. */
typedef struct {
    ow_draw draw;
    /* The seed deals the words in an order, and `number` is a place in it: no word comes twice
     * until all have come, and then the order starts again. Secrets and riddles have different
     * orders, and a riddle's lacks the words that the list plainly cannot single out. */
    bool numbered;
    uint64_t number;
    /* Words never to use, in the list's alphabet; may be NULL. A result that has none of them is
     * the same as without it. */
    const ow_dictionary *screen;
    /* A part of the list that clues come from, unless it has no riddle; may be NULL. It is read
     * only for a riddle that is numbered or graded. */
    const ow_dictionary *best_clues;
} ow_deal;

/* As ow_draw_secret. */
ow_status ow_deal_secret(const ow_deal *deal, const ow_stop *stop, ow_word *secret);

typedef struct {
    ow_riddle riddle;
    ow_difficulty difficulty; /* what ow_reason says of it; OW_UNGRADED if none was asked for */
} ow_graded_riddle;

/* As ow_make_riddle; `secret` must not be screened, nor go with a number.
 *
 * With a difficulty, ow_reason solves the riddle with at most OW_MAX_SUPPOSITIONS suppositions, and
 * some clues may serve only to make it easier. It is never harder than asked, and is easier only
 * when the search, which is bounded by counted work, finds none of that grade. The difficulty does
 * not change the word of a number. */
ow_status ow_deal_riddle(const ow_deal *deal, const ow_word *secret, ow_difficulty difficulty,
                         const ow_stop *stop, ow_graded_riddle *graded);

#ifdef __cplusplus
}
#endif

#endif
