/* A hint is the best split of all the matches or, when they are too many, of a sample. Either way,
 * the split that is reported is exact. */
#include "game/advice/sample.h"
#include "game/advice/split.h"
#include "game/matches.h"
#include "game/words/dictionary.h"

#include <stdlib.h>

typedef struct {
    word_code guess;
    size_t length;
    int64_t bias; /* the matches that would answer "even", minus those that would answer "odd" */
} split;

static void weigh_word(void *context, word_code word) {
    split *result = context;
    result->bias += answer_sign(result->guess, word, result->length);
}

/* The bias is a count in which each of the guess's letters weighs -1 instead of 1. Unlike adding
 * the guess to the game, that leaves the rank as it is. */
static ow_status weigh_by_count(planner *plan, position positions[], const parity_system *system,
                                split *result) {
    for (position *at = positions; at < positions + system->length; at++) {
        if (allows(at, result->guess)) {
            at->classes[at->class_of_letter[letter_at(result->guess, at->place)]].weight -= 2;
        }
    }
    return owi_solve(plan, system, NULL, 0, &result->bias);
}

static ow_status split_words(planner *plan, const shortlist *list, split *result) {
    const word_set set = {list->words, list->size, result->length};
    return owi_best_split(set, &plan->meter, &result->guess);
}

static ow_status split_all(planner *plan, const shortlist *matches, split *result) {
    const ow_status status = split_words(plan, matches, result);
    for (size_t i = 0; i < matches->size; i++) {
        weigh_word(result, matches->words[i]);
    }
    return status;
}

static ow_status split_sample(planner *plan, const ow_game *game, uint64_t count, shortlist *sample,
                              split *result) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    if (!owi_build_system(game, storage, &system)) {
        return OW_INVALID;
    }
    sample->size = 0;
    ow_status status = owi_sample(&system, game->dictionary, count, sample, &plan->meter);
    if (status == OW_OK &&
        (sample->size < 2 || sample->words[0] == sample->words[sample->size - 1])) {
        /* The first matches are a poor sample, but they do differ. */
        sample->size = 0;
        status = owi_solve_game(plan, game, sample, INT64_MAX, &count);
    }
    if (status == OW_OK) {
        status = split_words(plan, sample, result);
    }
    if (status != OW_OK) {
        return status;
    }
    return game->dictionary != NULL
               ? owi_scan(game->dictionary, &system, weigh_word, result, &plan->meter)
               : weigh_by_count(plan, storage, &system, result);
}

ow_status ow_find_hint(const ow_game *game, const ow_stop *stop, ow_hint *hint) {
    if (!owi_is_valid_game(game)) {
        return OW_INVALID;
    }
    shortlist list = {.words = malloc(MAX_SPLIT_WORDS * sizeof *list.words),
                      .capacity = MAX_SPLIT_WORDS};
    if (list.words == NULL) {
        return OW_NO_MEMORY;
    }
    planner plan = planner_for(stop);
    *hint = (ow_hint){0};
    ow_status status = owi_solve_game(&plan, game, &list, MAX_SPLIT_WORDS, &hint->count);
    if (status == OW_OK && hint->count >= 2) {
        split best = {.length = game->length};
        status = hint->count <= MAX_SPLIT_WORDS
                     ? split_all(&plan, &list, &best)
                     : split_sample(&plan, game, hint->count, &list, &best);
        hint->guess = owi_decode(best.guess, game->length);
        hint->if_even = (uint64_t)((int64_t)hint->count + best.bias) / 2;
        hint->if_odd = hint->count - hint->if_even;
    }
    free(list.words);
    return status;
}
