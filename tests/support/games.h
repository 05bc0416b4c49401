/* Seeded games, ordinary and lopsided, for the tests and the benchmarks. */
#ifndef ODDWORD_TESTS_GAMES_H
#define ODDWORD_TESTS_GAMES_H

#include "base/random.h"

#include <oddword/variant.h>

typedef enum {
    ANSWERS_TRUE,   /* as the secret gives them, so there is a match */
    ANSWERS_RANDOM, /* with many guesses, there is almost never one */
    ANSWERS_EVEN,
    ANSWERS_ODD,
    ANSWER_KINDS,
} answer_kind;

/* Zero gives the ordinary choice for each of the last six. */
typedef struct {
    size_t length;
    size_t guess_count;
    answer_kind answers;
    size_t letters;  /* guesses use only this many letters */
    size_t columns;  /* only this many positions differ; the others repeat them */
    bool spread;     /* each position uses its letters equally often: the most classes possible */
    size_t possible; /* the pattern leaves about this many letters a position, with the secret's */
    size_t alphabet; /* its size */
} game_shape;

/* `game` points into `guesses`: pass these by pointer. */
typedef struct {
    ow_game game;
    ow_guess guesses[OW_MAX_GUESSES];
    ow_word secret;
    ow_alphabet alphabet;
} made_game;

static inline ow_variant variant_of(const made_game *made) {
    return (ow_variant){.game = made->game, .alphabet = made->alphabet};
}

static inline size_t alphabet_size(const made_game *made) {
    return made->alphabet.size != 0 ? made->alphabet.size : OW_LETTERS;
}

void make_game(made_game *made, game_shape shape, random_stream *stream);

/* From words separated by spaces. */
void spell_game(made_game *made, const char *even, const char *odd);

void add_guess(made_game *made, ow_word guess, ow_answer answer);
void flip_answer(made_game *made, size_t guess);

ow_word random_letters(random_stream *stream, size_t length, size_t letters);
ow_answer answer_to(const char *guess, const char *secret);

/* Straight from the rules; ignores the dictionary. */
bool is_match_of(const ow_game *game, const char *word);

#endif
