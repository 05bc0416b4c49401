/* A hint is the best split of all the matches or, when they are too many, of a sample. Either way,
 * the split that is reported is exact. */
#include "game/advice/gather.h"
#include "game/advice/rare_split.h"
#include "game/advice/split.h"
#include "game/model/dictionary.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_SAMPLE = 2048, SAMPLE_PER_GUESS = 1024 };

/* With more guesses, sampled words come in clumps, so it takes more of them to judge a split; and
 * by then the counts cost far more than the sample. */
static size_t sample_size_for(const coded_game *game) {
    return MIN(LEAST_SAMPLE + (size_t)SAMPLE_PER_GUESS * guess_count(game->asked), MAX_SPLIT_WORDS);
}

/* Any string will do, but a word of the game's dictionary is preferred if it splits as evenly. */
static ow_status choose_freely(solver *with, const split_task *task, split *best) {
    const coded_game *game = task->game;
    *best = no_split(task);
    if (game->dictionary != NULL) {
        const word_set words = words_of_length(game->dictionary, game->length);
        const ow_status status = owi_best_listed_split(with, task, words, best);
        if (status != OW_OK || best->bias <= task->least_bias) {
            return status;
        }
    }
    split climbed;
    const ow_status status = owi_climb_to_split(with, task, &climbed);
    if (climbed.bias < best->bias) {
        *best = climbed;
    }
    return status;
}

/* Fills in the guess, and the matches that each answer to it leaves. */
static ow_status report(solver *with, const split_task *task, word_code guess, ow_hint *hint) {
    const coded_game *game = task->game;
    uint64_t left[2] = {0};
    ow_status status = OW_OK;
    if (hint->count > task->set.count || game->mistakes > 0) {
        status = owi_source_of(game)->split(with, game, hint->count, guess, left);
    } else {
        for (size_t i = 0; i < task->set.count; i++) {
            left[answer_of(task->set.words[i], guess, game->length)]++;
        }
    }
    *hint = (ow_hint){hint->count, owi_decode(guess, game->length), left[OW_EVEN], left[OW_ODD]};
    return status;
}

static ow_status hint_freely(solver *with, const split_task *task, ow_hint *hint) {
    split best;
    const ow_status status = choose_freely(with, task, &best);
    return status == OW_OK && is_split(task, best) ? report(with, task, best.guess, hint) : status;
}

static ow_status hint_from_list(solver *with, const split_task *task, word_set guesses,
                                ow_hint *hint) {
    split best;
    ow_status status = owi_best_listed_split(with, task, guesses, &best);
    const word_code *guess = is_split(task, best) ? &best.guess : NULL;
    if (status == OW_OK && guess == NULL && hint->count > task->set.count) {
        status = owi_find_rare_split(with, task->game, hint->count, guesses, &guess);
    }
    return status == OW_OK && guess != NULL ? report(with, task, *guess, hint) : status;
}

static ow_status find_hint(solver *with, const coded_game *game, const ow_dictionary *guess_from,
                           shortlist *list, ow_hint *hint) {
    const ow_status status = owi_gather(with, game, sample_size_for(game), list, &hint->count);
    if (status != OW_OK || hint->count < 2) {
        return status;
    }
    split_task task;
    owi_make_split_task(game, hint->count, list->words, list->size, &task);
    return guess_from != NULL
               ? hint_from_list(with, &task, words_of_length(guess_from, game->length), hint)
               : hint_freely(with, &task, hint);
}

static bool is_same_alphabet(const ow_alphabet *first, const ow_alphabet *second) {
    return first->size == second->size && memcmp(first->latin, second->latin, first->size) == 0;
}

ow_status ow_variant_hint(const ow_variant *variant, const ow_dictionary *guess_from,
                          const ow_stop *stop, ow_hint *hint) {
    coded_game game;
    if (!owi_code_game(variant, &game) ||
        (guess_from != NULL && !is_same_alphabet(&guess_from->alphabet, &game.alphabet))) {
        return OW_INVALID;
    }
    shortlist list = {.words = malloc(MAX_SPLIT_WORDS * sizeof *list.words),
                      .capacity = MAX_SPLIT_WORDS};
    if (list.words == NULL) {
        return OW_NO_MEMORY;
    }
    solver with = solver_for(stop);
    *hint = (ow_hint){0};
    const ow_status status = find_hint(&with, &game, guess_from, &list, hint);
    free(list.words);
    return status;
}

ow_status ow_find_hint(const ow_game *game, const ow_stop *stop, ow_hint *hint) {
    return ow_variant_hint(&(ow_variant){.game = *game}, NULL, stop, hint);
}
