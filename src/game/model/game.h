/* A game as the solver holds it: checked, and with its words as codes. */
#ifndef ODDWORD_GAME_MODEL_GAME_H
#define ODDWORD_GAME_MODEL_GAME_H

#include "game/model/word.h"

#include <oddword/play.h>

/* It may be copied, and then changed into another game. */
typedef struct {
    size_t length;
    ow_alphabet alphabet;
    letter_set allowed[OW_MAX_LENGTH];
    word_code guesses[OW_MAX_GUESSES];
    guess_mask asked; /* the guesses that count */
    guess_mask odd;   /* those answered "odd" */
    const ow_dictionary *dictionary;
    size_t mistakes;
    word_set excluded; /* in order, without repeats */
} coded_game;

/* False when the variant breaks a rule of the public headers. */
bool owi_code_game(const ow_variant *variant, coded_game *game);

/* Room for a game's excluded words, and for its guesses among them. */
typedef struct {
    word_code words[OW_MAX_EXCLUDED + OW_MAX_GUESSES];
} exclusion_room;

/* The same with excluded words. `room` must outlive the game and its copies. */
bool owi_code_game_except(const ow_variant *variant, ow_excluded excluded, exclusion_room *room,
                          coded_game *game);

/* Excludes the game's guesses too, given the same `room`: none of them was the secret. */
void owi_exclude_guesses(exclusion_room *room, coded_game *game);

/* Tells quickly which answers a word contradicts. */
typedef struct {
    guess_mask masks[OW_MAX_LENGTH][OW_MAX_ALPHABET]; /* the guesses with that letter there */
    guess_mask odd;
    size_t length;
} answer_sheet;

void owi_make_answer_sheet(const coded_game *game, answer_sheet *sheet);

static inline guess_mask contradicted_by(const answer_sheet *sheet, word_code word) {
    guess_mask contradicted = sheet->odd;
    for (size_t place = 0; place < sheet->length; place++) {
        contradicted ^= sheet->masks[place][letter_at(word, place)];
    }
    return contradicted;
}

static inline bool allows_a_word(const coded_game *game) {
    for (size_t place = 0; place < game->length; place++) {
        if (game->allowed[place] == 0) {
            return false;
        }
    }
    return true;
}

static inline bool fits_pattern(const coded_game *game, word_code word) {
    for (size_t place = 0; place < game->length; place++) {
        if (!has_letter(game->allowed[place], letter_at(word, place))) {
            return false;
        }
    }
    return true;
}

/* The matches that a game would have if one of its answers were reversed. */
typedef struct {
    uint64_t count;
    word_code first;
} flip;

static inline void add_to_flip(flip *found, word_code least, uint64_t count) {
    if (found->count == 0 || least < found->first) {
        found->first = least;
    }
    found->count += count;
}

#endif
