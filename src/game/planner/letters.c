#include "game/planner/letters.h"

#include "game/planner/estimate.h"
#include "game/planner/planner.h"
#include "game/planner/strings.h"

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

/* Asks for a match with a letter not yet seen at the place, until there is none. Each match found
 * also proves letters at the other places. */
static ow_status complete_place(solver *with, const coded_game *game, size_t place,
                                collection *seen) {
    coded_game rest = *game;
    for (;;) {
        rest.allowed[place] &= ~seen->letters[place];
        word_code word = 0;
        shortlist one = {.words = &word, .capacity = 1};
        const ow_status status = owi_find_some_strings(with, &rest, &one);
        if (status != OW_OK || one.size == 0) {
            return status;
        }
        collect_box(seen, word, 1);
    }
}

ow_status owi_letters_of_strings(solver *with, const coded_game *game, letter_set letters[]) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    if (!owi_build_system(game, storage, &system)) {
        return OW_OK;
    }
    collection seen = {.system = &system};
    seen.letters = letters;
    const search_outcome outcome =
        owi_try_search(with, &system, (search_task){.visit = collect_box, .context = &seen},
                       owi_fallback_cost(with, &system));
    if (outcome != SEARCH_OVER_BUDGET) {
        return status_of(outcome);
    }
    ow_status status = complete_place(with, game, 0, &seen);
    const bool has_match = letters[0] != 0;
    for (size_t place = 1; has_match && place < game->length && status == OW_OK; place++) {
        status = complete_place(with, game, place, &seen);
    }
    return status;
}
