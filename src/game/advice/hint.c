/* A hint is the best guess for all the matches or, when they are too many, for a sample. Either
 * way, the split that is reported is exact. */
#include "game/advice/gather.h"
#include "game/advice/rare_split.h"
#include "game/advice/split.h"
#include "game/advice/win.h"
#include "game/model/dictionary.h"
#include "game/words/lookup.h"

#include <limits.h>
#include <stdlib.h>

enum { LEAST_SAMPLE = 2048, SAMPLE_PER_GUESS = 1024 };

/* Trying every match on every other is quadratic, and among thousands a hit is worth little. */
enum { MAX_TRIED_STRINGS = 1024 };

/* No word has this code. */
static const word_code no_guess = UINT64_MAX;

/* With more guesses, sampled words come in clumps, so it takes more of them to judge a split; and
 * by then the counts cost far more than the sample. */
static size_t sample_size_for(const coded_game *game) {
    return MIN(LEAST_SAMPLE + (size_t)SAMPLE_PER_GUESS * guess_count(game->asked), MAX_SPLIT_WORDS);
}

/* Any string will do, but a word of the game's dictionary is preferred if it splits as evenly. */
static ow_status split_freely(solver *with, const split_task *task, word_code *guess) {
    const coded_game *game = task->game;
    split best = no_split(task);
    ow_status status = OW_OK;
    if (game->dictionary != NULL) {
        const word_set words = words_of_length(game->dictionary, game->length);
        status = owi_best_listed_split(with, task, words, &best);
    }
    if (status == OW_OK && best.bias > task->least_bias) {
        split climbed;
        status = owi_climb_to_split(with, task, &climbed);
        best = climbed.bias < best.bias ? climbed : best;
    }
    *guess = is_split(task, best) ? best.guess : no_guess;
    return status;
}

static ow_status split_by_list(solver *with, const split_task *task, word_set guesses,
                               word_code *guess) {
    split best;
    const ow_status status = owi_best_listed_split(with, task, guesses, &best);
    *guess = is_split(task, best) ? best.guess : no_guess;
    return status == OW_OK && *guess == no_guess && is_sample(task)
               ? owi_find_rare_split(with, task, guesses, guess)
               : status;
}

/* Tries the dictionary's words or, without one, the matches. A climb adds the string that splits
 * them best. With a dictionary that doubles the time, so it is left for when the best word splits
 * them worse than three to one. */
static ow_status win_freely(solver *with, const split_task *task, winning_guess *best) {
    const ow_dictionary *dictionary = task->game->dictionary;
    const size_t length = task->set.length;
    const word_set words =
        dictionary != NULL
            ? words_of_length(dictionary, length)
            : (word_set){task->set.words, MIN(task->set.count, MAX_TRIED_STRINGS), length};
    ow_status status = owi_try_to_win(with, task, words, best);
    if (status != OW_OK || (dictionary != NULL && best->bias <= 1 + task->set.count / 2)) {
        return status;
    }
    split climbed;
    status = owi_climb_to_split(with, task, &climbed);
    return status == OW_OK && is_split(task, climbed)
               ? owi_try_to_win(with, task, (word_set){&climbed.guess, 1, length}, best)
               : status;
}

static ow_status choose(solver *with, const split_task *task, const ow_hint_options *options,
                        word_code *guess) {
    const ow_dictionary *list = options->guess_from;
    const size_t length = task->game->length;
    /* Where the matches are sampled, a hit is too unlikely to be worth any evenness. */
    if (!options->to_win || is_sample(task)) {
        return list != NULL ? split_by_list(with, task, words_of_length(list, length), guess)
                            : split_freely(with, task, guess);
    }
    winning_guess best = {no_guess, INT64_MAX, UINT_MAX};
    const ow_status status = list != NULL
                                 ? owi_try_to_win(with, task, words_of_length(list, length), &best)
                                 : win_freely(with, task, &best);
    *guess = best.guess;
    return status;
}

static bool is_match(const coded_game *game, word_code word) {
    answer_sheet sheet;
    owi_make_answer_sheet(game, &sheet);
    return contradicted_by(&sheet, word) == 0 && fits_pattern(game, word) &&
           !has_next_word(game->excluded, word, &(size_t){0}) &&
           (game->dictionary == NULL || dictionary_has(game->dictionary, word, game->length));
}

/* Fills in the guess, and the matches that each answer to it leaves. */
static ow_status report(solver *with, const split_task *task, word_code guess, bool to_win,
                        ow_hint *hint) {
    const coded_game *game = task->game;
    uint64_t left[2] = {0};
    ow_status status = OW_OK;
    if (is_sample(task) || game->mistakes > 0) {
        status = owi_source_of(game)->split(with, game, task->count, guess, left);
    } else {
        for (size_t i = 0; i < task->set.count; i++) {
            left[answer_of(task->set.words[i], guess, game->length)]++;
        }
    }
    if (to_win && is_match(game, guess)) {
        left[answer_of(guess, guess, game->length)]--;
    }
    *hint = (ow_hint){task->count, owi_decode(guess, game->length), left[OW_EVEN], left[OW_ODD]};
    return status;
}

static ow_status find_hint(solver *with, const coded_game *game, const ow_hint_options *options,
                           shortlist *list, ow_hint *hint) {
    ow_status status = owi_gather(with, game, sample_size_for(game), list, &hint->count);
    if (status == OW_OK && hint->count == 1 && options->to_win) {
        hint->guess = owi_decode(list->words[0], game->length);
    }
    if (status != OW_OK || hint->count < 2) {
        return status;
    }
    split_task task;
    owi_make_split_task(game, hint->count, list, options->screen, &task);
    word_code guess = no_guess;
    status = choose(with, &task, options, &guess);
    return status == OW_OK && guess != no_guess ? report(with, &task, guess, options->to_win, hint)
                                                : status;
}

ow_status ow_hint_except(const ow_variant *variant, ow_excluded excluded,
                         const ow_hint_options *options, const ow_stop *stop, ow_hint *hint) {
    static const ow_hint_options defaults = {0};
    options = options != NULL ? options : &defaults;
    coded_game game;
    exclusion_room room;
    if (!owi_code_game_except(variant, excluded, &room, &game) ||
        !is_in_alphabet(options->guess_from, &game.alphabet) ||
        !is_in_alphabet(options->screen, &game.alphabet) ||
        (options->to_win && game.mistakes > 0)) {
        return OW_INVALID;
    }
    if (options->to_win) {
        owi_exclude_guesses(&room, &game);
    }
    shortlist list = {.words = malloc(MAX_SPLIT_WORDS * sizeof *list.words),
                      .capacity = MAX_SPLIT_WORDS};
    if (list.words == NULL) {
        return OW_NO_MEMORY;
    }
    solver with = solver_for(stop);
    *hint = (ow_hint){0};
    const ow_status status = find_hint(&with, &game, options, &list, hint);
    free(list.words);
    return status;
}

ow_status ow_variant_hint(const ow_variant *variant, const ow_dictionary *guess_from,
                          const ow_stop *stop, ow_hint *hint) {
    return ow_hint_except(variant, (ow_excluded){0}, &(ow_hint_options){.guess_from = guess_from},
                          stop, hint);
}

ow_status ow_find_hint(const ow_game *game, const ow_stop *stop, ow_hint *hint) {
    return ow_variant_hint(&(ow_variant){.game = *game}, NULL, stop, hint);
}
