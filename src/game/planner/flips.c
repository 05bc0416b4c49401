/* Only a suspect, an answer that elimination leaves in doubt, can be a flip. One pass can count the
 * matches of them all: a search that allows a mistake, a cascade with a target for each, or a join
 * with one more position. Where none of those is cheaper, each is counted in turn. */
#include "game/planner/flips.h"

#include "game/methods/cascade/cascade.h"
#include "game/methods/costs.h"
#include "game/methods/join/join.h"
#include "game/model/elimination.h"
#include "game/planner/estimate.h"
#include "game/planner/paging.h"
#include "game/planner/planner.h"

#include <math.h>
#include <string.h>

typedef struct {
    answer_sheet sheet;
    flip *flips;
} near_misses;

static bool note_box(void *context, word_code box, int64_t weight) {
    near_misses *found = context;
    const guess_mask contradicted = contradicted_by(&found->sheet, box);
    if (contradicted != 0) {
        add_to_flip(&found->flips[first_guess(contradicted)], box, (uint64_t)weight);
    }
    return true;
}

static search_outcome flip_by_search(solver *with, const coded_game *game, double rival,
                                     flip flips[]) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    owi_build_whole_system(game, storage, &system);
    near_misses found = {.flips = flips};
    owi_make_answer_sheet(game, &found.sheet);
    return owi_try_search(with, &system,
                          (search_task){.visit = note_box, .context = &found, .one_mistake = true},
                          rival);
}

/* Puts one more letter in front of the word, to name the suspect whose answer it contradicts: the
 * nth suspect has letter n there, and other guesses one that is not allowed. False without room. */
static bool build_marked_system(const coded_game *game, guess_mask suspects, position storage[],
                                parity_system *system) {
    const unsigned count = guess_count(suspects);
    if (game->length == OW_MAX_LENGTH || count >= OW_MAX_ALPHABET) {
        return false;
    }
    coded_game marked = *game;
    marked.length++;
    marked.allowed[0] = (1U << count) - 1;
    memcpy(marked.allowed + 1, game->allowed, game->length * sizeof game->allowed[0]);
    unsigned next = 0;
    FOR_EACH_GUESS (guess, game->asked) {
        const unsigned mark = suspects & guess_bit(guess) ? next++ : count;
        marked.guesses[guess] = letter_code(0, mark) | game->guesses[guess] >> LETTER_BITS;
    }
    owi_build_whole_system(&marked, storage, system);
    return true;
}

static double cost_by_join(const coded_game *game, guess_mask suspects) {
    position storage[OW_MAX_LENGTH];
    parity_system marked;
    return build_marked_system(game, suspects, storage, &marked) ? owi_join_cost(&marked)
                                                                 : HUGE_VAL;
}

/* The system of the game with one answer reversed. For a suspect, building it cannot fail. */
static void build_reversed_system(const coded_game *game, unsigned suspect, position storage[],
                                  parity_system *system) {
    coded_game reversed = *game;
    reversed.odd ^= guess_bit(suspect);
    owi_build_system(&reversed, storage, system);
}

/* Completes the flips from their counts, which are in the suspects' order. */
static ow_status find_firsts(solver *with, const coded_game *game, guess_mask suspects,
                             const int64_t counts[], flip flips[]) {
    ow_status status = OW_OK;
    FOR_EACH_GUESS (guess, suspects) {
        flips[guess].count = (uint64_t)*counts++;
        if (status == OW_OK && flips[guess].count > 0) {
            position storage[OW_MAX_LENGTH];
            parity_system system;
            build_reversed_system(game, guess, storage, &system);
            shortlist first = {.words = &flips[guess].first, .capacity = 1};
            status = owi_list_by_windows(with, &system, &first);
        }
    }
    return status;
}

static ow_status count_by_join(solver *with, const coded_game *game, guess_mask suspects,
                               int64_t counts[]) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    build_marked_system(game, suspects, storage, &system);
    return owi_join_by_first_letter(&system, &with->meter, counts);
}

static double cost_by_cascade(const solver *with, const coded_game *game, guess_mask suspects,
                              double rival) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    build_reversed_system(game, first_guess(suspects), storage, &system);
    return owi_cascade_cost_beside(with, &system, guess_count(suspects), rival);
}

static ow_status count_by_cascade(solver *with, const coded_game *game, guess_mask suspects,
                                  int64_t counts[]) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    owi_build_whole_system(game, storage, &system);
    guess_mask targets[OW_MAX_GUESSES];
    size_t count = 0;
    FOR_EACH_GUESS (guess, suspects) {
        const unsigned bit = guess_count(game->asked & (guess_bit(guess) - 1));
        targets[count++] = system.target ^ guess_bit(bit);
    }
    return owi_cascade_targets(&system, targets, count, CASCADE_ROOM, &with->meter, counts);
}

/* Takes the first of the suspects to be typical. */
static ow_status cost_in_turn(solver *with, const coded_game *game, guess_mask suspects,
                              double *cost) {
    position storage[OW_MAX_LENGTH];
    parity_system system;
    build_reversed_system(game, first_guess(suspects), storage, &system);
    const double by_fallback = owi_fallback_cost(with, &system);
    double by_search = 0;
    const ow_status status = owi_probe_search_cost(with, &system, false, by_fallback, &by_search);
    *cost = guess_count(suspects) * (SYSTEM_WORK * system.rank + MIN(by_fallback, by_search));
    return status;
}

static ow_status flip_in_turn(solver *with, const coded_game *game, guess_mask suspects,
                              flip flips[]) {
    FOR_EACH_GUESS (guess, suspects) {
        position storage[OW_MAX_LENGTH];
        parity_system system;
        build_reversed_system(game, guess, storage, &system);
        shortlist first = {.words = &flips[guess].first, .capacity = 1};
        int64_t count = 0;
        const ow_status status = owi_solve(with, &system, &first, INT64_MAX, &count);
        if (status != OW_OK) {
            return status;
        }
        flips[guess].count = (uint64_t)count;
    }
    return OW_OK;
}

ow_status owi_flips_of_strings(solver *with, const coded_game *game, flip flips[]) {
    const guess_mask suspects = allows_a_word(game) ? owi_suspects(game) : 0;
    if (suspects == 0) {
        return OW_OK;
    }
    double in_turn = 0;
    ow_status status = cost_in_turn(with, game, suspects, &in_turn);
    if (status != OW_OK) {
        return status;
    }
    const double by_join = cost_by_join(game, suspects);
    const double by_cascade = cost_by_cascade(with, game, suspects, MIN(in_turn, by_join));
    const double at_once = MIN(by_join, CASCADE_MARGIN * by_cascade);
    const search_outcome outcome = flip_by_search(with, game, MIN(in_turn, at_once), flips);
    if (outcome != SEARCH_OVER_BUDGET) {
        return status_of(outcome);
    }
    if (in_turn <= at_once) {
        return flip_in_turn(with, game, suspects, flips);
    }
    int64_t counts[OW_MAX_GUESSES] = {0};
    status = (by_join == at_once ? count_by_join : count_by_cascade)(with, game, suspects, counts);
    return status == OW_OK ? find_firsts(with, game, suspects, counts, flips) : status;
}
