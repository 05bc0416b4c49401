/* A game with a dictionary, solved by testing each of its words. See source.h for the contracts. */
#ifndef ODDWORD_GAME_WORDS_SCAN_H
#define ODDWORD_GAME_WORDS_SCAN_H

#include "game/methods/solver.h"
#include "game/model/game.h"
#include "game/model/shortlist.h"

/* `contradicted` holds the answers that the word contradicts: no more than the game's `mistakes`.
 */
typedef void word_visitor(void *context, word_code word, guess_mask contradicted);

/* Visits the matches in alphabetical order. */
ow_status owi_scan(const coded_game *game, word_visitor *visit, void *context, work_meter *meter);

ow_status owi_list_words(solver *with, const coded_game *game, shortlist *list, uint64_t list_limit,
                         uint64_t *count);
ow_status owi_sample_words(solver *with, const coded_game *game, uint64_t count, shortlist *sample);
ow_status owi_split_words(solver *with, const coded_game *game, uint64_t count, word_code guess,
                          uint64_t left[2]);
ow_status owi_letters_of_words(solver *with, const coded_game *game, letter_set letters[]);

#endif
