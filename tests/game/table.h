/* A game with its dictionary and excluded words, for the tests of play.h. */
#ifndef ODDWORD_TESTS_GAME_TABLE_H
#define ODDWORD_TESTS_GAME_TABLE_H

#include "game/lists.h"

#include <oddword/play.h>

typedef struct {
    made_game made;
    word_list list; /* its dictionary, if it has one */
    size_t mistakes;
    ow_word excluded[OW_MAX_EXCLUDED];
    size_t excluded_count;
} table;

static inline ow_variant variant_at(const table *game) {
    ow_variant variant = variant_of(&game->made);
    variant.game.dictionary = game->list.dictionary;
    variant.mistakes = game->mistakes;
    return variant;
}

static inline ow_excluded excluded_at(const table *game) {
    return (ow_excluded){game->excluded, game->excluded_count};
}

static inline bool is_same(const ow_word *first, const ow_word *second) {
    return strcmp(first->text, second->text) == 0;
}

static inline ow_hint hint_at(const table *game, ow_hint_options options) {
    const ow_variant variant = variant_at(game);
    ow_hint hint;
    ck_assert_int_eq(ow_hint_except(&variant, excluded_at(game), &options, NULL, &hint), OW_OK);
    return hint;
}

#endif
