/* The conflict starts large, and loses each guess in turn that it can do without.
 *
 * Instead of solving a game for each, a whole block of guesses is set aside, and the matches of the
 * rest are listed. These witnesses settle the block: a guess must stay if it is the only one left
 * that some witness contradicts. The blocks' sizes change only the time, never the result. */
#include "game/advice/conflict.h"

#include "game/model/elimination.h"
#include "game/source.h"

#include <stdlib.h>

enum { WITNESS_BITS = 12, MAX_WITNESSES = 1 << WITNESS_BITS, WITNESS_WORK = 100 };

typedef struct {
    solver *with;
    coded_game conflict;
    answer_sheet sheet;
    word_code witnesses[MAX_WITNESSES];
    guess_mask contradicted[MAX_WITNESSES];
} inquiry;

static guess_mask first_of(guess_mask guesses, size_t count) {
    guess_mask rest = guesses;
    for (size_t i = 0; i < count && rest != 0; i++) {
        rest &= rest - 1;
    }
    return guesses ^ rest;
}

/* One witness is enough for a lone guess. It must contradict that guess, and saying so makes the
 * game quicker to solve than leaving the guess out would. */
static ow_status settle_guess(inquiry *state, guess_mask guess) {
    coded_game reversed = state->conflict;
    reversed.odd ^= guess;
    shortlist witness = {.words = state->witnesses, .capacity = 1};
    const ow_status status = owi_source_of(&reversed)->find_some(state->with, &reversed, &witness);
    if (witness.size == 0) {
        state->conflict.asked ^= guess;
    }
    return status;
}

/* Settles nothing when `*found` comes to MAX_WITNESSES, since there may be more. */
static ow_status settle_block(inquiry *state, guess_mask block, size_t *found) {
    coded_game rest = state->conflict;
    rest.asked ^= block;
    shortlist witnesses = {.words = state->witnesses, .capacity = MAX_WITNESSES};
    const ow_status status = owi_source_of(&rest)->find_some(state->with, &rest, &witnesses);
    *found = witnesses.size;
    if (status != OW_OK || is_full(&witnesses)) {
        return status;
    }
    for (size_t i = 0; i < witnesses.size; i++) {
        state->contradicted[i] = contradicted_by(&state->sheet, state->witnesses[i]);
    }
    FOR_EACH_GUESS (guess, block) {
        bool needed = false;
        for (size_t i = 0; i < witnesses.size && !needed; i++) {
            needed = (state->contradicted[i] & state->conflict.asked) == guess_bit(guess);
        }
        if (!needed) {
            state->conflict.asked ^= guess_bit(guess);
        }
    }
    return keep_working(&state->with->meter, WITNESS_WORK * witnesses.size) ? OW_OK : OW_STOPPED;
}

static ow_status settle_all(inquiry *state, guess_mask unsettled, size_t size) {
    ow_status status = OW_OK;
    while (unsettled != 0 && status == OW_OK) {
        const guess_mask block = first_of(unsettled, size);
        size_t found = 0;
        status = guess_count(block) == 1 ? settle_guess(state, block)
                                         : settle_block(state, block, &found);
        if (found == MAX_WITNESSES) {
            size = guess_count(block) / 2;
            continue;
        }
        unsettled ^= block;
        /* One more guess in a block roughly doubles its witnesses. */
        for (size_t likely = found + 1; size > 1 && likely < MAX_WITNESSES / 4; likely *= 2) {
            size++;
        }
    }
    return status;
}

ow_status owi_find_conflict(solver *with, const coded_game *game, guess_mask flippable,
                            guess_mask *conflict) {
    if (!allows_a_word(game)) {
        *conflict = 0;
        return OW_OK;
    }
    inquiry *state = malloc(sizeof *state);
    if (state == NULL) {
        return OW_NO_MEMORY;
    }
    state->with = with;
    state->conflict = *game;
    owi_make_answer_sheet(game, &state->sheet);
    const guess_mask contradiction = owi_contradiction(game);
    if (contradiction != 0) {
        state->conflict.asked = contradiction;
    }

    /* The even answers go first. An odd one says more, and speeds up every search that keeps it. */
    const guess_mask doubtful = state->conflict.asked & ~flippable;
    ow_status status = settle_all(state, doubtful & ~game->odd, WITNESS_BITS);
    if (status == OW_OK) {
        status = settle_all(state, doubtful & game->odd, 1);
    }
    *conflict = state->conflict.asked;
    free(state);
    return status;
}
