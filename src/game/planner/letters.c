#include "game/planner/letters.h"

#include "game/methods/costs.h"
#include "game/planner/planner.h"
#include "game/planner/strings.h"

#include <string.h>

enum { PAGE = 256 };

typedef struct {
    const parity_system *system;
    letter_set *letters;
} collection;

static bool collect_box(void *context, word_code box, int64_t weight) {
    (void)weight;
    const collection *seen = context;
    for (size_t place = 0; place < seen->system->length; place++) {
        seen->letters[place] |= class_in_word(&seen->system->positions[place], box)->letters;
    }
    return true;
}

/* Looks for a match with a letter not yet seen at the place, until there is none or it is hard to
 * find. Each match also proves letters at the other places. */
static search_outcome take_easy_letters(solver *with, coded_game rest, size_t place,
                                        collection *seen) {
    for (;;) {
        rest.allowed[place] &= ~seen->letters[place];
        position storage[OW_MAX_LENGTH];
        parity_system system;
        if (!keep_working(&with->meter, SYSTEM_WORK * (uint64_t)guess_count(rest.asked))) {
            return SEARCH_STOPPED;
        }
        if (!owi_build_system(&rest, storage, &system)) {
            return SEARCH_DONE;
        }
        word_code word = 0;
        shortlist one = {.words = &word, .capacity = 1};
        const search_outcome outcome = owi_glance(with, &system, &one);
        if (outcome != SEARCH_DONE || one.size == 0) {
            return outcome;
        }
        collect_box(seen, word, 1);
    }
}

/* The same at any price. A page costs little more than one match, and is often all that is left. */
static ow_status take_hard_letters(solver *with, coded_game rest, size_t place, collection *seen) {
    for (;;) {
        rest.allowed[place] &= ~seen->letters[place];
        shortlist page = {.words = (word_code[PAGE]){0}, .capacity = PAGE};
        uint64_t count = 0;
        const ow_status status = owi_list_strings(with, &rest, &page, UINT64_MAX, &count);
        for (size_t i = 0; i < page.size; i++) {
            collect_box(seen, page.words[i], 1);
        }
        if (status != OW_OK || count <= PAGE) {
            return status;
        }
    }
}

/* Two counts can show that no place lacks a letter, where otherwise each place needs its own. */
static ow_status has_seen_all(solver *with, const coded_game *game, const letter_set letters[],
                              bool *all) {
    coded_game within = *game;
    memcpy(within.allowed, letters, game->length * sizeof *letters);
    uint64_t count = 0;
    uint64_t count_within = 0;
    ow_status status = owi_list_strings(with, game, NULL, 0, &count);
    if (status == OW_OK) {
        status = owi_list_strings(with, &within, NULL, 0, &count_within);
    }
    *all = count_within == count;
    return status;
}

static ow_status take_letter_by_letter(solver *with, const coded_game *game, collection *seen) {
    unsigned hard_places = 0;
    for (size_t place = 0; place < game->length; place++) {
        const search_outcome outcome = take_easy_letters(with, *game, place, seen);
        if (outcome == SEARCH_STOPPED) {
            return OW_STOPPED;
        }
        hard_places |= (unsigned)(outcome == SEARCH_OVER_BUDGET) << place;
    }
    bool all = false;
    ow_status status =
        bit_count(hard_places) > 2 ? has_seen_all(with, game, seen->letters, &all) : OW_OK;
    for (; hard_places != 0 && !all && status == OW_OK; hard_places &= hard_places - 1) {
        status = take_hard_letters(with, *game, lowest_bit(hard_places), seen);
    }
    return status;
}

ow_status owi_letters_of_strings(solver *with, const coded_game *game, letter_set letters[]) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    if (!owi_build_system(game, storage, &system)) {
        return OW_OK;
    }
    collection seen = {.system = &system};
    seen.letters = letters;
    bool is_done = false;
    const ow_status status = owi_visit_if_cheap(with, &system, collect_box, &seen, &is_done);
    return status != OW_OK || is_done ? status : take_letter_by_letter(with, game, &seen);
}
