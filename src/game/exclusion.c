/* The methods know nothing of excluded words. Each of those is tested against the game, and the
 * ones that would match, the impostors, are taken off what the methods find. */
#include "game/exclusion.h"

#include "game/planner/flips.h"
#include "game/planner/letters.h"
#include "game/planner/sample.h"
#include "game/planner/strings.h"
#include "game/words/lookup.h"

#include <stdlib.h>

enum { WITNESSES = 256 };

/* In order. */
static word_set find_impostors(const coded_game *game, exclusion_room *room) {
    answer_sheet sheet;
    owi_make_answer_sheet(game, &sheet);
    size_t count = 0;
    for (size_t i = 0; i < game->excluded.count; i++) {
        const word_code word = game->excluded.words[i];
        if (contradicted_by(&sheet, word) == 0 && fits_pattern(game, word)) {
            room->words[count++] = word;
        }
    }
    return (word_set){room->words, count, game->length};
}

/* An empty list that is still as long as `list` once the impostors are gone. The caller frees its
 * words, which are NULL when memory ran out. */
static shortlist widened(const shortlist *list, word_set impostors) {
    const size_t capacity = list->capacity + impostors.count;
    return (shortlist){
        .words = malloc(capacity * sizeof *list->words), .capacity = capacity, .from = list->from};
}

/* Refills `list`, keeping the order. It may share its words with `found`. */
static void sift(shortlist found, word_set impostors, shortlist *list) {
    list->size = 0;
    for (size_t i = 0; i < found.size && !is_full(list); i++) {
        if (!has_word(impostors, found.words[i])) {
            list->words[list->size++] = found.words[i];
        }
    }
}

ow_status owi_list_except(solver *with, const coded_game *game, shortlist *list,
                          uint64_t list_limit, uint64_t *count) {
    exclusion_room room;
    const word_set impostors = find_impostors(game, &room);
    ow_status status = OW_NO_MEMORY;
    if (list == NULL || impostors.count == 0) {
        status = owi_list_strings(with, game, list, list_limit, count);
    } else {
        shortlist found = widened(list, impostors);
        if (found.words != NULL) {
            const uint64_t limit = MIN(list_limit, INT64_MAX) + impostors.count;
            status = owi_list_strings(with, game, &found, limit, count);
            sift(found, impostors, list);
        }
        free(found.words);
    }
    if (status == OW_OK) {
        *count -= impostors.count;
    }
    return status;
}

ow_status owi_find_some_except(solver *with, const coded_game *game, shortlist *list) {
    exclusion_room room;
    const word_set impostors = find_impostors(game, &room);
    shortlist found = widened(list, impostors);
    const ow_status status =
        found.words != NULL ? owi_find_some_strings(with, game, &found) : OW_NO_MEMORY;
    sift(found, impostors, list);
    free(found.words);
    return status;
}

ow_status owi_sample_except(solver *with, const coded_game *game, uint64_t count,
                            shortlist *sample) {
    exclusion_room room;
    const word_set impostors = find_impostors(game, &room);
    const ow_status status = owi_sample_strings(with, game, count + impostors.count, sample);
    sift(*sample, impostors, sample);
    return status;
}

ow_status owi_split_except(solver *with, const coded_game *game, uint64_t count, word_code guess,
                           uint64_t left[2]) {
    exclusion_room room;
    const word_set impostors = find_impostors(game, &room);
    const ow_status status = owi_split_strings(with, game, count + impostors.count, guess, left);
    for (size_t i = 0; i < impostors.count; i++) {
        left[answer_of(impostors.words[i], guess, game->length)]--;
    }
    return status;
}

/* Adds the letters of some matches to `proven`. `*all` says that there are no others. */
static ow_status prove_letters(solver *with, const coded_game *game, size_t most,
                               letter_set proven[], bool *all) {
    shortlist witnesses = {.words = (word_code[WITNESSES]){0}, .capacity = most};
    const ow_status status = owi_find_some_except(with, game, &witnesses);
    for (size_t i = 0; i < witnesses.size; i++) {
        add_letters_of(proven, witnesses.words[i], game->length);
    }
    *all = !is_full(&witnesses);
    return status;
}

/* A letter that an impostor has at a place stays only if a true match has it there too. */
ow_status owi_letters_except(solver *with, const coded_game *game, letter_set letters[]) {
    exclusion_room room;
    const word_set impostors = find_impostors(game, &room);
    bool all = false;
    ow_status status =
        impostors.count > 0 ? prove_letters(with, game, WITNESSES, letters, &all) : OW_OK;
    if (status != OW_OK || all) {
        return status;
    }
    letter_set doubtful[OW_MAX_LENGTH] = {0};
    for (size_t i = 0; i < impostors.count; i++) {
        add_letters_of(doubtful, impostors.words[i], game->length);
    }
    letter_set with_impostors[OW_MAX_LENGTH] = {0};
    status = owi_letters_of_strings(with, game, with_impostors);
    for (size_t place = 0; place < game->length; place++) {
        letters[place] |= with_impostors[place] & ~doubtful[place];
        FOR_EACH_BIT (letter, doubtful[place]) {
            if (status == OW_OK && !has_letter(letters[place], letter)) {
                coded_game narrower = *game;
                narrower.allowed[place] = 1U << letter;
                status = prove_letters(with, &narrower, 1, letters, &all);
            }
        }
    }
    return status;
}

ow_status owi_flips_except(solver *with, const coded_game *game, flip flips[]) {
    ow_status status = owi_flips_of_strings(with, game, flips);
    FOR_EACH_GUESS (guess, game->asked) {
        flip *found = &flips[guess];
        if (status != OW_OK || found->count == 0) {
            continue;
        }
        coded_game reversed = *game;
        reversed.odd ^= guess_bit(guess);
        exclusion_room room;
        const word_set impostors = find_impostors(&reversed, &room);
        found->count -= impostors.count;
        if (found->count > 0 && has_word(impostors, found->first)) {
            shortlist first = {.words = &found->first, .capacity = 1};
            status = owi_list_except(with, &reversed, &first, UINT64_MAX, &found->count);
        }
    }
    return status;
}
