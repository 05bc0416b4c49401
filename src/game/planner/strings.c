#include "game/planner/strings.h"

#include "game/methods/costs.h"
#include "game/planner/planner.h"

ow_status owi_list_strings(solver *with, const coded_game *game, shortlist *list,
                           uint64_t list_limit, uint64_t *count) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    int64_t found = 0;
    ow_status status = OW_OK;
    if (owi_build_system(game, storage, &system)) {
        status = owi_solve(with, &system, list, (int64_t)MIN(list_limit, INT64_MAX), &found);
    }
    *count = (uint64_t)found;
    return status;
}

ow_status owi_find_some_strings(solver *with, const coded_game *game, shortlist *list) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    if (!keep_working(&with->meter, SYSTEM_WORK * (uint64_t)guess_count(game->asked))) {
        return OW_STOPPED;
    }
    return owi_build_system(game, storage, &system) ? owi_find_some(with, &system, list) : OW_OK;
}

/* A count in which each of the guess's letters weighs -1 instead of 1 gives the even matches minus
 * the odd ones. Unlike adding the guess to the game, that leaves the rank as it is. */
ow_status owi_split_strings(solver *with, const coded_game *game, uint64_t count, word_code guess,
                            uint64_t left[2]) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    int64_t bias = 0;
    ow_status status = OW_OK;
    if (owi_build_system(game, storage, &system)) {
        for (position *at = storage; at < storage + system.length; at++) {
            if (allows(at, guess)) {
                at->classes[at->class_of_letter[letter_at(guess, at->place)]].weight -= 2;
            }
        }
        status = owi_solve(with, &system, NULL, 0, &bias);
    }
    left[OW_EVEN] = (uint64_t)((int64_t)count + bias) / 2;
    left[OW_ODD] = count - left[OW_EVEN];
    return status;
}
